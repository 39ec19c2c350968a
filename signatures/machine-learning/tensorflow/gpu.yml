# TensorFlow: GPUs and their drivers.
format: 1
rules:
  - id: tensorflow/cuda-library-not-loaded
    category: gpu-setup
    blame: environment
    when:
      runtime: [native, other]
      message: 'Could not (load dynamic|dlopen) library ''(?P<library>(lib)?(cudart|cublas|cublasLt|cudnn|cufft|curand|cusolver|cusparse)[\w.]*)'''
    comment: false
    cause: >-
      This TensorFlow was built against exactly {library}, which is not on the library path of this process,
      so it runs on the CPU only. Without an NVIDIA GPU the message is harmless.
    fix: >-
      Install the CUDA and cuDNN versions listed for your TensorFlow release, and add them to `PATH`
      (Windows) or `LD_LIBRARY_PATH`.
    link: https://www.tensorflow.org/install/source#gpu
    examples:
      - '2024-03-01 10:00:00.000000: E tensorflow/stream_executor/platform/default/dso_loader.cc:64] Could not load dynamic library ''libcudnn.so.8''; dlerror: not found'
    near_misses:
      - 'ImportError: Could not find the DLL(s) ''msvcp140_1.dll''.'

  - id: tensorflow/nvidia-library-not-loaded
    category: gpu-setup
    blame: environment
    when:
      message:
        - 'could not find cu(dnn|blas)\w+ in cu(dnn|blas|BLAS) DSO'
        - getInferLibVersion symbol not found
    comment: false
    cause: >-
      TensorFlow loads cuDNN, cuBLAS and TensorRT only when it first needs them, and did not find the
      version of this one that it was built for.
    fix: >-
      Look for the library's name in the start-up log, install that version, and add its folder to
      `LD_LIBRARY_PATH`.
    examples:
      - '2024-03-01 10:00:00.000000: F tensorflow/compiler/tf2tensorrt/stub/nvinfer_stub.cc:49] getInferLibVersion symbol not found.'
    near_misses:
      - 'InvalidArgumentError: device CUDA:0 not supported by XLA service'

  - id: tensorflow/cudnn-layer-without-gpu
    category: gpu-setup
    blame: environment
    when:
      message: 'No OpKernel was registered to support Op ''CudnnRNN\w*'''
    unless:
      message: 'Registered devices: \[[^\]]*\bGPU'
    assumes: nvidia
    cause: The cuDNN recurrent layers run only on an NVIDIA GPU, and TensorFlow is not using one here.
    fix: >-
      Without a GPU, use the plain `LSTM` or `GRU` layer, and restart Python so that no cuDNN layer stays in
      the graph. With one, look in the start-up log for why it is not used.
    command: nvidia-smi
    examples:
      - 'InvalidArgumentError: No OpKernel was registered to support Op ''CudnnRNNV2'' with these attrs.'
    near_misses:
      - 'InvalidArgumentError: No OpKernel was registered to support Op ''Sin'' with these attrs.'

  - id: tensorflow/device-absent
    category: gpu-setup
    blame: environment
    when:
      message:
        - '(?i)explicitly assigned to \S*GPU:\d+ but available devices are'
        - '(?i)device specification ''\S*GPU:\d+'' because no devices matching that specification are registered'
    assumes: nvidia
    cause: >-
      The graph is pinned to a GPU that TensorFlow does not see: this is a CPU build, the CUDA libraries did
      not load, or there are fewer GPUs.
    fix: >-
      Check the start-up log for CUDA warnings. To fall back to the CPU, give the session a `ConfigProto` with
      `allow_soft_placement=True`.
    command: nvidia-smi
    examples:
      - 'InvalidArgumentError: Cannot assign a device for operation add: Operation was explicitly assigned to /device:GPU:1 but available devices are [ /device:CPU:0 ].'
    near_misses:
      - 'InvalidArgumentError: Could not satisfy explicit device specification ''/device:GPU:0'' because no supported kernel for GPU devices is available.'

  - id: tensorflow/session-start
    category: gpu-setup
    blame: environment
    when:
      message: '^Failed to create session\.'
    unless:
      nearby: '(?i)invalid GPU id|no (GPU|CUDA)\b'
    comment: false
    cause: >-
      TensorFlow could not set up a device, usually a GPU whose memory another process holds or whose driver
      is too old.
    fix: Check `nvidia-smi`, and choose a free GPU with `CUDA_VISIBLE_DEVICES`.
    tried: CUDA_VISIBLE_DEVICES
    ask: the log before the error, and the output of `nvidia-smi`
    examples:
      - 'InternalError: Failed to create session.'
    near_misses:
      - 'RuntimeError: Attempted to use a closed Session.'

  - id: tensorflow/cudnn-rnn
    category: gpu-setup
    blame: unknown
    when:
      message: 'Failed to call ThenRnn(Forward|Backward) with model config'
    cause: >-
      The layer ran on cuDNN's fused LSTM or GRU kernel, which failed. It is reported with little free GPU
      memory, with very large batches, and at random with some cuDNN versions, notably on Windows.
    fix: >-
      Try a smaller batch and `TF_FORCE_GPU_ALLOW_GROWTH=true`, or avoid the kernel with
      `RNN(LSTMCell(units))`.
    examples:
      - 'InternalError: Failed to call ThenRnnBackward with model config: [rnn_mode, rnn_input_mode, rnn_direction_mode]: 2, 0, 0'
    near_misses:
      - 'InternalError: GPU sync failed'

  - id: tensorflow/profiler-privileges
    category: gpu-setup
    blame: environment
    when:
      message: CUPTI_ERROR_INSUFFICIENT_PRIVILEGES
    comment: false
    cause: >-
      NVIDIA drivers let only administrators read the GPU's performance counters by default. This stops the
      profiler, not the training.
    fix: If you do not need a profile, pass `profile_batch=0` to the `TensorBoard` callback.
    examples:
      - '2024-03-01 10:00:00.000000: E tensorflow/core/profiler/internal/gpu/cupti_tracer.cc:1408] function cupti_interface_->Subscribe failed with error CUPTI_ERROR_INSUFFICIENT_PRIVILEGES'
    near_misses:
      - 'InternalError: Failed to call ThenRnnBackward with model config: [rnn_mode, rnn_input_mode, rnn_direction_mode]: 2, 0, 0'

  - id: tensorflow/pinned-device
    category: gpu-setup
    blame: unknown
    when:
      message: 'Could not satisfy explicit device specification ''\S*(?i:gpu):\d+'' \[\['
    comment: false
    cause: >-
      An operation is pinned to a GPU that TensorFlow does not see, or for which the operation has no
      kernel.
    fix: Check the start-up log for the GPUs found, or set `allow_soft_placement=True`.
    tried: allow_soft_placement
    examples:
      - 'InvalidArgumentError: Cannot assign a device to node ''a'': Could not satisfy explicit device specification ''/gpu:1'' [[Node: a = Const]]'
    near_misses:
      - 'ConverterError: TOCO failed. Converting unsupported operation: Erf'

  - id: tensorflow/gpu-not-usable
    category: gpu-setup
    blame: environment
    when:
      message:
        - no supported devices found for platform CUDA
        - 'device CUDA:\d+ not supported by XLA service'
    assumes: nvidia
    cause: >-
      TensorFlow sets up every visible GPU, and could not use one of them. Another process has filled its
      memory, or the card is too old.
    fix: Check `nvidia-smi`, and name only free cards in `CUDA_VISIBLE_DEVICES`.
    tried: CUDA_VISIBLE_DEVICES
    examples:
      - 'InvalidArgumentError: device CUDA:0 not supported by XLA service'
    near_misses:
      - 'InvalidArgumentError: Cannot assign a device to node ''a'': Could not satisfy explicit device specification ''/gpu:1'' [[Node: a = Const]]'

  - id: tensorflow/cudnn-not-started
    category: gpu-setup
    blame: environment
    when:
      message:
        - 'Check failed: stream->parent\(\)->GetConvolve\w*Algorithms'
        - 'Not found: No algorithm worked|NOT_FOUND: No algorithm worked'
    assumes: nvidia
    cause: >-
      cuDNN could not start or find a convolution algorithm. Too little GPU memory is left for it, or its
      version does not fit this TensorFlow.
    fix: Close other GPU processes, enable memory growth, and check the log for a cuDNN version complaint.
    tried:
      - 'allow_growth|set_memory_growth'
      - ALLOW_GROWTH
    examples:
      - '2024-03-01 10:00:00.000000: F tensorflow/core/kernels/conv_ops.cc:667] Check failed: stream->parent()->GetConvolveAlgorithms(&algorithms)'
    near_misses:
      - '2024-03-01 10:00:00.000000: F tensorflow/compiler/tf2tensorrt/stub/nvinfer_stub.cc:49] getInferLibVersion symbol not found.'
