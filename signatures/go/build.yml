# Go: builds that fail.
format: 1
rules:
  - id: go/build-constraints
    category: build
    blame: unknown
    when:
      runtime: [go, other]
      message: build constraints exclude all Go files
    cause: >-
      No file of this package is built for this system, architecture and tags. Often it needs cgo, which is
      off when cross-compiling or without a C compiler.
    fix: Check `GOOS` and `GOARCH`, and set `CGO_ENABLED=1` if the package uses C.
    command: go env
    examples:
      - './main.go:5:2: build constraints exclude all Go files in /app/shapes'
    near_misses:
      - './main.go:5:2: undefined: shapes'

  - id: go/cgo-stub
    category: build
    blame: environment
    when:
      runtime: [go, other]
      message: compiled with 'CGO_ENABLED=0', go-sqlite3 requires cgo
    comment: false
    cause: The program was built without cgo, so its SQLite driver is only a stub.
    fix: Build with `CGO_ENABLED=1` and a C compiler for the target.
    examples:
      - 'Error: Binary was compiled with ''CGO_ENABLED=0'', go-sqlite3 requires cgo to work. This is a stub'
    near_misses:
      - './main.go:5:2: undefined: sqlite3'

  - id: go/module-path
    category: build
    blame: unknown
    when:
      runtime: [go, other]
      message:
        - 'module declares its path as|parsing go\.mod:|go\.mod has (non-\S+|post-v\d+) module path'
        - 'module contains a go\.mod file, so (module path must match|major version must be)'
      nearby: 'declares its path as|(unexpected|non-\S+|post-v\d+) module path|contains a go\.mod file, so'
    cause: >-
      The `module` line of that `go.mod` differs from the path that it was asked for by. The module was
      renamed or forked, or a release from v2 on lacks its `/vN` suffix.
    fix: >-
      Use the path that the module declares. If that one is wrong, the module's owner has to correct it and
      tag a release.
    examples:
      - 'go: example.com/shapes@v1.2.0: parsing go.mod: unexpected module path "example.org/shapes"'
      - |
        go: b.test/b@v1.0.0 requires b.test/b@v1.0.0: parsing go.mod:
        	module declares its path as: c.test/b
        	        but was required as: b.test/b
    near_misses:
      - |
        go: b.test/b@v1.0.0: parsing go.mod: missing module line
      - 'go: example.com/shapes@v1.2.0: unknown revision v1.2.0'

  - id: go/no-module
    category: build
    blame: caller
    when:
      runtime: [go, other]
      message: 'go\.mod file not found in current directory|cannot find main module'
    cause: >-
      Go works only inside a module, and there is no `go.mod` in this folder or above it. Since Go 1.18, `go
      get` no longer installs programs.
    fix: >-
      To install a program, use `go install` with its path and `@latest`. Otherwise change to the project's
      folder, or run `go mod init`.
    tried: 'go mod init'
    examples:
      - 'go: go.mod file not found in current directory or any parent directory; see ''go help modules'''
    near_misses:
      - './main.go:5:2: undefined: total'

  - id: go/vendor-stale
    category: build
    blame: unknown
    when:
      runtime: [go, other]
      message: 'inconsistent vendoring'
    comment: false
    cause: >-
      `vendor/` no longer matches `go.mod`, and Go builds from that folder when it exists.
    fix: Run `go mod vendor`.
    examples:
      - 'go: inconsistent vendoring in /app:'
    near_misses:
      - './main.go:5:2: undefined: total'

  - id: go/other-system
    category: build
    blame: project
    when:
      runtime: [go, other]
      message: 'undefined: (syscall|unix)\.(SIG[A-Z\d]+|Kill|Flock|Mmap|Stat_t|Statfs(_t)?|Setsid|[GS]etrlimit|Rlimit|Umask|Mkfifo|Dup2|Epoll\w+|TC[GS]ETS)\b|unknown field .?(Setpgid|Setsid|Pdeathsig|HideWindow|CreationFlags).? in struct literal'
    cause: The code uses a system call or constant that does not exist for this `GOOS` and `GOARCH`.
    fix: It needs a variant behind a build constraint; until then, this platform cannot be built.
    tried: 'go:build|build (tag|constraint)'
    examples:
      - './main.go:5:2: undefined: syscall.SIGUSR1'
    near_misses:
      - './main.go:5:2: undefined: total'

  - id: go/int-on-32-bit
    category: build
    blame: project
    when:
      runtime: [go, other]
      message: 'constant \d{10,}\)? (overflows u?int\b|as u?int value.*overflows)'
    unless:
      message: 'constant \d{20}'
    comment: false
    cause: >-
      `int` has 32 bits on targets such as `386` and `arm`, and this constant does not fit.
    fix: Give the value a 64-bit type, or build for a 64-bit target.
    examples:
      - './main.go:5:2: cannot use 1 << 40 (untyped int constant 1099511627776) as int value in variable declaration (overflows)'
    near_misses:
      - './main.go:5:2: undefined: total'

  - id: go/name-missing
    category: build
    blame: unknown
    when:
      runtime: go
      message: '^undefined: (?P<name>[a-z]\w*\.[A-Z]\w*)'
    unless:
      nearby: 'pkg[/\\]mod[/\\]'
    fallback: true
    comment: false
    cause: >-
      The version of the package that is in use has no `{name}` for this target. It was added later or has
      been removed, or is in a file that build constraints leave out.
    fix: Check the versions of Go and of that module.
    examples:
      - './main.go:5:79: undefined: fmt.Nope'
    near_misses:
      - './main.go:5:2: syntax error: unexpected newline'

  - id: go/stale-gopath-copy
    category: version-mismatch
    blame: environment
    when:
      runtime: go
      message: '^undefined: (?P<name>[a-z]\w*\.[A-Z]\w*)'
      nearby: 'go get (-v )?[a-z]\w+\.\w+/.* \S*src/[a-z]\w+\.\w+/\S+\.go:\d'
    unless:
      message: ': (syscall|unix|os|io|net|http|tls|strings|bytes|sync|atomic|runtime|reflect|sort|time|testing|errors|context)\.'
      nearby: 'pkg[/\\]mod[/\\]'
    cause: >-
      The copy of a dependency in `GOPATH` has no `{name}`. Without `-u`, `go get` keeps whatever copies are
      there already, so it may be out of date.
    fix: Run the same command with `-u`.
    tried: 'get( -\w)* -u\b'
    examples:
      - |
        $ go get example.org/shapes
        /go/src/example.org/shapes/draw.go:8: undefined: canvas.Fill
    near_misses:
      - |
        $ go get -u example.org/shapes
        /go/src/example.org/shapes/draw.go:8: undefined: canvas.Fill

  - id: go/handle-as-descriptor
    category: type-mismatch
    blame: unknown
    when:
      runtime: [go, other]
      message: 'cannot use syscall\.Std(in|out|err) \(.*Handle\) as (type )?int\b'
    comment: always
    cause: >-
      On Windows, the standard streams in `syscall` are handles and not integers, so this code compiles only
      on Unix.
    fix: Write `int(os.Stdin.Fd())`, which works on both, and likewise for the other streams.
    tried: '\.Fd\(\)'
    examples:
      - './main.go:9:28: cannot use syscall.Stdin (variable of type syscall.Handle) as int value in argument to term.ReadPassword'
    near_misses:
      - './main.go:9:28: cannot use name (variable of type string) as int value in argument to term.ReadPassword'

  - id: go/file-left-out
    category: build
    blame: unknown
    when:
      runtime: go
      message: '^undefined: (?P<name>\w+)(?: |$)'
    unless:
      nearby: 'pkg[/\\]mod[/\\]'
    fallback: true
    comment: false
    cause: >-
      No file in this build declares `{name}`. If another file of the package does, it was left out: by naming
      single files on the command line, by build constraints, or because it needs cgo or has yet to be
      generated.
    fix: Build the whole package, as with `go run .`, and check `GOOS` and `CGO_ENABLED`.
    examples:
      - './main.go:5:9: undefined: draw'
    near_misses:
      - './main.go:5:2: syntax error: unexpected newline'

  - id: go/declared-twice
    category: build
    blame: unknown
    when:
      runtime: go
      message: 'redeclared in this block'
    fallback: true
    comment: false
    cause: >-
      All files in a folder form one package, and two of them declare this name. Often one is left from an
      older version that was overwritten, or the folder holds several programs.
    fix: Unpack or install into an empty folder, and keep one program in each.
    examples:
      - './main.go:6:6: main redeclared in this block'
    near_misses:
      - './main.go:5:2: syntax error: unexpected newline'

  - id: go/vendored-type
    category: build
    blame: unknown
    when:
      runtime: go
      message: 'cannot use .*type \S*/vendor/.* as '
    cause: >-
      The package is in the build twice, once under a `vendor` folder, and the types of the two copies count
      as different.
    fix: Keep a single `vendor` folder at the top, or build in module mode.
    examples:
      - './main.go:5:9: cannot use t (type "app/vendor/shapes".Box) as type "shapes".Box in assignment'
    near_misses:
      - './main.go:5:9: cannot use t (type int) as type string in assignment'

  - id: go/signature-differs
    category: build
    blame: unknown
    when:
      runtime: go
      message: '(?:not enough|too many) arguments in call to \w+\.|\(missing (?:method \w+|\w+ method)\)|\(wrong type for (?:method \w+|\w+ method)\)|undefined \(type \*?\w+\.\w+ has no field or method'
    unless:
      nearby: 'pkg[/\\]mod[/\\]'
    fallback: true
    comment: false
    cause: >-
      The code was probably written for another version of the package that declares this type or function.
    fix: Use the versions in the project's `go.mod`, and run its code generators again.
    examples:
      - './main.go:5:91: b.Area undefined (type *shapes.Box has no field or method Area)'
    near_misses:
      - './main.go:5:2: syntax error: unexpected newline'

  - id: go/internal-package
    category: build
    blame: unknown
    when:
      runtime: [go, other]
      message: 'use of internal package \S* ?not allowed'
    fallback: true
    comment: false
    cause: >-
      Only code under the parent of an `internal` folder may import it. In a fork or a copy, the imports still
      name the original path.
    fix: Build under the original module path, with a `replace` line for a fork.
    examples:
      - 'main.go:3:8: use of internal package example.org/a/internal/b not allowed'
    near_misses:
      - './main.go:5:2: syntax error: unexpected newline'

  - id: go/replace-directives
    category: build
    blame: project
    when:
      message: 'more (replace|exclude) directives\. It must not contain'
    cause: >-
      `go install` with a version refuses a module whose `go.mod` has `replace` or `exclude` lines.
    fix: Clone the repository and run `go install` inside it, or use a release binary.
    examples:
      - |
        go: example.org/shapes@latest (in example.org/shapes@v1.2.0):
          The go.mod file for the module providing named packages contains one or
          more replace directives. It must not contain directives that would cause
    near_misses:
      - './main.go:5:2: undefined: total'

  - id: go/embedded-files-missing
    category: build
    blame: unknown
    when:
      runtime: [go, other]
      message: 'pattern \S+: (no matching files found|cannot embed directory \S+ contains no embeddable)'
    cause: >-
      A `go:embed` line names files that are not in the source tree. They are usually made by an earlier step,
      such as a front-end build, which `go install` does not run.
    fix: Build from a clone with the project's own instructions.
    examples:
      - 'web/embed.go:5:12: pattern dist/*: no matching files found'
    near_misses:
      - './main.go:5:2: undefined: total'

  - id: go/vcs-stamp
    category: build
    blame: environment
    when:
      message: 'error obtaining VCS status'
    cause: >-
      Go asks Git for the revision to record, and Git failed, often because another user owns the checkout.
    fix: Run `git status` there to see why, or build with `-buildvcs=false`.
    examples:
      - 'error obtaining VCS status: exit status 128'
    near_misses:
      - './main.go:5:2: undefined: total'
