# Julia's package manager: errors that fit no other file of this folder.
format: 1
rules:
  - id: julia-pkg/submodules
    category: unsupported
    blame: unknown
    when:
      runtime: julia
      message: 'cannot get submodules without a working tree'
    cause: The package's repository uses Git submodules, which `Pkg.add` does not support.
    fix: Clone it with `git clone --recursive`, and use `Pkg.develop(path=...)`.
    tried: '--recurs'
    examples:
      - |
        ERROR: GitError(Code:ERROR, Class:Submodule, cannot get submodules without a working tree)
        Stacktrace:
         [1] top-level scope
           @ REPL[1]:1
    near_misses:
      - 'ERROR: GitError(Code:ERROR, Class:Net, malformed URL)'

  - id: julia-pkg/artifact-platform
    category: unsupported
    blame: environment
    when:
      message: 'Cannot locate artifact ''(?P<artifact>[^'']+)'' for (?P<platform>\w+-[\w-]+)'
    cause: >-
      `Artifacts.toml` has no build of `{artifact}` for `{platform}`, or no entry of that name.
    fix: Update the package, in case a newer release supports this platform.
    examples:
      - 'ERROR: LoadError: Cannot locate artifact ''data'' for x86_64-linux-gnu-libgfortran5-cxx11-libstdcxx30-julia_version+1.12.5 in ''/app/Artifacts.toml'''
    near_misses:
      - 'ERROR: Artifact "data" was not installed correctly.'

  - id: julia-pkg/needs-build
    category: build
    blame: environment
    when:
      message:
        - '(?i)(not|isn''t) (properly|correctly) installed.*Pkg\.build|not installed properly.*Pkg\.build|deps\.jl.*No such file|could not open file \S+deps\.jl'
        - 'Please re-run Pkg\.build'
        - 'Dependency configuration file not found.*Pkg\.build|(?i:please run) .?Pkg\.build\('
    cause: >-
      The package's build step has not run or did not finish, so the files that it generates are missing or
      unusable.
    fix: Run `Pkg.build(verbose=true)`; its output shows the real failure.
    examples:
      - |
        ERROR: LoadError: InitError: libdemo.so cannot be opened, Please re-run Pkg.build("Demo"), and restart Julia.
        Stacktrace:
         [1] top-level scope
           @ REPL[1]:1
      - |
        (@v1.12) pkg> up
        ERROR: LoadError: Shapes not properly installed. Please run Pkg.build("Shapes")
    near_misses:
      - |
        (@v1.12) pkg> up
        ERROR: Shapes is not installed in this project

  - id: julia-pkg/build-step
    category: build
    blame: unknown
    when:
      runtime: [julia, other]
      message: '^Error building `(?P<package>\w+)`'
    fallback: true
    comment: false
    cause: >-
      The build script of `{package}` failed. Such scripts usually download or compile a binary, and need
      network access or a compiler for that.
    fix: The first error in its `build.log` says which. A newer release may come with prebuilt binaries.
    examples:
      - |
        ERROR: Error building `Shapes`:
        Stacktrace:
         [1] top-level scope
           @ REPL[1]:1
    near_misses:
      - 'ERROR: Error when installing package Shapes:'

  - id: julia-pkg/manifest-entry-missing
    category: lookup
    blame: environment
    when:
      runtime: [julia, other]
      message: 'could not find manifest entry for package with uuid|to exist in the manifest|not found in the manifest, run|dependency with UUID \S+ does not exist|cannot find name corresponding to UUID|^key (Base\.)?UUID\("[0-9a-f-]+"\) not found|could not find entry with uuid \S+ in manifest'
      nearby: '(?i)manifest|instantiate|precompile|with UUID|to UUID'
    comment: false
    cause: >-
      Pkg looked up a package that the manifest or the registries do not have. Usually the manifest was
      written by another Julia version or no longer fits the project, or the registry is stale.
    fix: >-
      Run `Pkg.Registry.update()` and `Pkg.resolve()`. If that fails, move `Manifest.toml` aside and run
      `Pkg.instantiate()`.
    tried: '(delet|remov)\w* .*manifest'
    examples:
      - 'ERROR: could not find manifest entry for package with uuid 7876af07-990d-54b4-ab0e-23690620f79a'
      - 'ERROR: could not find entry with uuid 12345678-1234-1234-1234-123456789abc in manifest /app/Manifest.toml'
    near_misses:
      - 'ERROR: KeyError: key "uuid" not found'

  - id: julia-pkg/revision-missing
    category: lookup
    blame: unknown
    when:
      runtime: [julia, other]
      message: 'Did not find rev (\S+) in repository'
    comment: false
    cause: >-
      The repository has no such branch, tag or commit. The branch may have been merged and deleted, renamed
      (as from `master` to `main`), or exist only in a fork.
    fix: Add the package again with a revision that exists, or return to releases with `Pkg.free`.
    examples:
      - 'ERROR: Did not find rev master in repository'
    near_misses:
      - 'ERROR: Did not find subdirectory `lib`'

  - id: julia-pkg/default-branch
    category: lookup
    blame: environment
    when:
      runtime: [julia, other]
      message: 'invalid git HEAD|Code:EUNBORNBRANCH'
    cause: >-
      The repository's `HEAD` names a branch that does not exist. It has no commit yet, or its default branch
      was renamed after Pkg cached a clone.
    fix: Make a first commit, or delete the cached copy under `.julia/clones`.
    examples:
      - |
        ERROR: invalid git HEAD (reference 'refs/heads/main' not found)
        Stacktrace:
          [1] pkgerror(msg::String)
            @ Pkg.Types /julia/share/julia/stdlib/v1.12/Pkg/src/Types.jl:68
    near_misses:
      - 'ERROR: invalid version range: "main"'

  - id: julia-pkg/not-in-project
    category: lookup
    blame: caller
    when:
      runtime: [julia, other]
      message: 'The following package names could not be resolved|No package named'
      nearby: 'could not be resolved.*not found in (project or manifest|project\)|manifest\))|No package named \w+ in current Project'
    cause: >-
      This command works only on packages that the active environment already has, and the package is in
      another one or not added yet.
    fix: Check the environment with `Pkg.status()`, and add the package first.
    examples:
      - |
        ERROR: The following package names could not be resolved:
         * Shapes (not found in project or manifest)
    near_misses:
      - |
        ERROR: The following package names could not be resolved:
         * Shapes (not found in project, manifest or registry)
