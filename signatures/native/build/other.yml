# C and C++ builds: errors that fit no other file of this folder.
format: 1
rules:
  - id: build/compiler-killed
    category: out-of-memory
    blame: environment
    when:
      runtime: [native, other]
      message: '[Kk]illed signal terminated program (cc1|lto1)|internal compiler error: Killed|virtual memory exhausted|unable to execute command: Killed|ld terminated with signal 9|C1060: |cc1plus: out of memory|^out of memory allocating \d+ bytes|failed: \(Killed\)|rustc .*\(signal: 9, SIGKILL: kill\)|LLVM ERROR: out of memory'
    cause: The compiler or linker most likely ran out of memory, as parallel jobs multiply its use.
    fix: Build with fewer jobs, such as `-j1`, or add memory or swap.
    tried: '-j ?1\b|--jobs[ =]1\b'
    command: free -h
    examples:
      - 'c++: fatal error: Killed signal terminated program cc1plus'
    near_misses:
      - 'c++: fatal error: no input files'

  - id: build/missing-separator
    category: data-format
    blame: unknown
    when:
      runtime: [native, other]
      message: ^missing separator
    comment: false
    cause: >-
      `make` cannot parse this line. Recipes must start with a tab, and a Makefile for another `make` or with
      merge markers fails the same way.
    fix: Check the line for spaces in place of a tab, and use the `make` that the project names.
    examples:
      - 'Makefile:2: *** missing separator.  Stop.'
    near_misses:
      - 'make: *** No rule to make target ''all''.  Stop.'

  - id: build/compiler-crash
    category: internal-error
    blame: upstream
    when:
      runtime: native
      message: '^internal compiler error: (in \S+ at |Segmentation|Aborted|Illegal|output_operand|unexpected expression)|clang frontend command failed (due to signal|with exit code (70|1[3-9]\d))|C1001: '
    unless:
      message: 'Killed|Bus error'
    comment: always
    cause: >-
      The C or C++ compiler itself crashed. If that repeats at the same place it is a compiler bug; if the
      place varies, suspect the machine's memory.
    fix: Try another version of the compiler.
    tried: '(gcc|clang|compiler) bug|(compiles?|builds?|built|works?|went) (fine|ok|without)'
    examples:
      - 'main.cc:9:1: internal compiler error: in tsubst_copy, at cp/pt.c:1700'
    near_misses:
      - 'c++: internal compiler error: Killed (program cc1plus)'

  - id: build/pointer-in-integer
    category: unsupported
    blame: project
    when:
      message: 'cast from ''[^'']+\*''.* to .* loses precision|cast from pointer to smaller type'
    cause: >-
      The code stores a pointer in an integer that is too small on this platform; `int` has 32 bits, and on
      Windows so has `long`.
    fix: Use `intptr_t` or `uintptr_t`.
    examples:
      - 'main.cc:3:5: error: cast from ''void*'' to ''int'' loses precision [-fpermissive]'
    near_misses:
      - 'main.cc:3:5: error: expected '';'' before ''}'' token'

  - id: build/gcc-options-for-msvc
    category: unsupported
    blame: project
    when:
      message: 'D8021 ?: invalid numeric argument'
    cause: The build passes GCC's options to Microsoft's compiler, so it was probably not written for it.
    fix: Build with MinGW or WSL, or pass those options only to GCC and Clang.
    examples:
      - 'cl : Command line error D8021 : invalid numeric argument ''/Wextra'''
    near_misses:
      - 'main.cc(3): error C2065: ''total'': undeclared identifier'

  - id: build/msvc-array-size
    category: unsupported
    blame: project
    when:
      message: 'C2131: expression did not evaluate to a constant|C2057: expected constant expression'
    unless:
      nearby: 'constexpr|consteval|static_assert|undeclared identifier'
    fallback: true
    cause: >-
      Most often the line declares an array whose size is known only at run time, which GCC and Clang allow
      and Microsoft's compiler does not.
    fix: Use `std::vector`, or allocate it.
    examples:
      - 'main.cc(3): error C2131: expression did not evaluate to a constant'
    near_misses:
      - |
        main.cc(3): error C2131: expression did not evaluate to a constant
        main.cc(3): note: failure was caused by call of undefined function or one not declared 'constexpr'
      - 'main.cc(3): error C2065: ''total'': undeclared identifier'

  - id: build/meson-too-old
    category: version-mismatch
    blame: environment
    when:
      message: 'Meson version is \S+ but project requires'
    cause: The installed Meson is older than the project needs, as distributions' packages often are.
    fix: Install a current one with `pipx install meson`, and set up a new build folder.
    examples:
      - 'meson.build:1:0: ERROR: Meson version is 0.53.2 but project requires >=1.1'
    near_misses:
      - 'meson.build:4:0: ERROR: Unknown variable "shapes".'

  - id: build/fortran-arguments
    category: version-mismatch
    blame: unknown
    when:
      message: '(Type|Rank) mismatch (in argument ''\w+'' at \(1\)|between actual argument at \(1\))'
    cause: >-
      Calls to this procedure disagree about an argument. Older Fortran code often relies on that, and
      gfortran 10 made it an error.
    fix: For such code, add `-fallow-argument-mismatch`.
    tried: 'allow-argument-mismatch'
    examples:
      - 'Error: Type mismatch between actual argument at (1) and actual argument at (2) (REAL(8)/INTEGER(4)).'
    near_misses:
      - 'Error: Syntax error in argument list at (1)'

  - id: build/c23-empty-parameters
    category: version-mismatch
    blame: project
    when:
      runtime: [native, other]
      message:
        - 'too many arguments to function .*; expected 0, have \d|number of arguments doesn''t match prototype'
        - 'conflicting types for ''\w+''; have ''[\w *]+\(void\)'''
      nearby: '\.[ch]:\d+'
    cause: >-
      If the function is declared with empty parentheses, this is C23, the default since GCC 15: there they
      mean "no arguments", where they used to leave them open.
    fix: Add `-std=gnu17` to `CFLAGS` until the declarations list their parameters.
    tried: 'std=(gnu|c)(17|11|99)'
    examples:
      - 'main.c:9:5: error: too many arguments to function ‘draw’; expected 0, have 2'
    near_misses:
      - 'main.c:9:5: error: too many arguments to function ‘draw’; expected 1, have 2'

  - id: build/signal-stack-size
    category: version-mismatch
    blame: unknown
    when:
      message: 'variably modified|not an integral constant-expression|call to non-.constexpr. function .long int sysconf|missing binary operator'
      nearby: 'SIGSTKSZ|altStackMem|PTHREAD_STACK_MIN'
    cause: >-
      Since glibc 2.34, `SIGSTKSZ` and its relatives are no longer constants, which older code, such as
      bundled copies of Catch2 and doctest, relies on.
    fix: Update that code.
    examples:
      - 'catch.hpp:90:5: error: size of array ''altStackMem'' is not an integral constant-expression'
    near_misses:
      - 'main.cc:9:5: error: size of array ''cells'' is not an integral constant-expression'

  - id: build/ffmpeg-removed
    category: version-mismatch
    blame: unknown
    when:
      runtime: [native, other]
      message:
        - '''(av_register_all|avcodec_(register_all|alloc_frame|(de|en)code_(video2|audio4)|close)|av_free_packet)'''
        - '''(avpicture_\w+|(PIX_FMT|CODEC_ID|CODEC_FLAG)_\w+|av_get_(default_)?channel_layout\w*)'''
        - 'AVStream''.* no member named ''codec''|no member named ''codec'' in ''(struct )?AVStream'
        - 'AV(CodecContext|Frame|CodecParameters)''.* no member named ''channel(s|_layout)'''
        - 'no member named ''channel(s|_layout)'' in ''(struct )?AV(CodecContext|Frame|CodecParameters)'
    unless:
      message: 'deprecated|undefined reference|too (few|many) arguments|redefin|redeclar|conflict'
    cause: The code uses a part of FFmpeg's API that the installed version has removed.
    fix: Use a newer version of the code, or build it against the FFmpeg that it was written for.
    examples:
      - 'main.c:3:5: error: implicit declaration of function ''av_register_all'''
      - 'main.c:3:5: error: ''struct AVStream'' has no member named ''codec'''
    near_misses:
      - 'main.c:3:5: error: too few arguments to function ''avcodec_close'''
      - 'main.c:3:5: error: implicit declaration of function ''draw'''

  - id: build/opencv-old-names
    category: version-mismatch
    blame: unknown
    when:
      runtime: [native, other]
      message:
        - '''CV_(LOAD_IMAGE_\w+|(BGR|RGB|GRAY)A?2\w+|CAP_PROP_\w+|WINDOW_\w+|FOURCC|AA|FILLED|THRESH_\w+|FONT_\w+|INTER_\w+)'''
        - 'opencv/(cv|highgui|cxcore)\.h'
    unless:
      message: 'redefin|redeclar|conflict|ambiguous'
    cause: The code uses names from OpenCV's old C interface, which OpenCV 4 no longer provides by default.
    fix: Use the C++ names, such as `cv::IMREAD_COLOR` and `cv::COLOR_BGR2GRAY`, or build against OpenCV 3.
    examples:
      - 'main.cc:3:5: error: ''CV_LOAD_IMAGE_COLOR'' was not declared in this scope'
    near_misses:
      - 'main.cc:3:5: error: ''CV_AA'' redefined'
      - 'main.cc:3:5: error: ''LOAD_IMAGE'' was not declared in this scope'
