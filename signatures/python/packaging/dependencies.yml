# Python packaging: what is not installed.
format: 1
rules:
  - id: packaging/not-installed
    category: missing-dependency
    blame: environment
    when:
      type: [ImportError, ModuleNotFoundError]
      message:
        - 'No module named ''(?P<module>\w+)'''
        - 'No module named (?P<module>\w+)(?:$|[^\w.])'
    unless:
      chain: 'undefined symbol|DLL load failed|cannot open shared object|GLIBC'
      frame: '\.runfiles[/_]'
      nearby:
        - 'Executing genrule'
        - 'No module named \S+ (CMake Warning|-- [A-Z]).*-- Configuring done'
    lookup:
      package: {key: module, table: python-packages}
    cause: >-
      {module} is not installed for the Python that ran this, which may not be the one that `pip` installs
      into.
    fix: Run `python -m pip install {package}` with that same Python.
    tried:
      - 'pip3? install (?:-\S+ )*{package}'
      - 'Successfully installed .*{package}|installing `?{package}`? (?:fix|solv|help)|\badd `?{package}`? to'
      - 'docker (?:run|pull|image)|PYTHON_?(?:LIB_)?PATH'
      - '\b(?:is|was|already|successfully) installed|\binstalled (?:but|yet|already)|already satisfied: {package}'
    command: 'python -m pip -V'
    examples:
      - 'ModuleNotFoundError: No module named ''yaml'''
      - 'ImportError: No module named cv2'
    near_misses:
      - |
        Traceback (most recent call last):
          File "/src/bazel-bin/gen.runfiles/shop/gen.py", line 3, in <module>
            import numpy
        ModuleNotFoundError: No module named 'numpy'
      - |
        ERROR: /src/shop/BUILD:12:1: Executing genrule //shop:tables failed (Exit 1)
        Traceback (most recent call last):
          File "/home/ana/shop/app.py", line 3, in <module>
            import numpy
        ModuleNotFoundError: No module named 'numpy'
      - 'ModuleNotFoundError: No module named ''my_helpers'''
      - 'ModuleNotFoundError: No module named ''yaml.extras'''
      - |
        Traceback (most recent call last):
          File "/app/main.py", line 8, in <module>
        ImportError: /app/ext.so: undefined symbol: shm_open

        During handling of the above exception, another exception occurred:

        Traceback (most recent call last):
          File "/app/main.py", line 8, in <module>
        ModuleNotFoundError: No module named 'numpy'
      - |
        ImportError: No module named yaml
        CMake Warning at docs/CMakeLists.txt:4 (message):
          the manual will not be built
        -- Configuring done

  - id: packaging/module-not-found
    category: missing-dependency
    blame: environment
    when:
      type: [ImportError, ModuleNotFoundError]
      message:
        - 'No module named ''(?P<module>\w+)'''
        - 'No module named (?P<module>\w+)(?:$|[^\w.])'
    unless:
      top: '/python3[\d.]*/subprocess\.py'
    fallback: true
    comment: false
    cause: >-
      {module} is not on the import path of the Python that ran this. Either its package is not installed
      there, or it is a local file and the program was started from another folder.
    fix: Check that the right environment is active, and that the project's requirements are installed in it.
    command: 'python -m pip -V'
    examples:
      - 'ModuleNotFoundError: No module named ''my_helpers'''
    near_misses:
      - 'ModuleNotFoundError: No module named ''tool.extras'''

  - id: packaging/script-import
    category: missing-dependency
    blame: environment
    when:
      type: ModuleNotFoundError
      message: 'No module named ''(?P<module>[A-Za-z]\w*)'''
      raised_in: reporter
    unless:
      chain: '.'
    fallback: true
    cause: >-
      {module} is not on the import path of the Python that ran this script. If it is a package, it was not
      installed into this environment; if it is a folder of the project, the script was started from
      elsewhere.
    fix: >-
      Install the project's requirements with `python -m pip`, using that same Python, or run the script as a
      module (`python -m folder.script`) from the project's top folder.
    tried:
      - 'pip3? install .*(?:{module}|-r )|Successfully installed|PYTHONPATH|sys\.path|docker (?:run|pull|image)'
      - '{module}\W* (?:is|was) (?:already )?installed'
      - '\binstalled (?:but|yet|already)|already satisfied'
    command: 'python -m pip -V'
    examples:
      - |
        Traceback (most recent call last):
          File "/app/main.py", line 8, in <module>
            import my_helpers
        ModuleNotFoundError: No module named 'my_helpers'
    near_misses:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/tool/core.py", line 8, in <module>
        ModuleNotFoundError: No module named 'my_helpers'

  - id: packaging/not-in-bundle
    category: missing-dependency
    blame: unknown
    when:
      type: [ImportError, ModuleNotFoundError]
      message: 'No module named ''(?P<module>[\w.]+)'''
      nearby: 'Failed to execute script|pyimod0\d_importers'
    cause: >-
      PyInstaller packs only the modules that it finds by reading imports in the build's environment, and
      {module} was not among them.
    fix: Build where it is installed, and name it with `--hidden-import` or `--collect-submodules`.
    tried: 'hidden.?import'
    examples:
      - |
        Traceback (most recent call last):
          File "/app/main.py", line 8, in <module>
        ModuleNotFoundError: No module named 'shapes'
        [4242] Failed to execute script 'main' due to unhandled exception!
    near_misses:
      - 'ModuleNotFoundError: No module named ''shapes'''

  - id: packaging/own-submodule-missing
    category: missing-dependency
    blame: environment
    when:
      type: [ImportError, ModuleNotFoundError]
      message: 'No module named ''(?P<module>(?P<root>\w+)\.[\w.]+)'''
      library: '.'
    unless:
      message:
        - '''(?:_*main_*|google|azure|ruamel|zope|backports|jaraco|sphinxcontrib|opentelemetry)\.'
        - '\.(?:_C|_ext|_core|_lib|_cext|_backend|_check_build|_multiarray_umath|_greenlet|_psycopg|_pydantic_core|_regex|_rust|_cffi|_sodium|_psutil_\w+|_?pywrap_\w+)'''
    fallback: true
    cause: >-
      The package fails to import a part of itself, {module}. Either the installed copy is incomplete, as
      after an interrupted install or two overlapping ones, or this release was published without that part.
    fix: >-
      Uninstall it, delete what remains of the folder that the trace shows, and install it again. A copy in
      your user folder hides even that of a new conda environment.
    tried:
      - &reinstalled '\b(?:fresh|clean|new) (?:\w+ ){0,2}(?:v?env|virtual ?env|install)|\bre-?install(?:ed|ing)'
      - '\b(?:buil[dt]|building|compil\w+|install\w*) (?:\w+ ){0,2}from (?:the )?(?:latest )?(?:source|master)|(?:source or binary\)\W*|latest )source|bazel build|nightly (?:build|wheel)|master branch'
    examples:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/tool/__init__.py", line 8, in <module>
        ModuleNotFoundError: No module named 'tool.extras'
    near_misses:
      - |
        Traceback (most recent call last):
          File "/app/main.py", line 8, in <module>
        ModuleNotFoundError: No module named 'tool.extras'

  - id: packaging/namespace-part-missing
    category: missing-dependency
    blame: environment
    when:
      type: [ImportError, ModuleNotFoundError]
      message: 'No module named ''?(?P<module>google(?:\.\w+)?|ruamel\.yaml|zope\.interface)\b'
    unless:
      message: 'google\.\w+\.\w'
      frame: '\.runfiles/'
    lookup:
      package:
        key: module
        table:
          google.protobuf: protobuf
          google.auth: google-auth
          google.api_core: google-api-core
          ruamel.yaml: ruamel.yaml
          zope.interface: zope.interface
    cause: >-
      {module} is shipped in a package of its own, which this Python does not have.
    fix: Run `python -m pip install {package}` with that same Python.
    examples:
      - 'ModuleNotFoundError: No module named ''google.protobuf'''
    near_misses:
      - 'ModuleNotFoundError: No module named ''google.tool'''

  - id: packaging/google-part-missing
    category: missing-dependency
    blame: environment
    when:
      type: ImportError
      message: 'cannot import name ''(?P<name>\w+)'' from ''google(?:\.cloud)?'' \(unknown location'
    lookup:
      package:
        key: name
        table:
          genai: google-genai
          storage: google-cloud-storage
          bigquery: google-cloud-bigquery
          firestore: google-cloud-firestore
          vision: google-cloud-vision
          speech: google-cloud-speech
          texttospeech: google-cloud-texttospeech
          aiplatform: google-cloud-aiplatform
    cause: >-
      `google` is a namespace that many packages share, and the one that supplies {name} is not installed for
      this Python.
    fix: Run `python -m pip install {package}` with that same Python.
    tried: 'pip3? install (?:-\S+ )*{package}'
    examples:
      - 'ImportError: cannot import name ''genai'' from ''google'' (unknown location)'
    near_misses:
      - 'ImportError: cannot import name ''shapes'' from ''google'' (unknown location)'

  - id: packaging/extension-not-built
    category: missing-dependency
    blame: environment
    when:
      type: [ImportError, ModuleNotFoundError]
      message: 'No module named ''?(?P<module>[\w.]+\.(?:_C|_ext|_core|_lib|_cext|_backend|_check_build|_multiarray_umath|_greenlet|_psycopg|_pydantic_core|_regex|_rust|_cffi|_sodium|_psutil_\w+)|(?:[\w.]+\.)?_?pywrap_\w+|_cffi_backend|rpds\.rpds|orjson\.orjson|jiter\.jiter|pyarrow\.lib|pandas\._libs\.\w+)(?:''|$| )'
    fallback: true
    cause: >-
      {module} is a compiled part of its package, and there is none for this Python. It was not built, was
      built for another Python version, or a source checkout is hiding the installed package.
    fix: >-
      Start Python outside the package's source folder. If that does not help, or Python was upgraded, install
      the package again with this Python and `--force-reinstall`.
    command: 'python -m pip list'
    tried:
      - *reinstalled
      - 'bazel build'
    examples:
      - 'ModuleNotFoundError: No module named ''detector._C'''
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/greenlet/__init__.py", line 8, in <module>
        ModuleNotFoundError: No module named 'greenlet._greenlet'
    near_misses:
      - 'ModuleNotFoundError: No module named ''tool.core'''

  - id: packaging/distutils
    category: missing-dependency
    blame: environment
    when:
      type: [ImportError, ModuleNotFoundError]
      message: 'No module named ''distutils'''
    cause: Python 3.12 removed `distutils`, and the code that imports it is older.
    fix: Upgrade the package that imports it. `python -m pip install setuptools` supplies a replacement.
    examples:
      - 'ModuleNotFoundError: No module named ''distutils'''
    near_misses:
      - 'ModuleNotFoundError: No module named ''distro'''

  - id: packaging/distutils-on-debian
    category: missing-dependency
    blame: environment
    when:
      type: [ImportError, ModuleNotFoundError]
      message: 'No module named ''distutils\.(?:util|cmd|core|spawn|sysconfig|errors)'''
    cause: >-
      Debian and Ubuntu ship only a stub of `distutils` with Python 3.11 and older; the rest is a separate
      system package.
    fix: Install `python3-distutils`, or the one for this Python's version, such as `python3.9-distutils`.
    tried: 'python3[\d.]*-distutils'
    examples:
      - 'ModuleNotFoundError: No module named ''distutils.util'''
    near_misses:
      - 'ModuleNotFoundError: No module named ''distutils.msvccompiler'''

  - id: packaging/system-binding
    category: missing-dependency
    blame: environment
    when:
      type: [ImportError, ModuleNotFoundError]
      message: 'No module named ''?(?P<module>apt_pkg|apt|CommandNotFound|lsb_release)(?:''|$| )'
    cause: >-
      {module} comes with Debian's and Ubuntu's own Python, and another Python is running this, as after
      `python3` was pointed to a newer version.
    fix: >-
      Leave `/usr/bin/python3` at the system's version, and use other versions through virtual environments.
    examples:
      - 'ModuleNotFoundError: No module named ''apt_pkg'''
    near_misses:
      - 'ModuleNotFoundError: No module named ''aptitude'''

  - id: packaging/pkg-resources
    category: missing-dependency
    blame: environment
    when:
      type: [ImportError, ModuleNotFoundError]
      message: 'No module named ''?pkg_resources(?:''|$| )'
    cause: >-
      `pkg_resources` came with setuptools, which new environments no longer include and whose recent
      releases have dropped it.
    fix: Upgrade the package that imports it, or install `setuptools<81`.
    tried: 'setuptools ?(?:<|==)'
    examples:
      - 'ModuleNotFoundError: No module named ''pkg_resources'''
    near_misses:
      - 'ModuleNotFoundError: No module named ''pkg_tools'''

  - id: packaging/no-standard-library
    category: missing-dependency
    blame: environment
    when:
      message: 'No module named ''?encodings\b|failed to get the Python codec of the filesystem encoding'
    cause: >-
      Python cannot find its own standard library. `PYTHONHOME` probably points elsewhere, or the installation
      that this environment was made from has moved.
    fix: Unset `PYTHONHOME` and `PYTHONPATH`, or create the environment again.
    tried: 'unset PYTHONHOME'
    examples:
      - 'ModuleNotFoundError: No module named ''encodings'''
    near_misses:
      - 'ModuleNotFoundError: No module named ''encoding'''

  - id: packaging/no-pip
    category: missing-dependency
    blame: environment
    when:
      type: [ImportError, ModuleNotFoundError]
      message: 'No module named ''?pip(?:\._internal)?(?:''|$| )'
    unless:
      frame: pip-build-env
    cause: >-
      This Python has no working pip. An upgrade of pip may have been interrupted, or the environment was made
      without it, as uv's are.
    fix: Run `python -m ensurepip --upgrade`, or create the environment again.
    tried: ensurepip
    examples:
      - 'ModuleNotFoundError: No module named ''pip'''
    near_misses:
      - 'ModuleNotFoundError: No module named ''pipx'''

  - id: packaging/no-metadata
    category: missing-dependency
    blame: environment
    when:
      type: [PackageNotFoundError, DistributionNotFound]
      nearby: 'No package metadata was found|distribution was not found|metadata\.PackageNotFoundError|resources\.DistributionNotFound'
    comment: false
    cause: >-
      The code looks up an installed package's metadata and finds none. That package is missing here, or is
      being run from a checkout or a frozen bundle without it.
    fix: Install it into this environment; for a checkout, run `python -m pip install -e .` there.
    command: 'python -m pip list'
    examples:
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.11/importlib/metadata/__init__.py", line 565, in from_name
            raise PackageNotFoundError(name)
        importlib.metadata.PackageNotFoundError: No package metadata was found for my-tool
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.8/importlib/metadata.py", line 503, in distribution
            return Distribution.from_name(distribution_name)
          File "/usr/lib/python3.8/importlib/metadata.py", line 177, in from_name
            raise PackageNotFoundError(name)
        importlib.metadata.PackageNotFoundError: tidy
    near_misses:
      - 'KeyError: ''metadata'''

  - id: packaging/no-matching-release
    category: missing-dependency
    blame: environment
    when:
      message: 'Could not find a version that satisfies the requirement|No matching distribution found for'
    unless:
      nearby: 'NewConnectionError|ProxyError|SSLError|ssl module in Python is not|ConnectTimeoutError'
    cause: >-
      pip found no release that fits both the request and this machine. Usually there is no build for this
      Python version, processor or system, unless the name is wrong or the index is unreachable.
    fix: Compare your Python version and platform with the package's published files, and upgrade pip.
    command: 'python -m pip debug --verbose'
    tried: '(?:wheels?|builds?|support|binar\w+|release) for (?:python|py|arm|aarch|apple|m1)|upgrade pip|-U pip'
    examples:
      - |
        ERROR: Could not find a version that satisfies the requirement tool (from versions: none)
        ERROR: No matching distribution found for tool
    near_misses:
      - 'ERROR: Could not find a version file in the project'

  - id: packaging/pinned-release-unavailable
    category: missing-dependency
    blame: environment
    when:
      message: 'Could not find a version that satisfies the requirement|No matching distribution found for'
      nearby: 'satisfies the requirement [\w.\[\]-]+ ?(?:==|<|~=)[\w.,<>=!* ]+(?:\(from [^)]*\) )?\(from versions: \d'
    cause: >-
      pip lists only the releases that have a build for this Python and platform, and the pinned one is not
      among them. An old pin usually predates this Python version or processor.
    fix: >-
      Use a Python version that the pinned release was published for, or move the pin to one of the listed
      versions.
    tried: '(?:wheels?|builds?|support|binar\w+|release) for (?:python|py|arm|aarch|apple|m1)|upgrade pip|-U pip'
    command: python -VV
    examples:
      - |
        ERROR: Could not find a version that satisfies the requirement tensorflow-cpu==2.3.0 (from versions: 2.12.0, 2.12.1, 2.13.0)
        ERROR: No matching distribution found for tensorflow-cpu==2.3.0
    near_misses:
      - 'ERROR: Could not find a version that satisfies the requirement shapes==1.0 (from versions: none)'

  - id: packaging/import-name-requested
    category: missing-dependency
    blame: caller
    when:
      message: '(?:satisfies the requirement|No matching distribution found for) (?P<module>cv2|PIL|yaml|skimage|dateutil|OpenSSL|win32api|win32com|MySQLdb)(?:$| )'
    lookup:
      package: {key: module, table: python-packages}
    cause: >-
      {module} is the name to import, not the name of its package.
    fix: Run `python -m pip install {package}`.
    examples:
      - 'ERROR: No matching distribution found for cv2'
    near_misses:
      - 'ERROR: No matching distribution found for PILasOPENCV'

  - id: packaging/conda-not-found
    category: missing-dependency
    blame: environment
    when:
      type: [PackagesNotFoundError, PackagesNotFoundInChannelsError, ResolvePackageNotFound]
    cause: >-
      The configured channels have no such build for this platform. An environment file exported on another
      system often pins builds that exist only there.
    fix: >-
      Remove any build strings from the pins, or add the channel that the project names. If the project
      publishes only on PyPI, install it with pip.
    command: 'conda info'
    examples:
      - 'PackagesNotFoundError: The following packages are not available from current channels:'
      - 'PackagesNotFoundInChannelsError: The following packages are not available from current channels:'
    near_misses:
      - 'CondaValueError: prefix already exists'

  - id: packaging/dll-missing
    category: missing-dependency
    blame: environment
    when:
      type: [ImportError, OSError, WindowsError, FileNotFoundError]
      message:
        - 'DLL load failed'
        - '\[(?:Win)?Error 126\]'
        - 'Could not find module ''[^'']+'' \(or one of its dep'
    unless:
      message: '-1073741795|initiali[sz]ation|初始化|paging file|Access is denied'
      chain: 'Could not find (?:the DLL|''\w+\.dll)'
      frame: '\.runfiles[/_]'
      nearby: '(?i)pyinstaller|Failed to execute script|Executing genrule'
    fallback: true
    cause: >-
      Windows could not load a compiled part of the package, most often because a DLL that it depends on is
      missing, such as the Visual C++ runtime or a CUDA library.
    fix: >-
      Install the current Microsoft Visual C++ Redistributable, and any CUDA version that the package names;
      with conda, activate the environment first.
    tried:
      - 'redistributable|vc_?redist|msvcp140|visual c\+\+'
      - 'bazel build|buil[dt] from source'
    command: 'python -m pip list'
    examples:
      - 'ImportError: DLL load failed while importing _core: The specified module could not be found.'
    near_misses:
      - |
        Traceback (most recent call last):
          File "C:\Temp\Bazel.runfiles_k2x\runfiles\shop\gen.py", line 3, in <module>
            import _core
        ImportError: DLL load failed: The specified module could not be found.
      - |
        Traceback (most recent call last):
          File "C:\src\bazel-bin\gen.exe.runfiles\shop\gen.py", line 3, in <module>
            import _core
        ImportError: DLL load failed: The specified module could not be found.
      - |
        ERROR: /src/shop/BUILD:12:1: Executing genrule //shop:tables failed (Exit 1)
        Traceback (most recent call last):
          File "/home/ana/shop/app.py", line 3, in <module>
            import _core
        ImportError: DLL load failed: The specified module could not be found.
      - 'ImportError: the plugin failed to load'

  - id: packaging/dll-start
    category: missing-dependency
    blame: environment
    when:
      type: [ImportError, OSError, WindowsError]
      message:
        - 'DLL load failed.*(?:initiali[sz]ation|初始化|-1073741795)'
        - '\[WinError 1114\]'
    fallback: true
    cause: >-
      A DLL was found but failed as it started. The usual reasons are an outdated Visual C++ runtime, or a
      processor without the AVX instructions that it was built for.
    fix: >-
      Update the Microsoft Visual C++ Redistributable, and check the processor against the package's
      requirements.
    tried: '\bAVX|redistributable|vc_?redist'
    examples:
      - 'ImportError: DLL load failed while importing _core: A dynamic link library (DLL) initialization routine failed.'
    near_misses:
      - 'ImportError: DLL load failed: The specified module could not be found.'

  - id: packaging/shared-library
    category: missing-dependency
    blame: environment
    when:
      type: [ImportError, OSError]
      message:
        - '(?P<name>lib[\w.+-]+): cannot open shared object file: No such'
        - 'Library not loaded: ''?\S*?(?P<name>[\w.+-]+\.dylib)'
    fallback: true
    comment: false
    cause: >-
      The package's compiled code needs the native library {name}, which is not installed in that version or
      is not on the loader's path.
    fix: Install that library, or a build of the package made for the version that you have.
    examples:
      - 'OSError: libsound.so.9: cannot open shared object file: No such file or directory'
    near_misses:
      - 'ImportError: the shared object is busy'

  - id: packaging/system-library
    category: missing-dependency
    blame: environment
    when:
      type: [ImportError, OSError]
      message: '(?P<name>lib[\w.+-]+): cannot open shared object file: No such'
    lookup:
      package:
        key: name
        table:
          'libGL.so.1': libgl1
          'libEGL.so.1': libegl1
          'libGLU.so.1': libglu1-mesa
          'libglib-2.0.so.0': 'libglib2.0-0'
          'libgthread-2.0.so.0': 'libglib2.0-0'
          'libgomp.so.1': libgomp1
          'libpq.so.5': libpq5
          'libmariadb.so.3': libmariadb3
          'libodbc.so.2': unixodbc
          'libsndfile.so': libsndfile1
          'libSM.so.6': libsm6
          'libXext.so.6': libxext6
          'libXrender.so.1': libxrender1
          'libxcb.so.1': libxcb1
          'libcairo.so.2': libcairo2
          'libopenblas.so.0': libopenblas0
          'libgfortran.so.5': libgfortran5
          'libopenjp2.so.7': libopenjp2-7
          'libatomic.so.1': libatomic1
          'libnuma.so.1': libnuma1
    fallback: true
    cause: >-
      The package's compiled code needs the system library {name}, which pip does not install and slim images
      leave out.
    fix: On Debian and Ubuntu, install `{package}`.
    tried: 'install .*{package}'
    examples:
      - 'ImportError: libpq.so.5: cannot open shared object file: No such file or directory'
    near_misses:
      - 'ImportError: libshapes.so.1: cannot open shared object file: No such file or directory'

  - id: packaging/submodule-missing-python-2
    category: missing-dependency
    blame: environment
    when:
      type: ImportError
      message: 'No module named (?P<module>\w+\.[\w.]*\w)'
    fallback: true
    comment: false
    cause: >-
      Python 2 could not find {module}: its package is not installed for this interpreter, or is a version
      without that part.
    fix: Check which Python runs the program, and which version of the package it has.
    command: 'python -m pip -V'
    examples:
      - 'ImportError: No module named tool.extras'
    near_misses:
      - 'ImportError: No module named tool'

  - id: packaging/module-to-run
    category: missing-dependency
    blame: environment
    when:
      message: '(?i:python)[\d.]*(?:\.exe)?: No module named ''?(?P<module>\w+)(?:$|[ ''])'
    fallback: true
    cause: >-
      {module} is not installed for the Python named in the message, which may not be the one that `pip`
      installs into.
    fix: Activate the right environment, or install the program with `-m pip` of that same Python.
    examples:
      - '/usr/bin/python: No module named pytest9'
    near_misses:
      - '/usr/bin/python: No module named a.__main__; ''a'' is a package and cannot be directly executed'
