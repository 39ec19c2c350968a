# Operating systems and shells: errors that fit no other file of this folder.
format: 1
rules:
  - id: system/reader-gone
    category: other
    blame: unknown
    when:
      message: 'write (\|1|/dev/std(out|err)): broken pipe|write error: Broken pipe|Broken pipe @ \w+ - <STD'
    fallback: true
    comment: false
    cause: The process that was reading this output has exited, as `head` does once it has enough.
    fix: If it should not have, look for its own error.
    examples:
      - 'Error: write /dev/stdout: broken pipe'
    near_misses:
      - 'Error: write /dev/stdout: bad file descriptor'

  - id: system/package-lock
    category: concurrency
    blame: environment
    when:
      message: 'Could not get lock /var/(?:lib|cache)/(?:dpkg|apt)'
    cause: Another package manager is running, often the automatic updates just after a machine starts.
    fix: Wait for it to end, as with `apt-get -o DPkg::Lock::Timeout=300`. Do not delete the lock file.
    tried: 'unattended|Lock::Timeout'
    examples:
      - 'Error: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 812'
    near_misses:
      - 'Error: Could not open lock file /var/lib/dpkg/lock-frontend'

  - id: system/file-in-two-packages
    category: build
    blame: unknown
    when:
      message: 'trying to overwrite ''[^'']+'', which is also in package|conflicts with file from package'
    cause: >-
      Two packages ship the same file, typically a program's old and new package, or the distribution's and
      the vendor's.
    fix: Remove the one that you no longer need, then install again.
    examples:
      - |
        dpkg: error processing archive /tmp/shapes.deb (--unpack):
         trying to overwrite '/usr/bin/shapes', which is also in package shapes-old 1.0
    near_misses:
      - 'Error: refusing to overwrite the file'

  - id: system/apt-lists-stale
    category: network
    blame: environment
    when:
      message: 'Failed to fetch \S+/pool/\S+\.deb 404 Not Found'
    cause: APT's package lists are older than the mirror, which has since replaced that file.
    fix: >-
      Run `apt-get update` first. In a Dockerfile, put it in the same `RUN` as the install, so that it is not
      cached.
    examples:
      - |
        ```
        E: Failed to fetch http://deb.example.org/pool/main/s/shapes/shapes_1.0_amd64.deb  404  Not Found
        ```
    near_misses:
      - |
        ```
        E: Failed to fetch http://deb.example.org/pool/main/s/shapes/shapes_1.0_amd64.deb  502  Bad Gateway
        ```

  - id: system/repository-key
    category: network
    blame: environment
    when:
      message:
        - 'NO_PUBKEY [0-9A-F]{8}|EXPKEYSIG [0-9A-F]{8}|repository ''[^'']+'' is not signed|GPG check FAILED'
        - 'signature from "[^"]+" is (unknown|marginal) trust|unknown public key [0-9A-F]{8}'
    unless:
      nearby: 'invalid signature was encountered'
    cause: >-
      The signature cannot be checked with the keys on this system. The publisher's key is missing, has
      expired or was replaced.
    fix: Install the current key as the publisher's own instructions describe.
    examples:
      - 'E: The repository ''https://apt.example.org stable InRelease'' is not signed.'
    near_misses:
      - 'E: Unable to locate package shapes'

  - id: system/argument-list
    category: invalid-argument
    blame: project
    when:
      message: '(?i)argument list too long|\bE2BIG\b|The command line is too long|CreateProcess error=206'
    fallback: true
    comment: false
    cause: The program put more on one command line than the system allows, usually a long list of files.
    fix: >-
      Work on fewer files at a time, or from a shorter path. A lasting fix passes the list in a file or in
      batches.
    tried: 'xargs|ARG_MAX|response file'
    examples:
      - 'Error: fork/exec /usr/bin/git: argument list too long'
    near_misses:
      - 'Error: fork/exec /usr/bin/git: invalid argument'

  - id: system/shell-variable-unset
    category: invalid-argument
    blame: unknown
    when:
      message: 'line \d+: \S+: unbound variable|: parameter not set|\[: \S+: unary operator expected'
    fallback: true
    comment: false
    cause: The script counts on a variable or argument that is unset or empty here.
    fix: Set it, or give it a quoted default in the script.
    examples:
      - './setup.sh: line 3: PREFIX: unbound variable'
    near_misses:
      - './setup.sh: line 3: shapes: command not found'

  - id: system/apt-asks-first
    category: invalid-argument
    blame: project
    when:
      message: 'did not complete successfully|returned a non-zero code'
      nearby: 'Do you want to continue\? \[Y/n\] Abort'
    cause: APT asked for confirmation, and a build has nobody to answer.
    fix: Add `-y` to each `install` and `upgrade`.
    examples:
      - |
        Do you want to continue? [Y/n] Abort.
        ERROR: failed to solve: process "/bin/sh -c apt install make" did not complete successfully: exit code: 1
    near_misses:
      - 'ERROR: failed to solve: process "/bin/sh -c make" did not complete successfully: exit code: 2'

  - id: system/cannot-allocate
    category: out-of-memory
    blame: environment
    when:
      message: '(?i)cannot allocate memory|\bENOMEM\b|paging file is too small|Not enough (storage|memory resources) (is|are) available|can''t allocate region|^out of memory, \w+ failed'
    unless:
      runtime: python
      message: 'static TLS|allocate memory for the'
    fallback: true
    comment: false
    cause: >-
      The system refused a request for memory: RAM and swap are exhausted, or a limit on the process or its
      container was reached.
    fix: Reduce the workload or the number of parallel jobs, or raise the limit.
    command: free -h; ulimit -a
    examples:
      - 'Error: fork/exec /usr/bin/git: cannot allocate memory'
    near_misses:
      - 'Error: fork/exec /usr/bin/git: operation timed out'

  - id: system/thread-limit
    category: out-of-memory
    blame: environment
    when:
      message: '(?i)(?:pthread_create|\bfork\b|fork/exec|thread constructor|spawn thread).*Resource temporarily unavailable|failed to create new OS thread|spawn \S* ?EAGAIN'
    fallback: true
    comment: false
    cause: >-
      The system refused another thread or process. A limit for the user or container is reached, or there is
      no memory for its stack.
    fix: >-
      Use fewer workers, or raise `ulimit -u` or the container's limit. If the count keeps growing, they leak.
    examples:
      - 'Error: fork/exec /usr/bin/git: resource temporarily unavailable'
    near_misses:
      - 'Error: read /dev/stdin: resource temporarily unavailable'

  - id: system/killed
    category: out-of-memory
    blame: environment
    when:
      message: 'OOMKilled|(?i:exit(?:ed)?(?: with)? (?:code|status):? 137\b)|Out of memory: Kill(?:ed)? process|\] Error 137\b|\] Killed\b|: signal: killed'
    unless:
      type: CalledProcessError
    fallback: true
    comment: false
    cause: >-
      The process was killed from outside. Most often the system or its container ran out of memory; a time
      limit does it too.
    fix: Look for an out-of-memory line in `dmesg`, then use fewer parallel jobs or allow more memory.
    examples:
      - 'Error: Process completed with exit code 137.'
    near_misses:
      - 'Error: Process completed with exit code 1.'

  - id: system/not-an-archive
    category: data-format
    blame: unknown
    when:
      message:
        - 'not in gzip format|gzip: invalid header|zip: not a valid zip file|invalid gzip header'
        - 'does not look like a tar archive|End-of-central-directory signature not found'
        - 'xz: \S+ File format not recognized|is not a bzip2 file|Unrecognized archive format'
      nearby: '(?i)download|curl|wget|https?://'
    unless:
      runtime: python
    fallback: true
    cause: >-
      The file is not the archive that its name says. After a download, it is usually an error page or a
      redirect that was saved in its place.
    fix: >-
      Look at it with `file`, delete it and download it again; `curl -fL` follows redirects and fails on
      errors.
    examples:
      - 'Error: download failed: gzip: invalid header'
      - 'Error: download failed: tar: This does not look like a tar archive'
    near_misses:
      - 'Error: download failed: gzip: invalid checksum'

  - id: system/saved-error-page
    category: data-format
    blame: environment
    when:
      message: 'line 1: (Not|404:?): (command )?not found|line \d: .?<!(DOCTYPE|doctype) html'
    cause: The file is not the program but a web server's error page, which the download saved in its place.
    fix: >-
      Check the address, as files are sometimes renamed between releases, and download it again; `curl -fL`
      follows redirects and fails on errors.
    examples:
      - './shapes.appimage: line 1: Not: command not found'
    near_misses:
      - './build.sh: line 1: shapes: command not found'

  - id: system/windows-line-endings
    category: data-format
    blame: environment
    when:
      message: '\$''\\r'': command not found|\^M: bad interpreter|env: .?\w+\\r.?: No such file'
    comment: always
    cause: The script has Windows line endings, often because Git converted them on checkout.
    fix: Convert it with `dos2unix`, and check out with `core.autocrlf=false`.
    tried: 'dos2unix|autocrlf|CRLF|line.endings'
    examples:
      - './run.sh: line 2: $''\r'': command not found'
    near_misses:
      - './run.sh: line 2: cmake: command not found'

  - id: system/download-checksum
    category: data-format
    blame: unknown
    when:
      message:
        - 'did not pass the validity check|hash mismatch in fixed-output derivation'
        - '(?i)^SHA-?256 mismatch|computed checksums? did NOT match|does not match expected value expected: '
    fallback: true
    comment: false
    cause: >-
      The download differs from the checksum recorded for it. The file was replaced upstream, the record was
      not updated with the version, or the transfer was damaged.
    fix: >-
      Delete the cached copy and try once more. If it still differs, the recipe's maintainer has to check why.
    examples:
      - '==> ERROR: One or more files did not pass the validity check!'
    near_misses:
      - 'Error: the file is not valid'

  - id: system/package-for-other-release
    category: version-mismatch
    blame: environment
    when:
      message: 'Depends: (?P<package>lib[\w+.-]+) (\([^)]*\) )?but (it is not installable|\d\S* is to be installed)'
    unless:
      message: '\(= '
    cause: >-
      The package needs a version of `{package}` that this system's repositories do not have, so it was
      probably built for another release of the distribution.
    fix: Use the package made for this release, or another format if the project offers one.
    examples:
      - |
        The following packages have unmet dependencies:
         app : Depends: libssl1.1 (>= 1.1.0) but it is not installable
    near_misses:
      - 'E: Unable to locate package shapes'

  - id: system/browser-driver
    category: version-mismatch
    blame: environment
    when:
      message: 'version of ChromeDriver only supports'
    cause: >-
      The installed ChromeDriver is for another version of Chrome, which updates itself.
    fix: >-
      Use the driver that matches the browser's major version; Selenium 4.6 and later fetch one when none is
      on `PATH`.
    examples:
      - 'SessionNotCreatedException: Message: session not created: This version of ChromeDriver only supports Chrome version 114'
    near_misses:
      - 'WebDriverException: Message: chrome not reachable'

  - id: system/pinned-package-gone
    category: version-mismatch
    blame: unknown
    when:
      message: 'Version ''[^'']+'' for ''(?P<package>[\w+.:-]+)'' was not found'
    cause: >-
      The version of `{package}` is pinned, and repositories usually drop a version once an update replaces
      it.
    fix: Pin one that `apt-cache madison` lists, or remove the pin.
    examples:
      - |
        ```
        E: Version '1.2-3' for 'shapes' was not found
        ```
    near_misses:
      - 'E: Unable to locate package shapes'

  - id: system/packages-conflict
    category: version-mismatch
    blame: environment
    when:
      message: 'you have held broken packages'
    fallback: true
    cause: >-
      APT finds no set of versions that fits together, usually because the package or one of the sources is
      meant for another release of the distribution.
    fix: Check the packages that it lists with `apt-cache policy`.
    examples:
      - |
        ```
        E: Unable to correct problems, you have held broken packages.
        ```
    near_misses:
      - 'E: Unable to locate package shapes'

  - id: system/old-bash
    category: version-mismatch
    blame: environment
    when:
      message:
        - '(declare|local): -[Agn]: invalid option|(mapfile|readarray): command not found'
        - 'globstar: invalid shell option name|\$\{\w+(,,|\^\^)\}: bad substitution'
    cause: The script needs Bash 4 or later, and macOS ships 3.2.
    fix: Install a current Bash, and run the script with it.
    examples:
      - './setup.sh: line 3: mapfile: command not found'
    near_misses:
      - './setup.sh: line 3: shapes: command not found'
