# Julia's package manager: what is not installed.
format: 1
rules:
  - id: julia-pkg/unregistered
    category: missing-dependency
    blame: environment
    when:
      message:
        - 'expected package `?(?P<package>\w+) \[\w+\]`? to be registered'
        - '(?P<package>\w+) \[\w+\] has no known versions'
        - 'Repository for package with UUID `?(?P<package>[0-9a-f-]+)`? could not be found in a registry'
    cause: >-
      `{package}` is in none of the installed registries. The local copy may be stale, or the package is
      unregistered, private, or a standard library of another Julia version.
    fix: Run `Pkg.Registry.update()`. An unregistered dependency has to be added first, by URL or path.
    tried: 'unregistered|url ?=|registry up|Registry\.update'
    examples:
      - |
        ERROR: expected package `Shapes [7876af07]` to be registered
        Stacktrace:
          [1] pkgerror(msg::String)
            @ Pkg.Types /opt/julia/share/julia/stdlib/v1.12/Pkg/src/Types.jl:68
          [2] check_registered(registries::Vector{Pkg.Registry.RegistryInstance}, pkgs::Vector{PackageSpec})
            @ Pkg.Operations /opt/julia/share/julia/stdlib/v1.12/Pkg/src/Operations.jl:1669
      - 'ERROR: Repository for package with UUID `11111111-2222-3333-4444-555555555555` could not be found in a registry.'
    near_misses:
      - |
        (@v1.12) pkg> up
        ERROR: expected a `name` entry in project file

  - id: julia-pkg/unknown-name
    category: missing-dependency
    blame: caller
    when:
      runtime: [julia, other]
      message: 'The following package names could not be resolved'
      nearby: 'not found in project, manifest or registry'
    comment: false
    cause: >-
      No installed registry has a package of exactly this name. Names are case-sensitive, and the registry may
      be stale or missing.
    fix: Check the spelling and run `Pkg.Registry.update()`; add an unregistered package by its URL.
    tried: 'registry up|Registry\.update|case.(in)?sensitiv|add (https?://|git@)|url ?='
    examples:
      - |
        ERROR: The following package names could not be resolved:
         * Shapez (not found in project, manifest or registry)
        Stacktrace:
          [1] pkgerror(msg::String)
            @ Pkg.Types /opt/julia/share/julia/stdlib/v1.12/Pkg/src/Types.jl:68
          [2] ensure_resolved(...)
            @ Pkg.Types /opt/julia/share/julia/stdlib/v1.12/Pkg/src/Types.jl:1261
      - |
        ERROR: The following package names could not be resolved:
         * shapes (not found in project, manifest or registry)
    near_misses:
      - |
        (@v1.12) pkg> up
        ERROR: The following package names could not be resolved:
         * Shapes (not found in project or manifest)

  - id: julia-pkg/not-in-environment
    category: missing-dependency
    blame: environment
    when:
      type: ArgumentError
      message: '(Package|Module) (?P<package>\w+) not found in current path'
    comment: false
    cause: >-
      `{package}` is not in the active environment. It may be installed in another project or for another
      Julia version.
    fix: Start Julia with `--project` in the right folder, or add the package to this environment.
    command: julia --project -e 'using Pkg; Pkg.status()'
    examples:
      - |
        ERROR: ArgumentError: Package Circles not found in current path.
        - Run `import Pkg; Pkg.add("Circles")` to install the Circles package.
        Stacktrace:
          [1] macro expansion
            @ ./loading.jl:2403 [inlined]
          [2] macro expansion
            @ ./lock.jl:376 [inlined]
    near_misses:
      - |
        (@v1.12) pkg> up
        ERROR: ArgumentError: Package Shapes does not have Dates in its dependencies:

  - id: julia-pkg/not-instantiated
    category: missing-dependency
    blame: environment
    when:
      message: is required but does not seem to be installed
    comment: false
    cause: >-
      The manifest lists this package, but its files are not in the depot, as after cloning a project or
      switching Julia versions.
    fix: Run `Pkg.instantiate()` in that environment.
    tried: instantiate
    examples:
      - |
        (@v1.12) pkg> up
        ERROR: ArgumentError: Package Shapes [1a2b3c4d] is required but does not seem to be installed:
        Stacktrace:
         [1] _require(pkg::Base.PkgId)
           @ Base ./loading.jl:1306
    near_misses:
      - |
        (@v1.12) pkg> up
        ERROR: The following package names could not be resolved:

  - id: julia-pkg/undeclared-dependency
    category: missing-dependency
    blame: unknown
    when:
      message: 'Package (?P<package>\w+) does not have (?P<dependency>\w+) in its dependencies'
    comment: false
    cause: >-
      `{package}` loads `{dependency}`, but the manifest does not record that. Either the manifest is out of
      date or the package's `Project.toml` omits it.
    fix: >-
      Run `Pkg.resolve()`. If that does not help, `{dependency}` has to be added to the package's `[deps]`.
    examples:
      - |
        ERROR: The following 1 direct dependency failed to precompile:

        Clocks

        Failed to precompile Clocks [2cad4365-cf37-420f-893d-dd7bf55be0c0] to "/opt/julia/depot/compiled/v1.12/Clocks/jl_1Znlwc".
        ERROR: LoadError: ArgumentError: Package Clocks does not have Dates in its dependencies:
        - You may have a partially installed environment. Try `Pkg.instantiate()`
          to ensure all packages in the environment are installed.
        - Or, if you have Clocks checked out for development and have
        Stacktrace:
          [1] macro expansion
            @ ./loading.jl:2406 [inlined]
          [2] macro expansion
            @ ./lock.jl:376 [inlined]
    near_misses:
      - |
        (@v1.12) pkg> up
        ERROR: ArgumentError: the package has no dependencies

  - id: julia-pkg/git-object
    category: missing-dependency
    blame: environment
    when:
      runtime: [julia, other]
      message: 'git object [0-9a-f]+ could not be found|Did not find tree_hash'
    cause: >-
      The registry or manifest names a source tree that the package's repository does not have. Its history
      was rewritten, or the entry came from another registry or fork.
    fix: >-
      Update the registry and the package. If that version is still chosen, its maintainers have to restore
      the commit or release anew.
    examples:
      - |
        (@v1.12) pkg> up
        ERROR: Shapes: git object 1a2b3c4d could not be found
    near_misses:
      - |
        (@v1.12) pkg> up
        ERROR: git repository is dirty

  - id: julia-pkg/no-registry
    category: missing-dependency
    blame: environment
    when:
      runtime: julia
      message: 'no registries have been installed|no registries found'
    cause: >-
      The depot has no registry to look package names up in. Its first download failed, or Pkg is offline.
    fix: Run `Pkg.Registry.add("General")`, and read its error if it fails.
    examples:
      - |
        ERROR: no registries have been installed. Cannot resolve the following packages:
          Shapes
        Stacktrace:
         [1] top-level scope
           @ REPL[1]:1
    near_misses:
      - 'ERROR: no active project'

  - id: julia-pkg/artifact-missing
    category: missing-dependency
    blame: environment
    when:
      message: 'Artifact "(?P<artifact>[^"]+)" was not (found by looking|installed correctly)'
    cause: >-
      The artifact `{artifact}` is not in the depot. Its download failed or it was cleaned away, or it belongs
      to an `Artifacts.toml` that Pkg does not install from.
    fix: Run `Pkg.instantiate()` in this environment.
    tried: '(ran|tried|after|running) .*instantiate|pkg> instantiate|instantiate.{0,60}(not|n.t) (work|help)'
    examples:
      - |
        ERROR: Artifact "data" was not found by looking in the paths:
          ~/.julia/artifacts/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    near_misses:
      - 'ERROR: Cannot locate artifact ''data'' in ''/app/Artifacts.toml'''

  - id: julia-pkg/binary-not-available
    category: missing-dependency
    blame: environment
    comment: false
    when:
      runtime: julia
      type: UndefVarError
      message: '^`?(?P<library>lib[a-z]\w+)`? not defined'
      frame: '/packages/'
    unless:
      message: '^`?lib(cuda|rar(y|ies)|s\b|path|dir|name)'
    cause: >-
      `{library}` is defined only once its binary is installed. Either its JLL package has no build for this
      platform, or the package's build step failed.
    fix: >-
      Run `Pkg.update()` and `Pkg.build()`, and check that the binary exists for this system and Julia
      version.
    examples:
      - |
        ERROR: UndefVarError: `libshapes` not defined
        Stacktrace:
         [1] __init__()
           @ Shapes ~/.julia/packages/Shapes/Ab1cD/src/Shapes.jl:9
    near_misses:
      - |
        ERROR: UndefVarError: `library` not defined
        Stacktrace:
         [1] __init__()
           @ Shapes ~/.julia/packages/Shapes/Ab1cD/src/Shapes.jl:9

  - id: julia-pkg/test-dependency
    category: missing-dependency
    blame: unknown
    when:
      type: ArgumentError
      message: 'Package (?P<package>\w+) not found in current path'
      nearby: 'in expression starting at \S*[/\\]test[/\\]runtests\.jl.*errored during testing'
    cause: >-
      `Pkg.test` runs in an environment of its own, which holds only the package's declared dependencies, and
      `{package}` is not among them.
    fix: Add it to `test/Project.toml`, or to `[extras]` and `[targets]`.
    examples:
      - |
        ERROR: LoadError: ArgumentError: Package Random not found in current path.
        in expression starting at /app/test/runtests.jl:1
        ERROR: Package Shapes errored during testing
    near_misses:
      - 'ERROR: ArgumentError: Package Random not found in current path.'

  - id: julia-pkg/no-binary-provider
    category: missing-dependency
    blame: environment
    when:
      message:
        - 'None of the selected providers can install dependency'
        - 'Provider \S*(PackageManager|BuildProcess|Binaries|SimpleBuild) failed to satisfy dependency'
        - 'Your platform \(.*parsed as .*is not supported by this package'
        - 'Your platform \S+ is not supported by this package'
    cause: >-
      This release of the package gets its native library through BinDeps or BinaryProvider, which found none
      that works on this system.
    fix: >-
      Update Julia and the package, as newer releases mostly ship their binaries. Otherwise install the
      library with the system's package manager and run `Pkg.build` again.
    examples:
      - 'ERROR: LoadError: None of the selected providers can install dependency libmesh.'
      - 'ERROR: LoadError: Your platform ("aarch64-linux-gnu", parsed as "aarch64-linux-gnu-gcc8") is not supported by this package!'
    near_misses:
      - 'ERROR: LoadError: None of the selected columns exist'

  - id: julia-pkg/installation-incomplete
    category: missing-dependency
    blame: environment
    when:
      message:
        - 'Unable to load dependent library \S*julia'
        - '[Ss]ystem image file "[^"]*sys\.(so|dylib|dll|ji)" not found'
    unless:
      nearby: 'cannot enable executable stack'
    cause: >-
      Julia cannot load one of its own files. The installation is incomplete, the executable was copied out of
      its folder, or `LD_LIBRARY_PATH` leads to other libraries.
    fix: >-
      Install Julia again, link to its executable in place of copying it, and start it without a custom
      `LD_LIBRARY_PATH`.
    examples:
      - 'ERROR: Unable to load dependent library /opt/julia/bin/../lib/julia/libunwind.so.8'
      - 'ERROR: System image file "/usr/local/bin/../lib/julia/sys.so" not found'
    near_misses:
      - 'ERROR: Unable to load dependent library /opt/tool/libmesh.so'
