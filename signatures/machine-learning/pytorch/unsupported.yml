# PyTorch: what a platform or release cannot do.
format: 1
rules:
  - id: pytorch/no-half-kernel
    category: unsupported
    blame: caller
    when:
      message:
        - not implemented for '(Half|BFloat16|Float8\w+)'
        - Low precision dtypes not supported
        - 'is only supported for half, float and double tensors, but got a tensor of scalar type: BFloat16'
    cause: >-
      This PyTorch has no reduced-precision version of the operator on this device. A half-precision model
      that ended up on the CPU is the usual case.
    fix: Use `float32` there, check that the GPU is really in use, or try a newer PyTorch.
    ask: the device, the dtype and the PyTorch version
    examples:
      - 'NotImplementedError: "cdist" not implemented for ''Half'''
      - 'RuntimeError: linalg.inv: Low precision dtypes not supported. Got Half'
    near_misses:
      - 'NotImplementedError: "softmax_lastdim_kernel_impl" not implemented for ''Long'''

  - id: pytorch/backend-lacks-operator
    category: unsupported
    blame: unknown
    when:
      message: Could not run '(?P<operator>[\w:.]+)' with arguments from the '(?P<backend>\w+)' backend
    cause: >-
      This build has no {backend} version of {operator}. Sparse and quantized tensors support only some
      operators, and extensions only the devices they were built for.
    fix: >-
      Convert the input to an ordinary tensor on a supported device, or install a build that covers this
      one.
    examples:
      - 'NotImplementedError: Could not run ''aten::cumsum'' with arguments from the ''SparseCPU'' backend. This could be because the operator doesn''t exist for this backend, or was omitted during the selective/custom build process (if using custom build). If you are a Facebook employee using PyTorch on mobile,'
    near_misses:
      - 'NotImplementedError: "cdist" not implemented for ''Half'''

  - id: pytorch/mps-gap
    category: unsupported
    blame: upstream
    when:
      message:
        - is not currently (implemented|supported) (for|on) the MPS (device|backend)
        - MPS framework doesn't support float64
        - is not supported on MPS\b|not supported (at|on) the MPS device
        - to the MPS backend but it does not have support for that dtype
        - MPS:? .{0,60}(is supported natively starting from macOS|does not support \w+ op with int64)
        - '(?i:Adaptive pool) MPS: input sizes must be divisible'
    cause: PyTorch's backend for Apple GPUs lacks some operators, and types such as `float64` and `float8`.
    fix: Use `float32` and a recent PyTorch and macOS, or run this step on the CPU.
    examples:
      - 'NotImplementedError: The operator ''aten::linalg_eig'' is not currently implemented for the MPS device.'
      - >-
        TypeError: Trying to convert Float8_e5m2 to the MPS backend but it does not have support for that
        dtype.
      - 'RuntimeError: ConvTranspose 3D is not supported on MPS'
    near_misses:
      - 'NotImplementedError: Could not run ''aten::cumsum'' with arguments from the ''SparseCPU'' backend. This could be because the operator doesn''t exist for this backend, or was omitted during the selective/custom build process (if using custom build). If you are a Facebook employee using PyTorch on mobile,'

  - id: pytorch/data-dependent-trace
    category: unsupported
    blame: caller
    when:
      message: Could not (guard on|extract specialized integer from) data-dependent expression
    cause: >-
      A branch or a size depends on a tensor's values, which are unknown while the model is traced for
      export or compilation.
    fix: Use `torch.where` or `torch.cond` for branches, or state what is known with `torch._check`.
    examples:
      - |
        Traceback (most recent call last):
          File "train.py", line 1, in <module>
          File "/venv/site-packages/torch/fx/experimental/symbolic_shapes.py", line 8459, in _evaluate_expr
        torch.fx.experimental.symbolic_shapes.GuardOnDataDependentSymNode: Could not guard on data-dependent expression zuf0 > 0.0 (unhinted: zuf0 > 0.0).  (Size-like symbols: none)
    near_misses:
      - |
        Traceback (most recent call last):
          File "train.py", line 1, in <module>
          File "/venv/site-packages/torch/_dynamo/eval_frame.py", line 1177, in compile_wrapper
        torch._dynamo.exc.Unsupported: Failed to trace builtin operator

  - id: pytorch/graph-break
    category: unsupported
    blame: unknown
    when:
      type: Unsupported
      frame: torch/_dynamo/
    cause: >-
      Dynamo met code that it cannot trace, in a mode (`fullgraph=True` or export) that does not allow
      falling back to Python.
    fix: >-
      Whoever calls the compiler, which may be a library, can move that code out of the compiled function or
      drop `fullgraph=True`. Until then, run uncompiled if there is an option for it.
    examples:
      - |
        Traceback (most recent call last):
          File "train.py", line 1, in <module>
          File "/venv/site-packages/torch/_dynamo/eval_frame.py", line 1177, in compile_wrapper
        torch._dynamo.exc.Unsupported: Failed to trace builtin operator
    near_misses:
      - |
        Traceback (most recent call last):
          File "train.py", line 1, in <module>
          File "/venv/site-packages/torch/fx/experimental/symbolic_shapes.py", line 8459, in _evaluate_expr
        torch.fx.experimental.symbolic_shapes.GuardOnDataDependentSymNode: Could not guard on data-dependent expression zuf0 > 0.0 (unhinted: zuf0 > 0.0).  (Size-like symbols: none)

  - id: pytorch/onnx-operator
    category: unsupported
    blame: upstream
    when:
      message:
        - Exporting the operator \S+ to ONNX opset version \d+ is not supported
        - 'ONNX export failed(: Couldn''t export operator| on ATen operator)'
        - 'Unsupported: ONNX export of (operator )?\w+'
        - No ONNX function found for
    comment: false
    cause: The ONNX exporter has no translation of this operator for the chosen opset.
    fix: Raise `opset_version`, try `dynamo=True` in a recent PyTorch, or replace the operator.
    examples:
      - 'torch.onnx.errors.UnsupportedOperatorError: Exporting the operator ''aten::fft_rfft'' to ONNX opset version 17 is not supported.'
      - 'RuntimeError: Unsupported: ONNX export of operator unfold, input size not accessible.'
    near_misses:
      - 'NotImplementedError: Could not run ''aten::cumsum'' with arguments from the ''SparseCPU'' backend. This could be because the operator doesn''t exist for this backend, or was omitted during the selective/custom build process (if using custom build). If you are a Facebook employee using PyTorch on mobile,'

  - id: pytorch/negative-step
    category: unsupported
    blame: caller
    when:
      type: ValueError
      message: ^step must be greater than zero|^negative step not yet supported
      nearby: :-1[],]
    cause: Unlike NumPy arrays, tensors cannot be sliced backwards.
    fix: Use `x.flip(dim)` in place of `[::-1]`.
    examples:
      - |
        Traceback (most recent call last):
          File "train.py", line 40, in <module>
            y = x[::-1]
        ValueError: step must be greater than zero
    near_misses:
      - 'ValueError: slice step cannot be zero'

  - id: pytorch/compile-platform
    category: unsupported
    blame: environment
    when:
      message:
        - (Dynamo|torch\.compile) is not supported on Python 3\.\d+
        - (Python 3\.\d+\+?|Windows) not yet supported for torch\.compile
    cause: >-
      `torch.compile` supports a new Python version or platform some releases after the rest of PyTorch
      does, and the installed release is too early.
    fix: Upgrade PyTorch, or run the model without compiling it.
    examples:
      - 'RuntimeError: Dynamo is not supported on Python 3.12+'
    near_misses:
      - 'RuntimeError: Numpy is not available'

  - id: pytorch/no-attention-kernel
    category: unsupported
    blame: unknown
    when:
      message:
        - ^No available kernel\. +Aborting execution
        - No viable backend for scaled_dot_product_attention was found
    cause: >-
      The code allows only some attention kernels, and none of them covers this device, dtype or mask. On a
      GPU, flash attention needs half precision and an Ampere or later card.
    fix: Read the warnings printed just before, or allow `SDPBackend.MATH` where the kernels are chosen.
    examples:
      - 'RuntimeError: No available kernel. Aborting execution.'
      - 'RuntimeError: No viable backend for scaled_dot_product_attention was found. This is likely due to turning off both the math kernel and the fused kernels.'
    near_misses:
      - 'RuntimeError: Numpy is not available'

  - id: pytorch/index-limit
    category: unsupported
    blame: upstream
    when:
      message: canUse32BitIndexMath|(input|output) tensor must fit into 32-bit index math|only supports output tensors with less than INT_MAX elements
    cause: This kernel indexes with 32 bits, and the tensor has more than about two billion elements.
    fix: Split the batch, or process the image in tiles.
    examples:
      - 'RuntimeError: input tensor must fit into 32-bit index math'
    near_misses:
      - 'RuntimeError: Index tensor must have the same number of dimensions as input tensor'

  - id: pytorch/quantized-engine
    category: unsupported
    blame: environment
    when:
      message: Didn't find engine for operation quantized::\w+ NoQEngine
    cause: >-
      No backend for quantized operators is selected. The usual x86 one does not exist on ARM machines such
      as Apple's.
    fix: >-
      Set `torch.backends.quantized.engine` to one of `torch.backends.quantized.supported_engines`, such as
      `"qnnpack"`.
    examples:
      - 'RuntimeError: Didn''t find engine for operation quantized::linear_prepack NoQEngine'
    near_misses:
      - 'RuntimeError: Couldn''t find appropriate backend to handle uri a.wav and format None.'

  - id: pytorch/autocast-device
    category: unsupported
    blame: environment
    when:
      message: unsupported autocast device_type 'mps'
    cause: Autocast has supported Apple GPUs only since PyTorch 2.5.
    fix: Upgrade PyTorch, or skip autocast on that device.
    examples:
      - 'RuntimeError: User specified an unsupported autocast device_type ''mps'''
    near_misses:
      - 'RuntimeError: function GBackward returned an incorrect number of gradients (expected 2, got 1)'

  - id: pytorch/complex-kernel
    category: unsupported
    blame: unknown
    when:
      message: 'not implemented for ''Complex(Float|Double|Half)''|is not supported for complex types'
    fallback: true
    comment: false
    cause: >-
      This operator has no version for complex numbers, which cannot be ordered. An FFT or an
      eigendecomposition earlier on makes a tensor complex.
    fix: Apply it to `x.abs()`, or to `x.real` and `x.imag` separately.
    examples:
      - 'NotImplementedError: clamp is not supported for complex types'
      - 'NotImplementedError: "max_all" not implemented for ''ComplexFloat'''
    near_misses:
      - 'RuntimeError: "add" not implemented for ''UInt64'''

  - id: pytorch/attention-backward-gpu
    category: unsupported
    blame: upstream
    when:
      message: Expected is_sm80( \|\| is_sm90)? to be true, but got false
    cause: >-
      This version's FlashAttention kernel handles such a head size only on the A100 and H100, but was chosen
      for another card.
    fix: >-
      Upgrade PyTorch or FlashAttention. For PyTorch's own attention,
      `torch.backends.cuda.enable_flash_sdp(False)` avoids the kernel.
    examples:
      - 'RuntimeError: Expected is_sm80 || is_sm90 to be true, but got false.'
    near_misses:
      - 'RuntimeError: Expected is_valid to be true, but got false.'

  - id: pytorch/onnx-custom-function
    category: unsupported
    blame: caller
    when:
      message: Couldn't export Python operator \w+
    cause: The model uses a custom `autograd.Function`, for which the exporter has no ONNX translation.
    fix: Replace it with ordinary PyTorch operations for the export, or give it a static `symbolic` method.
    examples:
      - 'RuntimeError: ONNX export failed: Couldn''t export Python operator Swish'
    near_misses:
      - 'RuntimeError: ONNX export failed'

  - id: pytorch/flash-not-built
    category: unsupported
    blame: environment
    when:
      message: USE_FLASH_ATTENTION was not enabled for build
    cause: >-
      The code, or xFormers on its behalf, calls PyTorch's FlashAttention kernel, which this build lacks.
      Windows builds often do.
    fix: Choose another attention implementation, or run without xFormers.
    examples:
      - 'RuntimeError: USE_FLASH_ATTENTION was not enabled for build.'
    near_misses:
      - 'RuntimeError: USE_MAGMA was not enabled'

  - id: pytorch/quantile-limit
    category: unsupported
    blame: upstream
    when:
      message: quantile\(\) input tensor is too large
    cause: >-
      `torch.quantile` takes at most about 16 million values.
    fix: Use `torch.kthvalue` or `numpy.quantile`, or take the quantile of a sample.
    examples:
      - 'RuntimeError: quantile() input tensor is too large'
    near_misses:
      - 'RuntimeError: quantile() q values must be in the range [0, 1]'

  - id: pytorch/not-deterministic
    category: unsupported
    blame: caller
    when:
      message:
        - does not have a deterministic implementation, but you set
        - Deterministic behavior was enabled with .*this operation is not deterministic because it uses CuBLAS
    comment: false
    cause: >-
      Deterministic mode is on, perhaps through a trainer's `deterministic` option, and this operation cannot
      guarantee it as things are set.
    fix: >-
      Call `torch.use_deterministic_algorithms(True, warn_only=True)`. If the message names cuBLAS, set
      `CUBLAS_WORKSPACE_CONFIG=:4096:8` before starting instead.
    examples:
      - >-
        RuntimeError: put_ does not have a deterministic implementation, but you set
        'torch.use_deterministic_algorithms(True)'.
    near_misses:
      - 'RuntimeError: results are not deterministic'
