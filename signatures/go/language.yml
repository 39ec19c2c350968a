# Go: what the language forbids on purpose, and newcomers take for a bug.
format: 1
rules:
  - id: go/slice-of-interface
    category: type-mismatch
    blame: caller
    when:
      runtime: [go, other]
      message: 'cannot use .*type \[\]\S+\) as (type )?\[\](interface ?\{\}|any\b)'
    comment: always
    cause: >-
      Go never converts a whole slice to a slice of interfaces, with `...` either, because the two are laid
      out differently in memory.
    fix: Copy the elements into a new slice in a loop.
    tried: 'convert_slice_of_interface|InterfaceSlice|proposal'
    link: https://go.dev/doc/faq#convert_slice_of_interface
    examples:
      - './main.go:9:28: cannot use s (variable of type []string) as []any value in argument to fmt.Println'
    near_misses:
      - './main.go:9:28: cannot use s (variable of type []string) as []int value in argument to sum'

  - id: go/not-exported
    category: lookup
    blame: caller
    when:
      runtime: [go, other]
      message: 'refer to unexported name|name \w+ not exported|undefined: \w+\.[a-z]\w* \(but have [A-Z]'
    unless:
      message: '\bpi\b'
    cause: Only names that begin with a capital letter can be used from another package.
    fix: Use the package's exported name for it; in a package of your own, give it a capital.
    tried: 'error message|gccgo'
    link: https://go.dev/ref/spec#Exported_identifiers
    examples:
      - './main.go:8:31: undefined: fmt.println (but have Println)'
    near_misses:
      - './main.go:8:31: undefined: fmt.Shout'

  - id: go/tour-exported-names
    category: lookup
    blame: caller
    when:
      runtime: [go, other]
      message: '(unexported name|undefined:) math\.pi\b|name pi not exported'
    comment: always
    cause: >-
      Only names that begin with a capital letter can be used from another package. The Tour of Go's lesson on
      exported names has this error on purpose.
    fix: Write `math.Pi`.
    link: https://go.dev/ref/spec#Exported_identifiers
    examples:
      - './main.go:8:31: undefined: math.pi (but have Pi)'
    near_misses:
      - './main.go:8:31: undefined: math.Tau'

  - id: go/missing-return
    category: build
    blame: caller
    when:
      runtime: [go, other]
      message: '^missing return( at end of function|$)'
    cause: >-
      A function with a result must end in a terminating statement, and that is judged by syntax alone. A call
      that never returns does not count, except to `panic`; nor does a `switch` without `default`, or a loop
      with a condition.
    fix: End it with a `return`, or with `panic("unreachable")`.
    tried: 'terminating statement|gccgo|go/types|line number'
    link: https://go.dev/ref/spec#Terminating_statements
    examples:
      - './main.go:7:22: missing return'
    near_misses:
      - './main.go:7:22: missing function body'

  - id: go/not-addressable
    category: type-mismatch
    blame: caller
    when:
      runtime: [go, other]
      message:
        - 'cannot assign to (struct field \S+ in map|\S+\]\.\w+|\S+\)[.\[])'
        - 'cannot take (the )?address of \S*[)\]]|cannot call pointer method'
    comment: always
    cause: >-
      A map's element and a call's result are not addressable, so a part of one cannot be assigned to, and
      neither `&` nor a pointer method applies to it.
    fix: >-
      Put the value in a variable first; after changing a map's element, store it back, or keep pointers
      there.
    tried: 'is (not )?addressable|addressability|proposal|gccgo|error message'
    link: https://go.dev/ref/spec#Address_operators
    examples:
      - './main.go:10:17: cannot assign to struct field m[1].x in map'
      - './main.go:10:50: invalid operation: cannot take address of f() (value of type [2]int)'
    near_misses:
      - './main.go:10:17: cannot assign to limit (neither addressable nor a map index expression)'

  - id: go/pointer-to-interface
    category: type-mismatch
    blame: caller
    when:
      runtime: [go, other]
      message: is pointer to interface, not interface
    cause: >-
      A pointer to an interface has no methods, and is almost never needed, as the interface can hold a
      pointer.
    fix: Remove the `*` before the interface type, or the `&` before its value.
    link: https://go.dev/doc/faq#pointer_to_interface
    examples:
      - './main.go:10:75: r.Read undefined (type *io.Reader is pointer to interface, not interface)'
    near_misses:
      - './main.go:10:75: r.Reed undefined (type io.Reader has no field or method Reed)'

  - id: go/brace-on-next-line
    category: build
    blame: caller
    when:
      runtime: [go, other]
      message: 'unexpected semicolon or newline before (\{|else)|unexpected newline, expect\w+ \{ after'
    cause: Go puts a semicolon at the end of the line before, which cuts the statement in two.
    fix: Keep an opening brace on the line of its statement, and `else` on the line of the brace before it.
    tried: 'error message|gccgo'
    link: https://go.dev/doc/faq#semicolons
    examples:
      - './main.go:3:1: syntax error: unexpected semicolon or newline before {'
    near_misses:
      - './main.go:3:1: syntax error: unexpected name total'
