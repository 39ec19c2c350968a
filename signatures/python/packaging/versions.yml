# Python packaging: versions that do not fit together.
format: 1
rules:
  - id: packaging/submodule-missing
    category: version-mismatch
    blame: environment
    when:
      type: [ImportError, ModuleNotFoundError]
      message: 'No module named ''(?P<module>(?P<root>\w+)\.[\w.]+)'''
    unless:
      message:
        - '''(?:_*main_*|google|azure|ruamel|zope|backports|jaraco|sphinxcontrib|opentelemetry)\.'
        - '\.(?:_C|_ext|_core|_lib|_cext|_backend|_check_build|_multiarray_umath|_greenlet|_psycopg|_pydantic_core|_regex|_rust|_cffi|_sodium|_psutil_\w+|_?pywrap_\w+)'''
    fallback: true
    comment: false
    cause: >-
      {root} was found, but has no {module}. Either the importing code was written for another version of it,
      or this copy of it is incomplete.
    fix: Compare the installed version of {root} with the one that the importing code asks for.
    command: 'python -m pip list'
    examples:
      - 'ModuleNotFoundError: No module named ''tool.extras'''
    near_misses:
      - 'ModuleNotFoundError: No module named ''tool'''

  - id: packaging/moved-module
    category: version-mismatch
    blame: environment
    when:
      type: [ImportError, ModuleNotFoundError]
      message: 'No module named ''(?P<module>\w+\.[\w.]+)'''
    lookup:
      successor: {key: module, table: python-moved-modules}
    cause: Newer releases of that package no longer have {module}, and the importing code is older.
    fix: Upgrade the code that imports it; in your own code, use {successor}.
    tried: &versions-compared '\b(?:down|up)grad(?:ed|ing)\b|(?:not|n.t) (?:compatible|work) with \S+ v?\d|incompatible with|(?:in|with) version \S+ (?:this|it) (?:was|work)|(?:another|older|newer|different) version'
    examples:
      - 'ModuleNotFoundError: No module named ''django.core.urlresolvers'''
    near_misses:
      - 'ModuleNotFoundError: No module named ''django.utils.extras'''

  - id: packaging/submodule-of-other-library
    category: version-mismatch
    blame: environment
    when:
      type: [ImportError, ModuleNotFoundError]
      message: 'No module named ''(?P<module>(?P<root>\w+)\.[\w.]+)'''
      library: '(?P<user>.+)'
    unless:
      message:
        - '''(?:_*main_*|google|azure|ruamel|zope|backports|jaraco|sphinxcontrib|opentelemetry)\.'
        - '\.(?:_C|_ext|_core|_lib|_cext|_backend|_check_build|_multiarray_umath|_greenlet|_psycopg|_pydantic_core|_regex|_rust|_cffi|_sodium|_psutil_\w+|_?pywrap_\w+)'''
        - '''tensorflow_core'
      library: '^tensorflow_core$'
      top: '/(?:bin|Scripts)/[^/]+$'
    differ: [root, user]
    fallback: true
    cause: >-
      {user} imports {module}, which the {root} that was found does not have. Either the two packages'
      versions do not fit, or that copy is incomplete or hidden by another.
    fix: >-
      Check which versions of the two were released to work together. If these were, try them in a fresh
      environment.
    tried:
      - *versions-compared
      - &reinstalled '\b(?:fresh|clean|new) (?:\w+ ){0,2}(?:v?env|virtual ?env|install)|\bre-?install(?:ed|ing)'
    command: 'python -m pip list'
    examples:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/tool/core.py", line 8, in <module>
        ModuleNotFoundError: No module named 'shapes.extras'
    near_misses:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/tool/core.py", line 8, in <module>
        ModuleNotFoundError: No module named 'tool.extras'

  - id: packaging/submodule-for-script
    category: version-mismatch
    blame: environment
    when:
      type: [ImportError, ModuleNotFoundError]
      message: 'No module named ''(?P<module>(?P<root>\w+)\.[\w.]+)'''
      raised_in: reporter
    unless:
      message:
        - '''(?:_*main_*|google|azure|ruamel|zope|backports|jaraco|sphinxcontrib|opentelemetry)\.'
        - '\.(?:_C|_ext|_core|_lib|_cext|_backend|_check_build|_multiarray_umath|_greenlet|_psycopg|_pydantic_core|_regex|_rust|_cffi|_sodium|_psutil_\w+|_?pywrap_\w+)'''
      top: '/bin/|/Scripts/'
    lookup:
      package: {key: root, table: python-packages}
    fallback: true
    cause: >-
      The installed `{package}` has no {module}, so this script was probably written for another version of
      it.
    fix: >-
      Install the version that the script's requirements name, or look up where that module went in the
      release notes of `{package}`.
    tried:
      - *versions-compared
      - &own-build '\b(?:buil[dt]|building|compil\w+|install\w*) (?:\w+ ){0,2}from (?:the )?(?:latest )?(?:source|master)|(?:source or binary\)\W*|latest )source|bazel build|nightly (?:build|wheel)|master branch'
      - '\bdoc(?:s|umentation) (?:\w+ )?(?:says?|states?|lists?)'
    examples:
      - |
        Traceback (most recent call last):
          File "/app/main.py", line 8, in <module>
        ModuleNotFoundError: No module named 'django.utils.extras'
    near_misses:
      - |
        Traceback (most recent call last):
          File "/app/main.py", line 8, in <module>
        ModuleNotFoundError: No module named 'tool.extras'

  - id: packaging/old-setuptools
    category: version-mismatch
    blame: environment
    when:
      type: AttributeError
      message: 'module ''pkgutil'' has no attribute ''ImpImporter'''
    cause: >-
      An old setuptools or pip is running on Python 3.12 or newer, often because an old release of a package
      is being built from source.
    fix: Use a fresh environment, and a release of that package that supports this Python.
    examples:
      - 'AttributeError: module ''pkgutil'' has no attribute ''ImpImporter''. Did you mean: ''zipimporter''?'
    near_misses:
      - 'AttributeError: module ''pkgutil'' has no attribute ''walk'''

  - id: packaging/stale-pip-script
    category: version-mismatch
    blame: environment
    when:
      type: ImportError
      message: 'cannot import name ''?main\b'
      top: '/bin/pip[\d.]*$'
    cause: The `pip` command belongs to an older pip than the one now installed.
    fix: Run pip as `python -m pip`, preferably in a virtual environment.
    examples:
      - |
        Traceback (most recent call last):
          File "/usr/bin/pip3", line 8, in <module>
        ImportError: cannot import name 'main'
    near_misses:
      - |
        Traceback (most recent call last):
          File "run.py", line 8, in <module>
        ImportError: cannot import name 'main'

  - id: packaging/requirement-conflict
    category: version-mismatch
    blame: environment
    when:
      type: [VersionConflict, ContextualVersionConflict]
      message: 'Requirement\.parse\('
    cause: A package was upgraded or downgraded past what another installed package allows.
    fix: Install them together in a fresh environment, so that pip picks versions that fit.
    command: 'python -m pip check'
    examples:
      - |
        Traceback (most recent call last):
          File "main.py", line 8, in <module>
        pkg_resources.ContextualVersionConflict: (six 1.4.1 (/usr/lib/python3/dist-packages), Requirement.parse('six>=1.10'), {'tool'})
    near_misses:
      - 'ValueError: Requirement.parse(x) failed'

  - id: packaging/wheel-for-other-platform
    category: version-mismatch
    blame: environment
    when:
      message: 'is not a supported wheel on this platform'
    cause: >-
      The wheel's name says that it is for another Python version, system or processor than this pip's, or
      pip is too old to know its tag.
    fix: Upgrade pip, and pick the wheel whose tag `python -m pip debug --verbose` lists.
    command: 'python -m pip debug --verbose'
    examples:
      - 'ERROR: tool-1.0-cp27-cp27m-win32.whl is not a supported wheel on this platform.'
    near_misses:
      - 'ERROR: the wheel is not a valid archive'

  - id: packaging/requires-python
    category: version-mismatch
    blame: environment
    when:
      message: 'requires a different Python|requires Python ''[<>=]'
    comment: false
    cause: That release does not support the Python that pip is running under.
    fix: Make an environment with a Python in the stated range, or choose a release that supports yours.
    examples:
      - 'ERROR: Package ''tool'' requires a different Python: 3.11.7 not in ''<3'''
    near_misses:
      - 'ERROR: the script requires a different shell'

  - id: packaging/resolution-impossible
    category: version-mismatch
    blame: environment
    when:
      message: 'ResolutionImpossible|package versions have conflicting dependencies|No solution found when resolving'
    comment: false
    cause: >-
      No set of versions satisfies all the requirements at once; two of them probably pin one dependency
      differently, or rule out this Python.
    fix: Loosen or remove the pin that the output names, or install the two in separate environments.
    examples:
      - |
        ERROR: Cannot install a==1 and c==2 because these package versions have conflicting dependencies.
        ERROR: ResolutionImpossible: for help visit https://pip.pypa.io/en/latest/topics/dependency-resolution/#dealing-with-dependency-conflicts
    near_misses:
      - 'ERROR: the solution file was not found'

  - id: packaging/conda-conflict
    category: version-mismatch
    blame: environment
    when:
      type: [UnsatisfiableError, LibMambaUnsatisfiableError]
    cause: >-
      The requested packages do not fit together with what this conda environment already has, often its
      Python version.
    fix: Create a new environment, naming all the packages in one command.
    command: 'conda list'
    examples:
      - 'UnsatisfiableError: The following specifications were found to be incompatible with each other:'
    near_misses:
      - 'CondaValueError: prefix already exists'

  - id: packaging/dll-version
    category: version-mismatch
    blame: environment
    when:
      type: [ImportError, OSError, WindowsError]
      message:
        - 'DLL load failed.*(?:specified procedure|找不到指定的程序|proceso especificado|procédure spécifiée|angegebene Prozedur)'
        - '\[(?:Win)?Error 127\]'
    cause: >-
      Windows found a DLL that the package needs, but in a version that lacks a function. Another copy is
      probably earlier on `PATH`, or the package was built for other versions.
    fix: Install the packages together in a fresh environment, with an up-to-date Python.
    command: 'python -m pip list'
    tried: *reinstalled
    examples:
      - 'ImportError: DLL load failed: The specified procedure could not be found.'
    near_misses:
      - 'ImportError: DLL load failed: The specified module could not be found.'

  - id: packaging/dll-architecture
    category: version-mismatch
    blame: environment
    when:
      type: [ImportError, OSError, WindowsError]
      message: 'DLL load failed.*(?:not a valid Win32|不是有效的 Win32)'
    cause: >-
      A 32-bit and a 64-bit part are being mixed: this Python and the DLL are for different architectures.
    fix: Use a 64-bit Python, and install the package again with it.
    tried: '(?:is|are|am|using|have|both) (?:\w+ ){0,2}64.?bit'
    examples:
      - 'ImportError: DLL load failed: %1 is not a valid Win32 application.'
    near_misses:
      - 'ImportError: DLL load failed: The specified module could not be found.'

  - id: packaging/extension-for-other-python
    category: version-mismatch
    blame: environment
    when:
      type: ImportError
      message:
        - '(?:undefined symbol:|[Ss]ymbol not found[^_]*) ''?_*Py[A-Z_]'
        - 'dynamic module does not define (?:module export|init) function'
        - 'Module use of python\d+\.dll conflicts'
        - 'module was compiled for Python \d'
    unless:
      message: 'PyUnicodeUCS[24]'
    cause: This compiled module was probably built for another Python version than the one importing it.
    fix: >-
      Install or build it again with this Python, and check that `PYTHONPATH` names no other Python's
      folders.
    command: 'python -VV'
    examples:
      - 'ImportError: /app/ext.so: undefined symbol: PyString_FromString'
    near_misses:
      - 'ImportError: /app/ext.so: undefined symbol: png_read'

  - id: packaging/unicode-width
    category: version-mismatch
    blame: environment
    when:
      type: ImportError
      message: '(?:undefined symbol:|[Ss]ymbol not found[^_]*) ''?_*PyUnicodeUCS[24]_'
    cause: >-
      Python 2 is built with either 2-byte or 4-byte Unicode characters, and this module was compiled for the
      other kind. A Python built from source has 2 by default; those of Linux distributions have 4.
    fix: >-
      Use a Python of the other kind (`--enable-unicode=ucs4` when building one), or compile the package
      with this one.
    examples:
      - 'ImportError: /opt/lib/_fast.so: undefined symbol: PyUnicodeUCS4_AsUTF8String'
    near_misses:
      - 'ImportError: /opt/lib/_fast.so: undefined symbol: PyInt_FromLong'

  - id: packaging/extension-symbol
    category: version-mismatch
    blame: environment
    when:
      type: ImportError
      message: 'undefined symbol: |Symbol not found: '
    unless:
      message: 'bazel-out'
    fallback: true
    comment: false
    cause: >-
      A compiled module needs a symbol that nothing loaded here supplies. It was built against another version
      of a library, or its build left that code out.
    fix: >-
      Install the packages together in a fresh environment, or rebuild the module; check `LD_LIBRARY_PATH`
      for stray copies.
    command: 'python -m pip list'
    examples:
      - 'ImportError: /app/ext.so: undefined symbol: png_read'
    near_misses:
      - 'ImportError: the symbol table is empty'

  - id: packaging/symbol-of-dependency
    category: version-mismatch
    blame: environment
    when:
      type: ImportError
      message: '(?:undefined symbol:|Symbol not found:) _*(?:ZN\w*?(?:6google8protobuf|4absl|5boost|2cv)|(?:nccl|cuda|cublas|cudnn|SSL_|EVP_|H5|ffi_|sqlite3_))'
    fallback: true
    cause: >-
      The missing symbol belongs to a library that this module depends on, so another version of that library
      is loaded here than the one that it was built against.
    fix: >-
      Install the packages together in a fresh environment, and check `LD_LIBRARY_PATH` for stray copies of
      that library.
    command: 'python -m pip list'
    tried:
      - *reinstalled
      - *own-build
    examples:
      - 'ImportError: /app/ext.so: undefined symbol: EVP_md2'
    near_misses:
      - 'ImportError: /app/ext.so: undefined symbol: area'

  - id: packaging/mac-architecture
    category: version-mismatch
    blame: environment
    when:
      type: [ImportError, OSError]
      message: 'incompatible architecture \(have ''?(?P<have>\w+)''?, need ''?(?P<need>\w+)'
    cause: >-
      The package was built for {have}, and this Python runs as {need}; Intel and Apple silicon
      installations are mixed.
    fix: Create a new environment with one architecture, and install with `--no-cache-dir`.
    examples:
      - 'ImportError: dlopen(ext.so, 0x0002): tried: ''ext.so'' (mach-o file, but is an incompatible architecture (have ''x86_64'', need ''arm64''))'
    near_misses:
      - 'ImportError: incompatible version of the plugin'

  - id: packaging/stale-launcher
    category: version-mismatch
    blame: environment
    when:
      type: [ImportError, AttributeError, StopIteration]
      nearby:
        - 'Entry point \(.(?:console|gui)_scripts.[^)]*\) not found'
        - 'pkg_resources[^"]*", line \d+, in (?:load|resolve) raise ImportError\((?:str\(exc\)|"%r has no)'
        - 'next\(matches\)\.load\(\)[ ^~]*StopIteration'
    cause: >-
      The launcher script and the installed package do not fit. Usually one is left from an earlier
      installation, or a local file hides the package.
    fix: Uninstall the package until no copy is left, and install it again.
    examples:
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.9/site-packages/pkg_resources/__init__.py", line 474, in load_entry_point
            return get_distribution(dist).load_entry_point(group, name)
          File "/usr/lib/python3.9/site-packages/pkg_resources/__init__.py", line 2845, in load_entry_point
            raise ImportError("Entry point %r not found" % ((group, name),))
        ImportError: Entry point ('console_scripts', 'tidy') not found
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/app.py", line 2, in <module>
            p.EntryPoint.parse('a=json:run').resolve()
          File "/usr/lib/python3.9/site-packages/pkg_resources/__init__.py", line 2460, in resolve
            raise ImportError(str(exc)) from exc
        ImportError: module 'json' has no attribute 'run'
    near_misses:
      - |
        Traceback (most recent call last):
          File "app.py", line 1, in <module>
            from contextlib import aclosing
        ImportError: cannot import name 'aclosing' from 'contextlib' (/usr/lib/python3.8/contextlib.py)

  - id: packaging/legacy-version
    category: version-mismatch
    blame: environment
    when:
      type: InvalidVersion
      message: '^Invalid version: '''
    fallback: true
    cause: >-
      A version string is not in the standard form, which current `packaging`, pip and setuptools insist on.
      It often belongs to an old or distribution-built package.
    fix: Find the package or tool with that version and upgrade it, or use a fresh virtual environment.
    examples:
      - |
        Traceback (most recent call last):
          File "<string>", line 1, in <module>
          File "/home/ana/shop/e/lib/python3.11/site-packages/pip/_vendor/packaging/version.py", line 266, in __init__
            raise InvalidVersion(f"Invalid version: '{version}'")
        pip._vendor.packaging.version.InvalidVersion: Invalid version: '1.1build1'
    near_misses:
      - |
        Traceback (most recent call last):
          File "app.py", line 1, in <module>
            from contextlib import aclosing
        ImportError: cannot import name 'aclosing' from 'contextlib' (/usr/lib/python3.8/contextlib.py)

  - id: packaging/pip-internals
    category: version-mismatch
    blame: environment
    when:
      type: [ImportError, ModuleNotFoundError, AttributeError]
      message:
        - 'No module named ''?pip\.(?:req|download|commands|utils)\b'
        - 'module ''pip'' has no attribute ''(?:req|get_installed_distributions|pep425tags)'''
    cause: The code uses pip's internals, which moved in pip 10 and are not meant to be imported.
    fix: Use a newer release of that code. In a `setup.py` of yours, read the requirements file directly.
    examples:
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/app.py", line 1, in <module>
            from pip.req import parse_requirements
        ModuleNotFoundError: No module named 'pip.req'
    near_misses:
      - '/usr/bin/python: No module named pytest9'
