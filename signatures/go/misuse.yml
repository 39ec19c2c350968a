# Go: wrong arguments, settings and calls.
format: 1
rules:
  - id: go/cgo-pointer
    category: invalid-argument
    blame: unknown
    when:
      runtime: go
      message: 'cgo (argument|result) (has|is) (unpinned )?Go pointer|of cgo function .*unpinned Go'
    comment: false
    cause: Go memory that itself holds Go pointers was passed to C, which cgo's rules forbid.
    fix: Pass a `cgo.Handle` or memory allocated by C.
    examples:
      - |
        panic: runtime error: cgo argument has Go pointer to Go pointer

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d
      - |
        panic: runtime error: argument of cgo function has Go pointer to unpinned Go pointer

        goroutine 1 [running]:
        main.main()
        	/app/main.go:6 +0x72
    near_misses:
      - |
        panic: runtime error: invalid memory address or nil pointer dereference

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/registered-twice
    category: invalid-argument
    blame: unknown
    when:
      runtime: go
      message: 'flag redefined: |duplicate metrics collector registration|Register called twice for driver|multiple registrations for|proto: file "[^"]+" is already registered'
    comment: false
    cause: >-
      The same name was registered twice in a global registry: set-up code ran twice, or two copies of a
      package are linked in.
    fix: Look for a repeated call, or for two module paths or major versions of one dependency.
    examples:
      - |
        ./app flag redefined: v
        panic: ./app flag redefined: v

        goroutine 1 [running]:
        flag.(*FlagSet).Var(0xc00009e120, {0x4c3548, 0xc0000a4001}, {0x4a26f4, 0x1}, {0x0, 0x0})
        	/usr/lib/go-1.19/src/flag/flag.go:980 +0x2f9
        flag.(*FlagSet).BoolVar(...)
        	/usr/lib/go-1.19/src/flag/flag.go:715
        flag.(*FlagSet).Bool(0x60?, {0x4a26f4, 0x1}, 0x0, {0x0, 0x0})
        	/usr/lib/go-1.19/src/flag/flag.go:728 +0x7d
        flag.Bool(...)
    near_misses:
      - |
        panic: flag provided but not defined: -v

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/ticker-interval
    category: invalid-argument
    blame: unknown
    when:
      runtime: go
      message: non-positive interval for NewTicker
    cause: >-
      A ticker was started with a duration of zero or less, which usually means that an interval setting was
      left unset.
    fix: Set that interval to a positive value.
    examples:
      - |
        panic: non-positive interval for NewTicker

        goroutine 1 [running]:
        time.NewTicker(0xc0000061a0?)
        	/usr/lib/go-1.19/src/time/tick.go:24 +0x10f
        main.main()
        	/app/main.go:3 +0x1b
    near_misses:
      - |
        panic: time: missing Location in call to Date

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/look-around
    category: invalid-argument
    blame: unknown
    when:
      message: 'error parsing regexp: invalid (or unsupported Perl syntax: `\(\?([=!]|<`)|named capture: `\(\?<[=!])'
      nearby: '\(\?(=|!|<[=!])'
    cause: Go's regular expressions have no look-ahead or look-behind.
    fix: Rewrite the pattern without it, for example with a capturing group.
    tried: '\bRE2\b'
    examples:
      - |
        panic: regexp: Compile(`(?=a)`): error parsing regexp: invalid or unsupported Perl syntax: `(?=`

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d
      - |
        panic: regexp: Compile(`(?<=a)b`): error parsing regexp: invalid or unsupported Perl syntax: `(?<`

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d
    near_misses:
      - |
        panic: closed

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d
      - |
        panic: regexp: Compile(`(?<size>a)`): error parsing regexp: invalid or unsupported Perl syntax: `(?<`

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/url-without-scheme
    category: invalid-argument
    blame: unknown
    when:
      message: 'unsupported protocol scheme \\?"\\?"|first path segment in URL cannot contain colon'
    unless:
      message: 'git@|://'
    cause: The address has no scheme, so the setting that it comes from is empty or holds only a host.
    fix: Give the full URL, starting with `https://` or `http://`.
    examples:
      - |
        panic: parse "192.0.2.1:80": first path segment in URL cannot contain colon

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d
    near_misses:
      - |
        panic: closed

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/command-with-arguments
    category: invalid-argument
    blame: unknown
    when:
      message: 'exec: \\?"[a-z][\w.-]* [^"]+": executable file not found'
    cause: >-
      A whole command line was taken for the name of a program. Go starts programs without a shell, so nothing
      splits it at the spaces.
    fix: Give the program and each argument separately. Pipes, redirection and `*` need a shell, as in `sh -c`.
    examples:
      - 'panic: exec: "ls -l": executable file not found in $PATH'
    near_misses:
      - 'panic: exec: "ls": executable file not found in $PATH'

  - id: go/template-name
    category: invalid-argument
    blame: unknown
    when:
      message: 'is an incomplete( or empty)? template'
    cause: >-
      The template that is executed has no body. `ParseFiles` names each template after its file, so one made
      with `template.New` under another name stays empty.
    fix: Give `New` the file's base name, or call `ExecuteTemplate` with that name.
    link: https://pkg.go.dev/text/template#Template.ParseFiles
    examples:
      - |
        panic: template: "page" is an incomplete or empty template

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d
    near_misses:
      - |
        panic: template: page:1: unexpected EOF

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/body-read-already
    category: invalid-argument
    blame: unknown
    when:
      message: 'http: ContentLength=\d+ with Body length 0\b'
    cause: >-
      The request's body had been read before it was sent, as by an earlier attempt, a log or `ParseForm`. A
      body can be read only once.
    fix: Keep the bytes, and give each attempt a new reader over them.
    examples:
      - |
        panic: http: ContentLength=12 with Body length 0

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d
    near_misses:
      - |
        panic: http: ContentLength=12 with Body length 20

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/negative-repeat
    category: invalid-argument
    blame: project
    when:
      message: '(strings|bytes): negative Repeat count'
    comment: false
    cause: >-
      A padding or bar width came out below zero. Typically the terminal is narrower, or a text longer, than
      the code allows for.
    ask: the terminal's width
    examples:
      - |
        panic: strings: negative Repeat count

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d
    near_misses:
      - |
        panic: closed

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/grpc-message-size
    category: invalid-argument
    blame: unknown
    when:
      message: '(?i)received message larger than max'
    comment: false
    cause: The message exceeds the receiver's gRPC limit, which is 4 MB by default.
    fix: Send less in one message, or raise the limit on the receiving side.
    tried: 'Max(Call)?RecvMsgSize|max_receive_message'
    examples:
      - 'Error: rpc error: code = ResourceExhausted desc = grpc: received message larger than max (5000000 vs. 4194304)'
    near_misses:
      - |
        panic: closed

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/reflect-not-settable
    category: invalid-argument
    blame: unknown
    when:
      runtime: go
      message: 'reflect.*(?:unexported field|unaddressable value)'
    fallback: true
    comment: false
    cause: >-
      Reflection can read only exported fields, and change only values that it reached through a pointer.
    fix: Pass a pointer, and export or skip the lower-case fields.
    examples:
      - |
        panic: reflect: reflect.Value.SetInt using unaddressable value

        goroutine 1 [running]:
        main.main()
        	/app/main.go:3 +0x1d
    near_misses:
      - |
        panic: reflect: call of reflect.Value.Int on string Value

        goroutine 1 [running]:
        main.main()
        	/app/main.go:3 +0x1d

  - id: go/impossible-length
    category: invalid-argument
    blame: unknown
    when:
      runtime: go
      message: 'makeslice: (?:len|cap) out of range'
    fallback: true
    comment: false
    cause: >-
      A slice's size came out negative or absurdly large, as when it is read from damaged input or computed by
      a subtraction, without a check.
    examples:
      - |
        panic: runtime error: makeslice: len out of range

        goroutine 1 [running]:
        main.main()
        	/app/main.go:3 +0x1d
    near_misses:
      - |
        panic: runtime error: index out of range [3] with length 2

        goroutine 1 [running]:
        main.main()
        	/app/main.go:3 +0x1d
