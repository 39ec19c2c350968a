# What a rule's `assumes` may name, each with a pattern for a report that shows otherwise.
# Reports of the environment mention much that is not in use ("ROCM used to build: N/A"), so ask for more than a word.
nvidia: '\bHIP (error|out of memory)|\bhipError|\bROCm error|\+rocm\d|\[ROCm\]|found \d+ ROCm devices|\bgfx(9\w\w|1[0-2]\d\w)\b|(?i:\bRadeon(\(TM\))? (RX|Pro|VII|Instinct|HD|R\d)|\bAMD (GPU|Radeon|Instinct|graphics card)\b|\bIntel(\(R\))? Arc\b|\bRX ?[4-9]\d\d0?( ?XTX?)?\b)|\bMI(100|2[15]0|3\d\d)X?\b'
x86: '(?i)\b(aarch64|armv[5-9]\w*|armhf|ppc64\w*|riscv64|s390x|raspberry pi|jetson|apple (silicon|m[1-9]))\b'
