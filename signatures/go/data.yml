# Go: data and source that do not parse.
format: 1
rules:
  - id: go/checksum
    category: data-format
    blame: unknown
    when:
      runtime: [go, other]
      message: '(verifying|@v)\S*.*checksum mismatch'
    cause: >-
      The module's content differs from what was recorded for this version. Most often its tag was moved after
      publication, or the local cache is damaged.
    fix: >-
      Run `go clean -modcache` and try again. If it persists, do not bypass the check: the module needs a new
      version.
    tried: 'clean -modcache'
    examples:
      - 'go: example.com/shapes@v1.2.0: verifying module: checksum mismatch'
    near_misses:
      - './main.go:5:2: undefined: total'

  - id: go/long-line
    category: data-format
    blame: project
    when:
      message: 'bufio\.Scanner: token too long'
    cause: One line of the input is longer than `bufio.Scanner`'s limit, which is 64 KB by default.
    fix: The code can raise it with `Scanner.Buffer`, or use a `bufio.Reader`.
    tried: '\.Buffer\(|MaxScanTokenSize'
    examples:
      - |
        panic: bufio.Scanner: token too long

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d
    near_misses:
      - |
        panic: closed

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/xml-charset
    category: data-format
    blame: unknown
    when:
      message: 'declared but Decoder\.CharsetReader is nil'
    unless:
      message: '(?i)utf-8'
    cause: Go's XML decoder reads only UTF-8 by itself, and this document declares another encoding.
    fix: Set the decoder's `CharsetReader` to `charset.NewReaderLabel`, from `golang.org/x/net/html/charset`.
    examples:
      - 'panic: xml: encoding "ISO-8859-1" declared but Decoder.CharsetReader is nil'
    near_misses:
      - 'panic: XML syntax error on line 1: unexpected EOF'

  - id: go/yaml-syntax
    category: data-format
    blame: unknown
    when:
      message:
        - 'yaml: line \d+: (did not find expected|mapping values are not allowed|found character that cannot|could not find expected|found a tab)'
        - 'yaml: line \d+: (found unexpected end of stream|block sequence entries are not allowed|found unknown escape)'
    fallback: true
    comment: false
    advice_from: 'ruby/yaml-syntax'
    examples:
      - 'Error: yaml: line 4: mapping values are not allowed in this context'
    near_misses:
      - |
        panic: closed

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/json-shape
    category: data-format
    blame: unknown
    when:
      message: 'cannot unmarshal \S+ (?:\S+ )?into '
    fallback: true
    comment: false
    cause: >-
      A value is of another kind than the Go type that it is decoded into, or is a number that does not fit
      it; the file or API may be of another version.
    fix: >-
      Compare that field in the data with its declared type.
    examples:
      - |
        panic: json: cannot unmarshal string into Go value of type int
        goroutine 1 [running]:
        main.main()
        	/app/main.go:6 +0x66
        exit status 2
    near_misses:
      - |
        panic: closed

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x25

  - id: go/html-for-json
    category: data-format
    blame: unknown
    when:
      message: 'invalid character ''<'' looking for beginning of value'
    fallback: true
    comment: false
    cause: >-
      HTML came where JSON was expected, probably an error or login page from the server or a proxy.
    fix: >-
      Check the address, and look at the status and body of the response.
    examples:
      - |
        panic: invalid character '<' looking for beginning of value
        goroutine 1 [running]:
        main.main()
        	/app/main.go:6 +0x6e
        exit status 2
    near_misses:
      - |
        panic: closed

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x25

  - id: go/time-layout
    category: data-format
    blame: unknown
    when:
      message: 'parsing time \\?".*(?:cannot parse|out of range|extra text)'
    fallback: true
    comment: false
    cause: >-
      The text does not follow the layout, which Go writes as the date 2006-01-02 15:04:05. An empty value, a
      missing zone or an all-zero date is the usual reason.
    examples:
      - |
        panic: parsing time "2020-01-01" as "2006-01-02T15:04:05Z07:00": cannot parse "" as "T"

        goroutine 1 [running]:
        main.main()
        	/app/main.go:3 +0x1d
    near_misses:
      - |
        panic: time: invalid duration "x"

        goroutine 1 [running]:
        main.main()
        	/app/main.go:3 +0x1d

  - id: go/layout-not-reference-time
    category: invalid-argument
    blame: caller
    when:
      message: 'parsing time \\?".*" as \\?"[^"]*(yyyy|YYYY|%Y|\b19\d\d|\b20(0[0-57-9]|[1-9]\d))'
    unless:
      message: '" as \\?"[^"]*2006'
    comment: always
    cause: >-
      Go's layouts are written as one particular moment, `Mon Jan 2 15:04:05 MST 2006`. Another date, or
      letters such as `YYYY`, do not work as a pattern.
    fix: Write that moment in your format, as in `2006-01-02 15:04:05`.
    link: https://pkg.go.dev/time#pkg-constants
    examples:
      - 'panic: parsing time "2020-03-04" as "YYYY-MM-DD": cannot parse "2020-03-04" as "YYYY-MM-DD"'
    near_misses:
      - 'panic: parsing time "March" as "2006-01-02": cannot parse "March" as "2006"'

  - id: go/empty-json
    category: data-format
    blame: unknown
    when:
      runtime: [go, other]
      message: 'unexpected end of JSON input'
    fallback: true
    comment: false
    cause: The JSON text is empty or cut off, as after a request without a body or an interrupted write.
    fix: Look at the raw bytes, and at the error of the step that produced them.
    examples:
      - 'panic: unexpected end of JSON input'
    near_misses:
      - 'panic: unexpected EOF'

  - id: go/json-byte-order-mark
    category: data-format
    blame: unknown
    when:
      message: 'invalid character ''(ï|\\ufeff)'' looking for beginning of value'
    comment: always
    cause: >-
      The text starts with a byte order mark, which some Windows editors and servers add, and Go's JSON
      decoder does not skip.
    fix: Save it as UTF-8 without that mark, or cut the mark off before decoding.
    tried: '\bBOM\b|byte.order'
    examples:
      - 'panic: invalid character ''ï'' looking for beginning of value'
    near_misses:
      - 'panic: invalid character ''x'' looking for beginning of value'

  - id: go/json-zero-bytes
    category: data-format
    blame: unknown
    when:
      message: 'invalid character ''\\x00'' after top-level value'
    comment: always
    cause: Zero bytes follow the JSON. Usually a whole buffer is decoded, though only its start was filled.
    fix: Decode only the part that was read, `buf[:n]`, or use a `json.Decoder` on the stream.
    examples:
      - 'panic: invalid character ''\x00'' after top-level value'
    near_misses:
      - 'panic: invalid character ''x'' after top-level value'

  - id: go/text-for-json
    category: data-format
    blame: unknown
    when:
      message: 'invalid character ''[^<]\w*'' (looking for beginning of value|after top-level value|in literal (null|true|false))'
    fallback: true
    comment: false
    cause: >-
      The text is not JSON, or has something else mixed in. Often it is a plain error message, such as `404
      page not found`, or a log line.
    fix: Look at the raw text and, for a response, at its status.
    examples:
      - 'panic: invalid character ''p'' after top-level value'
    near_misses:
      - 'panic: invalid character ''<'' looking for beginning of value'
