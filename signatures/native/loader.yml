# Dynamic loaders: binaries and libraries that do not fit the system they run on.
format: 1
rules:
  - id: loader/shared-library
    category: missing-dependency
    blame: environment
    when:
      message:
        - 'error while loading shared libraries: (?P<library>[^\s:]+\.so[^\s:]*): cannot open shared object'
        - 'Error loading shared library (?P<library>[^\s:]+): No such file'
        - '(?P<library>lib[\w+.-]+\.so[\d.]*): cannot open shared object file: No such'
    unless:
      runtime: [python, julia]
      message: 'lib(cu(da|dnn|blas|fft|rand|solver|sparse|pti)|nccl|nvidia|nvrtc)'
    fallback: true
    cause: >-
      The loader finds no `{library}`. It is not installed, is installed in a version with another file name,
      or lies outside the library search path.
    fix: >-
      Install the package that provides exactly this file, or add its folder to `LD_LIBRARY_PATH`. A binary
      made for another distribution may need rebuilding.
    tried: 'LD_LIBRARY_PATH|\bldconfig\b|\brpath\b|flatpak|/snap/|appimage'
    ask: the output of `ldd` on the binary, and how it was installed
    examples:
      - './app: error while loading shared libraries: libshapes.so: cannot open shared object file: No such file or directory'
    near_misses:
      - './app: error while loading shared libraries: libshapes.so: file too short'

  - id: loader/known-shared-library
    category: missing-dependency
    blame: environment
    when:
      message:
        - '(?P<library>lib[\w+.-]+\.so[\d.]*): cannot open shared object'
        - 'Error loading shared library (?P<library>lib[\w+.-]+\.so[\d.]*): No such'
    unless:
      runtime: [python, julia]
      nearby: '(?i)nixos|/nix/store'
    lookup:
      package: {key: library, table: debian-shared-libraries}
    cause: >-
      The program expects the system to provide `{library}`, and it is not installed for this program's
      architecture.
    fix: >-
      Install it: on Debian and Ubuntu, the package is `{package}`.
    tried:
      - 'install .*{package}'
      - 'already (have|installed)|(have|''ve|tried to) (\w+ )?install|(is|are) (\w+ly )?installed'
    examples:
      - './app: error while loading shared libraries: libnss3.so: cannot open shared object file: No such file or directory'
    near_misses:
      - './app: error while loading shared libraries: libshapes.so.1: cannot open shared object file: No such file or directory'

  - id: loader/library-version
    category: missing-dependency
    blame: environment
    when:
      message:
        - '(?P<library>lib(ssl|crypto|boost_\w+|icu\w+|protobuf|hwloc|ffi|tinfo|ncursesw?|readline|png12|av(codec|format|util)|opencv_\w+|webkit2gtk-4\.0|fmt|spdlog|absl_\w+|miniupnpc|sodium)\.so\.\d[\d.]*): cannot open shared object'
        - 'Error loading shared library (?P<library>lib(ssl|crypto|boost_\w+|icu\w+|protobuf|hwloc|ffi|tinfo|ncursesw?|readline|png12|av(codec|format|util)|opencv_\w+|webkit2gtk-4\.0|fmt|spdlog|absl_\w+|miniupnpc|sodium)\.so\.\d[\d.]*): No such'
    unless:
      runtime: [python, julia]
    cause: >-
      The program was linked against `{library}`. That library changes its file name between releases, so
      another version of it does not count.
    fix: >-
      Install the package with exactly this file if your distribution has one. Otherwise the program has to be
      built on this release of the system, or with that library linked statically. A symlink to another
      version can crash it.
    tried: 'rebuil[dt]|recompil|\bbreaks?\b|static'
    examples:
      - './app: error while loading shared libraries: libssl.so.1.1: cannot open shared object file: No such file or directory'
    near_misses:
      - './app: error while loading shared libraries: libshapes.so.1: cannot open shared object file: No such file or directory'

  - id: loader/partial-upgrade
    category: missing-dependency
    blame: environment
    when:
      message:
        - 'error while loading shared libraries: (?P<library>lib[\w+.-]+\.so\.\d[\d.]*): cannot open shared object'
        - 'CANNOT LINK EXECUTABLE \S+ library "(?P<library>lib[\w+.-]+\.so[\d.]*)" not found'
      nearby: '(?i)\b(pacman|yay|paru|arch ?linux|manjaro|termux)\b|CANNOT LINK'
    unless:
      runtime: [python, julia]
    cause: >-
      The program was built against another version of the library than is installed, so `{library}` is not
      there. With rolling packages, that happens when only some of them are upgraded.
    fix: >-
      Upgrade all packages together (`pacman -Syu` on Arch, `pkg upgrade` in Termux), and rebuild whatever you
      built yourself. If it persists, the package needs a rebuild by its packager.
    tried: '-Syy?u\b|pkg up(grade|date)|rebuil[dt]'
    examples:
      - |
        $ pacman -S shapes
        $ shapes
        shapes: error while loading shared libraries: libdraw.so.2: cannot open shared object file: No such file or directory
      - 'Error: CANNOT LINK EXECUTABLE "shapes": library "libdraw.so.2" not found'
    near_misses:
      - 'shapes: error while loading shared libraries: libdraw.so.2: cannot open shared object file: No such file or directory'

  - id: loader/after-install
    category: missing-dependency
    blame: environment
    when:
      message: 'error while loading shared libraries: (?P<library>lib[\w+.-]+\.so[\d.]*): cannot open shared object'
      nearby: 'sudo (make|ninja( -C \S+)?) install|sudo cmake --install'
    unless:
      runtime: [python, julia]
    fallback: true
    cause: >-
      If `{library}` was just installed, the loader's cache does not list it yet, or its folder is not
      searched.
    fix: >-
      Run `sudo ldconfig`. If that is not enough, add the library's folder to a file in `/etc/ld.so.conf.d`
      first.
    tried: 'ldconfig|LD_LIBRARY_PATH'
    examples:
      - |
        $ sudo make install
        $ app
        ./app: error while loading shared libraries: libshapes.so.1: cannot open shared object file: No such file or directory
    near_misses:
      - './app: error while loading shared libraries: libshapes.so.1: cannot open shared object file: No such file or directory'

  - id: loader/executable-stack
    category: unsupported
    blame: project
    when:
      message: 'cannot enable executable stack as shared object requires'
    comment: false
    cause: >-
      This library is marked as needing an executable stack, often only because an assembly file lacks a note.
      SELinux can refuse that, and so does glibc 2.41 or later for a library that is loaded at run time.
    fix: Whoever builds it can link with `-Wl,-z,noexecstack`; a newer release may have done so.
    tried: 'execstack|GNU.stack|SELinux'
    examples:
      - 'ImportError: libshapes.so: cannot enable executable stack as shared object requires: Invalid argument'
    near_misses:
      - './app: error while loading shared libraries: libshapes.so: cannot open shared object file: No such file or directory'

  - id: loader/noexec-mount
    category: filesystem
    blame: environment
    when:
      message: 'failed to map segment from shared object'
    cause: >-
      The library could not be mapped as code. Usually it lies on a file system mounted `noexec`, as `/tmp`
      often is; a tight memory limit does it too.
    fix: >-
      Keep it in a folder where programs may run; if it is unpacked at start, point `TMPDIR` (in Java,
      `java.io.tmpdir`) there.
    tried: 'noexec|TMPDIR='
    examples:
      - './app: error while loading shared libraries: libz.so.1: failed to map segment from shared object'
    near_misses:
      - './app: error while loading shared libraries: libshapes.so: cannot open shared object file: No such file or directory'

  - id: loader/glibc-on-musl
    category: unsupported
    blame: environment
    when:
      message: 'Error loading shared library ld-linux\S+ No such|Error relocating \S+ (_*\w+_chk|gnu_get_libc_version|fcntl64|_*strdup): symbol not found'
    cause: The binary was built for glibc, and this system uses musl, as Alpine does.
    fix: Use a musl build, or an image based on glibc, such as Debian's.
    tried: 'gcompat|libc6-compat'
    examples:
      - 'Error: Error loading shared library ld-linux-x86-64.so.2: No such file or directory (needed by /app/shapes.node)'
    near_misses:
      - './app: error while loading shared libraries: libshapes.so: cannot open shared object file: No such file or directory'

  - id: loader/visual-c-runtime
    category: missing-dependency
    blame: environment
    when:
      message: '(?i)because (?P<library>(vcruntime|msvcp|vcomp|concrt)140\w*\.dll) (was not found|is missing)'
    unless:
      message: '(?i)d\.dll'
    cause: >-
      `{library}` is part of Microsoft's Visual C++ runtime, which Windows does not include.
    fix: Install the current Visual C++ Redistributable from Microsoft, for the program's architecture.
    tried: 'redist'
    examples:
      - 'The code execution cannot proceed because VCRUNTIME140_1.dll was not found.'
    near_misses:
      - 'The code execution cannot proceed because shapes.dll was not found.'

  - id: loader/mingw-runtime
    category: missing-dependency
    blame: environment
    when:
      message: 'because (?P<library>lib(gcc_s_\w+-1|stdc\+\+-6|winpthread-1|gomp-1)\.dll) (was not found|is missing)'
    cause: >-
      `{library}` is part of the MinGW compiler's runtime, and is neither beside the program nor on the
      `PATH`.
    fix: Put the compiler's `bin` folder on the `PATH`, or ship that file with the program.
    examples:
      - 'The code execution cannot proceed because libwinpthread-1.dll was not found.'
    near_misses:
      - 'The code execution cannot proceed because shapes.dll was not found.'

  - id: loader/dll-missing
    category: missing-dependency
    blame: unknown
    when:
      message: '(?i)because (?P<library>[\w+.-]+\.dll) (was not found|is missing)'
    fallback: true
    comment: false
    cause: >-
      Windows looks for `{library}` beside the program and on the `PATH`. The archive was not unpacked whole,
      or the file was left out of it.
    examples:
      - 'The code execution cannot proceed because shapes.dll was not found.'
    near_misses:
      - 'Error: the shape has no corners'

  - id: loader/old-glibc
    category: version-mismatch
    blame: environment
    when:
      message: '(?P<version>GLIBC_2[\d.]+)''? not found'
    cause: >-
      The binary was built on a system with a newer C library: it needs `{version}`, which this one lacks.
    fix: >-
      Build it on this machine, or use a static build, a container or a newer distribution. Replacing the
      system's glibc by hand can break the system.
    tried: 'manylinux|minimum (required|glibc|version)|objdump|readelf|(newer|older|old) glibc|glibc.* too (old|new)|\bmusl\b|static(ally)?.(link|binary|build)'
    command: ldd --version
    examples:
      - './app: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34'' not found (required by ./app)'
    near_misses:
      - './app: /lib/libstdc++.so.6: version `GLIBCXX_3.4.30'' not found (required by ./app)'

  - id: loader/old-libstdcxx
    category: version-mismatch
    blame: environment
    when:
      message: '(?P<version>(GLIBCXX|CXXABI)_[\d.]+)''? not found'
    unless:
      runtime: julia
    cause: >-
      The `libstdc++` that gets loaded is older than the compiler that built the binary, and lacks
      `{version}`.
    fix: >-
      Update the copy at the path shown (in Conda, the `libstdcxx-ng` package), or build with this system's
      compiler.
    tried: 'manylinux|(tried|trying) to (compile|build)|install .*libstdcxx-ng'
    examples:
      - './app: /lib/libstdc++.so.6: version `GLIBCXX_3.4.30'' not found (required by ./app)'
    near_misses:
      - './app: /lib/libc.so.6: version `GLIBC_2.34'' not found (required by ./app)'

  - id: loader/symbol-at-run-time
    category: version-mismatch
    blame: environment
    when:
      message: 'symbol lookup error: .*undefined symbol|\.so[\d.]*: undefined symbol: |Error relocating \S+ .*symbol not found|cannot locate symbol "|^Symbol not found: _'
    unless:
      runtime: [python, julia]
    fallback: true
    comment: false
    cause: >-
      A library found at run time lacks a symbol that the binary expects, usually because it is another
      version than the one it was built against.
    fix: >-
      Look for a second or older copy on the library path, and rebuild against the libraries of the target
      system.
    examples:
      - './app: symbol lookup error: ./app: undefined symbol: area'
    near_misses:
      - 'main.c:(.text+0x5): undefined reference to `area'''

  - id: loader/android-api-level
    category: version-mismatch
    blame: environment
    when:
      message: 'cannot locate symbol "(?P<name>s?rand|log2f?|atof|strtof|signal|stpcpy|std(in|out|err)|getrandom|aligned_alloc|posix_memalign|__register_atfork|__\w+_chk)" referenced by'
    cause: >-
      This device's C library has no `{name}`. The native library was probably built for a newer Android API
      level than the device has.
    fix: >-
      Build it for the oldest API level that the app supports (`ANDROID_PLATFORM` in CMake, `APP_PLATFORM` in
      `ndk-build`).
    tried: '(ANDROID|APP)_PLATFORM'
    examples:
      - 'java.lang.UnsatisfiedLinkError: dlopen failed: cannot locate symbol "srand" referenced by "libshapes.so"...'
    near_misses:
      - 'java.lang.UnsatisfiedLinkError: dlopen failed: cannot locate symbol "shape_area" referenced by "libshapes.so"...'

  - id: loader/newer-macos
    category: version-mismatch
    blame: environment
    when:
      message:
        - 'Symbol not found: _(clock_gettime|getentropy|_*chkstk_darwin|_*darwin_check_fd_set_overflow)\b|Symbol not found: .*(which was built for (Mac OS X|macOS|iOS)|Expected in: (<[\w-]+> )?/(usr/lib|System)/)'
        - 'built for (macOS|iOS) \S+ which is newer than running OS|load command 0x[0-9A-Fa-f]+ is unknown'
        - 'Library not loaded: ''?/System/Library/(Private)?Frameworks/'
    cause: >-
      The binary uses something that this version of the operating system does not have, so it was probably
      built for another release.
    fix: Use a build for this version, or rebuild with a matching deployment target.
    tried: 'not available (in|on)|deployment.target'
    command: sw_vers
    examples:
      - 'dyld: Symbol not found: _aligned_alloc Referenced from: /opt/app Expected in: /usr/lib/libSystem.B.dylib'
      - 'dyld: cannot load ''shapes'' (load command 0x80000034 is unknown)'
    near_misses:
      - 'dyld: Symbol not found: _area Referenced from: /opt/app Expected in: /opt/libshapes.dylib'

  - id: loader/dylib-not-loaded
    category: missing-dependency
    blame: environment
    when:
      message: 'Library not loaded: ''?([^\s'']+)'
    unless:
      runtime: julia
      message: 'code signature|incompatible architecture|Incompatible library version'
    fallback: true
    comment: false
    cause: >-
      macOS cannot load this library from the path recorded in the binary. It is not installed or bundled
      there, or an upgrade has replaced it with another version.
    fix: Install that library, or reinstall or rebuild the program against the present one.
    ask: the output of `otool -L` on the binary
    examples:
      - 'dyld[412]: Library not loaded: @rpath/libshapes.1.dylib'
    near_misses:
      - 'dyld[412]: Symbol not found: _area'

  - id: loader/homebrew-library
    category: missing-dependency
    blame: unknown
    when:
      message: 'Library not loaded: ''?(/opt/homebrew|/usr/local)/(opt|Cellar)/(?P<formula>[\w@.+-]+)/'
    unless:
      runtime: [python, julia]
      message: 'code signature|incompatible architecture'
      nearby: '\.app/Contents'
    cause: >-
      The program is linked against Homebrew's `{formula}`, which is not installed here or has been upgraded
      to an incompatible version.
    fix: >-
      If the program came from Homebrew or was built on this machine, reinstall or rebuild it. If it is a
      downloaded release, it should have bundled that library.
    tried: 'brew reinstall'
    examples:
      - 'dyld[412]: Library not loaded: /opt/homebrew/opt/icu4c/lib/libicuuc.73.dylib'
    near_misses:
      - 'dyld[412]: Library not loaded: @rpath/libshapes.1.dylib'

  - id: loader/mac-architecture
    category: unsupported
    blame: environment
    when:
      message: 'incompatible architecture \(have ''?(?P<found>\w+)'
    unless:
      runtime: python
    cause: >-
      This library is built for `{found}`, and the process runs as another architecture. That happens when
      Intel and Apple silicon installations are mixed, as through a terminal under Rosetta.
    fix: Reinstall or rebuild it from a shell of the same architecture as the program.
    command: uname -m
    examples:
      - 'Error: dlopen(/app/shapes.node, 0x0001): tried: ''/app/shapes.node'' (mach-o file, but is an incompatible architecture (have ''x86_64'', need ''arm64''))'
    near_misses:
      - 'Error: the shape has no corners'

  - id: loader/interpreter-missing
    category: missing-dependency
    blame: unknown
    when:
      message: 'cannot execute: required file not found|^exec user process caused:? "?no such file|^exec /\S+: no such file or directory'
    cause: >-
      What is missing is probably the file's interpreter. For a script, that is its `#!` line, which Windows
      line endings also break; for a binary, it is the loader, as with a glibc build on Alpine, NixOS or
      `scratch`.
    fix: >-
      `file` shows which it is. Convert a script to Unix line endings; for a binary, use a static build or a
      matching system.
    tried: 'dos2unix|CRLF|line endings|CGO_ENABLED=0|nix-ld'
    examples:
      - 'exec /entrypoint.sh: no such file or directory'
      - 'bash: ./app: cannot execute: required file not found'
    near_misses:
      - 'bash: ./app: Permission denied'

  - id: loader/appimage-fuse
    category: missing-dependency
    blame: environment
    when:
      message: 'error loading libfuse\.so\.2'
    cause: This AppImage needs FUSE 2, which current distributions no longer install by default.
    fix: >-
      Install `libfuse2` (`libfuse2t64` since Ubuntu 24.04), or start it with `--appimage-extract-and-run`.
    tried: 'libfuse2|extract-and-run'
    examples:
      - 'dlopen(): error loading libfuse.so.2'
    near_misses:
      - './app: error while loading shared libraries: libshapes.so: cannot open shared object file: No such file or directory'

  - id: loader/wrong-architecture
    category: unsupported
    blame: environment
    when:
      message: '(?i)exec format error|cannot execute binary file|Bad CPU type in executable|wrong ELF class|invalid ELF header|\d: \S*ELF\S*: not found|is 32-bit instead of 64-bit|is 64-bit instead of 32-bit'
    unless:
      message: 'modprobe|insmod|insert module'
      nearby: '(?i)\bmake(\[\d+\])?: \*\*\*|ninja: build stopped|cross.?compil|\bFAILED: '
    cause: >-
      The file is not a binary for this processor and operating system. It was built for another one, or is a
      damaged download or a script without a `#!` line.
    fix: Compare `file` on it with `uname -sm`, and get the matching build.
    tried: 'uname -|cross.?compil|ELF (32|64)-bit'
    examples:
      - 'bash: ./app: cannot execute binary file: Exec format error'
    near_misses:
      - 'bash: ./app: Permission denied'
      - |
        /bin/sh: line 1: build/bin/generate: cannot execute binary file: Exec format error
        make[2]: *** [Makefile:40: tables.c] Error 126

  - id: loader/static-tls
    category: missing-dependency
    blame: environment
    when:
      message: 'cannot allocate memory in static TLS block|cannot load any more object with static TLS'
    cause: >-
      This library needs thread-local space that is set aside at start-up, and libraries loaded before it have
      used it up.
    fix: Load it earlier, or name it in `LD_PRELOAD`.
    examples:
      - 'OSError: /usr/lib/aarch64-linux-gnu/libgomp.so.1: cannot allocate memory in static TLS block'
    near_misses:
      - 'OSError: cannot allocate memory'

  - id: loader/text-relocations
    category: missing-dependency
    blame: unknown
    when:
      message: has text relocations
    comment: false
    cause: >-
      The library holds code that is not position-independent, which Android refuses to load for apps that
      target API 23 or later.
    fix: Use a newer build of that library; whoever builds it needs `-fPIC` and a current NDK.
    tried: 'targetSdk'
    examples:
      - 'java.lang.UnsatisfiedLinkError: dlopen failed: /data/app/lib/arm/libshapes.so: has text relocations'
    near_misses:
      - 'java.lang.UnsatisfiedLinkError: no shapes in java.library.path'

  - id: loader/windows-bad-image
    category: unsupported
    blame: environment
    when:
      message: '(?i)0xc000007b|is not a valid Win32 application'
    unless:
      runtime: python
    fallback: true
    comment: false
    cause: >-
      The program, or a DLL that it loads, is for another architecture, as when 32-bit and 64-bit files are
      mixed, or is not a Windows binary at all.
    fix: Use files of one architecture, and check the `PATH` for other copies of its DLLs.
    tried: '(32|64).bit (version|build|dll)|Dependency ?Walker'
    examples:
      - 'Error: The application was unable to start correctly (0xc000007b).'
    near_misses:
      - 'Error: The application was unable to start correctly (0xc0000022).'

  - id: loader/windows-dll-status
    category: missing-dependency
    blame: environment
    when:
      message: '(?i)0xc0000135|-1073741515\b|\b3221225781\b|STATUS_DLL_NOT_FOUND'
    fallback: true
    cause: This status means that Windows could not find a DLL that the program needs.
    fix: Start the program from Explorer, where a dialogue names the DLL, and put its folder on the `PATH`.
    tried: '\w\.dll'
    examples:
      - 'Error: Process completed with exit code -1073741515.'
    near_misses:
      - 'Error: Process completed with exit code -1073741510.'

  - id: loader/windows-entry-point
    category: version-mismatch
    blame: environment
    when:
      message: '(?i)0xc0000139|-1073741511\b|STATUS_ENTRYPOINT_NOT_FOUND|procedure entry point .* could not be located'
    fallback: true
    cause: >-
      A DLL was found, but in a version that lacks a function that the program needs. Another program's copy
      comes first on the `PATH`, or this Windows is older than the build supports.
    fix: Look for other copies with `where` and the DLL's name.
    examples:
      - 'Error: Process completed with exit code -1073741511.'
    near_misses:
      - 'Error: Process completed with exit code -1073741510.'

  - id: loader/no-uuid
    category: version-mismatch
    blame: project
    when:
      message: 'missing LC_UUID load command'
    cause: macOS 26 refuses binaries without a UUID, which Go's own linker left out before Go 1.24.
    fix: If it is a Go program, rebuild it with a current Go.
    examples:
      - 'dyld[412]: missing LC_UUID load command in /opt/shapes'
    near_misses:
      - 'dyld[412]: Symbol not found: _area'

  - id: loader/code-signature
    category: missing-dependency
    blame: unknown
    when:
      message:
        - 'Code Signature Invalid|code signature.* not valid for use in process|(missing|invalid) code signature'
        - 'code signature invalid|have different Team IDs'
    fallback: true
    cause: >-
      macOS rejects a code signature. The file was changed after signing, is a download that was not
      notarised, or is a library that the program's own team did not sign.
    fix: Delete the program and install it afresh. If that does not help, its publisher has to sign it again.
    examples:
      - |
        dyld[412]: Library not loaded: @rpath/libshapes.dylib
          Reason: tried: '/opt/libshapes.dylib' (code signature in <A> '/opt/libshapes.dylib' not valid for use in process)
    near_misses:
      - 'dyld[412]: Symbol not found: _area'

  - id: loader/other-library-version
    category: version-mismatch
    blame: environment
    when:
      message: 'version .(?P<version>[A-Za-z][\w.]*_[\w.]*\w)'' not found \(required by'
    unless:
      message: 'GLIBC|CXXABI'
    fallback: true
    cause: >-
      The library that gets loaded lacks `{version}`, so it is older than the one that the binary was built
      against, or is another distribution's variant.
    fix: Check with `ldd` which copy is used; Conda or `LD_LIBRARY_PATH` may put another first.
    examples:
      - './app: /usr/lib/libcurl.so.4: version `CURL_OPENSSL_3'' not found (required by ./app)'
    near_misses:
      - './app: /lib/libc.so.6: version `GLIBC_2.34'' not found (required by ./app)'

  - id: loader/library-cut-short
    category: missing-dependency
    blame: environment
    when:
      message: '\.so[\d.]*: file too short'
    fallback: true
    cause: >-
      The file is empty or only a few bytes long. Usually it is a symbolic link that was saved as text, or was
      left by an interrupted copy.
    fix: Look at it with `ls -l`, and unpack or install it again.
    examples:
      - './app: error while loading shared libraries: /opt/libshapes.so.1: file too short'
    near_misses:
      - './app: error while loading shared libraries: libshapes.so.1: cannot open shared object file'

  - id: loader/nixos
    category: unsupported
    blame: environment
    when:
      message: 'Could not start dynamically linked executable|NixOS cannot run dynamically linked'
    cause: NixOS has no loader at the path that ordinary Linux binaries expect.
    fix: Use the program's Nix package or a static build, or enable `programs.nix-ld`.
    examples:
      - |
        ```
        Could not start dynamically linked executable: ./shapes
        NixOS cannot run dynamically linked executables
        ```
    near_misses:
      - 'Error: Could not start the executable'

  - id: loader/cpu-level
    category: unsupported
    blame: environment
    when:
      message: 'CPU does not support x86-64-v[234]|CPU ISA level is lower than required'
    cause: The binary needs instructions that this CPU lacks, or that the virtual machine hides.
    fix: Give a virtual machine the host's CPU type, or use a build for older CPUs.
    examples:
      - 'Fatal glibc error: CPU does not support x86-64-v2'
    near_misses:
      - 'Error: CPU not found'

  - id: loader/page-size
    category: unsupported
    blame: environment
    when:
      message: 'Unsupported system page size|^Aborted|^Segmentation fault|memory allocation of \d+ bytes failed'
      nearby: 'jemalloc.?: Unsupported system page size'
    cause: >-
      The program's jemalloc was built for smaller memory pages than this kernel uses, as on the Raspberry Pi
      5 and Asahi Linux.
    fix: Build it on this machine, or with a larger page size (`--with-lg-page=16`).
    examples:
      - |
        <jemalloc>: Unsupported system page size
        Aborted (core dumped)
    near_misses:
      - 'Aborted (core dumped)'
