# Go: what is not installed.
format: 1
rules:
  - id: go/module-not-recorded
    category: missing-dependency
    blame: unknown
    when:
      runtime: [go, other]
      message: 'missing go\.sum entry|no required module provides package|updates to go\.mod needed'
    comment: false
    cause: >-
      `go.mod` and `go.sum` do not cover what the code imports.
    fix: Run `go mod tidy` in the module's folder.
    examples:
      - './main.go:5:2: missing go.sum entry for module providing package example.org/shapes'
    near_misses:
      - './main.go:5:2: undefined: shapes'

  - id: go/package-not-found
    category: missing-dependency
    blame: environment
    when:
      runtime: [go, other]
      message: 'cannot find package "(?P<package>[^"]+)" in any of'
    comment: false
    cause: >-
      Go is working in GOPATH mode, and `{package}` is in neither the GOPATH nor this version's standard
      library.
    fix: Build in module mode with a current Go, or fetch the package into the GOPATH.
    command: go env
    examples:
      - './main.go:5:2: cannot find package "example.org/shapes" in any of:'
    near_misses:
      - './main.go:5:2: undefined: shapes'

  - id: go/unknown-revision
    category: missing-dependency
    blame: unknown
    when:
      runtime: [go, other]
      message: '@v\S+ .*unknown revision'
    cause: >-
      Go cannot find that tag or commit. It was never pushed or has been removed, or the repository is
      private.
    fix: >-
      Check that the version exists; for a private repository, set `GOPRIVATE` and Git's credentials.
    examples:
      - 'go: example.com/shapes@v1.2.0: invalid version: unknown revision v1.2.0'
    near_misses:
      - 'go: example.com/shapes@v1.2.0: parsing go.mod: unexpected module path "example.org/shapes"'

  - id: go/time-zones
    category: missing-dependency
    blame: environment
    when:
      runtime: [go, other]
      message: 'unknown time zone [A-Z]\w+/|missing Location in call to'
    cause: >-
      A time zone is missing. Usually `time.LoadLocation` failed, as it does on systems and images without a
      zone database.
    fix: Check that call's error. Install `tzdata`, or build with `-tags timetzdata` (Go 1.15 and later).
    tried: 'tzdata|ZONEINFO|\bnil loc|\bloc(ation)? is nil'
    examples:
      - |
        panic: unknown time zone Europe/Paris

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d
      - |
        panic: time: missing Location in call to Time.In

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d
    near_misses:
      - |
        panic: closed

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/import-not-resolved
    category: missing-dependency
    blame: unknown
    when:
      runtime: [go, other]
      message: 'package ([\w/-]+) is not in (?:GOROOT|std)'
    fallback: true
    comment: false
    cause: >-
      Go takes this import for a standard package, as its first part has no dot and it does not start with
      this module's path. If it is one, this Go is too old for it.
    fix: Import the project's own packages by the path in the `module` line of `go.mod`.
    examples:
      - 'main.go:3:8: package app/shapes is not in std (/usr/lib/go/src/app/shapes)'
    near_misses:
      - './main.go:5:2: syntax error: unexpected newline'

  - id: go/import-path-unknown
    category: missing-dependency
    blame: unknown
    when:
      message: 'unrecognized import path "'
    unless:
      message: 'dial tcp|x509|timeout'
    fallback: true
    comment: false
    cause: >-
      Go could not learn from that address where the code lives. The site is gone or private; for a path
      without a domain, this Go is probably too old to have the package.
    examples:
      - |
        go: unrecognized import path "a.test/b": parse https://a.test/b?go-get=1: no go-import meta tags
    near_misses:
      - './main.go:5:2: undefined: total'

  - id: go/google-code-closed
    category: missing-dependency
    blame: environment
    when:
      message: '(cannot find package|unrecognized import path|unable to detect version control system for) "?code\.google\.com/'
    unless:
      nearby: '--- FAIL'
    cause: >-
      Something imports a package from `code.google.com`, which has closed. Go's own `go.*` repositories moved
      to `golang.org/x/`, and most others to GitHub.
    fix: Update the code that has this import, or change the import to the package's new path.
    tried: 'shut(ting)? ?down|has moved'
    examples:
      - 'main.go:4:2: cannot find package "code.google.com/p/shapes" in any of:'
    near_misses:
      - 'main.go:4:2: cannot find package "example.org/shapes" in any of:'

  - id: go/module-host-unreachable
    category: network
    blame: environment
    when:
      message: '(golang\.org/x/\S+go-get=1|(proxy|sum)\.golang\.org/)\S* .*dial tcp .*(i/o timeout|connection (timed out|refused)|connectex)'
    cause: >-
      The `go` command cannot reach Google's servers from this network. Some firewalls and countries block
      them.
    fix: Set `GOPROXY` to a module mirror that you can reach, or `HTTPS_PROXY` to your proxy.
    tried: '(set|export|tried) (GO|HTTPS?_)PROXY'
    link: https://go.dev/ref/mod#environment-variables
    examples:
      - 'go: example.org/shapes@v1.2.0: Get "https://proxy.golang.org/example.org/shapes/@v/v1.2.0.mod": dial tcp 192.0.2.1:443: i/o timeout'
    near_misses:
      - 'go: example.org/shapes@v1.2.0: unknown revision v1.2.0'

  - id: go/sql-driver
    category: missing-dependency
    blame: unknown
    when:
      message: 'unknown driver "?\w+"? \(forgotten import'
    cause: >-
      No driver of that name is linked into the program. Drivers register themselves when imported, and some
      programs include them only with a build tag.
    fix: Add the driver's blank import or build tag, and check the name that it registers.
    examples:
      - 'panic: sql: unknown driver "postgres" (forgotten import?)'
    near_misses:
      - 'panic: sql: no rows in result set'
