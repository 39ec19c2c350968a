# Go: a toolchain that is damaged, mixed with another, or lacks the C compiler that it needs.
format: 1
rules:
  - id: go/installed-over-another
    category: version-mismatch
    blame: environment
    when:
      runtime: go
      message: redeclared in this block
      nearby: 'src[/\\](runtime|internal[/\\](abi|cpu|bytealg|goarch|goos)|sync|syscall|math)[/\\][\w/\\]+\.go:\d+(:\d+)?: \S+ redeclared'
    comment: always
    cause: >-
      Go's own standard library declares a name twice. That happens when a release is unpacked over an older
      one, whose files stay behind.
    fix: >-
      Move the folder that `go env GOROOT` names out of the way, and install Go afresh.
    tried: 'git (checkout|pull)|(all|make)\.(bash|bat)'
    link: https://go.dev/doc/install
    examples:
      - '/usr/local/go/src/runtime/map_old.go:12:2: bucketCount redeclared in this block'
    near_misses:
      - '/app/src/shop/cart.go:12:2: total redeclared in this block'

  - id: go/wrong-goroot
    category: missing-dependency
    blame: unknown
    when:
      message:
        - 'cannot find GOROOT directory'
        - '(cannot find package|unrecognized import path) "(fmt|bufio|bytes|errors|io|os|runtime|strings|sync|unsafe)"'
        - 'package (fmt|bufio|bytes|errors|io|os|runtime|strings|sync|unsafe) is not in (GOROOT|std)'
    cause: >-
      Go cannot find its own standard library. Usually `GOROOT` names another folder than the one that this Go
      is installed in.
    fix: >-
      Check that `go env GOROOT` prints the folder that holds Go's `src`, in the shell or editor where it fails.
    tried: 'unset GOROOT'
    command: go env
    examples:
      - 'go: cannot find GOROOT directory: /nowhere'
      - 'main.go:2:16: package fmt is not in std (/opt/go/src/fmt)'
    near_misses:
      - 'main.go:2:16: package shop/cart is not in std (/opt/go/src/shop/cart)'

  - id: go/newer-standard-package
    category: version-mismatch
    blame: environment
    when:
      message: '(cannot find package|unrecognized import path) "(?P<package>context|embed|io/fs|math/bits|go/(types|constant|importer)|hash/maphash|crypto/ed25519|net/(netip|http/httptrace)|slices|maps|cmp|log/slog)"'
    cause: >-
      `{package}` is part of the standard library in later Go releases, so this Go is too old for the code.
    fix: Install a current Go release, or use a version of the code from the time of yours.
    tried: 'broken (for|on|with)|no longer (build|work)|backwards? compat|playground|after (changes|commit)'
    command: go version
    examples:
      - 'package context: unrecognized import path "context" (import path does not begin with hostname)'
    near_misses:
      - 'package shop: unrecognized import path "shop" (import path does not begin with hostname)'

  - id: go/stale-packages
    category: version-mismatch
    blame: environment
    when:
      message: 'object is \[\w+ \w+ [^\]]+\] expected \[|inconsistent import: .*previously imported'
    cause: A package's compiled form probably comes from another Go release than the tool that reads it.
    fix: >-
      Delete the compiled packages in `$GOPATH/pkg`, but not its `mod` folder. Then build them, and the tool,
      again with this Go.
    tried: '(rm|remov|delet).*\bpkg\b'
    examples:
      - |
        panic: inconsistent import: var shop.Tax int previously imported as: var Tax int

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d
    near_misses:
      - './main.go:5:2: undefined: total'

  - id: go/cgo-for-another-target
    category: build
    blame: environment
    when:
      message:
        - 'unexpected: \d-byte pointer type|unrecognized command.line option .-(mthreads|marm|m64|m32|arch)\b'
        - 'no such instruction: .(stp|push \{)|(gnu/stubs-(32|soft|hard)|bits/libc-header-start)\.h.{0,2} (No such|file not)'
      nearby: 'runtime/cgo|GOARCH=|CGO_ENABLED=1'
    cause: >-
      With cgo, `GOOS` and `GOARCH` change only the Go half of the build. The C compiler in use does not seem
      to be set up for the same target.
    fix: >-
      Set `CC` to a C cross-compiler for exactly that target, with any flags that it needs in `CGO_CFLAGS`; or
      build with `CGO_ENABLED=0` if no package needs C.
    link: https://pkg.go.dev/cmd/cgo#hdr-Using_cgo_with_the_go_command
    examples:
      - |
        # runtime/cgo
        gcc: error: unrecognized command-line option '-mthreads'; did you mean '-pthread'?
    near_misses:
      - 'gcc: error: unrecognized command-line option ''-mthreads''; did you mean ''-pthread''?'

  - id: go/slow-machine
    category: other
    blame: environment
    when:
      runtime: go
      message: 'test timed out after \d+m|^quit$'
      nearby: '(all|run)\.(bash|bat)|##### Testing packages|\bok (archive|cmd|compress|crypto|encoding|net|os|regexp)/\w+ \d'
    unless:
      nearby: 'build\.golang\.org|go-build-log|gccgo|amd64|darwin'
    comment: false
    cause: >-
      Go itself was built, and can be used: only its tests ran out of time. On a small or shared machine that
      is often just slowness.
    fix: >-
      Give them more time: `GO_TEST_TIMEOUT_SCALE=10` in the environment of `all.bash`, or `-timeout` for
      `go test`.
    tried: 'TIMEOUT_SCALE|\bhang(s|ing)?\b'
    examples:
      - |
        ##### Testing packages.
        panic: test timed out after 3m0s
    near_misses:
      - 'panic: test timed out after 10m0s'
