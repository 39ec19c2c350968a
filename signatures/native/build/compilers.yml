# C and C++ builds: compilers, their options and language standards.
format: 1
rules:
  - id: build/old-standard-library
    category: build
    blame: environment
    when:
      runtime: [native, other]
      message: '^''?(?P<header>filesystem|optional|variant|string_view|charconv|span|concepts|ranges|format|bit|compare|numbers|source_location|expected|print|stdatomic\.h)(: No such file|'' file not found)'
    cause: >-
      The compiler or its standard library is probably too old for this code, and has no `{header}` header
      yet.
    fix: >-
      Build with a newer compiler, selected with `CC` and `CXX` in a clean build folder. On Linux, Clang
      normally uses GCC's C++ library, so it needs a newer GCC too.
    command: c++ --version
    examples:
      - 'main.cc:1:10: fatal error: filesystem: No such file or directory'
      - 'main.c:1:10: fatal error: stdatomic.h: No such file or directory'
    near_misses:
      - 'main.cc:1:10: fatal error: shapes.h: No such file or directory'

  - id: build/cxx-standard
    category: build
    blame: unknown
    when:
      runtime: [native, other]
      message: '''(nullptr|constexpr)'' (was not declared|does not name a type)|''(optional|variant|string_view|filesystem|make_unique|clamp|byte|is_same_v|shared_mutex)'' (is not a member of|in namespace) ''std''|no (member|template|type) named ''(optional|variant|string_view|filesystem|make_unique|clamp|is_same_v)'' in namespace ''std''|requires compiler and library support for the ISO C\+\+|C\+\+ versions less than C\+\+\d+ are not supported|C\+\+\d+ or later compatible compiler is required|#error .*(requires? (at least )?C\+\+ ?\d\d|C\+\+ ?\d\d (or \w+ )?(is )?required)|(only available|does not name a type;? .*only available) with ''?-std='
    cause: >-
      The code is compiled as an older C++ standard than it needs, or lacks the header that declares this
      name.
    fix: >-
      Select the standard that the project asks for, with `-std=` or `CMAKE_CXX_STANDARD`, on a compiler that
      supports it. If that is already so, the file needs the `#include` for this name.
    tried: 'CMAKE_CXX_STANDARD|CXXFLAGS.*-std='
    examples:
      - |
        main.cc:2:6: error: 'optional' in namespace 'std' does not name a template type
            2 | std::optional<int> a; int main(){}
              |      ^~~~~~~~
        main.cc:2:1: note: 'std::optional' is only available from C++17 onwards
            2 | std::optional<int> a; int main(){}
              | ^~~
    near_misses:
      - 'main.cc:1:6: error: ''vectr'' is not a member of ''std'''

  - id: build/c99
    category: build
    blame: environment
    when:
      runtime: [native, other]
      message: 'loop initial declarations? (are only allowed in|used outside) C99'
    cause: This compiler defaults to C89, as GCC did before version 5, and the code is written in C99.
    fix: Add `-std=gnu99` to `CFLAGS`, or use a newer compiler.
    examples:
      - 'main.c:1:12: error: ''for'' loop initial declarations are only allowed in C99 or C11 mode'
    near_misses:
      - 'main.cc:3:5: error: expected '';'' before ''}'' token'

  - id: build/c23-keyword
    category: build
    blame: project
    when:
      runtime: [native, other]
      message: '''bool'' cannot be defined via ''typedef''|cannot use keyword ''(false|true)'' as enumeration constant'
    cause: >-
      GCC 15 compiles as C23 by default, where `bool`, `true` and `false` are keywords that older code may not
      define for itself.
    fix: Add `-std=gnu17` to `CFLAGS` until those definitions are removed.
    tried: '-std=(gnu|c)(99|11|17)|C23 '
    examples:
      - 'main.c:1:13: error: ''bool'' cannot be defined via ''typedef'''
    near_misses:
      - 'main.cc:3:5: error: expected '';'' before ''}'' token'

  - id: build/strict-c
    category: build
    blame: project
    when:
      runtime: [native, other]
      message: '\[-W(incompatible-(function-)?pointer-types|int-conversion|implicit-int)\]'
    unless:
      nearby: 'dkms|scripts/Makefile\.build|implicit declaration'
    comment: false
    cause: GCC 14 and recent Clang releases reject this C code, which older compilers only warned about.
    fix: >-
      Until the code is corrected, build with an older compiler, or with GCC add `-fpermissive` to `CFLAGS`.
    tried: '-fpermissive|-Wno-(error=)?(incompatible|int-conv|implicit)'
    examples:
      - 'main.c:4:7: error: passing argument 1 of ''draw'' from incompatible pointer type [-Wincompatible-pointer-types]'
    near_misses:
      - 'main.cc:3:5: error: expected '';'' before ''}'' token'

  - id: build/deployment-target
    category: build
    blame: project
    when:
      runtime: [native, other]
      message: 'is unavailable: introduced in (macOS|iOS) \d|is only available (on|in) (macOS|iOS) \d'
    cause: >-
      The build targets an older system version than the one that introduced this function, whichever version
      it runs on.
    fix: Raise the deployment target (in CMake, `CMAKE_OSX_DEPLOYMENT_TARGET`) to the version named.
    tried: 'DEPLOYMENT.TARGET'
    examples:
      - 'main.cc:3:5: error: ''path'' is unavailable: introduced in macOS 10.15'
    near_misses:
      - 'main.cc:3:5: error: expected '';'' before ''}'' token'

  - id: build/option-for-other-cpu
    category: build
    blame: unknown
    when:
      runtime: [native, other]
      message: '(unrecognized command.line option|unsupported option|unknown argument:?) [''‘"](?P<option>-m(aes|avx\w*|s?sse[\d.]*|fma|f16c|fpu=[\w.-]+|float-abi=\w+|64|32))'
    comment: always
    cause: >-
      `{option}` is an option for another processor family or a newer compiler, so the build has probably
      misjudged the target.
    fix: >-
      If the project supports this processor, configure again in a clean folder with the target's architecture
      set explicitly.
    tried: '--cpu=|cross.?compil|CMAKE_SYSTEM_PROCESSOR|--host=|\b(is|are) (only )?(for |an? )?(x86|intel)\b'
    command: uname -m; cc --version
    examples:
      - 'gcc: error: unrecognized command-line option ''-mfpu=neon'''
    near_misses:
      - 'gcc: error: unrecognized command-line option ''-fshapes'''

  - id: build/option-unknown
    category: build
    blame: environment
    when:
      runtime: [native, other]
      message: '(unrecognized command.line option|unknown argument:?|unsupported option|invalid value) [''‘"](?P<option>(--?[a-zA-Z]|c\+\+|gnu\+\+)[-\w+=.,]*)'
      nearby: '(gcc|g\+\+|c\+\+|cc|cc1|cc1plus|clang|clang\+\+)[-\d.]*(\.exe)?: '
    fallback: true
    comment: false
    cause: >-
      This compiler does not know `{option}`. It is older than the build expects, or the option belongs to
      another compiler.
    fix: Build with a compiler that the project supports, configured in a clean folder.
    command: cc --version
    examples:
      - 'g++: error: unrecognized command-line option ''-std=c++47''; did you mean ''-std=c++17''?'
    near_misses:
      - 'gcc: fatal error: no input files'

  - id: build/standard-unknown
    category: build
    blame: environment
    when:
      runtime: [native, other]
      message: '(unrecognized command.line option|invalid value) .(-std=)?(?P<standard>(c|gnu)(\+\+)?[12]\d)\b'
    cause: The compiler that the build picked is older than the `{standard}` standard, which the code needs.
    fix: Install a newer one, select it with `CC` and `CXX`, and configure in a clean folder.
    tried: '\bCXX=|CMAKE_CXX_COMPILER=|devtoolset|too old'
    command: c++ --version
    examples:
      - 'g++: error: unrecognized command line option ''-std=c++17'''
    near_misses:
      - 'g++: error: unrecognized command line option ''-fshapes'''

  - id: build/march-unknown
    category: build
    blame: unknown
    when:
      runtime: [native, other]
      message: '(bad|unknown) value .+ for ''?-m(arch|tune|cpu)|does not support ''-march=|unsupported argument ''\S+'' to option ''-march=|(unrecognized argument in option|invalid feature modifier( \S+)? in) ''-march=|unknown target CPU '''
    comment: false
    cause: >-
      This compiler does not know the processor that `-march` names: the name is of another processor family,
      or newer than the compiler.
    fix: Check that the compiler is one for this target and is recent, or build without that flag.
    command: uname -m; cc --version
    examples:
      - 'cc1: error: bad value ''armv8-a'' for ''-march='' switch'
    near_misses:
      - 'gcc: fatal error: no input files'

  - id: build/intrinsic-not-enabled
    category: build
    blame: unknown
    when:
      runtime: [native, other]
      message: 'inlining failed in call to .?always_inline.*target specific option mismatch|always_inline function .* requires target feature'
    comment: always
    cause: >-
      The code uses a SIMD intrinsic whose instruction set is not enabled for this file, as when the CPU or
      virtual machine does not report it.
    fix: Enable that instruction set if the target has it, or turn the optimised code path off.
    tried: 'bisect|regression'
    ask: the CPU's model and the compiler's flags
    examples:
      - |
        In file included from /usr/lib/gcc/x86_64-linux-gnu/12/include/immintrin.h:43,
                         from main.c:1:
        /usr/lib/gcc/x86_64-linux-gnu/12/include/avxintrin.h: In function 'main':
        /usr/lib/gcc/x86_64-linux-gnu/12/include/avxintrin.h:1242:1: error: inlining failed in call to 'always_inline' '_mm256_setzero_si256': target specific option mismatch
         1242 | _mm256_setzero_si256 (void)
              | ^~~~~~~~~~~~~~~~~~~~
        main.c:2:31: note: called from here
            2 | int main(){volatile __m256i a=_mm256_setzero_si256();}
              |                               ^~~~~~~~~~~~~~~~~~~~~~
    near_misses:
      - 'main.c:3:1: error: inlining failed in call to ''always_inline'' ''f'': function body not available'

  - id: build/old-assembler
    category: build
    blame: environment
    when:
      runtime: [native, other]
      message: '^no such instruction: .v|^selected processor does not support'
      nearby: 'cc\w+\.s:\d+|standard input'
    cause: >-
      The compiler emitted an instruction that the assembler rejects, because binutils is older than the
      compiler or is set for another CPU.
    fix: >-
      On x86, update binutils, or build for a more basic CPU than `-march=native` selects. On ARM, check that
      `-march` or `-mcpu` names a processor that has this instruction.
    command: as --version
    examples:
      - '/tmp/cc1.s:80: Error: no such instruction: `vpdpbusd %ymm1,%ymm2,%ymm0'''
    near_misses:
      - '/tmp/cc1.s:80: Error: junk at end of line'

  - id: build/warning-as-error
    category: build
    blame: project
    when:
      runtime: [native, other]
      message: '\[(?P<flag>-Werror[=,][\w=,+-]+)\]'
    unless:
      message: 'format-security|implicit-function|incompatible-|int-conversion'
    cause: >-
      This is only a warning, which `{flag}` turns into an error. Compilers and their versions differ in what
      they warn about.
    fix: >-
      Until the warning is fixed, build without `-Werror`, or add `-Wno-error=` with the warning's name, last
      among the flags.
    tried: '-Wno-error|remov\w+ .?-Werror'
    examples:
      - |
        main.c: In function 'main':
        main.c:1:16: error: unused variable 'a' [-Werror=unused-variable]
            1 | int main(){int a;}
              |                ^
        cc1: all warnings being treated as errors
    near_misses:
      - 'main.c:1:5: error: expected '';'' before ''}'' token'

  - id: build/compiler-broken
    category: build
    blame: environment
    when:
      runtime: [native, other, ruby]
      message:
        - 'C(\+\+)? compiler cannot create executables|is not able to compile a simple test program|compiler failed to generate an executable file'
        - 'cannot run C(\+\+)? compiled programs'
    comment: false
    cause: >-
      The compiler fails even on a trivial program, so the toolchain is incomplete or the flags given to it
      are wrong.
    fix: >-
      The real error is in the configure log (`config.log`, `mkmf.log` or CMake's output). Check `CC`,
      `CFLAGS` and `LDFLAGS`.
    examples:
      - 'configure: error: C compiler cannot create executables'
    near_misses:
      - 'configure: error: no acceptable C compiler found in $PATH'

  - id: build/nvcc-standard
    category: build
    blame: environment
    when:
      message: 'Value ''(?P<standard>c\+\+\d\d)'' is not defined for option ''std'''
    cause: >-
      The `nvcc` that ran is too old for `{standard}`, whatever the host compiler: C++17 needs CUDA 11, and
      C++20 needs CUDA 12.
    fix: >-
      Build with a newer CUDA toolkit. If one is installed, check that an older `/usr/bin/nvcc` does not come
      first on the `PATH`.
    command: nvcc --version
    examples:
      - 'nvcc fatal   : Value ''c++17'' is not defined for option ''std'''
    near_misses:
      - 'nvcc fatal   : Value ''sm_30'' is not defined for option ''gpu-architecture'''

  - id: build/neon-intrinsics
    category: build
    blame: unknown
    when:
      runtime: native
      message: '(?:function|argument \d of|identifier) ''v[a-z]+\d?q?(?:_[a-z]+)?_[supf](?:8|16|32|64)(?:_x[234])?''|(?:initializing|assigning to) type ''(?:u?int|float)\d+x\d+(?:x\d)?_t'
    comment: always
    cause: >-
      This compiler's ARM NEON intrinsics differ from those that the code expects. Older GCC releases and
      32-bit ARM targets lack some, and GCC is stricter than Clang about vector types.
    fix: Build with a recent Clang or GCC, for a 64-bit target if the device has one.
    tried: '(old|newer|upgrad\w+|updat\w+) (version of )?(gcc|compiler)|flax-vector'
    command: uname -m; cc --version
    examples:
      - 'main.c:4:9: error: implicit declaration of function ''vld1q_s8_x4''; did you mean ''vld1q_s8_x2''? [-Werror=implicit-function-declaration]'
    near_misses:
      - 'main.c:4:9: error: incompatible type for argument 1 of ''draw'''

  - id: build/assembly-for-other-target
    category: build
    blame: unknown
    when:
      runtime: [native, other]
      message: '^no such instruction: |^unknown mnemonic|^bad instruction|^invalid instruction mnemonic|^unrecognized instruction mnemonic|operand (?:type|size) mismatch for|only available in 64-bit mode|^bad register name|impossible constraint in ''asm''|unknown register name .* in ''?asm|invalid (?:output|input) constraint|A2070: '
    fallback: true
    cause: >-
      The assembler does not accept this code. It is written for another processor or word size than the
      target, or uses instructions that are newer than the assembler.
    fix: Check the target, update the toolchain, or turn the project's assembly code off.
    examples:
      - 'main.s:8: Error: no such instruction: `mulxq %r9,%r8,%r9'''
    near_misses:
      - '/tmp/cc1.s:80: Error: junk at end of line'

  - id: build/msvc-warning-as-error
    category: build
    blame: project
    when:
      runtime: [native, other]
      message: 'C2220: '
    cause: >-
      This is only a warning, which `/WX` turns into an error. Newer compilers and other system languages give
      warnings that the project has not met.
    fix: Until the warning below it is fixed, build without `/WX`.
    tried: '/WX'
    examples:
      - 'main.cc(3): error C2220: the following warning is treated as an error'
    near_misses:
      - 'main.cc:3:5: error: expected '';'' before ''}'' token'

  - id: build/compiler-part-missing
    category: build
    blame: environment
    when:
      message: '^(?:CreateProcess|execvp): No such file|(?:trying to exec|cannot execute) ''(?:cc1|as|ld|f951|cc1obj\w*)'''
      nearby: '(?:gcc|g\+\+|cc|c\+\+|gfortran)[-\d.]*(?:\.exe)?: '
    fallback: true
    comment: false
    cause: >-
      GCC is only a driver, and cannot start one of its parts. The installation is incomplete, or two
      toolchains are mixed on the `PATH`.
    fix: Reinstall the toolchain, and keep only its folder on the `PATH`.
    examples:
      - 'gcc: error: CreateProcess: No such file or directory'
    near_misses:
      - 'main.cc:3:5: error: expected '';'' before ''}'' token'
