# Python: errors that fit no other file of this folder.
format: 1
rules:
  - id: python/reader-gone
    category: other
    blame: unknown
    when:
      type: [BrokenPipeError, IOError, error]
      message: '\[Errno 32\] Broken pipe'
    unless:
      frame: 'multiprocessing|torch'
      chain: '.'
    fallback: true
    comment: false
    cause: >-
      The other end of a pipe or connection closed first: a child process that exited, a client that hung up,
      or a command such as `head`.
    fix: Look for that side's own error, which came earlier.
    examples:
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/app.py", line 1, in <module>
            for i in range(10**6): print(i)
        BrokenPipeError: [Errno 32] Broken pipe
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/app.py", line 3, in <module>
            p.stdin.write(b'a')
        BrokenPipeError: [Errno 32] Broken pipe
    near_misses:
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/app.py", line 2, in <module>
            os.get_terminal_size()
        OSError: [Errno 25] Inappropriate ioctl for device

  - id: python/half-built-object
    category: other
    blame: unknown
    when:
      type: AttributeError
      message: 'object has no attribute ''(?P<name>\w+)'''
      top: '^_*del_* '
    unless:
      message: '^''NoneType'''
    fallback: true
    comment: false
    cause: The clean-up needs {name}, which was probably never set because the constructor failed first.
    fix: Look for the earlier error; this one only follows from it.
    examples:
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/app.py", line 2, in __del__
            def __del__(self): self.sock.close()
        AttributeError: 'Link' object has no attribute 'sock'
    near_misses:
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/app.py", line 2, in <module>
            Panel().pressed
        AttributeError: 'Panel' object has no attribute 'pressed'

  - id: python/missing-from-sdist
    category: build
    blame: unknown
    when:
      type: [OSError, IOError, FileNotFoundError]
      message: 'No such file or directory: u?''[^'']*(?:README|requirements|LICENSE|CHANGE|HISTORY|VERSION)[\w.-]*'''
      nearby: 'pip-(?:install|build)|egg_info|build_meta'
    cause: >-
      The package was built from source, and its build script reads a file that was probably left out of the
      source distribution.
    fix: >-
      Try its newest release, or a Python version for which it has a wheel. Its maintainers can add the file
      to `MANIFEST.in`.
    examples:
      - |
        Traceback (most recent call last):
          File "/tmp/pip-install-a1/tool/setup.py", line 8, in <module>
            open("README.md").read()
        FileNotFoundError: [Errno 2] No such file or directory: 'README.md'
    near_misses:
      - |
        Traceback (most recent call last):
          File "/app/main.py", line 1, in <module>
            open("README.md")
        FileNotFoundError: [Errno 2] No such file or directory: 'README.md'

  - id: python/nothing-to-average
    category: numeric
    blame: unknown
    when:
      type: ZeroDivisionError
      nearby: '[/%] ?(?:float\()?(?:len\([\w.]+\)|[\w.]*(?:count|total|num_)\w*)\)*[ ^~]*ZeroDivisionError'
    fallback: true
    comment: false
    cause: >-
      The code divides by a count that is zero, so probably no items were loaded or none passed a filter.
    fix: >-
      Check the input path and the number of items, which may also be smaller than one batch.
    examples:
      - |
        Traceback (most recent call last):
          File "/app/main.py", line 2, in <module>
            sum(items) / len(items)
        ZeroDivisionError: division by zero
    near_misses:
      - |
        Traceback (most recent call last):
          File "/app/main.py", line 1, in <module>
            1 / 0
        ZeroDivisionError: division by zero

  - id: python/child-crashed
    category: native-crash
    blame: unknown
    when:
      type: CalledProcessError
      message: 'Signals\.SIGSEGV|exit status (?:139|-11|3221225477)\b'
    fallback: true
    comment: false
    cause: >-
      The program that Python started crashed with a memory fault, so the fault lies in that program or its
      input.
    fix: Run that command by itself, and check that its build suits this machine.
    examples:
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/app.py", line 2, in <module>
            subprocess.run(['sh','-c','kill -SEGV $$'],check=True)
          File "/usr/lib/python3.11/subprocess.py", line 571, in run
            raise CalledProcessError(retcode, process.args,
        subprocess.CalledProcessError: Command '['sh', '-c', 'kill -SEGV $$']' died with <Signals.SIGSEGV: 11>.
    near_misses:
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.11/subprocess.py", line 1264, in wait
            return self._wait(timeout=timeout)
          File "/usr/lib/python3.11/subprocess.py", line 2038, in _wait
            raise TimeoutExpired(self.args, timeout)
        subprocess.TimeoutExpired: Command '['sleep', '2']' timed out after 0.09998593399996025 seconds

  - id: python/unpacked-shape
    category: shape-mismatch
    blame: unknown
    when:
      type: ValueError
      message: 'values? to unpack'
      nearby: '\.(?:shape|size\(\))(?:\[[^\]]*\])?[ ^~]*ValueError: '
    fallback: true
    comment: false
    cause: >-
      The array has another number of dimensions than this line expects, as with a greyscale image in place
      of a colour one, or a missing or extra batch axis.
    fix: >-
      Print its shape, and add or drop the axis before this call.
    examples:
      - |
        Traceback (most recent call last):
          File "main.py", line 8, in <module>
            height, width, channels = image.shape
        ValueError: not enough values to unpack (expected 3, got 2)
    near_misses:
      - |
        Traceback (most recent call last):
          File "/app/main.py", line 1, in <module>
            a, b, c = range(2)
        ValueError: not enough values to unpack (expected 3, got 2)

  - id: python/unpacked-result
    category: shape-mismatch
    blame: unknown
    when:
      type: ValueError
      message: 'values? to unpack'
      nearby: '= [\w.]+\([^"]*\)[ ^~]*ValueError: '
    unless:
      nearby: '(?:split|zip|map|size|list|tuple)\(.{0,80}ValueError'
    fallback: true
    comment: false
    cause: >-
      The call returns another number of values than this line unpacks. What a function returns often
      changes with its version or its options.
    fix: >-
      Print its result, and check that the two sides are of versions that belong together.
    examples:
      - |
        Traceback (most recent call last):
          File "/app/main.py", line 2, in <module>
            data, labels = load()
        ValueError: too many values to unpack (expected 2)
    near_misses:
      - |
        Traceback (most recent call last):
          File "/app/main.py", line 1, in <module>
            a, b = 1, 2, 3
        ValueError: too many values to unpack (expected 2)
