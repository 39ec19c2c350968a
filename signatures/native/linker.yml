# Linkers of C and C++ programs.
format: 1
rules:
  - id: linker/library-missing
    category: build
    blame: environment
    when:
      runtime: [native, other]
      message:
        - 'cannot find -l(?P<library>[\w+.:-]*\w)'
        - 'library not found for -l(?P<library>[\w+.-]+)'
        - 'unable to find library -l(?P<library>[\w+.-]+)'
        - '^library ''(?P<library>[\w+.-]+)'' not found'
        - 'LNK1(104|181): [^'']*''(?P<library>[^'']+\.lib)'''
        - '(找不到|kann|ne peut trouver|no se puede encontrar) -l(?P<library>[\w+.-]*\w)'
    unless:
      message: 'crt0\.o'
    fallback: true
    comment: false
    cause: >-
      The linker finds no library `{library}` for this target. Its development package, or the static variant
      for a static build, is missing or off the search path.
    fix: Install or build it, or add its folder to the linker's search path.
    examples:
      - |
        /usr/bin/ld: cannot find -lshapes: No such file or directory
        collect2: error: ld returned 1 exit status
    near_misses:
      - '/usr/bin/ld: cannot open output file app: Is a directory'

  - id: linker/known-library
    category: build
    blame: environment
    when:
      runtime: [native, other]
      message:
        - '(cannot find|unable to find library|library not found for) -l(?P<library>[\w+.-]*\w)'
        - '^library ''(?P<library>[\w+.-]+)'' not found'
    unless:
      nearby: '(?i)(aarch64|arm|mips\w*|riscv64)-\w+-(gnu|musl|android|eabi)\w*-(g|c|ld)|mingw|\bndk\b|emscripten|skipping incompatible|static|Found \w+: /\S+\.so'
    lookup:
      package: {key: library, table: debian-libraries}
    cause: >-
      The linker needs the development files for `-l{library}`; the library that programs run with is not
      enough.
    fix: >-
      Install them: `{package}` on Debian and Ubuntu, a `-devel` package on Fedora and its kin. If they are
      under another prefix, as with Homebrew, add its `lib` folder to `LIBRARY_PATH`.
    tried:
      - '{package}'
      - '\w-devel\b|\bLIBRARY_PATH'
      - 'already (have|installed)|(have|''ve|tried to) (\w+ )?install|(is|are) (\w+ly )?installed'
    examples:
      - |
        /usr/bin/ld: cannot find -lz: No such file or directory
        collect2: error: ld returned 1 exit status
      - 'ld: library not found for -lssl'
    near_misses:
      - |
        /usr/bin/ld: cannot find -lshapes
        collect2: error: ld returned 1 exit status

  - id: linker/android-threads
    category: build
    blame: project
    when:
      runtime: [native, other]
      message: '(cannot find|unable to find library) -l(pthread|rt)\b'
      nearby: '(?i)android|\bndk\b'
    cause: Android has no separate `libpthread` or `librt`; their functions are in its C library.
    fix: Leave `-lpthread` and `-lrt` out when building for Android.
    examples:
      - '/opt/android-ndk/bin/ld: cannot find -lpthread'
    near_misses:
      - |
        /usr/bin/ld: cannot find -lpthread
        collect2: error: ld returned 1 exit status

  - id: linker/static-of-shared
    category: build
    blame: unknown
    when:
      runtime: [native, other]
      message: 'attempted static link of dynamic object'
    cause: The link is fully static (`-static`), but the build found only the shared form of this library.
    fix: Point the build at its `.a` file, or build without static linking.
    examples:
      - |
        /usr/bin/ld: attempted static link of dynamic object `./libshapes.so'
        collect2: error: ld returned 1 exit status
    near_misses:
      - |
        /usr/bin/ld: cannot find -lshapes
        collect2: error: ld returned 1 exit status

  - id: linker/gnu-option
    category: build
    blame: project
    when:
      runtime: [native, other]
      message: '^unknown options?: -{1,2}(no-undefined|as-needed|gc-sections|start-group|whole-archive|version-script|soname|Bsymbolic|Bstatic|export-dynamic|build-id|z\b)'
    comment: false
    cause: The build passes an option of the GNU linker to Apple's, which does not have it.
    fix: That option has to be left out on macOS, in the build files or in `LDFLAGS`.
    examples:
      - 'ld: unknown option: --as-needed'
    near_misses:
      - 'ld: unknown option: -shapes'

  - id: linker/old-binutils
    category: build
    blame: environment
    when:
      runtime: [native, other]
      message: 'unrecognized relocation \(0x2[9ab]\)|unknown type \[0x13\] section .\.relr\.dyn|unable to initialize decompress status for section'
    cause: This file was made by a newer toolchain than the linker that reads it.
    fix: >-
      Update binutils, and check `which -a ld` for an older linker, such as Conda's, ahead of the system's.
    command: ld --version
    examples:
      - |
        /usr/bin/ld: main.o: unrecognized relocation (0x2a) in section `.text'
        collect2: error: ld returned 1 exit status
    near_misses:
      - |
        /usr/bin/ld: cannot find -lshapes
        collect2: error: ld returned 1 exit status

  - id: linker/static-on-macos
    category: build
    blame: caller
    when:
      runtime: [native, other]
      message: 'library not found for -lcrt0\.o|library ''crt0\.o'' not found'
    cause: The build asks for a fully static executable, which macOS does not support.
    fix: Build without `-static`.
    examples:
      - 'ld: library not found for -lcrt0.o'
    near_misses:
      - 'ld: library not found for -lshapes'

  - id: linker/undefined-symbol
    category: build
    blame: unknown
    when:
      runtime: [native, other]
      message: 'undefined reference to [`''"‘]|Undefined symbols for architecture|unresolved external symbol|LNK20(01|19): |未定义的引用|référence indéfinie|[Nn]icht definierter Verweis|referencia a .* sin definir|^undefined symbol: |undefined reference to symbol|symbol\(s\) not found for architecture'
    fallback: true
    comment: false
    cause: >-
      Nothing on the link line defines this symbol. A library or source file is left out, is listed too early,
      is for another architecture, or is another version than its headers.
    fix: >-
      Rebuild in a clean folder. If it persists, check which library should define the symbol, and that this
      copy is the one linked.
    ask: the full link command
    examples:
      - |
        /usr/bin/ld: main.o: in function `main':
        main.c:(.text+0xa): undefined reference to `area'
        collect2: error: ld returned 1 exit status
    near_misses:
      - 'main.c:(.text+0x0): multiple definition of `area'''

  - id: linker/indirect-library
    category: build
    blame: project
    when:
      runtime: [native, other]
      message: 'undefined reference to symbol [`''‘]|DSO missing from command line'
      nearby: 'DSO missing'
    unless:
      message: 'symbol .(pthread_|dl[a-z]+@)'
    cause: >-
      The program uses a library that is linked only through another one, and the linker does not follow such
      links.
    fix: Add the library on the "DSO missing" line to the link command, after the object files.
    examples:
      - |
        /usr/bin/ld: main.o: undefined reference to symbol 'area'
        /usr/bin/ld: ./libshapes.so: error adding symbols: DSO missing from command line
    near_misses:
      - 'main.cc:(.text+0x5): undefined reference to `area'''

  - id: linker/cxx-runtime
    category: build
    blame: unknown
    when:
      runtime: [native, other]
      message: 'undefined reference to .(std::(cout|cerr|ios_base::Init)|_*gxx_personality_v0|operator (new|delete)\b|vtable for _*cxxabiv1)'
    cause: >-
      C++ code is linked without the C++ runtime library, as happens when `gcc` or `cc` does the linking.
    fix: Link with `g++` or `clang++`, or add `-lstdc++` at the end.
    tried: '-lstdc\+\+'
    examples:
      - 'main.cc:(.text+0x5): undefined reference to `std::cout'''
    near_misses:
      - 'main.cc:(.text+0x5): undefined reference to `area'''

  - id: linker/string-abi
    category: build
    blame: unknown
    when:
      runtime: [native, other]
      message: 'undefined reference to .[\w:]+(\[abi:cxx11\]|\(.*std::_*cxx11::)'
    unless:
      message: 'to .std::'
    comment: false
    cause: >-
      The symbol uses GCC's newer `std::string` ABI. If its library is on the link line, that was probably
      built with another `_GLIBCXX_USE_CXX11_ABI` setting or is another version.
    fix: Build both sides with the same compiler and setting.
    examples:
      - 'main.cc:(.text+0x5): undefined reference to `area(std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> >)'''
    near_misses:
      - 'main.cc:(.text+0x5): undefined reference to `area'''

  - id: linker/openmp-runtime
    category: build
    blame: project
    when:
      runtime: [native, other]
      message: 'undefined reference to .(GOMP_|omp_[gs]et_)'
    unless:
      message: '@+G?OMP_'
    cause: Code that was compiled with OpenMP is linked without its runtime.
    fix: Pass `-fopenmp` when linking too.
    examples:
      - 'main.cc:(.text+0x5): undefined reference to `GOMP_parallel'''
    near_misses:
      - 'main.cc:(.text+0x5): undefined reference to `area'''

  - id: linker/iconv
    category: build
    blame: environment
    when:
      runtime: [native, other]
      message: 'undefined reference to .libiconv(_open|_close)?\b|\"_libiconv(_open|_close)?\", referenced'
    comment: always
    cause: >-
      The code was compiled with GNU libiconv's header, as found in Conda or MacPorts, but is not linked with
      that library.
    fix: Link that copy with `-liconv`, or build with it off the include path.
    examples:
      - 'main.cc:(.text+0x5): undefined reference to `libiconv_open'''
    near_misses:
      - 'main.cc:(.text+0x5): undefined reference to `area'''

  - id: linker/versioned-symbol
    category: build
    blame: environment
    when:
      runtime: [native, other]
      message: 'undefined reference to .\S+@+(?P<version>(GLIBC|GLIBCXX|CXXABI|OPENSSL|LIBTIFF|UUID|NCURSES\w*|LIBFFI_BASE)_[\w.]*\w)'
    cause: >-
      A prebuilt library needs `{version}`, and the link uses a copy of its dependency that lacks it.
      Typically Conda's libraries or compilers are mixed with the system's.
    fix: >-
      Take the compiler and all libraries from one source: with Conda, deactivate it and configure in a clean
      folder.
    tried: 'conda deactivate'
    examples:
      - '/usr/bin/ld: libshapes.so: undefined reference to `std::__throw_bad_array_new_length()@GLIBCXX_3.4.29'''
    near_misses:
      - 'main.cc:(.text+0x5): undefined reference to `area'''

  - id: linker/vtable
    category: build
    blame: project
    when:
      runtime: [native, other]
      message: 'undefined reference to .vtable for '
    unless:
      message: 'cxxabiv1|for (std|boost|google|absl|llvm|cv)::'
    cause: >-
      A virtual function of this class is declared, but its definition is not linked. In Qt, the cause is
      often a `Q_OBJECT` class that `moc` has not processed.
    fix: Rebuild in a clean folder, and check that the class's source file is part of the build.
    examples:
      - 'main.cc:(.text+0x5): undefined reference to `vtable for Shape'''
    near_misses:
      - 'main.cc:(.text+0x5): undefined reference to `area'''

  - id: linker/windows-sockets
    category: build
    blame: project
    when:
      runtime: [native, other]
      message: '(undefined reference to .|unresolved external symbol )_*imp_+(WSA[A-Z]\w+|socket|closesocket|htons|getaddrinfo)\b'
    cause: On Windows, the socket functions are in a library of their own, which is not linked.
    fix: Add `ws2_32` to the libraries, after those that use it.
    tried: 'ws2_32'
    examples:
      - 'main.cc:(.text+0x5): undefined reference to `__imp_WSAStartup'''
    near_misses:
      - 'main.cc:(.text+0x5): undefined reference to `area'''

  - id: linker/atomic-library
    category: build
    blame: project
    when:
      runtime: [native, other]
      message: 'undefined reference to .?_*atomic_\w+_(1|2|4|8|16)\b'
    cause: >-
      This processor lacks some atomic instructions, so the compiler calls `libatomic`, which is not linked.
    fix: Add `-latomic` at the end of the link line.
    examples:
      - |
        /usr/bin/ld: main.o: in function `main':
        main.c:(.text+0x14): undefined reference to `__atomic_load_16'
        collect2: error: ld returned 1 exit status
    near_misses:
      - 'main.c:(.text+0x5): undefined reference to `area'''

  - id: linker/system-library
    category: build
    blame: project
    when:
      runtime: [native, other]
      message: 'undefined reference to (symbol )?[`''‘](pthread_(create|join|once|atfork)|dl(open|sym|close|error)|clock_gettime|shm_open|pow|sqrtf?|floor|expf?)[''’@]'
    comment: false
    cause: >-
      This function lives in a separate system library on this platform, and the link line omits it or lists
      it too early.
    fix: >-
      Put the one that applies after the object files: `-pthread`, `-ldl`, `-lrt` or `-lm`.
    examples:
      - |
        /usr/bin/ld: main.o: in function `main':
        main.c:(.text+0x30): undefined reference to `pow'
        collect2: error: ld returned 1 exit status
    near_misses:
      - 'main.c:(.text+0x5): undefined reference to `power'''

  - id: linker/filesystem-library
    category: build
    blame: environment
    when:
      runtime: [native, other]
      message: 'undefined reference to .?std::(experimental::)?filesystem::'
    cause: >-
      GCC keeps `std::experimental::filesystem`, and before version 9 also `std::filesystem`, in a separate
      library.
    fix: >-
      Add `-lstdc++fs` at the end of the link line.
    examples:
      - 'main.cc:(.text+0x5): undefined reference to `std::filesystem::status(std::filesystem::path const&)'''
    near_misses:
      - 'main.cc:(.text+0x5): undefined reference to `shapes::area()'''

  - id: linker/not-position-independent
    category: build
    blame: unknown
    when:
      runtime: [native, other]
      message: 'relocation R_\w+ against .*(can ?not be used|recompile with -fPI[CE])'
    unless:
      nearby:
        - 'crtbeginT|[ "=]-static[ "]|/libc\.a'
        - '/go-link-'
    cause: >-
      An object or static library that was compiled without position-independent code is being linked into a
      shared library or PIE executable.
    fix: Rebuild that object or library with `-fPIC` (in CMake, `-DCMAKE_POSITION_INDEPENDENT_CODE=ON`).
    tried: 'FLAGS.*-fPIC|POSITION_INDEPENDENT_CODE|with-pic|\bhow\b.*fPIC|fPIC.? (flag|option)|(add|need|us)(ed|ing|s)? .{0,20}-fPIC'
    examples:
      - |
        /usr/bin/ld: a.o: relocation R_X86_64_32 against symbol `a' can not be used when making a shared object; recompile with -fPIC
        /usr/bin/ld: failed to set dynamic section sizes: bad value
        collect2: error: ld returned 1 exit status
    near_misses:
      - 'main.c:(.text+0x5): undefined reference to `area'''

  - id: linker/defined-twice
    category: build
    blame: project
    when:
      runtime: [native, other]
      message: 'multiple definition of [`''‘]|LNK2005: .* already defined|^\d* ?duplicate symbols?\b'
    fallback: true
    comment: false
    cause: >-
      Two linked files define this symbol: a definition stands in a header, or one library is linked in twice.
    fix: >-
      Rebuild in a clean folder. If it persists, one of the two definitions has to go or become a declaration.
    examples:
      - '/usr/bin/ld: b.o:(.text+0x0): multiple definition of `area''; a.o:(.text+0x0): first defined here'
    near_misses:
      - 'main.c:(.text+0x5): undefined reference to `count'''

  - id: linker/common-symbol
    category: build
    blame: project
    when:
      runtime: [native, other]
      message: 'multiple definition of [`''‘]\w+[''’]; \S+\(\.bss\+'
    unless:
      nearby: '\.(cpp|cc|cxx)\b'
    cause: >-
      Probably a C header defines this variable without `extern`. GCC merged such copies until version 10,
      which made them an error.
    fix: Add `-fcommon` to `CFLAGS` until the header declares it `extern`.
    tried: '-f(no-)?common'
    examples:
      - '/usr/bin/ld: b.o:(.bss+0x0): multiple definition of `count''; a.o:(.bss+0x0): first defined here'
    near_misses:
      - 'main.cc:(.text+0x5): undefined reference to `area'''

  - id: linker/msvc-runtime
    category: build
    blame: unknown
    when:
      runtime: [native, other]
      message: 'LNK2038: mismatch detected for ''(RuntimeLibrary|_ITERATOR_DEBUG_LEVEL)'''
    cause: >-
      The linked parts were built with different C runtimes: debug and release, or static (`/MT`) and dynamic
      (`/MD`).
    fix: Build all of them, dependencies included, with the same configuration and runtime.
    examples:
      - 'shapes.lib(a.obj) : error LNK2038: mismatch detected for ''RuntimeLibrary'': value ''MT_StaticRelease'' doesn''t match value ''MD_DynamicRelease'''
    near_misses:
      - 'main.obj : error LNK1120: 1 unresolved externals'

  - id: linker/mixed-architectures
    category: build
    blame: environment
    when:
      runtime: [native, other]
      message: 'LNK1112: |file in wrong format|is incompatible with (i386|elf|aarch64)\S* output|building for \S+( Simulator)?,? but (attempting to link|linking in)|Relocations in generic ELF'
    comment: false
    cause: The link mixes files built for different processors or platforms.
    fix: Use dependencies built for the same target, and clear out objects left from another one.
    examples:
      - '/usr/bin/ld: libshapes.a: error adding symbols: file in wrong format'
    near_misses:
      - '/usr/bin/ld: cannot open output file app: Is a directory'

  - id: linker/msvc-older-library
    category: build
    blame: environment
    when:
      runtime: [native, other]
      message: 'C1047: |LNK2038: mismatch detected for ''_MSC_VER'''
    comment: false
    cause: >-
      This library was built with another version of Visual Studio. Objects made with whole-program
      optimisation (`/GL`), or before Visual Studio 2015, link only with that same version.
    fix: Rebuild it with your compiler, or get the build that matches.
    examples:
      - 'LINK : fatal error C1047: The object or library file ''shapes.lib'' was created with an older compiler than other objects'
    near_misses:
      - 'main.obj : error LNK1120: 1 unresolved externals'

  - id: linker/no-main
    category: build
    blame: unknown
    when:
      runtime: [native, other]
      message: 'undefined reference to .(?:main|WinMain(?:@16)?)[''’]|unresolved external symbol _?w?(?:main|WinMain)\b'
    fallback: true
    comment: false
    cause: >-
      A program is being linked from files that have no entry point. Its main file is left out, or this should
      be a library or be compiled with `-c`. On Windows, a console program linked as a windowed one fails so
      too.
    examples:
      - |
        /usr/bin/ld: Scrt1.o: in function `_start':
        (.text+0x17): undefined reference to `main'
        collect2: error: ld returned 1 exit status
    near_misses:
      - 'main.c:(.text+0x17): undefined reference to `main_loop'''

  - id: linker/start-files
    category: build
    blame: environment
    when:
      runtime: [native, other]
      message: 'cannot (?:find|open) S?crt(?:1|i|n|0|begin\w*)\.o'
    cause: >-
      The C library's start-up files for this target are not installed, or a cross-compiler was not told where
      its system root is.
    fix: >-
      Install the C library's development package for the target (on Debian and Ubuntu, `libc6-dev`, or
      `gcc-multilib` for `-m32`), or pass `--sysroot`.
    tried: 'multilib|libc6-dev|--sysroot'
    examples:
      - |
        /usr/bin/ld: cannot find crti.o: No such file or directory
        collect2: error: ld returned 1 exit status
    near_misses:
      - |
        /usr/bin/ld: cannot find main.o: No such file or directory
        collect2: error: ld returned 1 exit status

  - id: linker/output-in-use
    category: filesystem
    blame: environment
    when:
      runtime: [native, other]
      message: 'LNK1168: |LNK1104: cannot open file ''[^'']+\.exe''|cannot open output file \S+\.exe: Permission denied'
    cause: >-
      Windows does not let the linker replace a program that is still running, or that a virus scanner has
      open.
    fix: End that process and build again.
    examples:
      - 'LINK : fatal error LNK1168: cannot open app.exe for writing'
    near_misses:
      - 'LINK : fatal error LNK1104: cannot open file ''shapes.lib'''

  - id: linker/lto-version
    category: build
    blame: environment
    when:
      runtime: [native, other]
      message: 'bytecode stream .*generated with (?:LTO version|GCC compiler older)|Invalid record \(Producer: ''LLVM|Unknown attribute kind \(\d+\) \(Producer'
    cause: >-
      An object file or a static library holds link-time-optimisation code from another compiler version
      than the linker's, and only that version can read it.
    fix: Make sure that one compiler both builds and links it, or build without `-flto`.
    tried: 'fno-lto|distclean|(disabl|without|turn\w* off)\w* lto'
    examples:
      - 'lto1: fatal error: bytecode stream in file ''libshapes.a'' generated with LTO version 9.0 instead of the expected 12.0'
    near_misses:
      - 'lto1: fatal error: no input files'

  - id: linker/too-large
    category: build
    blame: unknown
    when:
      runtime: [native, other]
      message: 'relocation truncated to fit|relocation R_\w+ out of range|LNK1248: |LNK1189: |C1128: |too many sections|region `?''?\w+'' overflowed'
    fallback: true
    comment: false
    cause: >-
      The code or data has outgrown a limit of the file format, the addressing mode or the device's memory.
    fix: Build with optimisation and without debug information, or leave out features or GPU architectures.
    examples:
      - 'main.cc : fatal error C1128: number of sections exceeded object file format limit: compile with /bigobj'
    near_misses:
      - 'main.cc:3:5: error: expected '';'' before ''}'' token'

  - id: linker/framework-missing
    category: build
    blame: unknown
    when:
      runtime: [native, other]
      message:
        - '^framework not found (?P<name>\w+)'
        - '^framework ''(?P<name>\w+)'' not found'
    fallback: true
    comment: false
    cause: >-
      The linker finds no `{name}` framework. It is not in this SDK, or is a dependency that has not been
      built; with CocoaPods, that happens when the project is opened in place of the workspace.
    examples:
      - 'ld: framework not found Shapes'
    near_misses:
      - 'ld: unknown option: -shapes'

  - id: linker/not-installed
    category: missing-dependency
    blame: environment
    when:
      message: 'invalid linker name in argument|^cannot find ''ld''|Executable "(ld|lld|ld\.lld|lld-link|link)" doesn''t exist'
    cause: >-
      The compiler cannot find the linker. With `-fuse-ld=`, it is the one named there, such as lld or mold,
      that is missing.
    fix: Install it, or remove that option from the build's settings.
    examples:
      - 'clang: error: invalid linker name in argument ''-fuse-ld=lld'''
      - 'collect2: fatal error: cannot find ‘ld’'
    near_misses:
      - 'collect2: error: ld returned 1 exit status'

  - id: linker/not-an-object
    category: build
    blame: unknown
    when:
      message:
        - '(?i)file format not recognized|file not recognized: file truncated|^unknown file type'
        - '^ld returned 1'
      nearby:
        - '(?i)\bld(\.\w+)?:.{0,200}(file format not recognized|unknown file type)'
        - '(?i)file not recognized: file (truncated|format not recognized)'
    fallback: true
    comment: false
    cause: >-
      The file is not an object or library for this target. It was built for another system, left incomplete,
      or is a Git LFS pointer or a symbolic link saved as text.
    fix: Look at it with `file`, then rebuild it or fetch it again.
    examples:
      - '/usr/bin/ld: libshapes.so: file format not recognized; treating as linker script'
      - |
        /usr/bin/ld:./libshapes.so: file format not recognized; treating as linker script
        /usr/bin/ld:./libshapes.so:1: syntax error
        collect2: error: ld returned 1 exit status
    near_misses:
      - 'collect2: error: ld returned 1 exit status'
