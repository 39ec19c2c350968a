# Python: packages whose versions do not fit together.
format: 1
rules:
  - id: python/name-missing-in-other-library
    category: version-mismatch
    blame: environment
    when:
      type: ImportError
      message: 'cannot import name ''(?P<name>\w+)'' from ''(?P<module>[\w.]+)'''
      library: '(?P<user>.+)'
    unless:
      library: '^tensorflow_core$'
      message: 'from ''(?:tensorflow_core|(?:_*main_*|os|sys|asyncio|collections|typing|inspect|importlib|time|datetime|signal|socket|ssl|ast|re|enum|functools|threading|platform|math|random|logging|json|types|pkgutil)[.''])'
    differ: [module, user]
    fallback: true
    cause: >-
      {user} expects {name} in {module}, and the installed version does not have it: the two packages'
      versions probably do not fit.
    fix: >-
      Install versions of the two that were released to work together; `python -m pip check` may name the
      conflict.
    command: 'python -m pip list'
    tried: &versions-compared '\b(?:down|up)grad(?:ed|ing)\b|(?:not|n.t) (?:compatible|work) with \S+ v?\d|incompatible with|(?:in|with) version \S+ (?:this|it) (?:was|work)|(?:another|older|newer|different) version'
    examples:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/tool/core.py", line 8, in <module>
        ImportError: cannot import name 'Circle' from 'shapes.flat'
    near_misses:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/flask/app.py", line 8, in <module>
        ImportError: cannot import name 'x' from 'flask.helpers'

  - id: python/attribute-missing-in-other-library
    category: version-mismatch
    blame: environment
    when:
      type: AttributeError
      message: '^module ''(?P<module>[\w.]+)'' has no attribute ''(?P<name>\w+)'''
      library: '(?P<user>.+)'
    unless:
      message:
        - '^module ''(?:_*main_*|os|sys|asyncio|collections|typing|inspect|importlib|time|datetime|signal|socket|ssl|ast|re|enum|functools|threading|platform|math|random|logging|json|types|pkgutil)[.'']'
        - 'attribute ''_*version_*'''
      library: '^tensorflow_core$'
    differ: [module, user]
    fallback: true
    comment: always
    advice_from: 'python/name-missing-in-other-library'
    tried:
      - *versions-compared
      - '\btypo\b|force-reinstall|\bre-?install(?:ed|ing)|(?:\bin|not |n.t )compatib'
    command: 'python -m pip list'
    examples:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/gradio/client.py", line 8, in <module>
        AttributeError: module 'httpcore' has no attribute 'SyncHTTPTransport'
    near_misses:
      - |
        Traceback (most recent call last):
          File "main.py", line 8, in <module>
        AttributeError: module 'yaml' has no attribute 'lod'

  - id: python/name-missing-in-library
    category: version-mismatch
    blame: environment
    when:
      type: ImportError
      message:
        - 'cannot import name ''(?P<name>\w+)'' from ''[\w.]+'' \((?:\S*(?:site|dist)-packages|unknown location)'
    unless:
      library: .
    fallback: true
    cause: >-
      The installed package has no {name} there. The importing code was probably written for another version
      of it, or the installation is incomplete.
    fix: Install the version that the importing code asks for, preferably in a fresh environment.
    command: 'python -m pip list'
    tried:
      - *versions-compared
      - &own-build '\b(?:buil[dt]|building|compil\w+|install\w*) (?:\w+ ){0,2}from (?:the )?(?:latest )?(?:source|master)|(?:source or binary\)\W*|latest )source|bazel build|nightly (?:build|wheel)|master branch'
    examples:
      - 'ImportError: cannot import name ''Circle'' from ''shapes'' (/venv/lib/python3.11/site-packages/shapes/__init__.py)'
    near_misses:
      - 'ImportError: cannot import name ''f'' from ''utils'' (/app/utils.py)'

  - id: python/import-skew
    category: version-mismatch
    blame: environment
    when:
      type: ImportError
      message: '^cannot import name ''?(?P<name>\w+)'
      top: '-packages/'
    unless:
      message: 'partially initialized|from ''(?:os|sys|signal)'''
    fallback: true
    comment: always
    cause: >-
      An installed package imports {name}, which is not where it expects. Files or packages of different
      versions may be mixed, as after a partial upgrade.
    fix: >-
      Install it into a fresh environment. If it fails there too, the fault is in the release or its
      requirements.
    tried:
      - '\b(?:fresh|clean|new) (?:\w+ ){0,2}(?:v?env|virtual ?env|install)|\bre-?install(?:ed|ing)'
      - *own-build
    command: 'python -m pip list'
    examples:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/tool/core.py", line 8, in <module>
        ImportError: cannot import name 'helpers'
    near_misses:
      - |
        Traceback (most recent call last):
          File "main.py", line 8, in <module>
        ImportError: cannot import name 'f'
      - |
        Traceback (most recent call last):
          File "/src/tool/build/pip_package/tool/core.py", line 8, in <module>
        ImportError: cannot import name 'helpers' from 'tool' (/src/tool/build/pip_package/tool/__init__.py)

  - id: python/attribute-missing-in-known-library
    category: version-mismatch
    blame: unknown
    when:
      type: AttributeError
      message: '^module ''(?P<module>\w+)[\w.]*'' has no attribute ''(?P<name>\w+)'''
    unless:
      library: .
    lookup:
      package: {key: module, table: python-packages}
    fallback: true
    comment: false
    cause: >-
      The installed `{package}` has no {name} there. The code was probably written for another version of
      it, unless the name is misspelt or a local file hides the package.
    fix: >-
      Check that name in the documentation of the installed version, and that no file or folder of yours is
      called {module}.
    examples:
      - 'AttributeError: module ''sqlalchemy'' has no attribute ''Binary''. Did you mean: ''BINARY''?'
    near_misses:
      - 'AttributeError: module ''mytools'' has no attribute ''run'''

  - id: python/keyword-skew
    category: version-mismatch
    blame: unknown
    when:
      type: TypeError
      message: 'got an unexpected keyword argument ''(?P<name>\w+)'''
      library: '(?P<user>.+)'
    unless:
      nearby: '\*\*\w+\)[ ^~]*TypeError'
      top: '^from_config '
    fallback: true
    comment: false
    cause: >-
      Code in {user} passes {name} to a function that does not take it. The two sides were probably written
      for different versions of one interface.
    fix: Check that the installed versions of {user} and of the code it calls belong together.
    tried: *versions-compared
    command: 'python -m pip list'
    examples:
      - |
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/tool/core.py", line 8, in <module>
        TypeError: connect() got an unexpected keyword argument 'retries'
    near_misses:
      - |
        Traceback (most recent call last):
          File "main.py", line 8, in <module>
        TypeError: f() got an unexpected keyword argument 'x'

  - id: python/import-name
    category: version-mismatch
    blame: unknown
    when:
      type: ImportError
      message: '^cannot import name ''?(?P<name>\w+)'
    unless:
      message: partially
    fallback: true
    comment: false
    cause: >-
      The module that was found has no {name}. It may be of another version than the importing code expects,
      an unbuilt source folder or local file of the same name, or part of a circular import.
    fix: >-
      Print that module's `__file__`, and check its version against the requirements.
    examples:
      - |
        Traceback (most recent call last):
          File "main.py", line 8, in <module>
            from shapes import Circle
        ImportError: cannot import name 'Circle'
    near_misses:
      - 'ImportError: No module named shapes'

  - id: python/attribute-missing-in-module
    category: version-mismatch
    blame: unknown
    when:
      type: AttributeError
      message:
        - '^''module'' object has no attribute ''(?P<name>\w+)'''
        - '^module ''[\w.]+'' has no attribute ''(?P<name>\w+)'''
    unless:
      chain: '.'
      message: '^''module'' object has no attribute ''(handlers|futures|etree)'''
    fallback: true
    comment: false
    cause: >-
      The module that was imported has no {name}. Usually it is another version than the code was written for,
      or a local file or another package has its name.
    fix: Print that module's `__file__` to see which copy is loaded, and check its version.
    examples:
      - |
        Traceback (most recent call last):
          File "tidy.py", line 1, in <module>
            import tidy; tidy.run()
          File "/home/ana/shop/tidy.py", line 1, in <module>
            import tidy; tidy.run()
        AttributeError: 'module' object has no attribute 'run'
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/app.py", line 1, in <module>
            import tidy; tidy.run()
        AttributeError: module 'tidy' has no attribute 'run'
    near_misses:
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/app.py", line 2, in <module>
            d.name
        AttributeError: 'dict' object has no attribute 'name'

  - id: python/removed-from-standard-library
    category: version-mismatch
    blame: environment
    when:
      type: [AttributeError, TypeError, ImportError]
      message:
        - '^''array\.array'' object has no attribute ''(?:to|from)string'''
        - '^''HTMLParser'' object has no attribute ''unescape'''
        - '^''(?:FileFinder|zipimporter)'' object has no attribute ''find_module'''
        - 'Task'' has no attribute ''(?:all_tasks|current_task)'''
        - '^module ''gettext'' has no attribute ''bind_textdomain_codeset'''
        - '^''Constant'' object has no attribute ''[sn]'''
        - 'JSONDecoder\._*init_*\(\) got an unexpected keyword argument ''encoding'''
        - '(?:_SSL|HTTPSConnection)\._*init_*\(\) got an unexpected keyword argument ''(?:key|cert)_?file'''
    command: 'python -V'
    cause: >-
      Python has removed this from its standard library, so the code that uses it is older than this
      interpreter.
    fix: Upgrade the package that makes the call, or run it on a Python version that it supports.
    examples:
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/app.py", line 2, in <module>
            array.array('b').tostring()
        AttributeError: 'array.array' object has no attribute 'tostring'
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/app.py", line 2, in <module>
            json.loads('1',encoding='utf8')
          File "/usr/lib/python3.11/json/__init__.py", line 359, in loads
            return cls(**kw).decode(s)
        TypeError: JSONDecoder.__init__() got an unexpected keyword argument 'encoding'
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/app.py", line 2, in <module>
            m.FileFinder('.').find_module('a')
        AttributeError: 'FileFinder' object has no attribute 'find_module'
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/app.py", line 2, in <module>
            imaplib.IMAP4_SSL('127.0.0.1',keyfile='a')
        TypeError: IMAP4_SSL.__init__() got an unexpected keyword argument 'keyfile'
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/app.py", line 2, in <module>
            gettext.bind_textdomain_codeset('a')
        AttributeError: module 'gettext' has no attribute 'bind_textdomain_codeset'
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/app.py", line 2, in <module>
            h.HTMLParser().unescape('a')
        AttributeError: 'HTMLParser' object has no attribute 'unescape'
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/app.py", line 2, in <module>
            asyncio.Task.all_tasks()
        AttributeError: type object '_asyncio.Task' has no attribute 'all_tasks'
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/app.py", line 2, in <module>
            ast.Constant(1).s
        AttributeError: 'Constant' object has no attribute 's'
    near_misses:
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/app.py", line 2, in <module>
            d.name
        AttributeError: 'dict' object has no attribute 'name'
