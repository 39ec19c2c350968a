# Go: faults in the runtime, in C code and on the wrong processor.
format: 1
rules:
  - id: go/crash-in-c
    category: native-crash
    blame: unknown
    when:
      runtime: go
      message: 'unexpected signal during runtime|segmentation violation|bus error|Exception 0xc0000005'
      top: '\._C2?func_(?P<function>\w+)'
    unless:
      top: '^(runtime|net|os|crypto)[/.]'
    cause: >-
      The fault is in C code, during the cgo call to `{function}`, so Go's trace ends before the place where
      it happened. Usually the C side used a null, freed or wrong pointer.
    fix: >-
      Run the program under `gdb` or `lldb`, where `bt` shows the C frames. Check that call's arguments too: C
      may not keep a Go pointer after it returns.
    tried: '\b(gdb|lldb|valgrind|windbg)\b'
    link: https://pkg.go.dev/cmd/cgo#hdr-Passing_pointers
    examples:
      - |
        SIGSEGV: segmentation violation
        PC=0x47e5f2 m=0 sigcode=1 addr=0x0
        signal arrived during cgo execution

        goroutine 1 [syscall]:
        runtime.cgocall(0x47e5e0, 0x26426d168f20)
        	/usr/local/go/src/runtime/cgocall.go:167 +0x4b
        main._Cfunc_first(0x0)
        	_cgo_gotypes.go:48 +0x45
        main.main()
        	/app/main.go:4 +0x1b
    near_misses:
      - |
        SIGSEGV: segmentation violation
        PC=0x47e5f2 m=0 sigcode=1 addr=0x0

        goroutine 1 [running]:
        main.main()
        	/app/main.go:4 +0x1b

  - id: go/static-glibc
    category: native-crash
    blame: environment
    when:
      runtime: go
      message: 'unexpected signal during runtime|segmentation violation|floating-point exception'
      top: '^(net|os/user)\._C2?func_\w*(getaddrinfo|getpw|getgr)'
    comment: always
    cause: >-
      The crash is in the C library's lookup of a host or user. That is typical of a program linked statically
      with glibc, which still loads the system's own modules for such lookups.
    fix: Link dynamically. Or use Go's own lookups, with the build tags `netgo` and, from Go 1.11, `osusergo`.
    tried: 'netgo|osusergo|netdns='
    examples:
      - |
        fatal error: unexpected signal during runtime execution
        [signal SIGSEGV: segmentation violation code=0x1 addr=0x47 pc=0x7f2a1c0]

        goroutine 7 [syscall]:
        runtime.cgocall(0x47e5e0, 0xc000040d90)
        	/usr/local/go/src/runtime/cgocall.go:157 +0x5c
        net._C2func_getaddrinfo(0xc000014090, 0x0, 0xc000074180, 0xc000012028)
        	_cgo_gotypes.go:94 +0x56
    near_misses:
      - |
        panic: lookup failed

        goroutine 7 [running]:
        net.cgoLookupIPCNAME(0xc000014090)
        	/usr/local/go/src/net/cgo_unix.go:160 +0x56

  - id: go/memory-damaged
    category: native-crash
    blame: unknown
    when:
      runtime: go
      message:
        - '^(objectstart: |found )?bad pointer( in |$)|pointer to free object|marking free object|^free list corrupted|^freelist empty'
        - '^invalid (heap|stack) pointer|invalid pointer found on stack|sweep increased allocation count'
        - 'bad span state|workbuf is (not )?empty|s\.allocCount != s\.nelems'
    unless:
      frame: &toolchain '(^|/)cmd/(compile|link|asm|internal|go)\b|/src/cmd/|^bootstrap/'
      nearby: &development-build 'go version devel|(all|make|run)\.(bash|bat)|build\.golang\.org|go-build-log'
    comment: false
    cause: >-
      Go's runtime met a pointer or a record of its own that cannot be right, so the trace shows where that
      was noticed and seldom where it came from. The usual sources are a data race, `unsafe` and cgo, in
      dependencies too; otherwise it is a bug in Go.
    fix: >-
      Run a build made with `-race`, and say what it finds, and whether the program uses cgo or `unsafe`.
    tried: &races-ruled-out '\s-race\b|`-race|race.detector|\b(no|not|any|without) [^.\n]{0,20}(races?|cgo|unsafe|import .?C|goroutines)\b|memory corruption|\bdup(licate)? of|bisect|escape analysis|package main|play\.golang|go\.dev/play'
    link: https://go.dev/doc/articles/race_detector
    examples:
      - |
        fatal error: found pointer to free object

        goroutine 3 [running]:
        runtime.throw({0x4c71b8?, 0x200000008?})
        	/usr/local/go/src/runtime/panic.go:1229 +0x48
        runtime.(*mspan).reportZombies(0x7f11c0)
        	/usr/local/go/src/runtime/mgcsweep.go:890 +0x2e5
    near_misses:
      - |
        fatal error: found pointer to free object

        goroutine 3 [running]:
        cmd/compile/internal/ssa.rewrite(0xc000)
        	/usr/local/go/src/cmd/compile/internal/ssa/rewrite.go:50 +0x1d

  - id: go/fault-in-runtime
    category: native-crash
    blame: unknown
    when:
      runtime: go
      message: 'unexpected (signal during runtime|fault address)|segmentation violation|^panic holding locks'
      top: '^(runtime\.)?(scan(block|object|stack)|greyobject|findObject|mallocgc|adjustpointers|\(\*workbuf\)|assert[EI]2|getitab|chan(send|recv)|[mM]Span_Sweep|\(\*(mspan|sweepLocked)\)\.sweep)'
    unless:
      frame: *toolchain
      nearby: *development-build
    advice_from: go/memory-damaged
    tried: *races-ruled-out
    link: https://go.dev/doc/articles/race_detector
    examples:
      - |
        fatal error: unexpected signal during runtime execution
        [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x41a2b3]

        goroutine 18 [GC worker (idle)]:
        runtime.scanobject(0xc000120000, 0xc000031738)
        	/usr/local/go/src/runtime/mgcmark.go:1300 +0x1b3
    near_misses:
      - |
        fatal error: unexpected signal during runtime execution
        [signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x41a2b3]

        goroutine 1 [running]:
        runtime.nanotime()
        	/usr/local/go/src/runtime/time_nofake.go:19 +0x13

  - id: go/older-processor
    category: unsupported
    blame: environment
    when:
      runtime: go
      message: '(?i)illegal instruction|Exception 0xc000001d'
      top: '^(math\.init|runtime\.(check|asminit|rt0_go)\b|sync/atomic\.arm)'
    cause: >-
      The program stops on an instruction that this processor lacks, so it was probably built for a newer
      model of it.
    fix: >-
      Build it for the older one: `GOARM=5` or `GOARM=6` on ARM, and `GO386=softfloat` on x86 without SSE2
      (`387` before Go 1.16).
    tried: 'GO386="?(387|softfloat)|GOARM="?5'
    link: https://go.dev/wiki/MinimumRequirements
    examples:
      - |
        SIGILL: illegal instruction
        PC=0x80a1b2c m=0

        goroutine 1 [running]:
        math.init.0()
        	/usr/local/go/src/math/pow10.go:34 +0x19
    near_misses:
      - |
        SIGILL: illegal instruction
        PC=0x80a1b2c m=0

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x19

  - id: go/thread-refused
    category: out-of-memory
    blame: environment
    when:
      runtime: go
      message: '^abort|newosproc'
      nearby: 'pthread_create failed: Resource temporarily|failed to create new OS thread \(have \d+ already; errno=(11|12)\)'
    cause: >-
      The system refused the program another thread. It is out of memory for thread stacks, as happens soon on
      a small or 32-bit machine, or a limit on processes is reached.
    fix: >-
      Check `ulimit -u`, `ulimit -s` and a container's limit on processes. Each goroutine that blocks in C
      code or a system call holds a thread, so limit how many do at once.
    tried: 'ulimit|pids'
    examples:
      - |
        runtime/cgo: pthread_create failed: Resource temporarily unavailable
        SIGABRT: abort
        PC=0x7f10 m=0

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d
    near_misses:
      - |
        SIGABRT: abort
        PC=0x7f10 m=0

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/unaligned-atomic-fault
    category: unsupported
    blame: unknown
    when:
      runtime: go
      message: nil pointer dereference
      top: '^(sync|runtime/internal)/atomic\.\w+64 \S*(_386|_arm|_mipsx)\.'
    comment: always
    advice_from: go/unaligned-atomic
    tried: 'align'
    link: https://pkg.go.dev/sync/atomic#pkg-note-BUG
    examples:
      - |
        panic: runtime error: invalid memory address or nil pointer dereference

        goroutine 1 [running]:
        sync/atomic.AddUint64(0x1843e0a4, 0x1, 0x0)
        	/usr/local/go/src/sync/atomic/asm_386.s:112 +0xc
    near_misses:
      - |
        panic: runtime error: invalid memory address or nil pointer dereference

        goroutine 1 [running]:
        sync/atomic.AddUint64(0x0, 0x1)
        	/usr/local/go/src/sync/atomic/asm_amd64.s:88 +0xc

  - id: go/formats-itself
    category: recursion
    blame: unknown
    when:
      runtime: go
      message: ^stack overflow
      nearby:
        - 'func \(\w+ \*?\w+\) (?P<method>String|Error|GoString)\(\) string \{ return fmt\.Sprint'
        - '\.(?P<method>String|Error|GoString)\([^#`]*fmt\.\(\*pp\)\.handleMethods'
    comment: always
    cause: >-
      The `{method}` method probably hands its own receiver to `fmt`, which formats it by calling that method
      again.
    fix: >-
      Convert the value to its underlying type first, as in `string(x)`, or format its fields. `go vet` finds
      such calls.
    link: https://pkg.go.dev/fmt#hdr-Printing
    examples:
      - |
        fatal error: stack overflow

        goroutine 1 [running]:
        fmt.Sprintf({0x4c5843, 0x2}, {0x225164e085e8, 0x1, 0x1})
        	/usr/local/go/src/fmt/print.go:239 +0x53
        main.T.String(...)
        	/app/main.go:4
        fmt.(*pp).handleMethods(0x225164d440d0, 0x0?)
        	/usr/local/go/src/fmt/print.go:674 +0x2f4
    near_misses:
      - |
        fatal error: stack overflow

        goroutine 1 [running]:
        main.walk(0x1)
        	/app/main.go:4 +0x53

  - id: go/prints-a-cycle
    category: recursion
    blame: unknown
    when:
      runtime: go
      message: ^stack overflow
      nearby: '(fmt\.\(\*pp\)\.print(Reflect)?Value\(.*){4}'
    comment: always
    cause: >-
      The value being printed seems to contain itself, through a map, slice or interface. `fmt` does not look
      for cycles, and documents that.
    fix: Give the type a `String` or `GoString` method that stops at the cycle, or print only some fields.
    tried: 'cycl|circular|recursive (map|slice|data|struct)'
    link: https://pkg.go.dev/fmt#hdr-Printing
    examples:
      - |
        fatal error: stack overflow

        goroutine 1 [running]:
        fmt.(*pp).printValue(0xc000, 0x76)
        	/usr/local/go/src/fmt/print.go:767 +0x53
        fmt.(*pp).printValue(0xc000, 0x76)
        	/usr/local/go/src/fmt/print.go:862 +0x53
        fmt.(*pp).printValue(0xc000, 0x76)
        	/usr/local/go/src/fmt/print.go:912 +0x53
        fmt.(*pp).printValue(0xc000, 0x76)
        	/usr/local/go/src/fmt/print.go:862 +0x53
        fmt.(*pp).printValue(0xc000, 0x76)
        	/usr/local/go/src/fmt/print.go:912 +0x53
    near_misses:
      - |
        fatal error: stack overflow

        goroutine 1 [running]:
        main.walk(0x1)
        	/app/main.go:4 +0x53
