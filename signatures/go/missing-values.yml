# Go: values, names or indices that are not there.
format: 1
rules:
  - id: go/nil-map
    category: null-reference
    blame: unknown
    when:
      runtime: go
      message: assignment to entry in nil map
    comment: false
    cause: >-
      A map was declared but never made, as with a struct built without its constructor or a field absent from
      decoded input.
    fix: It needs a `make` before the first write.
    examples:
      - |
        panic: assignment to entry in nil map

        goroutine 1 [running]:
        main.main()
        	/app/main.go:2 +0x2e
    near_misses:
      - |
        panic: runtime error: invalid memory address or nil pointer dereference

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/nil-assertion
    category: null-reference
    blame: unknown
    when:
      runtime: go
      message: 'interface conversion: .+ is nil, not'
    unless:
      frame: ^cmd/
    comment: false
    cause: >-
      An unchecked type assertion met a value that was never set, such as a missing map key, JSON field or
      context value.
    fix: The two-value form of the assertion can handle the absent case.
    examples:
      - |
        panic: interface conversion: interface {} is nil, not string

        goroutine 1 [running]:
        main.main()
        	/app/main.go:2 +0xb2
    near_misses:
      - |
        panic: interface conversion: interface {} is float64, not int

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/nil-receiver
    category: null-reference
    blame: unknown
    when:
      runtime: go
      message: 'nil pointer dereference'
      nearby: '\[running\]: \S+\.(?P<method>\(\*\w+\)\.\w+)\(0x0[,)]'
    unless:
      top: '^cmd/|^runtime\.'
    fallback: true
    comment: false
    cause: >-
      {method} was probably called on a nil pointer, as its first argument is `0x0`. The value was never
      set, or came with an error that was not checked.
    fix: >-
      Look at where the calling frame gets that value.
    examples:
      - |
        panic: runtime error: invalid memory address or nil pointer dereference

        goroutine 1 [running]:
        main.(*Box).Size(0x0)
        	/app/main.go:5 +0x25
    near_misses:
      - |
        panic: runtime error: invalid memory address or nil pointer dereference

        goroutine 1 [running]:
        main.(*Box).Size(0xc000010000)
        	/app/main.go:5 +0x25

  - id: go/nil-from-failed-call
    category: null-reference
    blame: unknown
    when:
      runtime: go
      message: 'nil pointer dereference'
      nearby: '\b(database/sql|regexp|(text|html)/template|net|crypto/tls)\.\(\*(?P<class>DB|Tx|Stmt|Rows|Regexp|Template|(TCP|UDP|Unix)(Conn|Listener))\)\.[A-Z]\w+\(0x0\??[,)]'
    comment: always
    cause: >-
      A method was called on a nil `{class}`. Usually the call that should have made it returned an error that
      went unchecked, or `:=` put it in a new variable that hides the one used here.
    fix: Check that call's error, and which variable it assigns to.
    tried: '\bnil (receiver|\*)|line number|error message'
    examples:
      - |
        panic: runtime error: invalid memory address or nil pointer dereference

        goroutine 1 [running]:
        database/sql.(*DB).Query(0x0, {0x4c5843, 0x8})
        	/usr/local/go/src/database/sql/sql.go:1700 +0x1d
        main.main()
        	/app/main.go:9 +0x1d
    near_misses:
      - |
        panic: runtime error: invalid memory address or nil pointer dereference

        goroutine 1 [running]:
        database/sql.(*DB).Query(0xc000074180, {0x4c5843, 0x8})
        	/usr/local/go/src/database/sql/sql.go:1700 +0x1d

  - id: go/used-before-error-check
    category: null-reference
    blame: caller
    when:
      runtime: go
      message: nil pointer dereference
      top: '^main\.'
      nearby:
        - '\b(?P<name>conn|resp?|response|rows|l|ln|listener), err :?= (net|http|tls|db|client)\.\w+\([^{}]*?\) (defer )?(conn|resp?|response|rows|l|ln|listener)\.'
        - '\b(?P<name>conn|resp?|response|rows|l|ln|listener), _ :?= (net|http|tls|db|client)\.\w+\('
    comment: always
    cause: >-
      The code uses `{name}` without first checking the error that came with it. When that call fails, `{name}`
      is nil, which would give this panic.
    fix: Check the error right after the call, before any `defer`. It also says what really went wrong.
    examples:
      - |
        resp, err := http.Get(address)
        defer resp.Body.Close()

        panic: runtime error: invalid memory address or nil pointer dereference

        goroutine 1 [running]:
        main.main()
        	/app/main.go:9 +0x1d
    near_misses:
      - |
        resp, err := http.Get(address)
        if err != nil {
        	log.Fatal(err)
        }
        defer resp.Body.Close()

        panic: runtime error: invalid memory address or nil pointer dereference

        goroutine 1 [running]:
        main.main()
        	/app/main.go:14 +0x1d

  - id: go/second-part-missing
    category: lookup
    blame: unknown
    when:
      message: 'index out of range \[1\] with length 1\b'
    unless:
      frame: '^cmd/'
    fallback: true
    comment: false
    cause: >-
      There is one item where the code expects two. Typically a split found no separator, or a command-line
      argument was left out.
    fix: >-
      Compare the input with the format that the top frame expects.
    examples:
      - |
        panic: runtime error: index out of range [1] with length 1
        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x6c
        exit status 2
    near_misses:
      - |
        panic: closed

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x25

  - id: go/separator-not-found
    category: lookup
    blame: unknown
    when:
      message: 'slice bounds out of range \[(?::-1|-1:)\]'
    unless:
      frame: '^cmd/'
    fallback: true
    comment: false
    cause: >-
      A bound of -1 usually comes from a search such as `strings.Index` that found nothing, or from
      `len(s)-1` of an empty value.
    fix: >-
      Compare the input with the format that the top frame expects.
    examples:
      - |
        panic: runtime error: slice bounds out of range [:-1]
        goroutine 1 [running]:
        main.main()
        	/app/main.go:6 +0x71
        exit status 2
    near_misses:
      - |
        panic: closed

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x25

  - id: go/reflect-nil
    category: null-reference
    blame: unknown
    when:
      runtime: go
      message: 'reflect: call of reflect\.Value\.\w+ on zero Value'
    fallback: true
    comment: false
    cause: >-
      Reflection was given a nil interface or followed a nil pointer, or looked up a field or method that does
      not exist.
    fix: The code needs a check with `IsValid` first.
    examples:
      - |
        panic: reflect: call of reflect.Value.Type on zero Value

        goroutine 1 [running]:
        main.main()
        	/app/main.go:3 +0x1d
    near_misses:
      - |
        panic: reflect: call of reflect.Value.Int on string Value

        goroutine 1 [running]:
        main.main()
        	/app/main.go:3 +0x1d

  - id: go/empty-result
    category: lookup
    blame: unknown
    when:
      runtime: go
      message: 'index out of range \[(?:0\] with length 0|-1\])'
    unless:
      frame: '^cmd/'
    fallback: true
    comment: false
    cause: >-
      The code takes the first or last item of a list that is empty here, or uses the -1 of a search that
      found nothing.
    fix: Look at what the top frame was given, and why there is nothing in it.
    examples:
      - |
        panic: runtime error: index out of range [0] with length 0

        goroutine 1 [running]:
        main.main()
        	/app/main.go:3 +0x1d
    near_misses:
      - |
        panic: runtime error: index out of range [3] with length 2

        goroutine 1 [running]:
        main.main()
        	/app/main.go:3 +0x1d

  - id: go/template-nil
    category: null-reference
    blame: unknown
    when:
      message: 'executing .* nil pointer evaluating'
    fallback: true
    comment: false
    cause: >-
      The template reads a field of a value that is not set. In Helm or Hugo, a whole section is missing from
      the values or settings.
    fix: Add that section, or guard the access with `with`.
    examples:
      - 'Error: template: a:5:47: executing "a" at <.A.B>: nil pointer evaluating interface {}.B'
    near_misses:
      - 'Error: template: a:5: unexpected EOF'
