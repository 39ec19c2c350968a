# CUDA: cuDNN, cuBLAS and cuFFT.
format: 1
rules:
  - id: cuda/cudnn-start
    category: gpu-setup
    blame: environment
    when:
      message:
        - Failed to get convolution algorithm
        - (?i)Could not create cudnn handle|CUDNN_STATUS_NOT_INITIALIZED
        - Fail to find the dnn implementation|DNN library (is not found|initialization failed)
    assumes: nvidia
    cause: >-
      cuDNN did not start. Either too little GPU memory was left for it, or its version does not fit this
      build.
    fix: >-
      Close other GPU processes (in TensorFlow, also set `TF_FORCE_GPU_ALLOW_GROWTH=true`), and check the
      lines above the error for a cuDNN version complaint.
    tried: allow_growth|set_memory_growth
    ask: the output of `nvidia-smi`, the cuDNN version and the log before the error
    examples:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED'
      - 'UnknownError: Failed to get convolution algorithm. This is probably because cuDNN failed to initialize'
    near_misses:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_BAD_PARAM'

  - id: cuda/cudnn-execution
    category: gpu-setup
    blame: environment
    when:
      message: '(?i)(cudnn error: |^)CUDNN_STATUS_(EXECUTION_FAILED|SUCCESS|MAPPING_ERROR)'
    assumes: nvidia
    cause: >-
      A cuDNN kernel could not run. Most often the framework was built with a CUDA older than the GPU needs
      (RTX 30 cards need CUDA 11, for instance); a nearly full GPU does it too.
    fix: Check that the build's CUDA version supports the card. If it does, try a smaller batch.
    examples:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED'
      - 'RuntimeError: CUDNN_STATUS_EXECUTION_FAILED'
    near_misses:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_BAD_PARAM'

  - id: cuda/cudnn-version
    category: gpu-setup
    blame: environment
    when:
      message:
        - 'Loaded runtime CuDNN library: .*but source was compiled with'
        - cuDNN version (incompatibility|mismatch)
        - CUDNN_STATUS_(SUBLIBRARY_)?VERSION_MISMATCH
    cause: >-
      The cuDNN found at run time is not one this build can use. A system-wide copy often comes first on the
      search path.
    fix: >-
      Install the version that the framework was built with, and take other copies off `LD_LIBRARY_PATH` or
      `PATH`.
    command: python -m pip list
    examples:
      - 'RuntimeError: cuDNN version incompatibility: PyTorch was compiled against (9, 1, 0) but found runtime version (9, 0, 0).'
    near_misses:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED'

  - id: cuda/cudnn-too-old
    category: gpu-setup
    blame: environment
    when:
      message: Failed to get convolution algorithm|Fail to find the dnn implementation|DNN library (is not found|initialization failed)
      nearby: 'Loaded runtime CuDNN library: (?P<found>[\d.]+) .{0,40}but source was compiled with:? (?P<needed>\d+(\.\d+)*)'
    comment: always
    cause: >-
      The log shows that cuDNN {found} was loaded, while this build needs {needed} or a later release of the
      same major version.
    fix: Install that cuDNN, and take older copies off `LD_LIBRARY_PATH` or `PATH`.
    examples:
      - |
        E cuda_dnn.cc:447] Loaded runtime CuDNN library: 8.1.0 but source was compiled with: 8.6.0.
        Traceback (most recent call last):
          File "train.py", line 9, in <module>
        UnimplementedError: DNN library is not found.
    near_misses:
      - 'UnimplementedError: DNN library is not found.'

  - id: cuda/cudnn-algorithm
    category: out-of-memory
    blame: environment
    when:
      message: Unable to find a valid cuDNN algorithm to run convolution
    assumes: nvidia
    cause: >-
      cuDNN found no way to run this convolution, most often because too little GPU memory is left for its
      workspace.
    fix: Reduce the batch or input size, and check `nvidia-smi` for other processes.
    tried: (reduc|lower|decreas|chang)\w* .{0,20}batch.?size
    ask: the input shape and the GPU model
    examples:
      - 'RuntimeError: Unable to find a valid cuDNN algorithm to run convolution'
    near_misses:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_BAD_PARAM'

  - id: cuda/cublas-start
    category: gpu-setup
    blame: environment
    when:
      message:
        - Blas x?[SD]?GEM[MV](Batched)? launch failed
        - CUBLAS_STATUS_NOT_INITIALIZED
        - Attempting to perform BLAS operation using StreamExecutor without BLAS support
    assumes: nvidia
    cause: >-
      cuBLAS could not start or run. Usually the GPU's memory is full, through this program or another. An
      earlier index out of range, or a CUDA version too old for the card, does it too.
    fix: >-
      Free the GPU or use a smaller batch. TensorFlow takes nearly all memory at the start unless its memory
      growth option is on. If memory is not short, try the same input on the CPU, and check that this build
      supports the card.
    tried: 'allow_growth|memory_growth'
    ask: the output of `nvidia-smi` and the log before the error
    examples:
      - 'InternalError: Blas GEMM launch failed : a.shape=(32, 8), b.shape=(8, 4), m=32, n=4, k=8'
    near_misses:
      - 'RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`'

  - id: cuda/cublas-call
    category: gpu-setup
    blame: unknown
    when:
      message:
        - CUBLAS_STATUS_(INVALID_VALUE|EXECUTION_FAILED|NOT_SUPPORTED) when calling
        - 'cublas runtime error ?: the GPU program failed to execute'
        - CUBLAS_STATUS_INTERNAL_ERROR when calling
    assumes: nvidia
    fallback: true
    comment: false
    cause: >-
      cuBLAS rejected a matrix product. A second CUDA on `LD_LIBRARY_PATH` that mixes library versions does
      this; so do a wrong shape or index in an earlier step, and a number type that the card lacks.
    fix: >-
      Run the same input on the CPU, which reports shape and index faults clearly. If that works, try
      without `LD_LIBRARY_PATH`.
    tried: unset LD_LIBRARY_PATH
    examples:
      - 'RuntimeError: CUDA error: CUBLAS_STATUS_INVALID_VALUE when calling `cublasSgemm( handle, opa, opb, m, n, k)`'
      - 'RuntimeError: CUDA error: CUBLAS_STATUS_INTERNAL_ERROR when calling `cublasDgemm`'
    near_misses:
      - 'RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`'

  - id: cuda/cudnn-internal
    category: gpu-setup
    blame: environment
    when:
      message:
        - '(?i)(cudnn error: |^)CUDNN_STATUS_INTERNAL_ERROR'
        - (GET|FIND) was unable to find an engine to execute this computation
    assumes: nvidia
    fallback: true
    cause: >-
      cuDNN gives no reason here. The two usual ones are a GPU with too little free memory, and a second
      cuDNN on `LD_LIBRARY_PATH` being mixed with the framework's own.
    fix: Try a much smaller batch, then a run with `LD_LIBRARY_PATH` unset.
    examples:
      - 'RuntimeError: GET was unable to find an engine to execute this computation'
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_INTERNAL_ERROR'
    near_misses:
      - 'RuntimeError: Unable to find a valid cuDNN algorithm to run convolution'

  - id: cuda/cudnn-size-limit
    category: unsupported
    blame: unknown
    when:
      message: CUDNN_STATUS_NOT_SUPPORTED
    fallback: true
    comment: false
    cause: >-
      cuDNN has no kernel for this input. Most often the tensor is too large for it: a huge batch, or over
      two billion elements.
    fix: >-
      Try a smaller batch or input. If small ones fail too, check that cuDNN is the version that the
      framework was built with.
    examples:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_SUPPORTED. This error may appear if you passed in a non-contiguous input.'
    near_misses:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED'

  - id: cuda/no-algorithm-in-tensorflow
    category: gpu-setup
    blame: environment
    when:
      message: '^No algorithm worked!'
    assumes: nvidia
    cause: >-
      cuDNN could not run any of its convolution kernels. Often it has no memory left, as TensorFlow reserves
      nearly all at the start. A very large input, or a CUDA or cuDNN other than the one this release was
      built for, does it too.
    fix: >-
      Set `TF_FORCE_GPU_ALLOW_GROWTH=true` or use a smaller batch, and compare the installed CUDA and cuDNN
      with those that this release was built for.
    tried: 'allow_growth|set_memory_growth'
    examples:
      - 'tensorflow.python.framework.errors_impl.NotFoundError: No algorithm worked!'
    near_misses:
      - 'RuntimeError: Unable to find a valid cuDNN algorithm to run convolution'

  - id: cuda/fft-internal
    category: gpu-setup
    blame: environment
    when:
      message: 'cuFFT error: CUFFT_INTERNAL_ERROR'
    cause: >-
      On an RTX 40 card, the cuFFT of CUDA 11.7 and earlier is known to fail this way. Elsewhere it often
      means that GPU memory is short.
    fix: Install a build for CUDA 11.8 or later, and check the free memory.
    examples:
      - 'RuntimeError: cuFFT error: CUFFT_INTERNAL_ERROR'
    near_misses:
      - 'RuntimeError: cuFFT error: CUFFT_INVALID_SIZE'

  - id: cuda/cudnn-architecture
    category: gpu-setup
    blame: environment
    when:
      message: CUDNN_STATUS_(NOT_SUPPORTED_)?ARCH_MISMATCH
    cause: This cuDNN needs a feature that the GPU lacks, usually because the card is too old for it.
    fix: Use a build that still supports the card, or run without cuDNN or on the CPU.
    examples:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_ARCH_MISMATCH'
    near_misses:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_BAD_PARAM'
