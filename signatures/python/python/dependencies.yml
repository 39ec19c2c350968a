# Python: what is not installed.
format: 1
rules:
  - id: python/module-of-pickle
    category: missing-dependency
    blame: unknown
    when:
      type: [ImportError, ModuleNotFoundError]
      message: 'No module named ''(?P<module>[\w.]+)'''
      nearby: '(?:pickle\.loads?\([^)]*\)+|unpickler\.load\(\)|find_class\([^)]*\)|_*import_*\(module, level=0\))[ ^~]*(?:ModuleNotFound|Import)Error'
    unless:
      message: '''numpy'
    fallback: true
    cause: >-
      The file being loaded is a pickle that refers to {module}, so it needs the code that saved it, under the
      same import path.
    fix: Load it with that project on `sys.path`, and with the library versions that wrote it.
    examples:
      - |
        Traceback (most recent call last):
          File "/app/main.py", line 2, in <module>
            pickle.loads(b'cshapes\nBox\n.')
        ModuleNotFoundError: No module named 'shapes'
    near_misses:
      - 'ModuleNotFoundError: No module named ''shapes'''

  - id: python/built-without-module
    category: missing-dependency
    blame: environment
    when:
      type: [ImportError, ModuleNotFoundError]
      message: 'No module named ''?(?P<module>_ssl|_sqlite3|_bz2|_lzma|_ctypes|zlib)\b'
    lookup:
      headers:
        key: module
        table:
          _ssl: libssl-dev
          _sqlite3: libsqlite3-dev
          _bz2: libbz2-dev
          _lzma: liblzma-dev
          _ctypes: libffi-dev
          zlib: zlib1g-dev
    cause: >-
      This Python was probably compiled without the system headers for {module}, so that part of the
      standard library was left out.
    fix: >-
      If you built this Python, as pyenv does, install the headers (`{headers}` on Debian and Ubuntu) and
      build it again; otherwise use another build of Python.
    tried: '{headers}|codespace|colab|docker (?:run|image)'
    examples:
      - 'ModuleNotFoundError: No module named ''_lzma'''
    near_misses:
      - 'ModuleNotFoundError: No module named ''_ssl_helper'''

  - id: python/no-tkinter
    category: missing-dependency
    blame: environment
    when:
      type: [ImportError, ModuleNotFoundError]
      message: 'No module named (?:''_?tkinter''|_tkinter\b)'
    cause: This Python has no Tk support, which many systems package separately and pip cannot supply.
    fix: >-
      Install the system's Tk package for this Python (`python3-tk` on Debian and Ubuntu, `python-tk` in
      Homebrew).
    examples:
      - 'ModuleNotFoundError: No module named ''_tkinter'''
    near_misses:
      - 'ModuleNotFoundError: No module named ''tkinterdnd'''

  - id: python/no-curses
    category: missing-dependency
    blame: environment
    when:
      type: [ImportError, ModuleNotFoundError]
      message: 'No module named ''_curses'''
    cause: Python for Windows has no `curses`; elsewhere, this Python was built without the ncurses headers.
    fix: On Windows, run `python -m pip install windows-curses`.
    examples:
      - 'ModuleNotFoundError: No module named ''_curses'''
    near_misses:
      - 'ModuleNotFoundError: No module named ''curse'''

  - id: python/circular-import
    category: missing-dependency
    blame: unknown
    when:
      type: [ImportError, AttributeError]
      message: 'partially initialized module ''(?P<module>[\w.]+)'''
    fallback: true
    comment: false
    cause: >-
      {module} was used before its own import had finished. Usually a local file has the same name as a
      library, or two modules import each other; a damaged installation does it too.
    fix: >-
      Check the paths in the trace for a file of yours that is named like a library, and rename it. If there
      is none, try a fresh environment.
    examples:
      - 'AttributeError: partially initialized module ''random'' has no attribute ''choice'' (most likely due to a circular import)'
    near_misses:
      - 'AttributeError: module ''random'' has no attribute ''choose'''

  - id: python/script-named-like-module
    category: missing-dependency
    blame: caller
    when:
      type: [AttributeError, ImportError]
      message: 'partially initialized module ''(?P<module>\w+)'''
      raised_in: reporter
    unless:
      frame: '-packages/'
    fallback: true
    cause: >-
      {module} was used before its own import had finished. Most likely a file of yours is called
      `{module}.py` and is imported in place of the library, or two of your files import each other.
    fix: Rename that file, or move one of the two imports into the function that needs it.
    examples:
      - |
        Traceback (most recent call last):
          File "/app/random.py", line 8, in <module>
        AttributeError: partially initialized module 'random' has no attribute 'choice' (most likely due to a circular import)
    near_misses:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/tool/core.py", line 8, in <module>
        AttributeError: partially initialized module 'tool' has no attribute 'run'

  - id: python/shadowed-package
    category: missing-dependency
    blame: unknown
    when:
      type: [ImportError, ModuleNotFoundError]
      message: 'No module named ''[\w.]+''; ''(?P<name>[\w.]+)'' is not a package'
    unless:
      message: '''_*main_*'' is not'
    cause: >-
      {name} resolved to a single file instead of a package, most often because a local file has that name.
      Otherwise the import treats something inside that file as a submodule.
    fix: >-
      Rename any file of that name beside your script or in the working folder. If that is the file you mean,
      import from it directly.
    examples:
      - 'ModuleNotFoundError: No module named ''email.utils''; ''email'' is not a package'
    near_misses:
      - 'ModuleNotFoundError: No module named ''a.b'''

  - id: python/empty-module
    category: missing-dependency
    blame: environment
    when:
      type: AttributeError
      message: '^module ''(?P<module>\w+)'' has no attribute ''_*version_*'''
    cause: >-
      What was imported as {module} is probably not the whole package: a local file or folder has its name, or
      an install or uninstall damaged it. Some packages have also dropped `__version__`.
    fix: Print `{module}.__spec__` to see where it comes from.
    examples:
      - 'AttributeError: module ''shapes'' has no attribute ''__version__'''
    near_misses:
      - 'AttributeError: module ''shapes'' has no attribute ''versions'''

  - id: python/folder-without-package
    category: missing-dependency
    blame: environment
    when:
      type: ImportError
      message: 'cannot import name ''(?P<name>\w+)'' from ''(?P<module>[\w.]+)'' \(unknown location\)'
    unless:
      message: 'from ''(?:_\w+|sys|time|itertools|builtins|math|google|azure|opentelemetry|ruamel|zope|jaraco|backports|llama_index|transformers)[.'']|\.keras|\._|\.core'''
    cause: >-
      "Unknown location" usually means that {module} is only a folder without an `__init__.py`: what an
      uninstall or failed upgrade left behind, or a folder of that name beside the script.
    fix: >-
      Print `{module}.__path__`. Rename that folder if it is yours; otherwise uninstall the package, remove
      what is left of it, and install it again.
    tried: '\b(?:fresh|clean|new) (?:\w+ ){0,2}(?:v?env|virtual ?env|install)|\bre-?install(?:ed|ing)'
    examples:
      - 'ImportError: cannot import name ''Box'' from ''shapes'' (unknown location)'
    near_misses:
      - 'ImportError: cannot import name ''clock'' from ''time'' (unknown location)'
      - 'ImportError: cannot import name ''Box'' from ''shapes'' (/app/shapes.py)'

  - id: python/no-time-zones
    category: missing-dependency
    blame: environment
    when:
      type: [ZoneInfoNotFoundError, ModuleNotFoundError]
      message: 'No time zone found with key|No module named ''tzdata[.'']'
      nearby: 'No time zone found with key|in load_tzdata'
    cause: >-
      Python found no data for that time zone. Windows and slim containers have no zone database; otherwise
      the name is misspelt.
    fix: Run `python -m pip install tzdata`, and check the name, which looks like `Europe/Paris`.
    examples:
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.11/zoneinfo/_common.py", line 24, in load_tzdata
            raise ZoneInfoNotFoundError(f"No time zone found with key {key}")
        zoneinfo._common.ZoneInfoNotFoundError: 'No time zone found with key Europe/Paris'
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.12/zoneinfo/_common.py", line 12, in load_tzdata
        ModuleNotFoundError: No module named 'tzdata'

        During handling of the above exception, another exception occurred:

        Traceback (most recent call last):
          File "/usr/lib/python3.12/zoneinfo/_common.py", line 24, in load_tzdata
        zoneinfo._common.ZoneInfoNotFoundError: 'No time zone found with key Europe/Paris'
    near_misses:
      - 'ModuleNotFoundError: No module named ''tzdata'''
      - 'KeyError: ''No time zone given'''

  - id: python/program-missing
    category: missing-dependency
    blame: environment
    when:
      type: [FileNotFoundError, OSError, WindowsError]
      message: '\[(?:Errno|WinError|Error) 2\]'
      top: 'execute_child .*subprocess'
    unless:
      message: 'directory: ''\w+ -'
    comment: false
    cause: >-
      A program that the code tried to start is not installed, or is not on `PATH`; a working folder that
      does not exist gives the same error.
    fix: Check that the command in the last frames runs in the same shell.
    examples:
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.11/subprocess.py", line 1950, in _execute_child
            raise child_exception_type(errno_num, err_msg, err_filename)
        FileNotFoundError: [Errno 2] No such file or directory: 'convert-video'
    near_misses:
      - |
        Traceback (most recent call last):
          File "main.py", line 8, in <module>
        FileNotFoundError: [Errno 2] No such file or directory: 'a.txt'

  - id: python/known-program-missing
    category: missing-dependency
    blame: environment
    when:
      type: [FileNotFoundError, OSError]
      message: 'No such file or directory: ''(?P<program>ffmpeg|ffprobe|git|dot|tesseract|pdftoppm|pdfinfo|pandoc|java|cmake|ninja|latex|gs)'''
      top: execute_child
    lookup:
      package:
        key: program
        table:
          ffmpeg: ffmpeg
          ffprobe: ffmpeg
          git: git
          dot: graphviz
          tesseract: tesseract-ocr
          pdftoppm: poppler-utils
          pdfinfo: poppler-utils
          pandoc: pandoc
          java: default-jre
          cmake: cmake
          ninja: ninja-build
          latex: texlive-latex-base
          gs: ghostscript
    cause: The code starts the program {program}, which is not installed or not on this process's `PATH`.
    fix: Install it with the system's package manager (`{package}` on Debian and Ubuntu).
    tried: '(?:apt|apt-get|brew|conda) install .*{package}'
    examples:
      - |
        Traceback (most recent call last):
          File "/app/main.py", line 2, in <module>
            subprocess.run(['git','--version'])
          File "/usr/lib/python3.11/subprocess.py", line 1950, in _execute_child
            raise child_exception_type(errno_num, err_msg, err_filename)
        FileNotFoundError: [Errno 2] No such file or directory: 'git'
    near_misses:
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''ffmpeg.log'''

  - id: python/child-not-found
    category: missing-dependency
    blame: environment
    when:
      type: CalledProcessError
      message: 'exit status 127\b'
    fallback: true
    comment: false
    cause: >-
      Status 127 usually means that the command, or a program or library that it needs, was not found.
    fix: >-
      Run that command in the same shell, and install what it reports missing.
    examples:
      - |
        /bin/sh: 1: shapes: not found
        Traceback (most recent call last):
          File "/app/main.py", line 2, in <module>
            subprocess.check_call("shapes", shell=True)
          File "/usr/lib/python3.11/subprocess.py", line 413, in check_call
            raise CalledProcessError(retcode, cmd)
        subprocess.CalledProcessError: Command 'shapes' returned non-zero exit status 127.
    near_misses:
      - |
        Traceback (most recent call last):
          File "/app/main.py", line 2, in <module>
            subprocess.check_call(["false"])
          File "/usr/lib/python3.11/subprocess.py", line 413, in check_call
            raise CalledProcessError(retcode, cmd)
        subprocess.CalledProcessError: Command '['false']' returned non-zero exit status 1.

  - id: python/local-import-name
    category: missing-dependency
    blame: unknown
    when:
      type: ImportError
      message: 'cannot import name ''(?P<name>\w+)'' from ''(?P<module>[\w.]+)'' \('
    unless:
      message: '(?i)-packages|unknown location|[/\\]lib[/\\]|partially'
    fallback: true
    comment: false
    cause: >-
      {module} was loaded from a source folder or local file, and that copy has no {name}. It may be unbuilt
      or out of date, or hide the installed module that was meant.
    fix: >-
      Check that the path in the message is the copy that you mean to use; if not, run from another folder
      or rename it.
    examples:
      - |
        Traceback (most recent call last):
          File "/app/main.py", line 1, in <module>
            from shapes import Circle
        ImportError: cannot import name 'Circle' from 'shapes' (/app/shapes.py)
    near_misses:
      - 'ImportError: cannot import name ''Circle'' from ''shapes'' (/venv/lib/python3.11/site-packages/shapes.py)'

  - id: python/generated-module-missing
    category: missing-dependency
    blame: unknown
    when:
      type: ImportError
      message: '^cannot import name ''?(?P<name>\w+_pb2(?:_grpc)?|\w+_generated|build_info)\b'
    unless:
      message: 'from ''google\.|from ''tensorflow\w*\.core'
      top: '-packages/tensorflow(?:_core)?/'
    comment: always
    cause: >-
      {name} is generated when the package is built. It is absent if Python runs in the unbuilt source folder,
      or a step such as `protoc` was skipped.
    fix: >-
      Run from outside the source folder, or build or install the package again.
    tried: '\b(?:fresh|clean|new) (?:\w+ ){0,2}(?:v?env|virtual ?env|install)|\bre-?install(?:ed|ing)'
    examples:
      - |
        Traceback (most recent call last):
          File "main.py", line 8, in <module>
            from shapes import circle_pb2
        ImportError: cannot import name 'circle_pb2' from 'shapes' (/src/shapes/__init__.py)
    near_misses:
      - 'ImportError: cannot import name ''Circle'''

  - id: python/standard-module-hidden
    category: missing-dependency
    blame: caller
    when:
      runtime: python
      frame: '/(?:code|random|token|tokenize|types|string|email|select|signal|socket|queue|copy|calendar|platform|inspect|enum|typing|logging|json|csv|numbers|secrets|struct|keyword|operator|cmd|profile|statistics|datetime|html|uuid|threading|subprocess)\.py'
      nearby: '(?:-packages|[/\\][Ll]ib[/\\][\w.]+\.py|python[23]\.\d+)[^"]*", line \d+, in (?:<module> )?(?:import|from) (?P<module>code|random|token|tokenize|types|string|email|select|signal|socket|queue|copy|calendar|platform|inspect|enum|typing|logging|json|csv|numbers|secrets|struct|keyword|operator|cmd|profile|statistics|datetime|html|uuid|threading|subprocess)(?: (?:import|as) [\w, ]+)? File "[^"]*[/\\](?:code|random|token|tokenize|types|string|email|select|signal|socket|queue|copy|calendar|platform|inspect|enum|typing|logging|json|csv|numbers|secrets|struct|keyword|operator|cmd|profile|statistics|datetime|html|uuid|threading|subprocess)\.py"'
    unless:
      frame: '(?i)(?:/lib|python[23][\d.]*|-packages/.*)/(?:code|random|token|tokenize|types|string|email|select|signal|socket|queue|copy|calendar|platform|inspect|enum|typing|logging|json|csv|numbers|secrets|struct|keyword|operator|cmd|profile|statistics|datetime|html|uuid|threading|subprocess)\.py'
    advice_from: 'python/module-hidden'
    examples:
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.11/pdb.py", line 77, in <module>
            import code
          File "/home/ana/shop/code.py", line 1, in <module>
            total = 1/0
        ZeroDivisionError: division by zero
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.11/email/utils.py", line 28, in <module>
            import random
          File "/home/ana/shop/random.py", line 1, in <module>
            x = int("a")
        ValueError: invalid literal for int() with base 10: 'a'
    near_misses:
      - |
        Traceback (most recent call last):
          File "/srv/venv/lib/python3.11/site-packages/tidy/cli.py", line 2, in <module>
            import random
          File "/usr/lib/python3.11/random.py", line 49, in <module>
            from math import log
        ImportError: libm.so.6: cannot open shared object file

  - id: python/module-hidden
    category: missing-dependency
    blame: caller
    when:
      type: [AttributeError, ImportError]
      message:
        - 'consider renaming ''[^'']*?(?P<module>\w+)\.py'' (?:since|if) it has the same name'
        - 'module ''(?P<module>random)'' has no attribute ''(?:randint|choice|random|seed|shuffle|Random)'''
        - 'module ''(?P<module>code)'' has no attribute ''Interactive'
        - 'module ''(?P<module>cmd)'' has no attribute ''Cmd'''
        - 'module ''(?P<module>json)'' has no attribute ''(?:loads?|dumps?)'''
        - 'module ''(?P<module>csv)'' has no attribute ''(?:reader|writer|DictReader)'''
        - 'module ''(?P<module>logging)'' has no attribute ''getLogger'''
        - 'module ''(?P<module>queue)'' has no attribute ''Queue'''
        - 'module ''(?P<module>platform)'' has no attribute ''(?:system|python_implementation)'''
        - 'module ''(?P<module>numbers)'' has no attribute ''(?:Integral|Number)'''
        - 'module ''(?P<module>copy)'' has no attribute ''deepcopy'''
        - 'cannot import name ''Random'' from ''(?P<module>random)'''
        - 'cannot import name ''timegm'' from ''(?P<module>calendar)'''
        - 'cannot import name ''(?:Queue|Empty)'' from ''(?P<module>queue)'''
    unless:
      message: 'partially initialized'
    cause: A local file or folder called {module} is probably imported in place of the module of that name.
    fix: >-
      Rename it, or move it out of both the script's folder and the working folder.
    examples:
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/code.py", line 1, in <module>
            import pdb
          File "/usr/lib/python3.11/pdb.py", line 213, in <module>
            class Pdb(bdb.Bdb, cmd.Cmd):
        AttributeError: module 'cmd' has no attribute 'Cmd'
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/random.py", line 1, in <module>
            import random; random.randint(1,2)
          File "/home/ana/shop/random.py", line 1, in <module>
            import random; random.randint(1,2)
        AttributeError: module 'random' has no attribute 'randint' (consider renaming '/home/ana/shop/random.py' since it has the same name as the standard library module named
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.11/importlib/resources/_common.py", line 3, in <module>
            import tempfile
          File "/usr/lib/python3.11/tempfile.py", line 45, in <module>
            from random import Random as _Random
        ImportError: cannot import name 'Random' from 'random' (/home/ana/shop/random.py)
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/tidy.py", line 1, in <module>
            import tidy; tidy.run()
          File "/home/ana/shop/tidy.py", line 1, in <module>
            import tidy; tidy.run()
        AttributeError: module 'tidy' has no attribute 'run' (consider renaming '/home/ana/shop/tidy.py' if it has the same name as a third-party module you intended to import)
    near_misses:
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/app.py", line 2, in <module>
            locale.format('%d',1)
        AttributeError: module 'locale' has no attribute 'format'
