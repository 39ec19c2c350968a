# Julia's package manager: the network.
format: 1
rules:
  - id: julia-pkg/artifact-download
    category: network
    blame: environment
    when:
      message: 'Unable to automatically (download/)?install (artifact )?''(?P<artifact>[^'']+)'''
    cause: >-
      The artifact `{artifact}` could not be fetched or verified from any source. A proxy, a firewall,
      antivirus software or a dead URL can each cause that.
    fix: >-
      Retry `Pkg.instantiate()` with `JULIA_DEBUG=Pkg` set, and check that the artifact's URL opens from this
      machine.
    tried: '\bprivate (repo|registry|package|artifact)|authenticat'
    examples:
      - |
        (@v1.12) pkg> up
        ERROR: Unable to automatically download/install artifact 'Shapes' from sources listed in '/app/Artifacts.toml'.
    near_misses:
      - |
        (@v1.12) pkg> up
        ERROR: Unable to parse `Shapes,` as a package.

  - id: julia-pkg/download-blocked
    category: network
    blame: environment
    when:
      runtime: [julia, other]
      message:
        - 'while requesting https?://.*(resolve|proxy|timed out|connect|SSL)'
        - 'failed to (clone|fetch) from .*GitError.*(resolve|proxy|timed out|connect|SSL)'
        - '(resolve host|proxy|timed out|Failed to connect|SSL).* while requesting https?://'
        - 'could not download https?://\S*julialang\.'
        - 'Class:(Net|OS|SSL), .*(?i:failed to (resolve|connect|send request)|timed out|SSL error|certificate)'
        - 'Class:(Net|OS|SSL), .*(?i:early EOF|curl error|No Content-Type header|error receiving|connection reset)'
        - '(Operation too slow|Connection reset|Recv failure|Empty reply).* while requesting https?://'
        - 'could not download https?://\S+ Exception: RequestError.*(resolve|proxy|timed out|connect|SSL)'
    unless:
      message: 'from proxy after CONNECT'
    cause: >-
      The download did not get through to the server, which usually means a proxy, a firewall or a DNS
      problem.
    fix: >-
      Behind a proxy, set `HTTPS_PROXY`; if it inspects TLS, name its certificate in
      `JULIA_SSL_CA_ROOTS_PATH`.
    tried: 'https?_proxy|(using|behind|through|via) (a |the |our |my )?(corporate |company )?proxy'
    examples:
      - |
        (@v1.12) pkg> up
        ERROR: Could not resolve host: pkg.julialang.org while requesting https://pkg.julialang.org/registries
      - |
        ERROR: GitError(Code:ERROR, Class:OS, failed to send request: The operation timed out)
        Stacktrace:
         [1] top-level scope
           @ REPL[1]:1
      - 'ERROR: could not download https://pkg.julialang.org/registries'
      - 'ERROR: GitError(Code:ERROR, Class:OS, Failed to connect to git.example.org: Connection refused)'
    near_misses:
      - |
        (@v1.12) pkg> up
        ERROR: HTTP/2 404 while requesting https://example.org/data

  - id: julia-pkg/git-credentials
    category: network
    blame: environment
    when:
      runtime: [julia, other]
      message: 'GitError\(Code:E(AUTH|USER)|^\(Code:E(AUTH|USER)|[Ff]ailed to authenticate SSH session|Failed to retrieve list of SSH auth'
      nearby: '(?i)julia|\.jl\b|pkg>|GitError|Stacktrace:'
    cause: >-
      Julia's built-in Git library could not authenticate. It ignores `~/.ssh/config`, and a mistyped or
      private URL also leads to a request for credentials.
    fix: >-
      Check the URL, and set `JULIA_PKG_USE_CLI_GIT=true` (Julia 1.7 and later) to use the system's `git`.
    examples:
      - |
        (@v1.12) pkg> up
        ERROR: failed to clone from git@example.org:team/Shapes.jl.git, error: GitError(Code:EAUTH, Class:Callback, Aborting, user cancelled credential request.)
    near_misses:
      - |
        (@v1.12) pkg> up
        ERROR: GitError(Code:ENOTFOUND, Class:Reference, reference 'refs/heads/dev' not found)

  - id: julia-pkg/repository-not-there
    category: network
    blame: unknown
    when:
      runtime: julia
      message: '(?i)failed to (clone|fetch) from .*status code: 404|Class:(Net|HTTP), unexpected HTTP status code: 404'
    comment: false
    cause: >-
      There is no Git repository at this URL. It may be mistyped or private, or be a web page such as a
      branch's or a pull request's.
    fix: Give the repository's own URL, and a branch as `rev`.
    examples:
      - |
        ERROR: failed to clone from https://example.org/a/Shapes.jl/tree/main, error: GitError(Code:ERROR, Class:HTTP, unexpected http status code: 404)
        Stacktrace:
         [1] top-level scope
           @ REPL[1]:1
    near_misses:
      - 'ERROR: failed to clone from https://example.org/a/Shapes.jl, error: GitError(Code:ERROR, Class:HTTP, unexpected http status code: 500)'

  - id: julia-pkg/git-protocol
    category: network
    blame: environment
    when:
      message: 'failed process: Process\(.?git .*\b(clone|fetch|ls-remote) .*git://github\.com'
    cause: >-
      The repository is fetched over `git://`, as very old Julia versions do. Many firewalls block that, and
      GitHub has since turned it off.
    fix: >-
      Use a current Julia, or run `git config --global url."https://github.com/".insteadOf git://github.com/`.
    examples:
      - 'ERROR: failed process: Process(`git clone -q git://github.com/acme/Shapes.jl.git Shapes`, ProcessExited(128)) [128]'
    near_misses:
      - 'ERROR: failed process: Process(`git status`, ProcessExited(128)) [128]'

  - id: julia-pkg/clone-interrupted
    category: network
    blame: environment
    when:
      message: 'failed to (clone|fetch) from .*Class:(Zlib|Indexer), '
    cause: >-
      Julia's built-in Git library could not unpack what it received. The transfer may have been cut short,
      but the library also fails on some repositories that `git` itself can read.
    fix: >-
      Try again. On Julia 1.7 or later, `JULIA_PKG_USE_CLI_GIT=true` makes Pkg use the `git` program instead.
    examples:
      - 'ERROR: failed to clone from https://git.example.org/Shapes.jl.git, error: GitError(Code:ERROR, Class:Zlib, error inflating zlib stream)'
    near_misses:
      - 'ERROR: GitError(Code:ERROR, Class:Config, bad section)'
