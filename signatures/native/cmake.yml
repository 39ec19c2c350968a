# CMake.
format: 1
rules:
  - id: cmake/package
    category: missing-dependency
    blame: environment
    when:
      runtime: [native, other]
      message:
        - 'Could NOT find (?P<package>[\w+-]+)'
        - 'Could not find a package configuration file provided by "(?P<package>[\w+-]+)"'
        - 'By not providing "Find(?P<package>[\w+-]+)\.cmake"'
    unless:
      message: 'Found unsuitable version|Could NOT find (Threads|PkgConfig|OpenMP)'
    cause: >-
      CMake cannot find `{package}`. It or its development files are not installed, or are under a prefix that
      CMake does not search.
    fix: >-
      Install it or name its prefix in `CMAKE_PREFIX_PATH`, then delete `CMakeCache.txt` and configure again.
    tried: 'CMAKE_PREFIX_PATH=|-D ?\w+_(DIR|ROOT|DEPS|PATH|PREFIX|LIBRARY)\w*='
    examples:
      - |
        CMake Error at CMakeLists.txt:3 (find_package):
          By not providing "FindShapes.cmake" in CMAKE_MODULE_PATH this project has
          asked CMake to find a package configuration file provided by "Shapes", but
          CMake did not find one.

          Could not find a package configuration file provided by "Shapes" with any
          of the following names:

            ShapesConfig.cmake
            shapes-config.cmake
    near_misses:
      - |
        CMake Error at CMakeLists.txt:3 (add_executable):
          No SOURCES given to target: app

  - id: cmake/known-package
    category: missing-dependency
    blame: environment
    when:
      runtime: [native, other]
      message:
        - 'Could NOT find (?P<package>[\w+-]+)'
        - 'Could not find a package configuration file provided by "(?P<package>[\w+-]+)"'
        - 'By not providing "Find(?P<package>[\w+-]+)\.cmake"'
    unless:
      message: 'Found unsuitable version'
      nearby: '\b[A-Za-z]:[/\\]|/opt/homebrew|/Users/|/Applications/'
    lookup:
      debian: {key: package, table: debian-cmake}
    cause: CMake cannot find the development files of `{package}`.
    fix: >-
      Install them: `{debian}` on Debian and Ubuntu, a `-devel` package on Fedora and its kin. If they are in
      a folder of their own, name it in `CMAKE_PREFIX_PATH`. Then configure in a clean folder.
    tried:
      - '{debian}'
      - 'release-static|static(ally)? (build|link)|build\w* \w+ statically'
      - 'CMAKE_PREFIX_PATH=|-D ?\w+_(DIR|ROOT|DEPS|PATH|PREFIX|LIBRARY)\w*='
    examples:
      - |
        CMake Error at CMakeLists.txt:3 (find_package):
          Could NOT find ZLIB (missing: ZLIB_LIBRARY ZLIB_INCLUDE_DIR)
    near_misses:
      - |
        CMake Error at CMakeLists.txt:3 (find_package):
          Could NOT find Shapes (missing: SHAPES_LIBRARY)
      - |
        CMake Error at C:/app/CMakeLists.txt:3 (find_package):
          Could NOT find ZLIB (missing: ZLIB_LIBRARY)

  - id: cmake/package-version
    category: version-mismatch
    blame: environment
    when:
      runtime: [native, other]
      message:
        - 'Could NOT find (?P<package>[\w+-]+): Found unsuitable version'
        - 'Could not find a configuration file for package "(?P<package>[\w+-]+)" that (is compatible|exactly matches)'
    cause: >-
      The copy of `{package}` that CMake found is not a version that the project accepts.
    fix: >-
      Install a suitable one, put its prefix first in `CMAKE_PREFIX_PATH`, and configure in a clean folder.
    examples:
      - |
        CMake Error at CMakeLists.txt:3 (find_package):
          Could NOT find ZLIB: Found unsuitable version "1.2.13", but required is at least "9"
    near_misses:
      - |
        CMake Error at CMakeLists.txt:3 (find_package):
          Could NOT find ZLIB (missing: ZLIB_LIBRARY)

  - id: cmake/notfound
    category: missing-dependency
    blame: environment
    when:
      runtime: [native, other]
      message: variables are used in this project, but they are set to NOTFOUND
    comment: false
    cause: >-
      A search for a library or header failed earlier, and the project went on to use the result. The
      variables listed say which.
    fix: Install that library's development files, or set those variables to its paths.
    examples:
      - |
        CMake Error: The following variables are used in this project, but they are set to NOTFOUND.
        Please set them or make sure they are set and tested correctly in the CMake files:
        SHAPES
            linked by target "a" in directory /app

        CMake Generate step failed.  Build files cannot be regenerated correctly.
    near_misses:
      - 'CMake Error: The following generator is unknown'

  - id: cmake/too-old
    category: version-mismatch
    blame: environment
    when:
      runtime: [native, other]
      message: 'CMake (?P<version>[\d.]+) or higher is required'
    comment: false
    cause: >-
      The project needs CMake `{version}`, and an older one comes first on the `PATH`.
    fix: Install a newer CMake, for example from cmake.org or with `pip install cmake`.
    tried: 'README|work.?around|(upgrad|updat)\w+ (to )?cmake|needs? cmake'
    examples:
      - |
        CMake Error at CMakeLists.txt:3 (cmake_minimum_required):
          CMake 9.1 or higher is required.  You are running version 3.25.1
    near_misses:
      - |
        CMake Error at CMakeLists.txt:1:
          Compatibility with CMake < 3.5 has been removed from CMake.

  - id: cmake/newer-feature
    category: version-mismatch
    blame: environment
    when:
      runtime: [native, other]
      message: 'Policy "CMP\d+" is not known to this version|Unknown CMake command "(target_(sources|link_options|link_directories|precompile_headers|compile_features)|add_(compile_definitions|link_options)|cmake_(path|language))"|Unrecognized "version" field'
    cause: The project uses a feature of a newer CMake than the one that ran.
    fix: Install a newer CMake, for example from cmake.org or with `pip install cmake`.
    tried: '(upgrad|updat)\w+ (to |my )?cmake|(old|newer|later) cmake|cmake.* (too old|does(n.t| not) (know|support|have))|cmake3\b|cmake_minimum_required'
    command: cmake --version
    examples:
      - |
        CMake Error at CMakeLists.txt:3 (cmake_policy):
          Policy "CMP0999" is not known to this version of CMake.
    near_misses:
      - |
        CMake Error at CMakeLists.txt:3 (add_executable):
          No SOURCES given to target: app

  - id: cmake/old-policy
    category: version-mismatch
    blame: project
    when:
      runtime: [native, other]
      message: 'Policy CMP\d+ may not be set to OLD behavior'
    cause: The project asks for an old behaviour that CMake 4 has removed.
    fix: Use CMake 3 until that `cmake_policy` line is dropped.
    tried: 'cmake ?4'
    examples:
      - |
        CMake Error at CMakeLists.txt:3 (cmake_policy):
          Policy CMP0026 may not be set to OLD behavior because this version of CMake
          no longer supports it.
    near_misses:
      - |
        CMake Error at CMakeLists.txt:3 (add_executable):
          No SOURCES given to target: app

  - id: cmake/nmake
    category: missing-dependency
    blame: environment
    when:
      runtime: [native, other]
      message: '^Running( ''nmake''|$)|CMAKE_(C|CXX)_COMPILER:? .*(not set, after|is not a full path)'
      nearby: '(?i)nmake'
    cause: >-
      On Windows, CMake falls back on NMake when it finds no Visual Studio with C++ tools, and this shell has
      no `nmake`.
    fix: >-
      Install Visual Studio's C++ workload and use its developer prompt. With MinGW, configure a clean folder
      with `-G "MinGW Makefiles"` or `-G Ninja`.
    tried: 'developer (command )?prompt|MinGW Makefiles'
    examples:
      - |
        CMake Error at CMakeLists.txt:3 (project):
          Running

           'nmake' '-?'

          failed with:

           The system cannot find the file specified

        CMake Error: CMAKE_C_COMPILER not set, after EnableLanguage
    near_misses:
      - |
        CMake Error at CMakeLists.txt:3 (add_executable):
          No SOURCES given to target: app

  - id: cmake/generator
    category: invalid-argument
    blame: environment
    when:
      runtime: [native, other]
      message: 'Could not create named generator'
      nearby: 'generator (Visual Studio|NMake|MinGW|MSYS)'
    cause: >-
      This CMake has no such generator: it is older than that Visual Studio, or is a build for another
      platform, such as MSYS or WSL.
    fix: Pick one that `cmake --help` lists, or use the CMake that comes with Visual Studio.
    examples:
      - 'CMake Error: Could not create named generator Visual Studio 17 2022'
    near_misses:
      - |
        CMake Error at CMakeLists.txt:3 (add_executable):
          No SOURCES given to target: app

  - id: cmake/pkg-module
    category: missing-dependency
    blame: environment
    when:
      runtime: [native, other]
      message: 'A required package was not found|The following required packages were not found'
    cause: >-
      `pkg-config` has no entry for a module that the project asks for; the nearby lines name it.
    fix: >-
      Install that library's development package, or add the folder of its `.pc` file to `PKG_CONFIG_PATH`.
    tried: 'PKG_CONFIG_PATH='
    examples:
      - |
        CMake Error at CMakeLists.txt:3 (message):
          A required package was not found
    near_misses:
      - |
        CMake Error at CMakeLists.txt:3 (add_executable):
          No SOURCES given to target: app

  - id: cmake/file-missing
    category: build
    blame: unknown
    when:
      runtime: [native, other]
      message: 'include could not find (load|requested) file|Cannot find source file'
    comment: false
    cause: >-
      A file that the build lists is not in the source tree. The checkout or its submodules are incomplete, or
      the file was never committed.
    fix: Try a fresh clone with its submodules.
    examples:
      - |
        CMake Error at CMakeLists.txt:3 (include):
          include could not find requested file:

            cmake/shapes.cmake
    near_misses:
      - |
        CMake Error at CMakeLists.txt:3 (add_executable):
          No SOURCES given to target: app

  - id: cmake/minimum-too-low
    category: version-mismatch
    blame: project
    when:
      runtime: [native, other]
      message: 'Compatibility with CMake < 3\.5 has been removed'
    cause: CMake 4 rejects projects, bundled dependencies included, that declare a minimum version below 3.5.
    fix: Configure with `-DCMAKE_POLICY_VERSION_MINIMUM=3.5` until `cmake_minimum_required` is raised.
    tried: '-DCMAKE_POLICY_VERSION_MINIMUM=3\.5 .*(work|fix)|cmake ?4'
    examples:
      - |
        CMake Error at CMakeLists.txt:1 (cmake_minimum_required):
          Compatibility with CMake < 3.5 has been removed from CMake.
    near_misses:
      - |
        CMake Error at CMakeLists.txt:1:
          CMake 3.28 or higher is required.

  - id: cmake/source-folder
    category: filesystem
    blame: caller
    when:
      runtime: [native, other]
      message: 'source directory ".*" does not (appear to contain CMakeLists\.txt|exist)'
    comment: false
    cause: >-
      The path that CMake took for the source folder has no `CMakeLists.txt`. A stray space or an unquoted
      path in the arguments can cause that.
    fix: Run `cmake -S . -B build` from the project's top folder, and quote paths that hold spaces.
    examples:
      - |
        CMake Error: The source directory "/app" does not appear to contain CMakeLists.txt.
        Specify --help for usage, or press the help button on the CMake GUI.
    near_misses:
      - 'CMake Error: Could not create named generator Foo'

  - id: cmake/submodule-missing
    category: missing-dependency
    blame: environment
    when:
      runtime: [native, other]
      message: 'The source directory \S+ does not contain a CMakeLists\.txt|add_subdirectory given source "[^"]+" which is not an existing'
    cause: >-
      A folder that the build includes is empty or absent. Often it is a Git submodule, which plain clones and
      source archives leave out.
    fix: In a Git clone, run `git submodule update --init --recursive`.
    tried: 'submodule update|--recurs'
    examples:
      - |
        CMake Error at CMakeLists.txt:3 (add_subdirectory):
          The source directory

            /app/vendor

          does not contain a CMakeLists.txt file.
    near_misses:
      - 'CMake Error: The source directory "/app" does not exist.'

  - id: cmake/stale-cache
    category: build
    blame: environment
    when:
      runtime: [native, other]
      message: 'CMakeCache\.txt directory .* is different than|[Dd]oes not match the (generator|platform) used previously|does not match the source ".*" used to generate cache'
    cause: >-
      A build folder holds a cache made for another location or generator. A project that builds its
      dependencies separately has more than one such folder.
    fix: >-
      Find them with a search for `CMakeCache.txt`, hidden folders included, and delete that file and
      `CMakeFiles` in each.
    tried: 'fresh clone|git clean|distclean'
    examples:
      - |
        CMake Error: The current CMakeCache.txt directory /app/moved/CMakeCache.txt is different than the directory /app/build where CMakeCache.txt was created. This may result in binaries being created in th
        -- Configuring incomplete, errors occurred!
        See also "/app/moved/CMakeFiles/CMakeOutput.log".
    near_misses:
      - 'CMake Error: Could not create named generator Foo'

  - id: cmake/target-missing
    category: build
    blame: unknown
    when:
      runtime: [native, other]
      message: 'could not find TARGET|but the target was not found|which is not built by this project|non-existent target'
    fallback: true
    comment: false
    cause: >-
      A target is used that nothing has defined. The `find_package` or subfolder that should define it was
      skipped, or this version of that dependency names it differently.
    fix: Read the earlier messages for that dependency, and check that submodules are fetched.
    examples:
      - |
        CMake Error at CMakeLists.txt:3 (set_property):
          set_property could not find TARGET gtest.  Perhaps it has not yet been
          created.
    near_misses:
      - |
        CMake Error at CMakeLists.txt:3 (add_executable):
          No SOURCES given to target: app

  - id: cmake/target-twice
    category: build
    blame: unknown
    when:
      runtime: [native, other]
      message: 'because another target with the same name already exists'
    fallback: true
    comment: false
    cause: >-
      One dependency is added twice, as when two parts of the build each bundle it, or two projects use the
      same target name.
    fix: Add it once, or guard it with `if(NOT TARGET …)`.
    examples:
      - |
        CMake Error at CMakeLists.txt:3 (add_library):
          add_library cannot create target "x" because another target with the same
          name already exists.
    near_misses:
      - |
        CMake Error at CMakeLists.txt:3 (add_executable):
          No SOURCES given to target: app

  - id: cmake/command-unknown
    category: build
    blame: unknown
    when:
      runtime: [native, other]
      message: 'Unknown CMake command "(?P<name>\w+)"'
    fallback: true
    comment: false
    cause: >-
      Nothing has defined `{name}` yet. Its module or package was not loaded, or CMake was started on a
      subfolder in place of the project's top folder.
    examples:
      - |
        CMake Error at CMakeLists.txt:3 (shapes_add):
          Unknown CMake command "shapes_add".
    near_misses:
      - |
        CMake Error at CMakeLists.txt:3 (add_executable):
          No SOURCES given to target: app

  - id: cmake/dependency-check
    category: missing-dependency
    blame: environment
    when:
      runtime: [native, other]
      message: '(?i)\bnot found\b|(?:could ?not|cannot|can ?not|unable to|failed to) (?:find|locate)'
      nearby: 'CMake Error at \S+ \(message\):'
    unless:
      message: 'Could NOT find|required package|'' file not found'
    fallback: true
    comment: false
    cause: >-
      The project's own check for a library or tool failed. For a library it needs the development files, and
      CMake remembers a failed search in its cache.
    fix: Install it, then configure in a clean folder.
    examples:
      - |
        CMake Error at CMakeLists.txt:3 (message):
          Could not find the header shapes.h
    near_misses:
      - |
        CMake Error at CMakeLists.txt:3 (add_executable):
          No SOURCES given to target: app

  - id: cmake/empty-variable
    category: build
    blame: unknown
    when:
      message:
        - 'sub-command \w+,? (mode \w+ needs|requires) at least \w+ arguments|called with incorrect number of arguments'
        - 'if given arguments: .*Unknown arguments specified|list GET given empty list'
      nearby: 'CMake Error'
    fallback: true
    comment: false
    cause: >-
      A variable in that call is probably empty, so its argument vanished. Often an earlier look-up, such as a
      version from Git or from a header, found nothing.
    fix: Find which one with `--trace-expand`.
    examples:
      - |
        CMake Error at CMakeLists.txt:3 (string):
          string sub-command REPLACE requires at least four arguments.
    near_misses:
      - |
        CMake Error at CMakeLists.txt:3 (add_library):
          No SOURCES given to target: shapes

  - id: cmake/no-sources
    category: build
    blame: unknown
    when:
      message: 'No SOURCES given to target'
    fallback: true
    comment: false
    cause: >-
      None of the target's sources was found. A pattern matched nothing, or a submodule or generated file is
      missing.
    fix: Look for an earlier error, and try a fresh clone with its submodules.
    examples:
      - |
        CMake Error at CMakeLists.txt:3 (add_library):
          No SOURCES given to target: shapes
    near_misses:
      - |
        CMake Error at CMakeLists.txt:3 (string):
          string sub-command REPLACE requires at least four arguments.

  - id: cmake/package-incomplete
    category: missing-dependency
    blame: environment
    when:
      message: 'Imported target "[^"]+" includes non-existent path|imported target "[^"]+" references the file'
    cause: >-
      An installed package's CMake files point to something that is not there. The package is only partly
      installed, was moved, or has another machine's paths in it.
    fix: Install the missing part or reinstall the package, and configure in a fresh build folder.
    examples:
      - |
        CMake Error in CMakeLists.txt:
          Imported target "shapes" includes non-existent path
    near_misses:
      - |
        CMake Error at CMakeLists.txt:3 (add_library):
          No SOURCES given to target: shapes

  - id: cmake/standard-unknown
    category: version-mismatch
    blame: environment
    when:
      message:
        - 'requires the language dialect "C(XX|UDA)?\d\d"|_STANDARD is set to invalid value ''\d\d'''
        - 'compiler feature "cxx_std_\d\d" is not known'
    cause: The compiler or CMake is too old for the language standard that the project asks for.
    fix: Update both, and configure in a fresh build folder.
    examples:
      - |
        CMake Error in CMakeLists.txt:
          Target "shapes" requires the language dialect "CXX20" (with compiler extensions)
    near_misses:
      - |
        CMake Error at CMakeLists.txt:3 (add_library):
          No SOURCES given to target: shapes

  - id: cmake/link-as-text
    category: build
    blame: environment
    when:
      message: 'Expected a command name, got unquoted argument with text "[^"]*/[^"]*(\.cmake|CMakeLists\.txt)"'
    cause: >-
      The file should be a symbolic link, but was copied or checked out as text that holds the link's target.
    fix: Recreate the link, or check out again with `core.symlinks` on.
    examples:
      - |
        CMake Error at CMakeLists.txt:1:
          Parse error.  Expected a command name, got unquoted argument with text
          "../cmake/top.cmake".
    near_misses:
      - |
        CMake Error at CMakeLists.txt:3 (add_library):
          No SOURCES given to target: shapes
