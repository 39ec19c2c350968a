# Native programs: errors that fit no other file of this folder.
format: 1
rules:
  - id: native/size-beyond-memory
    category: numeric
    blame: unknown
    when:
      message: 'requested allocation size 0x\w+ .*exceeds maximum supported size|AddressSanitizer: negative-size-param'
    comment: false
    cause: >-
      The size is negative or far too large, typically from a subtraction that wrapped around or an unchecked
      length in the input.
    examples:
      - |
        ==1==ERROR: AddressSanitizer: requested allocation size 0xffffffffffffffff exceeds maximum supported size
    near_misses:
      - '==1==ERROR: AddressSanitizer: heap-use-after-free on address 0x602000000010'

  - id: native/yaml-file
    category: filesystem
    blame: unknown
    when:
      type: BadFile
    cause: yaml-cpp could not open the file. A relative path starts from the working directory.
    fix: Check the path, or give it in full.
    examples:
      - |
        terminate called after throwing an instance of 'YAML::BadFile'
          what():  bad file: shapes.yaml
    near_misses:
      - |
        terminate called after throwing an instance of 'std::out_of_range'
          what():  map::at

  - id: native/threads-not-linked
    category: build
    blame: unknown
    when:
      message: 'Enable multithreading to use std::thread'
    cause: The program uses `std::thread`, but the thread library was not linked in.
    fix: Compile and link with `-pthread`.
    examples:
      - |
        terminate called after throwing an instance of 'std::system_error'
          what():  Enable multithreading to use std::thread: Operation not permitted
    near_misses:
      - |
        terminate called after throwing an instance of 'std::out_of_range'
          what():  map::at

  - id: native/protobuf-runtime
    category: version-mismatch
    blame: environment
    when:
      message: 'This program (requires|was compiled against) version \S+ of the Protocol Buffer runtime'
    cause: >-
      Two libraries in this process were built with different Protobuf versions, and both end up using one
      copy.
    fix: Build them against the same Protobuf; `ldd` shows which ones load the system's.
    examples:
      - |
        terminate called after throwing an instance of 'google::protobuf::FatalException'
          what():  This program requires version 3.9.0 of the Protocol Buffer runtime library, but the installed version is 3.6.1.
    near_misses:
      - 'Error: the shape has no corners'

  - id: native/openmp-twice
    category: version-mismatch
    blame: environment
    when:
      message: 'Initializing lib\w*omp\S*, but found lib\w*omp\S* already initialized'
    cause: Two libraries in the process each brought their own OpenMP runtime.
    fix: >-
      Install them from one source, such as all from Conda or all from pip, so that they share one runtime.
    examples:
      - 'Error: Initializing libiomp5.dylib, but found libomp.dylib already initialized.'
    near_misses:
      - 'Error: Initializing the thread pool failed'

  - id: native/mixed-qt
    category: version-mismatch
    blame: environment
    when:
      message: 'Cannot mix incompatible Qt library|^Aborted'
      nearby: 'Cannot mix incompatible Qt library'
    cause: >-
      Libraries or plugins of two Qt versions are loaded together, after a partial upgrade or because a
      bundled Qt meets the system's.
    fix: Finish the upgrade and rebuild Qt plugins; check `LD_LIBRARY_PATH` and `QT_PLUGIN_PATH`.
    examples:
      - |
        Cannot mix incompatible Qt library (5.15.2) with this library (5.15.8)
        Aborted (core dumped)
    near_misses:
      - 'Aborted (core dumped)'

  - id: native/qt-platform
    category: missing-dependency
    blame: environment
    when:
      message: '(?i)could not (find or )?(load|find) the Qt platform plugin|no Qt platform plugin could be initialized|^Aborted'
      nearby: '(?i)could not (find or )?(load|find) the Qt platform plugin|no Qt platform plugin could be initialized'
    cause: >-
      Qt could not start its display plugin: there is no display, a system library that it needs is missing,
      or a plugin of another Qt copy was found first.
    fix: >-
      Run with `QT_DEBUG_PLUGINS=1` to see which. On Debian and Ubuntu, the missing library is often
      `libxcb-cursor0`.
    examples:
      - |
        qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "" even though it was found.

        Aborted (core dumped)
      - 'qt.qpa.plugin: could not load the Qt platform plugin "xcb" in "" even though it was found.'
    near_misses:
      - 'qt.qpa.xcb: could not find the window'

  - id: native/settings-schema
    category: missing-dependency
    blame: environment
    when:
      message: 'Settings schema ''[^'']+'' (is not installed|does not contain a key)|No GSettings schemas are installed'
    cause: >-
      GLib finds no compiled schema of that name, or an outdated one. The program was run without being
      installed, or the schemas were not compiled afterwards.
    fix: Install the schema, and run `glib-compile-schemas` on its folder.
    examples:
      - '(shapes:412): GLib-GIO-ERROR **: 10:00:00.000: Settings schema ''org.a.Shapes'' is not installed'
    near_misses:
      - 'Error: the settings are not valid'

  - id: native/terminal-unknown
    category: missing-dependency
    blame: environment
    when:
      message: 'Error opening terminal: \S|missing or unsuitable terminal: |setupterm: could not find terminal'
    cause: >-
      The terminal type in `TERM` is unset or has no terminfo entry here, as is common over SSH and in
      containers.
    fix: Install the terminal's terminfo entry, or set `TERM=xterm-256color`.
    examples:
      - 'Error opening terminal: xterm-kitty.'
    near_misses:
      - 'Error opening file: shapes.txt'

  - id: native/windows-stack-overflow
    category: recursion
    blame: unknown
    when:
      message: '(?i)0xC00000FD|exit code -1073741571'
    fallback: true
    comment: false
    cause: >-
      This exit code is Windows' stack overflow: recursion went too deep, or a local variable is very large.
      The main thread gets 1 MB by default, against 8 MB on Linux.
    tried: 'stack.?overflow'
    examples:
      - 'Process finished with exit code -1073741571 (0xC00000FD)'
    near_misses:
      - 'Process finished with exit code -1073741819 (0xC0000005)'

  - id: native/allocation-failed
    category: out-of-memory
    blame: unknown
    when:
      type: bad_alloc
    unless:
      runtime: python
    comment: false
    cause: A C++ allocation failed. Either memory ran out, or a wrong size asked for an impossible amount.
    fix: >-
      Watch memory use while it runs: if it climbs to the limit, reduce the workload; if it fails at once,
      suspect the size or the input.
    ask: the size of the input and the memory available
    examples:
      - |
        terminate called after throwing an instance of 'std::bad_alloc'
          what():  std::bad_alloc
    near_misses:
      - |
        terminate called after throwing an instance of 'std::out_of_range'
          what():  map::at

  - id: native/stack-overflow
    category: recursion
    blame: unknown
    when:
      message: 'AddressSanitizer: stack-overflow'
    fallback: true
    comment: false
    cause: >-
      The stack ran out, through endless or very deep recursion or a very large local array.
    fix: >-
      Look for frames that repeat, and limit the depth or move the array to the heap.
    examples:
      - |
        ==12==ERROR: AddressSanitizer: stack-overflow on address 0x7ffc00000ff8 (pc 0x401136 bp 0x7ffc00001010 sp 0x7ffc00001000 T0)
            #0 0x401136 in walk /app/main.c:1
    near_misses:
      - 'Segmentation fault (core dumped)'

  - id: native/locale
    category: invalid-argument
    blame: environment
    when:
      message: 'locale::facet::_S_create_c_locale name not valid|collate_byname.* failed to construct for'
    comment: always
    cause: >-
      `LANG` or an `LC_` variable names a locale that is not installed on this system.
    fix: Generate that locale, or run with `LC_ALL=C`.
    tried: 'LC_ALL=C\b|locale-gen'
    command: locale; locale -a
    examples:
      - |
        terminate called after throwing an instance of 'std::runtime_error'
          what():  locale::facet::_S_create_c_locale name not valid
    near_misses:
      - |
        terminate called after throwing an instance of 'std::runtime_error'
          what():  bad name

  - id: native/impossible-length
    category: invalid-argument
    blame: unknown
    when:
      type: [length_error, bad_array_new_length]
    fallback: true
    comment: false
    cause: >-
      A string, vector or array was asked for an impossible size. Typically a negative number or a failed
      subtraction became a huge unsigned one, or the size was read from damaged input.
    examples:
      - |
        terminate called after throwing an instance of 'std::length_error'
          what():  vector::_M_default_append
    near_misses:
      - |
        terminate called after throwing an instance of 'std::domain_error'
          what():  negative

  - id: native/not-shared-owned
    category: invalid-argument
    blame: unknown
    when:
      type: bad_weak_ptr
    comment: false
    cause: >-
      Usually `shared_from_this()` was called while no `shared_ptr` owns the object: in its constructor or
      destructor, or on one that was made in another way.
    examples:
      - |
        terminate called after throwing an instance of 'std::bad_weak_ptr'
          what():  bad_weak_ptr
    near_misses:
      - |
        terminate called after throwing an instance of 'std::out_of_range'
          what():  map::at

  - id: native/illegal-instruction
    category: unsupported
    blame: environment
    when:
      type: [SIGILL, EXCEPTION_ILLEGAL_INSTRUCTION]
    unless:
      runtime: [julia, go, rust]
      nearby:
        - '(?i)\bud2\b|EXC_BAD_INSTRUCTION|EXC_I386_INVOP|ILL_ILLOPN.*rust|panicked|fatal error|Unreachable reached|__builtin_trap|rustc|swift|Cannot access memory at|overflowed its stack|assert'
        - 'GO(386|ARM|AMD64)\b|\bgo(lang)?1\.\d'
    assumes: x86
    cause: >-
      The program or a library that it loads probably uses instructions that this CPU or virtual machine lacks
      (most often AVX or AVX2). A deliberate trap in the code gives the same signal.
    fix: Try a build of that part for a more basic CPU, or compile it on this machine.
    tried:
      - '(tried|was|were|I|have) (also )?(tried )?(compil|build|built)\w* (it )?(from source|on (the |this |my )?(same )?machine)|GO386|GOAMD64|GOARM'
      - '(cpu|processor).{0,30}(lacks|n.t (support|have)|not support|need).{0,20}(avx|sse)'
      - '\bbisect|\b(since|after) commit\b|\b(lacks|without) (avx|s?sse)'
      - '\bBuilt target |\bcmake --build'
    ask: the CPU's model and flags, as `lscpu` prints them
    examples:
      - |
        $ ./app
        Illegal instruction (core dumped)
    near_misses:
      - |
        $ ./app
        Segmentation fault (core dumped)

  - id: native/illegal-instruction-rosetta
    category: unsupported
    blame: environment
    when:
      type: SIGILL
      nearby: '(?i)\b(apple (silicon|m[1-9])|mac ?(book|mini|studio)? ?(pro|air)? m[1-9]|m[1-9] (mac|pro|max))|RELEASE_ARM64'
    unless:
      runtime: [julia, go, rust]
      nearby: '(?i)EXC_BAD_INSTRUCTION|panicked|fatal error|swift|assert'
    cause: >-
      On Apple silicon, this usually means that an Intel build is running under Rosetta, and uses an
      instruction that Rosetta lacks.
    fix: >-
      See whether `file` calls the program `x86_64`. If so, install or build it for `arm64`, from a terminal,
      Homebrew and Python that are `arm64` too.
    tried: rosetta
    examples:
      - |
        On an M1 Mac:
        zsh: illegal hardware instruction  ./shapes
    near_misses:
      - 'zsh: illegal hardware instruction  ./shapes'

  - id: native/no-display
    category: unsupported
    blame: environment
    when:
      message: '(?i)(can''t|cannot|could not|couldn''t|unable to|failed to) (open|connect to) (X )?display|DISPLAY environment variable is missing|Missing X server or \$DISPLAY'
    unless:
      runtime: python
    fallback: true
    cause: >-
      The program needs a graphical session and cannot reach one, as over SSH, in a container or under `sudo`.
    fix: >-
      Run it from the desktop as the logged-in user, use `ssh -X`, or give it a virtual display with
      `xvfb-run`.
    tried: 'xvfb|ssh -[XY]|wayland|headless'
    examples:
      - 'Error: Can''t open display: :0'
    near_misses:
      - 'Error: the shape has no corners'

  - id: native/illegal-instruction-status
    category: unsupported
    blame: environment
    when:
      message: '(?i)0xc000001d|-1073741795\b|\b3221225501\b|line \d+: +\d+ Illegal instruction|signal: illegal instruction|exit(?:ed)?(?: with)? (?:code|status):? 132\b'
    fallback: true
    cause: >-
      The process hit an illegal instruction. Usually the binary was built for a newer CPU than this one, with
      AVX or AVX2.
    fix: >-
      Try a build for a more basic CPU, or compile it on this machine without flags for instructions that it
      lacks.
    tried: '(lacks|without|n.t (support|have)|not support) (avx|s?sse)|\bud2\b|\bbisect|\b(aarch64|arm64|armv[5-9]\w*|ppc64\w*|riscv64|s390x|raspberry pi)\b'
    examples:
      - 'Error: Process completed with exit code -1073741795.'
    near_misses:
      - 'Error: Process completed with exit code -1073741510.'

  - id: native/thread-not-joined
    category: concurrency
    blame: unknown
    when:
      message: terminate called without an active exception
      frame: 'std::thread::~thread|~thread\b'
    comment: false
    cause: A `std::thread` was destroyed while still joinable, often on an early return or during shutdown.
    fix: It has to be joined or detached on every path.
    examples:
      - |
        terminate called without an active exception
        #0  0x00007ffff7a4 in raise () from /lib/libc.so.6
        #1  0x0000555555a1 in std::thread::~thread (this=0x7ffe) at thread.h:151
        #2  0x0000555555b2 in main () at main.cc:5
    near_misses:
      - terminate called without an active exception

  - id: native/destroyed-mutex
    category: concurrency
    blame: project
    when:
      message: 'pthread_mutex_\w+ called on a destroyed mutex|mutex lock failed: Invalid argument'
    comment: false
    cause: >-
      A mutex was locked after its owner had been destroyed. Typically a thread is still running while the
      object is closed or the process exits.
    examples:
      - 'libc++abi: terminating due to uncaught exception of type std::__1::system_error: mutex lock failed: Invalid argument'
    near_misses:
      - 'Error: the shape has no corners'

  - id: native/thread-waits-for-itself
    category: concurrency
    blame: unknown
    when:
      type: system_error
      message: '(?i)Resource deadlock (avoided|would occur)'
    comment: false
    cause: >-
      A thread tried to join itself, or to take a lock that it holds. Often an object's last owner is its own
      worker thread, which then runs the destructor.
    examples:
      - |
        terminate called after throwing an instance of 'std::system_error'
          what():  Resource deadlock avoided
    near_misses:
      - |
        terminate called after throwing an instance of 'std::system_error'
          what():  Invalid argument

  - id: native/data-race
    category: concurrency
    blame: unknown
    when:
      message: 'ThreadSanitizer: data race'
    comment: false
    cause: >-
      Two threads use the same memory without synchronisation, and at least one writes. The report has the
      stack of each.
    examples:
      - 'WARNING: ThreadSanitizer: data race (pid=1)'
    near_misses:
      - '==1==ERROR: AddressSanitizer: heap-use-after-free on address 0x602000000010'

  - id: native/number-conversion
    category: data-format
    blame: unknown
    when:
      type: invalid_argument
      message: '^sto(i|l|ll|ul|ull|f|d)\b'
    comment: false
    cause: >-
      Text that the program reads as a number is empty or is something else, often an option or a field of an
      input file.
    examples:
      - |
        terminate called after throwing an instance of 'std::invalid_argument'
          what():  stoi
    near_misses:
      - 'Error: the shape has no corners'

  - id: native/empty-json
    category: data-format
    blame: unknown
    when:
      message: 'parse error at line 1, column 1: (syntax error while parsing value - unexpected end of input|attempting to parse an empty input)'
    cause: The JSON parser got no text at all. A file that could not be opened reads as empty too.
    fix: Check that the file exists at the path used, from this working folder, and is not empty.
    examples:
      - |
        terminate called after throwing an instance of 'nlohmann::detail::parse_error'
          what():  [json.exception.parse_error.101] parse error at line 1, column 1: syntax error while parsing value - unexpected end of input
    near_misses:
      - 'Error: the shape has no corners'

  - id: native/json-shape
    category: data-format
    blame: unknown
    when:
      message: 'json\.exception\.(type_error\.30[2456]|out_of_range\.403)'
    fallback: true
    comment: false
    cause: >-
      The JSON lacks a value that the code expects, or has one of another type; a missing key reads as `null`.
      The file or API may be of another version.
    examples:
      - |
        terminate called after throwing an instance of 'nlohmann::detail::type_error'
          what():  [json.exception.type_error.302] type must be string, but is null
    near_misses:
      - |
        terminate called after throwing an instance of 'std::out_of_range'
          what():  map::at

  - id: native/text-not-a-number
    category: data-format
    blame: unknown
    when:
      message: 'bad lexical cast: source type value could not be interpreted'
    fallback: true
    comment: false
    advice_from: 'native/number-conversion'
    examples:
      - |
        terminate called after throwing an instance of 'boost::bad_lexical_cast'
          what():  bad lexical cast: source type value could not be interpreted as target
    near_misses:
      - |
        terminate called after throwing an instance of 'std::out_of_range'
          what():  map::at
