# C and C++ builds: make and Autotools.
format: 1
rules:
  - id: build/no-makefile
    category: build
    blame: caller
    when:
      runtime: [native, other]
      message:
        - 'No targets specified and no makefile found'
        - 'loading ''build\.ninja'': '
    comment: false
    cause: >-
      There are no build files in this folder: the configure step failed, has not run, or wrote them
      elsewhere.
    fix: Run the configure or CMake step first, and read its output for an error.
    examples:
      - 'make: *** No targets specified and no makefile found.  Stop.'
    near_misses:
      - 'make: *** No rule to make target ''all''.  Stop.'

  - id: build/prerequisite-missing
    category: build
    blame: environment
    when:
      runtime: [native, other]
      message:
        - 'No rule to make target [`''‘]([^\s''’]+)[''’], needed by'
        - '''([^\s'']+)'', needed by ''[^'']+'', missing and no known rule'
    comment: false
    cause: >-
      The build expects a file that does not exist. A dependency was not built or fetched, or the build files
      are older than the sources.
    fix: Check that path, then configure again in a clean folder.
    examples:
      - 'make: *** No rule to make target ''shapes.a'', needed by ''app''.  Stop.'
    near_misses:
      - 'make: *** No rule to make target ''instal''.  Stop.'

  - id: build/bsd-make
    category: build
    blame: caller
    when:
      message: 'Missing dependency operator|Need an operator'
    comment: always
    cause: This is BSD's `make`, and the Makefile is written for GNU's.
    fix: Run `gmake` instead.
    tried: '\bgmake'
    examples:
      - 'Error: Missing dependency operator (Makefile:12)'
    near_misses:
      - 'Makefile:2: *** missing separator.  Stop.'

  - id: build/automake-version
    category: build
    blame: environment
    when:
      message: '(?P<program>(aclocal|automake)-1\.\d+): (command )?not found'
    comment: always
    cause: >-
      The sources look newer than the files generated from them, as after a clone or a copy, so `make` needs
      `{program}`, the exact version that made those.
    fix: Run `autoreconf -fi` with the installed Automake, and configure again.
    tried: 'autoreconf'
    examples:
      - './missing: line 81: aclocal-1.15: command not found'
    near_misses:
      - './autogen.sh: line 4: aclocal: command not found'

  - id: build/config-guess
    category: build
    blame: project
    when:
      runtime: [native, other]
      message: 'cannot guess build type'
    cause: The bundled `config.guess` is older than this platform; on 64-bit ARM and RISC-V that is common.
    fix: Replace `config.guess` and `config.sub` with current copies, such as Automake's.
    tried: '--build=|(updat|replac)\w+ .*config\.guess'
    examples:
      - 'configure: error: cannot guess build type; you must specify one'
    near_misses:
      - 'configure: error: unknown option'

  - id: build/source-missing
    category: build
    blame: unknown
    when:
      runtime: [native, other]
      message:
        - '^[\w./+-]+\.(?:c|cc|cpp|cxx|o|a): No such file'
        - '^no such file or directory: '''
        - '^no input files'
        - 'C1083: Cannot open source file'
    unless:
      nearby: '#\s*include'
    fallback: true
    comment: false
    cause: >-
      The compiler was given a file that does not exist. It was not fetched or generated, or a path with a
      space or an empty variable split the command wrongly.
    fix: Check the full command, and build in a folder whose path has no spaces.
    examples:
      - 'cc1: fatal error: main.c: No such file or directory'
      - 'gcc: fatal error: no input files'
    near_misses:
      - 'main.cc:3:5: error: expected '';'' before ''}'' token'

  - id: build/target-unknown
    category: build
    blame: unknown
    when:
      message: 'No rule to make target [`''‘]([^\s''’]+)[''’]\. +Stop'
    fallback: true
    comment: false
    cause: >-
      No makefile here has that target. This is the wrong folder, the configure step has not run or failed, or
      the instructions are for another version.
    examples:
      - 'make: *** No rule to make target ''install''.  Stop.'
    near_misses:
      - 'make: *** No targets specified and no makefile found.  Stop.'

  - id: build/autotools-files
    category: build
    blame: environment
    when:
      message:
        - 'cannot find install-sh|cannot find required auxiliary files|required file ''\S*(ltmain\.sh|compile|missing|depcomp)'' not found'
        - 'cannot find input file: .\S*Makefile\.in'
    cause: The helper files of Autotools have not been generated in this source tree.
    fix: Run the project's bootstrap script, or `autoreconf --install`.
    examples:
      - 'configure: error: cannot find install-sh, install.sh, or shtool in "." "./.."'
    near_misses:
      - 'configure: error: C compiler cannot create executables'
