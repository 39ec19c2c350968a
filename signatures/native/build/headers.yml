# C and C++ builds: headers that are missing or do not fit.
format: 1
rules:
  - id: build/header-missing
    category: build
    blame: environment
    when:
      runtime: [native, other]
      message:
        - '^(fatal error: )?(?P<header>[\w./+-]+\.(h|hpp|hh|hxx|cuh|inc)): No such file'
        - '^''(?P<header>[\w./+-]+\.(h|hpp|hh|hxx|cuh|inc))'' file not found'
        - 'C1083: [^:]+: [''"](?P<header>[^''"]+)[''"]'
        - '^''?(?P<header>(?:Q\w+|[A-Za-z]\w+(?:/\w+)+))(?:: No such file or directory compilation terminated|'' file not found)'
    unless:
      message: 'Python\.h'
    fallback: true
    comment: false
    cause: >-
      `{header}` is not on the include path. Its development package or submodule is missing, it has not been
      generated, or it does not exist for this platform or version.
    fix: >-
      Check that the build's prerequisites are installed and its submodules fetched, then configure again in a
      clean folder.
    examples:
      - |
        main.c:1:10: fatal error: shapes.h: No such file or directory
            1 | #include <shapes.h>
              |          ^~~~~~~~~~
        compilation terminated.
      - 'main.c(1): fatal error C1083: Cannot open include file: ''shapes.h'': No such file or directory'
    near_misses:
      - 'main.c:1:1: error: unknown type name ''shape'''

  - id: build/known-header
    category: build
    blame: environment
    when:
      runtime: [native, go, other]
      message:
        - '^(fatal error: )?''?(?P<name>[\w./+-]+\.h)(: No such file|'' file not found)'
    unless:
      nearby: '(?i)(aarch64|arm|mips\w*|riscv64)-\w+-(gnu|musl|android|eabi)\w*-(g|c|ld)|mingw|\bndk\b|android|emscripten'
    lookup:
      package: {key: name, table: debian-headers}
    cause: >-
      `{name}` comes with a library's development files, which the compiler does not find.
    fix: >-
      Install them: `{package}` on Debian and Ubuntu, a `-devel` package on Fedora and its kin. If they are in
      a folder of their own, as with Homebrew, add that to `CPATH`.
    tried:
      - '{package}'
      - '\w-devel\b|brew install|CPATH'
      - 'already (have|installed)|(have|''ve|tried to) (\w+ )?install|(is|are) (\w+ly )?installed'
    examples:
      - 'main.c:1:10: fatal error: zlib.h: No such file or directory'
      - 'main.c:1:10: fatal error: ''uv.h'' file not found'
    near_misses:
      - 'main.c:1:10: fatal error: shapes.h: No such file or directory'

  - id: build/known-header-folder
    category: build
    blame: environment
    when:
      runtime: [native, go, other]
      message:
        - '^(fatal error: )?''?(?P<folder>[\w.+-]+/)[\w./+-]+\.h(pp)?(: No such file|'' file not found)'
    unless:
      nearby: '(?i)(aarch64|arm|mips\w*|riscv64)-\w+-(gnu|musl|android|eabi)\w*-(g|c|ld)|mingw|\bndk\b|android|emscripten'
      message: 'openssl/(engine|core\w*|provider|param\w*)\.h'
    lookup:
      package: {key: folder, table: debian-headers}
    cause: >-
      The headers in `{folder}` come with a library's development files, which the compiler does not find.
    fix: >-
      Install them: `{package}` on Debian and Ubuntu, a `-devel` package on Fedora and its kin. If they are
      under another prefix, as with Homebrew, add its `include` folder to `CPATH`.
    tried:
      - '{package}'
      - '\w-devel\b|brew install|CPATH'
      - 'already (have|installed)|(have|''ve|tried to) (\w+ )?install|(is|are) (\w+ly )?installed'
    examples:
      - 'main.c:1:10: fatal error: openssl/ssl.h: No such file or directory'
      - 'main.c:1:10: fatal error: ''curl/curl.h'' file not found'
    near_misses:
      - 'main.c:1:10: fatal error: shapes/box.h: No such file or directory'
      - 'main.c:1:10: fatal error: openssl/core_names.h: No such file or directory'

  - id: build/c-headers
    category: build
    blame: environment
    when:
      runtime: [native, other]
      message:
        - '^(?P<header>(assert|ctype|errno|inttypes|limits|math|stdio|stdlib|string|time|wchar|sys/types)\.h): No such file'
        - '^''(?P<header>(assert|ctype|errno|inttypes|limits|math|stdio|stdlib|string|time|wchar|sys/types)\.h)'' file not found'
        - 'C1083: [^:]+: [''"](?P<header>(corecrt|crtdbg|stddef|stdio|stdlib|[Ww]indows)\.h)[''"]'
    unless:
      nearby: '(?i)(aarch64|arm|mips\w*|riscv64)-\w+-(gnu|musl|android|eabi)\w*-(g|c|ld)|mingw|\bndk\b|emscripten|wasm|nostdinc|none-eabi|clangd|bindgen'
    cause: >-
      `{header}` belongs to the system's own headers, so the compiler is installed without them or looks for
      an SDK that is gone.
    fix: >-
      On macOS, run `xcode-select --install`. On Linux, install `libc6-dev` (Alpine: `musl-dev`). On Windows,
      add the Windows SDK in Visual Studio's installer.
    tried: 'xcode-select|libc6-dev|musl-dev|build-essential|Windows (\d+ )?SDK'
    examples:
      - 'main.c:1:10: fatal error: ''stdio.h'' file not found'
      - 'main.c(1): fatal error C1083: Cannot open include file: ''stddef.h'': No such file or directory'
    near_misses:
      - 'main.c:1:10: fatal error: shapes.h: No such file or directory'

  - id: build/cxx-headers
    category: build
    blame: environment
    when:
      runtime: [native, other]
      message: '^''(?P<header>algorithm|array|atomic|cassert|cmath|cstddef|cstdint|cstdio|cstdlib|cstring|iostream|memory|new|string|type_traits|utility|vector)'' file not found'
    unless:
      nearby: '(?i)(aarch64|arm|mips\w*|riscv64)-\w+-(gnu|musl|android|eabi)\w*-(g|c|ld)|mingw|\bndk\b|emscripten|\bPods\b|\.m:\d|clangd'
    cause: >-
      Clang finds no C++ standard library. On Linux it takes that of the newest GCC present, whose C++ part
      may not be installed; on macOS, an upgrade can leave the developer tools incomplete.
    fix: >-
      On Linux, install the `g++` of the GCC version that `clang++ -v` selects. On macOS, reinstall the
      Command Line Tools.
    tried: 'libstdc\+\+-\d+-dev|reinstall'
    examples:
      - 'main.c:1:10: fatal error: ''iostream'' file not found'
    near_misses:
      - 'main.c:1:10: fatal error: ''shapes'' file not found'

  - id: build/x86-header
    category: build
    blame: project
    when:
      runtime: [native, other]
      message:
        - '^(?P<header>(cpuid|[a-z]mmintrin|x86intrin|mm_malloc)\.h): No such file'
        - '^''(?P<header>(cpuid|[a-z]mmintrin|x86intrin|mm_malloc)\.h)'' file not found'
    cause: >-
      `{header}` exists only for x86 processors, so x86 code is being compiled for another one, such as ARM.
    fix: >-
      If the project has a build option for this processor, or one that turns SIMD off, use it. Otherwise that
      code needs a guard or a port.
    examples:
      - 'main.c:1:10: fatal error: immintrin.h: No such file or directory'
    near_misses:
      - 'main.c:1:10: fatal error: shapes.h: No such file or directory'

  - id: build/unix-header
    category: build
    blame: project
    when:
      runtime: [native, other]
      message: 'C1083: [^:]+: [''"](?P<header>(unistd|pthread|dlfcn|dirent|strings|getopt|termios|netdb|arpa/inet|netinet/in|sys/(time|mman|socket|wait|ioctl|resource))\.h)[''"]'
    cause: >-
      `{header}` is a POSIX header that Microsoft's compiler does not have, so this code has not been ported
      to it.
    fix: Build under WSL, or use a prebuilt Windows release if there is one.
    tried: '\bWSL|POSIX'
    examples:
      - 'main.c(1): fatal error C1083: Cannot open include file: ''unistd.h'': No such file or directory'
    near_misses:
      - 'main.c(1): fatal error C1083: Cannot open include file: ''shapes.h'': No such file or directory'

  - id: build/linux-header
    category: build
    blame: project
    when:
      runtime: [native, other]
      message: '^''(?P<header>(malloc|endian|byteswap|features|sys/(epoll|eventfd|inotify|prctl|sysinfo|sendfile|timerfd))\.h|bits/stdc\+\+\.h)'' file not found'
      nearby: '(?i)/Users/|darwin|macos|xcode|homebrew'
    comment: false
    cause: >-
      `{header}` comes with Linux or the GNU toolchain. macOS has no such header and no package adds it, so
      this include needs a guard or a portable replacement.
    examples:
      - |
        main.c:1:10: fatal error: 'sys/epoll.h' file not found
        make: *** [/Users/reporter/app/main.o] Error 1
    near_misses:
      - 'main.c:1:10: fatal error: ''shapes.h'' file not found'

  - id: build/musl-backtrace
    category: build
    blame: project
    when:
      runtime: [native, other]
      message:
        - '^(?P<header>execinfo\.h): No such file'
        - '^''(?P<header>execinfo\.h)'' file not found'
      nearby: '(?i)musl|alpine'
    cause: >-
      `{header}` and `backtrace()` are extensions that musl, the C library of Alpine, does not have.
    fix: Turn off the project's backtrace support if it has such an option, or build on a glibc system.
    tried: 'libexecinfo|glibc'
    examples:
      - |
        On Alpine:
        main.c:1:10: fatal error: execinfo.h: No such file or directory
    near_misses:
      - 'main.c:1:10: fatal error: execinfo.h: No such file or directory'

  - id: build/multilib
    category: build
    blame: environment
    when:
      runtime: [native, other]
      message:
        - '^(?P<header>gnu/stubs-32\.h|bits/libc-header-start\.h): No such file'
        - '^''(?P<header>gnu/stubs-32\.h|bits/libc-header-start\.h)'' file not found'
    unless:
      nearby: '(?i)(aarch64|arm|mips\w*|riscv64)-\w+-(gnu|musl|android|eabi)\w*-(g|c|ld)|mingw|\bndk\b|emscripten|wasm|bpf'
    cause: >-
      `{header}` is missing when the C library's headers for the target are not installed, typically in a
      32-bit build (`-m32`) on a 64-bit system.
    fix: >-
      For a 32-bit build, install `gcc-multilib` and `g++-multilib` (Fedora: `glibc-devel.i686`).
    tried: 'multilib|libc6-dev-i386|glibc-devel\.i686'
    examples:
      - 'main.c:1:10: fatal error: bits/libc-header-start.h: No such file or directory'
    near_misses:
      - 'main.c:1:10: fatal error: shapes.h: No such file or directory'

  - id: build/clang-openmp
    category: build
    blame: environment
    when:
      runtime: [native, other]
      message: '^''omp\.h'' file not found|unsupported option ''-fopenmp''|Could NOT find OpenMP|library (not found for -lomp\b|''omp'' not found)'
      nearby: '(?i)clang|''omp\.h''|/Users/|homebrew|darwin'
    cause: Clang needs a separate OpenMP runtime, and Apple's Clang also refuses a plain `-fopenmp`.
    fix: >-
      On macOS, build with Homebrew's `llvm` or `gcc`, or install `libomp` and pass `-Xpreprocessor -fopenmp`
      with its paths. On Debian and Ubuntu, install `libomp-dev`.
    tried: 'libomp|Xpreprocessor|brew install (llvm|gcc)'
    examples:
      - 'clang: error: unsupported option ''-fopenmp'''
      - 'main.c:1:10: fatal error: ''omp.h'' file not found'
    near_misses:
      - 'clang: error: unsupported option ''-fshapes'''

  - id: build/integer-header
    category: build
    blame: project
    when:
      runtime: [native, other]
      message: '''(std::)?u?int(8|16|32|64|ptr)_t'' (does not name a type|has not been declared|was not declared|in namespace ''std'' does not)|unknown type name ''u?int(8|16|32|64)_t'''
    cause: >-
      The file uses fixed-width integers without including their header. Newer compilers, such as GCC 13, no
      longer bring it in through other headers.
    fix: Add `#include <cstdint>` to that file, or `#include <stdint.h>` in C.
    examples:
      - |
        main.cc:1:1: error: 'uint32_t' does not name a type
            1 | uint32_t a; int main(){}
              | ^~~~~~~~
        main.cc:1:1: note: 'uint32_t' is defined in header '<cstdint>'; did you forget to '#include <cstdint>'?
          +++ |+#include <cstdint>
            1 | uint32_t a; int main(){}
    near_misses:
      - 'main.cc:1:1: error: ''shape_t'' does not name a type'

  - id: build/standard-include
    category: build
    blame: project
    when:
      runtime: [native, other]
      message:
        - '''(?P<name>\w+)'' (is not a member of|in namespace) ''std'''
        - 'no (member|template|type) named ''(?P<name>\w+)'' in namespace ''std'''
    lookup:
      header: {key: name, table: cxx-headers}
    cause: >-
      The file uses `std::{name}` without including its header. That compiles only where another header
      happens to bring it in, which changes between compiler versions.
    fix: Add `#include <{header}>` to that file.
    tried: 'add\w* .*include ?<{header}>|missing .*(include|header)'
    examples:
      - 'main.cc:3:5: error: ''numeric_limits'' is not a member of ''std'''
    near_misses:
      - 'main.cc:3:5: error: ''vectr'' is not a member of ''std'''

  - id: build/openssl-opaque
    category: build
    blame: project
    when:
      runtime: [native, other]
      message: 'incomplete (type|typedef|definition of type) ''(const )?(struct )?(DSA|DSA_SIG|RSA|DH|BIGNUM|BIO|X509\w*|SSL\w*|EVP_\w+|HMAC_CTX|ECDSA_SIG|(dsa|rsa|dh|bio|evp_\w+)_st)\b|incomplete type ''?(EVP_\w+|HMAC)_CTX'
    cause: >-
      The code reaches into structures that OpenSSL has kept private since version 1.1, so it was written for
      OpenSSL 1.0.
    fix: Use a newer version of this code, or port it to OpenSSL's accessor functions.
    examples:
      - 'main.c:2:22: error: invalid use of incomplete typedef ''DSA'' {aka ''struct dsa_st''}'
    near_misses:
      - 'main.cc:3:5: error: invalid use of incomplete type ''struct shape'''

  - id: build/boost-io-service
    category: build
    blame: project
    when:
      runtime: [native, other]
      message: 'boost/asio/io_service\.hpp|''io_service'' (in namespace|is not a member of) ''boost::asio''|''boost::asio::io_service'' has not been declared'
    cause: Boost 1.87 removed `asio::io_service`, which this code still uses.
    fix: Build against Boost 1.86 or older until the code moves to `io_context`.
    tried: 'io_context|removed'
    examples:
      - 'main.c:1:10: fatal error: ''boost/asio/io_service.hpp'' file not found'
      - 'main.cc:3:5: error: ''io_service'' in namespace ''boost::asio'' does not name a type'
    near_misses:
      - 'main.c:1:10: fatal error: ''boost/asio.hpp'' file not found'

  - id: build/winsock-order
    category: build
    blame: project
    when:
      runtime: [native, other]
      message: 'C2011: ''(sockaddr|fd_set|timeval|WSAData)'': ''struct'' type redefinition'
    comment: always
    cause: >-
      `windows.h` brings in the old `winsock.h`, which clashes with a `winsock2.h` that is included after it.
    fix: Include `winsock2.h` first, or define `WIN32_LEAN_AND_MEAN`.
    tried: 'WIN32_LEAN_AND_MEAN'
    examples:
      - 'ws2def.h(240): error C2011: ''sockaddr'': ''struct'' type redefinition'
    near_misses:
      - 'main.c(4): error C2011: ''shape'': ''struct'' type redefinition'
