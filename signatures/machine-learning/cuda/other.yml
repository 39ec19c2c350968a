# CUDA: errors that fit no other file of this folder.
format: 1
rules:
  - id: cuda/flash-attention-dtype
    category: type-mismatch
    blame: caller
    when:
      message: FlashAttention only supports? fp16 and bf16 data type
    cause: >-
      The attention inputs are `float32`. The model was loaded without a dtype, or something upcast its
      norms or embeddings, as preparing for k-bit training does.
    fix: Load the model in `bfloat16` or `float16`, or run it under `torch.autocast`.
    examples:
      - 'RuntimeError: FlashAttention only support fp16 and bf16 data type'
    near_misses:
      - 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'

  - id: cuda/forked
    category: concurrency
    blame: caller
    when:
      message:
        - Cannot re-initialize CUDA in forked subprocess
        - CUDA error(\(3\),|:) initialization error
        - '(?i)cuda (runtime )?error \(3\) ?: initialization error'
    unless:
      message:
        - ERROR_NOT_INITIALIZED
    comment: false
    cause: >-
      CUDA cannot be used in a process forked after its parent initialised it. Even an import or a device
      query in the parent can do that.
    fix: Start workers with the `spawn` method, or keep all CUDA calls out of the parent until they exist.
    tried: set_start_method\(.spawn
    examples:
      - 'RuntimeError: CUDA error (3): initialization error'
      - 'RuntimeError: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must use the ''spawn'' start method'
    near_misses:
      - 'RuntimeError: CUDA error: invalid argument'
      - 'ERROR: CUDA error: initialization error (code 3, ERROR_NOT_INITIALIZED)'

  - id: cuda/triton-helper-build
    category: build
    blame: environment
    when:
      message:
        - Command '\[[^]]*(cuda_utils|triton)[^]]*-lcuda.*returned non-zero exit status
        - Command '\[[^]]*-lcuda[^]]*(cuda_utils|triton).*returned non-zero exit status
    cause: >-
      Triton compiles a small C helper on first use, and that failed. Usually Python's headers are not
      installed, or the linker finds no `libcuda.so`.
    fix: >-
      The compiler's message further up says which: install `python3-dev` for `Python.h`, or add the
      driver's library folder to `LIBRARY_PATH`.
    examples:
      - 'subprocess.CalledProcessError: Command ''[''/usr/bin/gcc'', ''/tmp/build/main.c'', ''-O3'', ''-shared'', ''-lcuda'', ''-o'', ''/tmp/build/cuda_utils.so'']'' returned non-zero exit status 1.'
    near_misses:
      - 'subprocess.CalledProcessError: Command ''[''/usr/bin/gcc'', ''main.c'']'' returned non-zero exit status 1.'

  - id: cuda/host-compiler
    category: build
    blame: environment
    when:
      message: unsupported (GNU|Microsoft Visual Studio|clang) version
    cause: >-
      Each CUDA toolkit accepts host compilers only up to some version, and this one is outside its range.
    fix: >-
      Install a compiler in the range and select it with `CC` and `CXX` (or `nvcc -ccbin`), or use a newer
      toolkit.
    examples:
      - >-
        host_config.h:9:2: error: #error -- unsupported GNU version! gcc versions later than 11 are not
        supported!
    near_misses:
      - 'main.c:9:2: error: #error unsupported platform'

  - id: cuda/out-of-memory
    category: out-of-memory
    blame: environment
    when:
      message:
        - (?i)CUDA (runtime )?error ?(\(2\) ?)?[:,]? ?(\d+ at \S+ )?out of memory
        - CUDA_ERROR_OUT_OF_MEMORY|cudaErrorMemoryAllocation
        - '(?i)cudaMalloc\w* failed: out of memory'
        - '(?i)Status: out of memory'
        - Cuda failure (2 )?'out of memory'
        - CUDA failed with error out of memory
        - '(HIP|ROCm) error: out of memory|hipErrorOutOfMemory'
        - 'cuMemAlloc failed: out of memory'
    comment: false
    cause: >-
      The GPU had too little free memory, either for this workload or because another process already holds
      it.
    fix: Check `nvidia-smi` for other processes, then reduce the model, batch or context size.
    ask: the output of `nvidia-smi`, and the model and batch size
    examples:
      - 'RuntimeError: CUDA error: out of memory'
      - 'RuntimeError: cuda runtime error (2) : out of memory at THCStorage.cu:58'
      - 'RuntimeError: CUDA failed with error out of memory'
    near_misses:
      - 'RuntimeError: CUDA error: invalid argument'

  - id: cuda/handle-allocation
    category: out-of-memory
    blame: environment
    when:
      message:
        - (CUBLAS|CUDNN|CUSOLVER|CUSPARSE)_STATUS_ALLOC_FAILED
        - 'cublas runtime error ?: resource allocation failed'
    cause: >-
      A CUDA library could not get working memory. Usually the GPU is full, though an earlier failed kernel
      can show up this way too.
    fix: >-
      Free GPU memory or reduce the batch size. If plenty is free, run once on the CPU to expose an
      out-of-range index.
    ask: the output of `nvidia-smi` and the batch size
    examples:
      - 'RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`'
    near_misses:
      - 'RuntimeError: CUDA error: CUBLAS_STATUS_NOT_SUPPORTED when calling `cublasGemmEx`'

  - id: cuda/device-assert
    category: lookup
    blame: caller
    when:
      message: device-side assert triggered|CUDA_ERROR_ASSERT
    cause: >-
      A check inside a GPU kernel failed, most often on an index out of range such as a label or token id.
      Kernels run asynchronously, so the line shown may be a later one.
    fix: >-
      Look for an `Assertion` line earlier in the log, or run the same input on the CPU for an exact error.
    ask: the range of the labels and ids, and the sizes they index
    examples:
      - 'RuntimeError: CUDA error: device-side assert triggered'
    near_misses:
      - 'RuntimeError: CUDA error: an illegal memory access was encountered'

  - id: cuda/label-assert
    category: lookup
    blame: caller
    when:
      message: device-side assert triggered
      nearby: t >= 0 && t < n_classes
    cause: The loss kernel's assertion shows a label outside the model's classes.
    fix: Number the labels from 0 to `num_classes - 1`, and pass any "ignore" value as `ignore_index`.
    ask: the number of classes, and the smallest and largest label
    examples:
      - |
        Loss.cu:250: nll_loss_forward_reduce_cuda_kernel_2d: block: [0,0,0], thread: [3,0,0] Assertion `t >= 0 && t < n_classes` failed.
        Traceback (most recent call last):
          File "train.py", line 9, in <module>
        RuntimeError: CUDA error: device-side assert triggered
    near_misses:
      - 'RuntimeError: CUDA error: device-side assert triggered'

  - id: cuda/tensorrt-no-engine
    category: null-reference
    blame: unknown
    when:
      message: '''NoneType'' object has no attribute ''(create_execution_context|num_bindings|num_io_tensors)'''
    comment: false
    cause: >-
      TensorRT returned no engine, because building or loading it failed. An engine file normally works only
      with the TensorRT version and kind of GPU that built it.
    fix: Read TensorRT's own error above this one, and rebuild the engine on this machine.
    examples:
      - 'AttributeError: ''NoneType'' object has no attribute ''create_execution_context'''
    near_misses:
      - 'AttributeError: ''NoneType'' object has no attribute ''create'''

  - id: cuda/launch-size
    category: invalid-argument
    blame: unknown
    when:
      message:
        - '(?i)(CUDA (runtime )?error.{0,12}|status: .{0,12})invalid configuration argument'
        - 'parallel_for failed: (cudaErrorInvalidConfiguration: )?invalid configuration argument'
        - 'HIP error: invalid configuration argument'
        - (?i)cudaGetLastError:? invalid configuration argument|^invalid configuration argument
    comment: false
    cause: >-
      A kernel was launched with a grid or block size that CUDA rejects, typically for an empty tensor or
      one with a very large dimension.
    fix: Check the shapes there for a 0, and try a smaller batch.
    ask: the shapes of the inputs
    examples:
      - 'RuntimeError: CUDA error: invalid configuration argument'
      - 'RuntimeError: parallel_for failed: invalid configuration argument'
    near_misses:
      - 'RuntimeError: CUDA error: invalid argument'

  - id: cuda/graph-capture
    category: invalid-argument
    blame: unknown
    when:
      message: operation not permitted when stream is capturing|operation failed due to a previous error during capture
    cause: >-
      Something that cannot be recorded, such as a synchronisation or a copy to the CPU, ran while a CUDA
      graph was being captured.
    fix: Move that step out of the captured region, or run without CUDA graphs (`--enforce-eager` in vLLM).
    examples:
      - 'RuntimeError: CUDA error: operation not permitted when stream is capturing'
    near_misses:
      - 'RuntimeError: CUDA error: invalid argument'

  - id: cuda/triton-cpu-tensor
    category: invalid-argument
    blame: caller
    when:
      message: 'Pointer argument (\(at \d+\) )?cannot be accessed from Triton'
    cause: >-
      A Triton kernel was given a tensor on the CPU or on another GPU than the current one. With
      `device_map="auto"`, part of the model may have been offloaded.
    fix: Put all its inputs on one GPU, and make that the current device.
    examples:
      - 'ValueError: Pointer argument (at 0) cannot be accessed from Triton (cpu tensor?)'
      - 'ValueError: Pointer argument cannot be accessed from Triton (cpu tensor?)'
    near_misses:
      - 'RuntimeError: 0 active drivers ([]). There should only be one.'

  - id: cuda/toolkit-version
    category: version-mismatch
    blame: environment
    when:
      message:
        - The detected CUDA version \([\d.]+\) mismatches the version that was used to compile
        - Installed CUDA version [\d.]+ does not match the version torch was compiled with
    cause: >-
      Extensions are compiled with the CUDA toolkit on this machine, not with the CUDA libraries inside
      PyTorch's wheel, and the two must be of the same generation.
    fix: >-
      Install the toolkit of the version in `torch.version.cuda` and point `CUDA_HOME` at it, or install a
      PyTorch built for the toolkit that you have.
    command: nvcc --version
    examples:
      - 'RuntimeError: The detected CUDA version (11.8) mismatches the version that was used to compile PyTorch (12.4).'
    near_misses:
      - 'OSError: CUDA_HOME environment variable is not set.'

  - id: cuda/toolkit-lacks-architecture
    category: version-mismatch
    blame: environment
    when:
      message: Unsupported gpu architecture '?(?P<architecture>compute_\d+)
    cause: >-
      This `nvcc` cannot compile for {architecture}: that generation of GPU is newer than the toolkit, or so
      old that the toolkit has dropped it.
    fix: >-
      If it is your card's, point `CUDA_HOME` and `PATH` at a toolkit that has it. Otherwise take it out of
      the build's list (`TORCH_CUDA_ARCH_LIST` for PyTorch).
    command: nvcc --version
    examples:
      - 'nvcc fatal   : Unsupported gpu architecture ''compute_89'''
    near_misses:
      - 'nvcc fatal   : Unknown option ''-Wall'''

  - id: cuda/tensorrt-api
    category: version-mismatch
    blame: environment
    when:
      message: tensorrt\S*' object has no attribute '(?P<name>max_workspace_size|max_batch_size|build_cuda_engine|build_engine|fp16_mode|num_bindings|get_binding_\w+|binding_is_input|set_binding_shape|execute_async(_v2)?)'
    cause: >-
      {name} was removed from TensorRT, whose versions 8 and 10 each dropped much of the older interface.
    fix: Install the major version that the code was written for, or follow NVIDIA's migration guide.
    examples:
      - 'AttributeError: ''tensorrt.tensorrt.ICudaEngine'' object has no attribute ''num_bindings'''
    near_misses:
      - 'AttributeError: ''Engine'' object has no attribute ''num_bindings'''

  - id: cuda/kernel-shared-memory
    category: unsupported
    blame: environment
    when:
      message: 'out of resource: shared memory, Required: \d+, Hardware limit'
    cause: >-
      This Triton kernel's block sizes need more on-chip shared memory than this GPU model has. Freeing GPU
      memory does not help.
    fix: Use smaller block sizes or fewer stages, or another kernel backend.
    ask: the GPU model
    examples:
      - |
        Traceback (most recent call last):
          File "/venv/site-packages/triton/compiler/compiler.py", line 40, in _init_handles
        triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit: 101376.
    near_misses:
      - 'RuntimeError: CUDA error: out of memory'

  - id: cuda/gpu-too-old
    category: unsupported
    blame: environment
    when:
      message:
        - FlashAttention only supports Ampere GPUs or newer
        - Bfloat16 is only supported on GPUs with compute capability of at least 8
        - Current CUDA Device does not support bfloat16
        - requires \.target sm_80 or higher
        - Your setup doesn't support bf16/gpu
        - Feature '\S*bf16\S*' requires \.target sm_
    unless:
      message: explicitly setting the.{0,3}dtype
    cause: >-
      This feature needs an Ampere or later GPU (compute capability 8.0). Either the card is older, as the
      T4, V100 and RTX 20 series are, or the program sees no GPU at all.
    fix: >-
      On an older card, use `float16` in place of `bfloat16`, and another attention implementation in place
      of FlashAttention. On a newer one, check that the framework detects it.
    tried: dtype[ =:]+.?(half|float16)
    examples:
      - 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'
      - 'ValueError: Your setup doesn''t support bf16/gpu.'
    near_misses:
      - 'RuntimeError: FlashAttention only support fp16 and bf16 data type'

  - id: cuda/triton-fp8
    category: unsupported
    blame: environment
    when:
      message: type fp8e4nv not supported in this architecture|fp8e4nv data type is not supported on CUDA arch
    cause: >-
      This kernel uses the FP8 E4M3 type, which needs compute capability 8.9 (RTX 40, L4, H100) or later.
      The A100 and RTX 30 cards lack it.
    fix: Use weights in another format, such as `bfloat16`, AWQ or GPTQ.
    examples:
      - 'ValueError: type fp8e4nv not supported in this architecture. The supported fp8 dtypes are (''fp8e4b15'', ''fp8e5'')'
    near_misses:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a non-contiguous input.'

  - id: cuda/launch-resources
    category: unsupported
    blame: project
    when:
      message: too many resources requested for launch|CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES
    cause: >-
      The kernel's block has more threads than this GPU has registers for. Small cards such as Jetsons, and
      double precision, meet the limit first.
    fix: Launch fewer threads per block, or try a newer build of the library that owns the kernel.
    examples:
      - 'RuntimeError: CUDA error: too many resources requested for launch'
    near_misses:
      - 'RuntimeError: too many resources open'

  - id: cuda/driver-library
    category: missing-dependency
    blame: environment
    when:
      message:
        - 'lib(cuda|nvidia-ml)\.so(\.1)?: cannot open shared object file'
        - (?i)Could not (find|load) '?nvcuda\.dll
    unless:
      message: Could not (load dynamic|dlopen) library
    assumes: nvidia
    cause: >-
      This library comes with the NVIDIA driver, not with the CUDA toolkit or any Python package. No driver
      is visible here, or its folder is off the library search path.
    fix: >-
      Install the driver, or start the container with `--gpus all`. Without an NVIDIA GPU, use a CPU build.
    tried:
      - (do(es)? ?n.t|do(es)? not) have (a|an|the|any) (nvidia )?gpu|without (a |any )?gpu
      - 'Step \d+/\d+ : RUN |failed to solve: process'
    command: nvidia-smi
    examples:
      - 'ImportError: libcuda.so.1: cannot open shared object file: No such file or directory'
    near_misses:
      - 'ImportError: libcudart.so.12: cannot open shared object file: No such file or directory'

  - id: cuda/toolkit-library
    category: missing-dependency
    blame: environment
    when:
      message:
        - '(?P<library>lib(cudart|cublas(Lt)?|cudnn\w*|cufft|curand|cusolver|cusparse(Lt)?|cupti|nvrtc|nvJitLink|nccl|nvinfer\w*)\.so[.\d]*): cannot open shared object file'
        - Could not (find|locate) '?(?P<library>(cudart|cudnn|cublas)\w*\.dll)
        - Library (?P<library>(lib)?(cublas|cudnn|cudart)[\w.]+) is not found or cannot be loaded
        - Unable to load any of \{(?P<library>libcudnn[\w.]+)
    unless:
      message: Could not (load dynamic|dlopen) library|Failed to initialize NumPy
    assumes: nvidia
    cause: >-
      The program was built against {library}, which is not on the library search path. Another version of
      the same NVIDIA library does not stand in for it.
    fix: >-
      If that version is installed, add its folder to `LD_LIBRARY_PATH` (`PATH` on Windows) before the
      program starts; IDEs, `sudo` and build tools may not pass it on. Otherwise install it, or use a build
      made for the CUDA you have.
    command: nvcc --version
    examples:
      - 'ImportError: libcudart.so.12: cannot open shared object file: No such file or directory'
      - 'RuntimeError: Library cublas64_11.dll is not found or cannot be loaded'
    near_misses:
      - 'ImportError: libcuda.so.1: cannot open shared object file: No such file or directory'

  - id: cuda/no-toolkit
    category: missing-dependency
    blame: environment
    when:
      message:
        - CUDA_HOME environment variable is not set
        - 'No such file or directory: ''\S*\bnvcc'''
        - Cannot find CUDA_HOME
        - CUDA_HOME does not exist, unable to compile CUDA op
        - The nvcc binary could not be located in your
    unless:
      nearby: '(?i)/opt/homebrew/|macosx|/Library/Frameworks/|/Users/\w+/|\b(mac|macos|macbook|apple silicon)\b'
    cause: >-
      Compiling a CUDA extension needs the toolkit with `nvcc`, which neither the driver nor a framework's
      wheel provides.
    fix: >-
      Install the toolkit for the framework's CUDA version and point `CUDA_HOME` at it, or use a prebuilt
      wheel.
    tried: \b(macos|macbook|apple silicon|metal|mps)\b
    command: nvcc --version
    examples:
      - 'OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.'
      - 'AssertionError: CUDA_HOME does not exist, unable to compile CUDA op(s)'
    near_misses:
      - 'RuntimeError: No CUDA GPUs are available'
      - |
        Installing on a Mac:
        RuntimeError: Cannot find CUDA_HOME. CUDA must be available to build the package.

  - id: cuda/tensorrt-plugin
    category: missing-dependency
    blame: environment
    when:
      message: 'IPluginCreator not found in Plugin Registry|getPluginCreator could not find plugin|Engine deserialization failed|Deserialize the cuda engine failed'
      nearby: 'IPluginCreator not found in Plugin Registry|getPluginCreator could not find plugin'
    cause: >-
      The engine uses a TensorRT plugin, and an engine file holds only its name. Nothing has registered it in
      this process.
    fix: >-
      Before loading the engine, call `initLibNvInferPlugins` (`trt.init_libnvinfer_plugins` in Python), and
      load the library of any custom plugin.
    tried: 'init_?libnvinfer_?plugins'
    examples:
      - 'RuntimeError: getPluginCreator could not find plugin Decode version 1'
    near_misses:
      - 'RuntimeError: Engine deserialization failed'
