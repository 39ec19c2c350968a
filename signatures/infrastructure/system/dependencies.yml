# Operating systems and shells: what is not installed.
format: 1
rules:
  - id: system/program-missing
    category: missing-dependency
    blame: environment
    when:
      message:
        - '(^|: )(?P<program>[a-zA-Z][\w+.-]*): command not found'
        - 'command not found: (?P<program>[a-zA-Z][\w+.-]*)'
        - '\d: (?P<program>[a-zA-Z][\w+.-]*): not found'
        - '''(?P<program>[a-z][\w+.-]*)'' is not recognized as'
        - 'exec: \\?"(?P<program>[\w+.-]+)\\?": executable file not found'
        - 'spawn(Sync)? (?P<program>[\w+.-]+) ENOENT'
        - 'Cannot run program "(?P<program>[\w+.-]+)".*error=2,'
        - '(^|: |/)(make(\[\d+\])?|env): [''‘]?(?P<program>[a-zA-Z][\w+-]*)[''’]?: (No such file or directory|Command not found)'
    unless:
      runtime: python
      message: '(^|: )[A-Z_]{3,}: (command not found|not found|No such)|nvidia-smi|(spawn(Sync)? |program ")(sh|bash|cmd\.exe)\b'
    fallback: true
    comment: false
    cause: No program named `{program}` is on the `PATH` of the process that tried to start it.
    fix: >-
      Check that it is installed and on the `PATH` there; services, editors and `sudo` often have another one
      than a terminal.
    tried: '(which|where|whereis) {program}|\bin (my|the) \W?PATH|(is|are) installed|already installed'
    examples:
      - 'sh: 1: shapes: not found'
      - 'Error: spawn ffmpeg ENOENT'
      - '/usr/bin/env: ''node'': No such file or directory'
    near_misses:
      - 'Error: ENOENT: no such file or directory, open ''a.txt'''

  - id: system/build-tool-missing
    category: missing-dependency
    blame: environment
    when:
      message:
        - '(^|: )(?P<program>[a-zA-Z][\w+.-]*): command not found'
        - 'command not found: (?P<program>[a-zA-Z][\w+.-]*)'
        - '\d: (?P<program>[a-zA-Z][\w+.-]*): not found'
        - 'exec: \\?"(?P<program>[\w+.-]+)\\?": executable file not found'
        - 'spawn(Sync)? (?P<program>[\w+.-]+) ENOENT'
        - 'Cannot run program "(?P<program>[\w+.-]+)".*error=2,'
        - '(^|: |/)(make(\[\d+\])?|env): [''‘]?(?P<program>[a-zA-Z][\w+-]*)[''’]?: (No such file or directory|Command not found)'
    unless:
      runtime: python
      nearby: '(?i)mingw|msys|\b[A-Z]:\\|%PATH%|/Users/'
    lookup:
      package: {key: program, table: debian-programs}
    cause: The build or script runs `{program}`, which is not installed or not on its `PATH`.
    fix: >-
      Install it: on Debian and Ubuntu, the package is `{package}`.
    tried:
      - 'install .*{package}'
      - 'already (have|installed)|(have|''ve|tried to) (\w+ )?install|(is|are) (\w+ly )?installed'
    examples:
      - './autogen.sh: line 4: autoreconf: command not found'
      - '/bin/sh: 1: cmake: not found'
    near_misses:
      - 'sh: 1: shapes: not found'

  - id: system/apt-unknown-package
    category: missing-dependency
    blame: environment
    when:
      message:
        - 'Unable to locate package (?P<package>[\w+.-]*\w)'
        - 'Package ''?(?P<package>[\w+.-]*\w)''? has no installation candidate'
        - 'Couldn''t find any package by (glob|regex) ''(?P<package>[\w+.-]*\w)'''
    comment: false
    cause: >-
      APT's lists have no `{package}`. They have not been fetched yet, or this release names it differently or
      keeps it in a repository that is not enabled.
    fix: Run `apt update`, then look for it with `apt search`.
    examples:
      - 'E: Unable to locate package libshapes-dev'
      - 'Error: Package ''libshapes-dev'' has no installation candidate'
    near_misses:
      - 'Error: Unable to locate credentials'

  - id: system/script-not-found
    category: missing-dependency
    blame: environment
    when:
      message: '(^|[ /])(ba|z)?sh: (line \d+: |\d+: )?(\./[\w./+-]+): (No such file or directory|not found)'
    unless:
      runtime: python
    fallback: true
    comment: false
    cause: >-
      The shell cannot start that file. It has not been built or is in another folder, or the interpreter or
      loader that it names is missing.
    fix: Check that the file exists from this folder; if it does, `file` shows what it needs.
    examples:
      - 'sh: 1: ./shapes: not found'
    near_misses:
      - 'Error: sh: 1: cmake: not found'

  - id: system/npm-script-program
    category: missing-dependency
    blame: environment
    when:
      message:
        - '(^|: )(?P<program>webpack(-dev-server|-cli)?|vite|tsc|ts-node|next|nuxt|react-scripts|vue-cli-service|jest|mocha|eslint|babel|rollup|gulp|grunt|rimraf|cross-env|nodemon|husky|concurrently|patch-package): (command )?not found'
        - '''(?P<program>webpack(-dev-server|-cli)?|vite|tsc|ts-node|next|nuxt|react-scripts|vue-cli-service|jest|mocha|eslint|babel|rollup|gulp|grunt|rimraf|cross-env|nodemon|husky|concurrently|patch-package)'' is not recognized as'
    cause: >-
      `{program}` normally comes from the project's own `node_modules`, so its dependencies are probably not
      installed, or were installed without those for development.
    fix: >-
      Run `npm install --include=dev` in the project's folder, and start the command through `npm run` or
      `npx`.
    tried: '\b(c?npm|pnpm|yarn) (install|i|ci)\b'
    examples:
      - 'sh: webpack: command not found'
      - '''vite'' is not recognized as an internal or external command,'
    near_misses:
      - 'sh: 1: shapes: not found'

  - id: system/program-path
    category: missing-dependency
    blame: environment
    when:
      message:
        - '(?:fork/exec|could not exec|line \d+:|sh: \d+:|make(?:\[\d+\])?:) .?(/[\w./+-]*bin/[\w.+-]*\w).?: (?i:no such file|not found|command not found)'
        - 'spawn(?:Sync)? (/[\w./+-]+) ENOENT'
        - '(/[\w./+-]+): bad interpreter: No such file'
    fallback: true
    comment: false
    cause: >-
      The program is started by a fixed path. It is installed elsewhere or in another version here, or was
      moved after the path was recorded.
    fix: Install it there, or set up the build or environment again so that it finds the present one.
    examples:
      - './run.sh: line 4: /usr/local/bin/python3.7: No such file or directory'
      - 'Error: fork/exec /usr/bin/git: no such file or directory'
    near_misses:
      - 'Error: open /usr/share/words: no such file or directory'

  - id: system/status-127
    category: missing-dependency
    blame: environment
    when:
      message: '(?i)exit(?:ed)?(?: with)? ?(?:code|status):? \(?127\b|\] Error 127\b|\(Exit 127\)'
    fallback: true
    comment: false
    cause: >-
      Status 127 means that the shell did not find a command, or that the command lacks a shared library.
    fix: The output just before it names what is missing.
    examples:
      - 'Error: Process completed with exit code 127.'
    near_misses:
      - 'Error: Process completed with exit code 1.'

  - id: system/formula-gone
    category: missing-dependency
    blame: unknown
    when:
      message: 'No available (?:formula|formula or cask) with the name "(?P<name>[^"]+)"'
    comment: false
    cause: >-
      Homebrew has no `{name}` now. It was renamed or retired, as old versioned formulae are, or lives in a
      tap that is not added.
    fix: Run `brew update`, then look for it with `brew search`.
    examples:
      - 'Error: No available formula with the name "shapes@1".'
    near_misses:
      - 'Error: No such keg: /opt/homebrew/Cellar/shapes'

  - id: system/package-unknown
    category: missing-dependency
    blame: environment
    when:
      message: 'Unable to find a match: |^No match for argument: |^target not found: |\(no such package\)'
    fallback: true
    comment: false
    cause: >-
      The enabled repositories have no package of that name. This release names it differently, keeps it in
      another repository, or the package lists are out of date.
    fix: Refresh the lists, and search them for the name.
    examples:
      - 'Error: Unable to find a match: shapes-devel'
      - |
        ERROR: unable to select packages:
          shapes (no such package):
    near_misses:
      - 'Error: no match'

  - id: system/apt-release-gone
    category: missing-dependency
    blame: environment
    when:
      message:
        - 'repository ''[^'']+'' (does not have|no longer has) a Release file'
        - 'Failed to fetch \S+/dists/\S+ 404 Not Found'
    unless:
      nearby: 'Certificate verification failed|Could not (resolve|connect|handshake)|40[137] +[A-Z]'
      message: '/pool/'
    cause: >-
      That repository has nothing for this release of the distribution. Either the release has reached its end
      of life and was archived, or a third party does not publish for it.
    fix: >-
      Remove or correct that entry in APT's sources; a PPA serves Ubuntu alone. If the release has ended, move to
      a supported one.
    examples:
      - 'E: The repository ''http://deb.example.org/debian buster Release'' does not have a Release file.'
      - |
        ```
        E: Failed to fetch http://deb.example.org/debian/dists/jessie/main/binary-amd64/Packages  404  Not Found
        ```
    near_misses:
      - 'E: Unable to locate package shapes'

  - id: system/package-needs-more
    category: missing-dependency
    blame: environment
    when:
      message:
        - 'dependency problems - leaving unconfigured|dependency problems prevent configuration'
        - '^Failed dependencies: .* is needed by|nothing provides \S+.* needed by'
    unless:
      nearby: 'script (subprocess )?returned error'
    fallback: true
    cause: >-
      The package needs others that are not installed. `dpkg` and `rpm` do not fetch them, and a package made
      for another release may need some that this one lacks.
    fix: Install the file with `apt` or `dnf`, and check that it is built for this release.
    examples:
      - |
        error: Failed dependencies:
          libshapes.so.1()(64bit) is needed by viewer-1.0.x86_64
    near_misses:
      - 'Error: dependency cycle'

  - id: system/kernel-module-missing
    category: missing-dependency
    blame: environment
    when:
      message: 'Module \S+ not found in directory /lib/modules/'
    cause: >-
      The running kernel has no such module. It was not built for this kernel, the kernel was updated without
      a restart, or this is a container or WSL.
    fix: Compare `uname -r` with the folders in `/lib/modules`; restart, or rebuild the module.
    examples:
      - 'modprobe: FATAL: Module shapes not found in directory /lib/modules/6.1.0-9-amd64'
    near_misses:
      - 'Error: Module shapes not found'

  - id: system/kernel-headers
    category: missing-dependency
    blame: environment
    when:
      message: '/lib/modules/\S+/build/?: No such file|kernel headers for kernel \S+ cannot be found'
    cause: The headers of this kernel are not installed, or those installed are for another version.
    fix: Install the headers that match `uname -r`, restarting first if the kernel was updated.
    examples:
      - 'make[1]: *** /lib/modules/6.1.0-9-amd64/build: No such file or directory.  Stop.'
    near_misses:
      - 'make[1]: *** build: No such file or directory.  Stop.'
