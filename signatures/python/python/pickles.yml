# Python: pickles, bytecode and archives.
format: 1
rules:
  - id: python/cannot-pickle-function
    category: data-format
    blame: caller
    when:
      message:
        - 'Can''t (?:pickle|get) local object'
        - 'Can''t pickle <function <lambda>'
    comment: false
    cause: >-
      A lambda or a nested function or class is being pickled, often to be sent to a worker process. Pickle
      can refer only to names at a module's top level.
    fix: Define it at the top level, and bind extra arguments with `functools.partial`.
    examples:
      - 'AttributeError: Can''t pickle local object ''f.<locals>.g'''
    near_misses:
      - 'AttributeError: Can''t set attribute ''local'''

  - id: python/function-for-spawned-worker
    category: data-format
    blame: unknown
    when:
      message: 'Can''t (?:pickle|get) local object|Can''t pickle <function <lambda>'
      frame: 'popen_(?:spawn|forkserver)'
    cause: >-
      Worker processes here are started afresh, as on Windows and macOS, so everything that they get is
      pickled. A lambda or nested function cannot be, although the same code runs where workers are forked.
    fix: >-
      Run without workers (often `num_workers=0`), or have that function defined at the top level of its
      module.
    tried: 'num_workers ?= ?0'
    examples:
      - |
        Traceback (most recent call last):
          File "/app/main.py", line 4, in <module>
            m.get_context('spawn').Process(target=make()).start()
          File "/usr/lib/python3.11/multiprocessing/popen_spawn_posix.py", line 47, in _launch
            reduction.dump(process_obj, fp)
          File "/usr/lib/python3.11/multiprocessing/reduction.py", line 60, in dump
            ForkingPickler(file, protocol).dump(obj)
        AttributeError: Can't pickle local object 'make.<locals>.<lambda>'
    near_misses:
      - 'AttributeError: Can''t pickle local object ''f.<locals>.g'''

  - id: python/cannot-pickle-resource
    category: data-format
    blame: unknown
    when:
      type: TypeError
      message: '(?:cannot|can''t) (?:pickle|serialize) ''?(?P<kind>_?thread\.\w+|_io\.\w+|TextIOWrapper|Buffered(?:Reader|Writer|Random)|socket|generator|sqlite3\.\w+|module|weakref[\w.]*|SwigPyObject|SSLContext)\b'
    comment: false
    cause: >-
      Something being pickled, deep-copied or sent to another process holds a {kind}, which is tied to the
      running process.
    fix: Keep that object out of what is copied or sent, and create or load it where it is used.
    tried:
      - '(?:your|official|the) (?:example|tutorial)|verbatim'
      - '(?:cannot|can.t|unable to) (?:be )?(?:deep.?)?cop(?:y|ied)\b|(?:not|n.t) (?:be )?pickl(?:e?able|ed)\b'
    examples:
      - 'TypeError: cannot pickle ''_thread.lock'' object'
      - 'TypeError: cannot pickle ''TextIOWrapper'' instances'
    near_misses:
      - 'TypeError: cannot pickle ''Shape'' object'

  - id: python/pickled-class-missing
    category: data-format
    blame: unknown
    when:
      type: AttributeError
      message:
        - 'Can''t get attribute ''(?P<name>[\w.]+)'' on'
        - 'module ''__(?:mp_)?main__'' has no attribute ''(?P<name>[A-Z]\w*)'''
      nearby: 'Can''t get attribute|(?i:pickle)|(?:torch|joblib)\.load|multiprocessing'
    cause: >-
      Pickle stores only the name {name}, and the loading process has no such definition. It was in another
      script or a notebook, or in another version of the library.
    fix: Keep it in a module that both sides import, and load with the versions that saved it.
    examples:
      - 'AttributeError: Can''t get attribute ''A'' on <module ''__main__'' from ''/app/main.py''>'
      - |
        Traceback (most recent call last):
          File "/app/main.py", line 4, in <module>
            model = pickle.load(source)
        AttributeError: module '__main__' has no attribute 'Net'
    near_misses:
      - 'AttributeError: can''t set attribute ''a'''
      - 'AttributeError: module ''__main__'' has no attribute ''__file__'''
      - 'AttributeError: module ''main'' has no attribute ''Net'''

  - id: python/python-2-pickle
    category: data-format
    blame: unknown
    when:
      type: UnicodeDecodeError
      message: '''ascii'' codec can''t decode'
      nearby: '(?i)(?:pickle|pkl)\.loads?\([^)]*\)+[ ^~]*UnicodeDecodeError'
    cause: >-
      The pickle was written by Python 2, and holds byte strings or NumPy arrays that Python 3 tries to read
      as ASCII.
    fix: Pass `encoding="latin1"` to the call that loads it.
    examples:
      - |
        Traceback (most recent call last):
          File "/app/main.py", line 2, in <module>
            pickle.loads(data)
        UnicodeDecodeError: 'ascii' codec can't decode byte 0xe9 in position 0: ordinal not in range(128)
    near_misses:
      - 'UnicodeDecodeError: ''ascii'' codec can''t decode byte 0xe9'

  - id: python/path-of-other-system
    category: data-format
    blame: unknown
    when:
      type: [NotImplementedError, UnsupportedOperation]
      message: 'cannot instantiate ''(?:Posix|Windows)Path'' on your system'
    cause: >-
      A pickle or checkpoint probably holds `pathlib` paths from another operating system, which cannot be
      rebuilt on this one.
    fix: Save it again on the original system with those paths as strings.
    examples:
      - |
        Traceback (most recent call last):
          File "/app/main.py", line 2, in <module>
            pickle.loads(b'cpathlib\nWindowsPath\n(Va\ntR.')
          File "/usr/lib/python3.11/pathlib.py", line 873, in __new__
            raise NotImplementedError("cannot instantiate %r on your system"
        NotImplementedError: cannot instantiate 'WindowsPath' on your system
    near_misses:
      - 'NotImplementedError: cannot instantiate this class'

  - id: python/not-a-pickle
    category: data-format
    blame: environment
    when:
      type: UnpicklingError
      message: 'invalid load key|pickle data was truncated'
    unless:
      frame: '(?i)recv|socket|zmq|multiprocessing/|distributed|broadcast|/rpc|queue|redis|asyncio'
      nearby: '\bloads\('
    cause: >-
      The file is not a whole pickle. It may be an unfinished download, an error page, a Git LFS pointer or
      another format.
    fix: Check its size and first bytes, and fetch it again.
    tried: 're-?download|download\w* (?:\w+ ){0,2}again'
    examples:
      - '_pickle.UnpicklingError: invalid load key, ''v''.'
    near_misses:
      - 'UnpicklingError: state is not a dictionary'
      - |
        Traceback (most recent call last):
          File "server.py", line 9, in recv_message
            return pickle.loads(peer.recv(4096))
        _pickle.UnpicklingError: pickle data was truncated

  - id: python/empty-pickle
    category: data-format
    blame: unknown
    when:
      type: EOFError
      message: 'Ran out of input'
    unless:
      nearby: '\.recv\('
    cause: The pickle is empty or cut short, usually because its writer failed or has not finished.
    fix: >-
      Delete the file and create it again. If a worker process printed this, look for an earlier error in
      its parent.
    examples:
      - 'EOFError: Ran out of input'
    near_misses:
      - 'EOFError: EOF in header'
      - |
        Traceback (most recent call last):
          File "till.py", line 9, in serve
            order = pickle.loads(line.recv(512))
        EOFError: Ran out of input

  - id: python/stale-bytecode
    category: data-format
    blame: environment
    when:
      type: [ValueError, ImportError, EOFError, RuntimeError]
      message: 'bad marshal data|[Bb]ad magic number in|marshal data too short'
    cause: >-
      Compiled Python code (a `.pyc` file, or a function saved inside a model) is damaged or was made by
      another Python version.
    fix: Delete the stale `.pyc` files, or load the saved file with the Python version that wrote it.
    examples:
      - 'ValueError: bad marshal data (unknown type code)'
    near_misses:
      - 'ValueError: bad operand'

  - id: python/damaged-archive
    category: data-format
    blame: environment
    when:
      type: [BadZipFile, BadZipfile, BadGzipFile, ReadError, EOFError, OSError, IOError]
      message: 'File is not a zip file|Not a gzipped file|Compressed file ended before|not a gzip file|Bad CRC-32|CRC check failed'
    unless:
      frame: '(?i)socket|http/client|urllib3/response|aiohttp|httpx'
    cause: >-
      The archive is incomplete or in another format; an interrupted download or a saved error page is the
      usual reason.
    fix: Delete the file, including any cached copy, and fetch it again.
    tried: 're-?download|download\w* (?:\w+ ){0,2}again'
    examples:
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.11/zipfile.py", line 1369, in _RealGetContents
            raise BadZipFile("File is not a zip file")
        zipfile.BadZipFile: File is not a zip file
    near_misses:
      - 'OSError: file is busy'
