# Go: errors that fit no other file of this folder.
format: 1
rules:
  - id: go/deadline
    category: network
    blame: unknown
    when:
      message: '(Get|Post|Put|Head) \\?"https?://\S+ context deadline exceeded|code = DeadlineExceeded'
    fallback: true
    comment: false
    cause: >-
      The request's time limit ran out before an answer came. The server is slow, or a firewall drops the
      traffic.
    examples:
      - 'Error: Get "https://example.org/a": context deadline exceeded'
    near_misses:
      - |
        panic: closed

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/ssh-algorithms
    category: network
    blame: environment
    when:
      message: 'ssh: no common algorithm for'
    cause: >-
      The two sides share no algorithm. Go's SSH package leaves the old and weak ones off by default, and
      older servers and devices offer nothing else.
    fix: >-
      Turn on a current algorithm at the other end. Or, if Go has one of those offered, list it in the
      `Ciphers`, `KeyExchanges` or `MACs` of `ssh.Config`.
    tried: 'Ciphers\b|KeyExchanges|(add|n.t|not|no) support'
    examples:
      - |
        panic: ssh: handshake failed: ssh: no common algorithm for key exchange

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d
    near_misses:
      - |
        panic: ssh: handshake failed: EOF

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/unaligned-atomic
    category: unsupported
    blame: unknown
    when:
      runtime: go
      message: unaligned 64-bit atomic operation
    comment: always
    cause: >-
      On 32-bit platforms, a 64-bit field that is used atomically must be 8-byte aligned, and this one is not.
    fix: A 64-bit build avoids it; in the code, `atomic.Int64` aligns itself.
    tried: '\balign(ed|ment)\b'
    examples:
      - |
        panic: unaligned 64-bit atomic operation

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d
    near_misses:
      - |
        panic: atomic: store of nil value into Value

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/compiler-crash
    category: internal-error
    blame: upstream
    when:
      runtime: go
      message: ^internal compiler error
    unless:
      raised_in: project
    comment: false
    cause: >-
      Go's compiler failed on its own checks. That is a compiler bug, even if the code that triggers it is
      invalid.
    fix: Try the newest Go release.
    examples:
      - './main.go:5:2: internal compiler error: bad type in walk'
    near_misses:
      - |
        panic: internal error: the cart is empty

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/compiler-panic
    category: internal-error
    blame: upstream
    when:
      runtime: go
      message: 'runtime error: |interface conversion|unreachable|assertion failed'
      top: '^cmd/(compile|link)/internal/'
    unless:
      raised_in: project
    comment: false
    cause: The panic is inside Go's own compiler or linker, so it is a toolchain bug that this code triggers.
    fix: Try the newest Go release.
    examples:
      - |
        panic: runtime error: index out of range [2] with length 2

        goroutine 1 [running]:
        cmd/compile/internal/ssa.rewrite(0xc000)
        	/usr/local/go/src/cmd/compile/internal/ssa/rewrite.go:50 +0x1d
    near_misses:
      - |
        panic: runtime error: index out of range [2] with length 2

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/type-assertion
    category: type-mismatch
    blame: unknown
    when:
      runtime: go
      message: 'interface conversion: .+ is (?P<actual>[\w.*\[\]]+( \{\})?), not (?P<expected>[\w.*\[\]]+)'
    unless:
      message: is nil, not
      frame: ^cmd/
    comment: false
    cause: >-
      An unchecked type assertion assumes `{expected}`, but this input leads to `{actual}`.
    fix: The two-value form of the assertion, or a type switch, can handle that case.
    examples:
      - |
        panic: interface conversion: interface {} is string, not int

        goroutine 1 [running]:
        main.main()
        	/app/main.go:2 +0x2e
    near_misses:
      - |
        panic: interface conversion: interface {} is nil, not string

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/decoded-type
    category: type-mismatch
    blame: unknown
    when:
      runtime: go
      message: 'interface conversion: interface (\{\} )?is (float64, not u?int|\[\]interface \{\}, not \[\]\w)'
    cause: >-
      The value probably comes from JSON. Decoded into an interface, every number is a `float64`, and every
      array a slice of interfaces.
    fix: Assert that type and convert it, or decode into a struct with the types that you want.
    examples:
      - |
        panic: interface conversion: interface {} is float64, not int

        goroutine 1 [running]:
        main.main()
        	/app/main.go:2 +0x2e
    near_misses:
      - |
        panic: interface conversion: interface {} is string, not int

        goroutine 1 [running]:
        main.main()
        	/app/main.go:2 +0x2e

  - id: go/unhashable-key
    category: type-mismatch
    blame: unknown
    when:
      runtime: go
      message: 'hash of unhashable type|comparing uncomparable type'
    comment: false
    cause: >-
      A value that holds a slice, map or function was compared or used as a map key through an interface,
      where the compiler cannot check it.
    fix: Use a pointer or a comparable key in its place.
    examples:
      - |
        panic: runtime error: hash of unhashable type []int

        goroutine 1 [running]:
        main.main()
        	/app/main.go:2 +0xb1
    near_misses:
      - |
        panic: assignment to entry in nil map

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/pointer-receiver
    category: type-mismatch
    blame: unknown
    when:
      runtime: [go, other]
      message: 'has pointer receiver'
    cause: The method is declared on the pointer type, so only a pointer satisfies the interface.
    fix: Pass the value's address.
    tried: 'proposal|error message|method set'
    link: https://go.dev/doc/faq#different_method_sets
    examples:
      - './main.go:5:34: cannot use T{} (value of type T) as fmt.Stringer value in variable declaration: T does not implement fmt.Stringer (method String has pointer receiver)'
    near_misses:
      - './main.go:5:2: syntax error: unexpected newline'

  - id: go/null-column
    category: type-mismatch
    blame: unknown
    when:
      message: 'converting NULL to \w+ is unsupported|storing driver\.Value type (<nil> )?into type \*time\.Time'
    unless:
      message: '\[\]uint8'
    comment: false
    cause: The column is `NULL` in this row, and the Go type that it is scanned into cannot hold that.
    fix: Scan into a pointer or one of the `sql.Null` types, or use `COALESCE`.
    examples:
      - 'panic: sql: Scan error on column index 1, name "title": converting NULL to string is unsupported'
    near_misses:
      - 'panic: sql: no rows in result set'

  - id: go/out-of-memory
    category: out-of-memory
    blame: unknown
    when:
      runtime: go
      message: '^(runtime: )?(out of memory|cannot allocate memory)'
    comment: false
    cause: >-
      The system refused Go's runtime more memory, either because it is used up or because one allocation was
      far too large.
    fix: A heap profile shows what holds it; the top frames show the allocation that failed.
    examples:
      - |
        fatal error: runtime: out of memory

        runtime stack:
        runtime.throw({0x466702?, 0x100000?})
        	/usr/lib/go-1.19/src/runtime/panic.go:1047 +0x5d fp=0x7ffdb07c8ec0 sp=0x7ffdb07c8e90 pc=0x42d93d
        runtime.sysMapOS(0xc000400000, 0x40000000000?)
        	/usr/lib/go-1.19/src/runtime/mem_linux.go:187 +0x11b fp=0x7ffdb07c8f08 sp=0x7ffdb07c8ec0 pc=0x41265b
        runtime.sysMap(0x4d7760?, 0x7fe8108be000?, 0x424840?)
        	/usr/lib/go-1.19/src/runtime/mem.go:142 +0x35 fp=0x7ffdb07c8f38 sp=0x7ffdb07c8f08 pc=0x412035
        runtime.(*mheap).grow(0x4d7760, 0x20000000?)
        	/usr/lib/go-1.19/src/runtime/mheap.go:1468 +0x23d fp=0x7ffdb07c8fa8 sp=0x7ffdb07c8f38 pc=0x421d9d
    near_misses:
      - |
        panic: runtime error: makeslice: len out of range

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/stack-overflow
    category: recursion
    blame: unknown
    when:
      runtime: go
      message: ^stack overflow
      nearby: goroutine stack exceeds
    comment: false
    cause: >-
      A goroutine recursed too deeply or without end. The repeating frames show the cycle, often a `String` or
      `MarshalJSON` method that calls itself, or cyclic data.
    examples:
      - |
        runtime: goroutine stack exceeds 1000000000-byte limit
        runtime: sp=0xc020078398 stack=[0xc020078000, 0xc040078000]
        fatal error: stack overflow

        runtime stack:
        runtime.throw({0x46581a?, 0x4bc880?})
        	/usr/lib/go-1.19/src/runtime/panic.go:1047 +0x5d fp=0x7ffc93cbd910 sp=0x7ffc93cbd8e0 pc=0x42d93d
        runtime.newstack()
        	/usr/lib/go-1.19/src/runtime/stack.go:1103 +0x5cc fp=0x7ffc93cbdac8 sp=0x7ffc93cbd910 pc=0x444bec
        runtime.morestack()
        	/usr/lib/go-1.19/src/runtime/asm_amd64.s:570 +0x8b fp=0x7ffc93cbdad0 sp=0x7ffc93cbdac8 pc=0x45498b
    near_misses:
      - |
        panic: stack is empty

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/address-space
    category: out-of-memory
    blame: environment
    when:
      runtime: go
      message: 'cannot (?:reserve arena|map pages in arena)|failed to reserve page summary memory'
    fallback: true
    comment: false
    cause: >-
      Go's runtime reserves far more address space than it uses, and that was refused, usually by a limit such
      as `ulimit -v`.
    fix: Lift the limit on virtual memory; limit real memory instead.
    examples:
      - |
        fatal error: failed to reserve page summary memory

        goroutine 1 [running]:
        main.main()
        	/app/main.go:3 +0x1d
    near_misses:
      - |
        panic: arena is closed

        goroutine 1 [running]:
        main.main()
        	/app/main.go:3 +0x1d
