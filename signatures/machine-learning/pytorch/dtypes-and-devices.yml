# PyTorch: dtypes and devices that do not fit.
format: 1
rules:
  - id: pytorch/mps-mixed-precision
    category: type-mismatch
    blame: upstream
    when:
      message:
        - input types 'tensor<\w*(f16>' and 'tensor<\w*f32|f32>' and 'tensor<\w*f16)>' are not broadcast compatible
        - '''mps\.\w+'' op requires the same element type for all operands'
    cause: >-
      An operation on the Apple GPU got one `float16` and one `float32` tensor, which Metal does not convert.
    fix: Run the whole model in `float32` (`--no-half` or `--force-fp32` in many apps), or upgrade PyTorch.
    examples:
      - >-
        MPSGraphUtilities.mm:9:0: error: 'mps.multiply' op requires the same element type for all operands and
        results
    near_misses:
      - 'graph.mlir:9:0: error: ''tf.Add'' op requires the same element type for all operands and results'

  - id: pytorch/two-devices
    category: type-mismatch
    blame: caller
    when:
      message:
        - Expected all tensors to be on the same device
        - Input type \((torch\.|CPU)\w+\) and weight type \((torch\.(cuda|mps)\.|CUDA|MPS)\w+\) should be the same
        - Input type \((torch\.(cuda|mps)\.|CUDA|MPS)\w+\) and weight type \((torch\.|CPU)\w+\) should be the same
        - Expected object of (backend|device type) \w+ but got (backend|device type)
        - indices should be either on cpu or on the same device as the indexed tensor
        - Tensor on device \S+ is not on the expected device
        - Placeholder storage has not been allocated on MPS device
        - '[Ee]xpected (object of )?type torch\.cuda\.\w+ but (got|found type) torch\.[A-Z]'
        - '[Ee]xpected (object of )?type torch\.[A-Z]\w+ but (got|found type) torch\.cuda\.'
        - expected device \S+ but got device
        - 'Expected tensor for argument #\d ''\w+'' to have the same device as tensor for'
        - 'Tensor for (argument #\d )?''\w+'' is on CPU, .*expected (it|them) to be on GPU'
        - Input and (parameter|hidden) tensors are not at the same device
        - Expected tensor to have \w+ Backend, but got tensor with \w+ Backend
        - Tensors of the same index must be on the same device
        - arguments are located on different GPUs
        - Expected object of type Variable\[(torch\.[A-Z]\w+\] but found type Variable\[torch\.cuda|torch\.cuda\.\w+\] but found type Variable\[torch\.[A-Z])
        - expected backend (CUDA and dtype \w+ but got backend CPU|CPU and dtype \w+ but got backend CUDA)
        - All input tensors must be on the same device|expected \w+ and \w+ to be on the same device
        - Input, output and indices must be on the current device
        - Attempted to set the storage of a tensor on device "\S+" to a storage on different device
        - Unhandled FakeTensor Device Propagation for .*found two different devices
        - 'Tensor for (argument #\d )?''?\w+''? is on cpu, but expected it to be on'
    cause: >-
      One tensor is on another device than the rest. Often the copy that `tensor.to(device)` returns was not
      assigned, or the tensor is not a parameter or buffer, so `model.to(device)` skipped it.
    fix: >-
      Print `.device` of each operand at that line, and create or move the odd one with `device=x.device`.
    ask: how the model and the inputs are moved to their devices
    examples:
      - 'RuntimeError: expected type torch.FloatTensor but got torch.cuda.FloatTensor'
      - 'RuntimeError: expected device cuda:1 but got device cpu'
      - 'RuntimeError: Tensor on device cpu is not on the expected device meta!'
      - 'RuntimeError: Input type (torch.FloatTensor) and weight type (torch.cuda.FloatTensor) should be the same'
      - 'RuntimeError: Input type (torch.cuda.FloatTensor) and weight type (torch.FloatTensor) should be the same'
      - 'RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!'
      - 'RuntimeError: Input and parameter tensors are not at the same device, found input tensor at cpu and parameter tensor at cuda:0'
      - 'RuntimeError: expected backend CPU and dtype Long but got backend CUDA and dtype Long'
      - 'RuntimeError: All input tensors must be on the same device. Received cuda:1 and cpu'
    near_misses:
      - 'RuntimeError: Input type (torch.cuda.HalfTensor) and weight type (torch.cuda.FloatTensor) should be the same'

  - id: pytorch/float-precision
    category: type-mismatch
    blame: caller
    when:
      message:
        - (must have the same dtype|to have the same dtype), but got:? (Double|Float|Half|BFloat16|float|double|c10::\w+) (and|!=) (Double|Float|Half|BFloat16|float|double|c10::)
        - '[Ee]xpected (object of )?scalar type (Double|Float|Half|BFloat16) but (found|got scalar type) (Double|Float|Half|BFloat16)'
        - Input type \([\w:.]*(?i:half|double|float|BFloat16)\w*\) and (weight|bias) type \([\w:.]+\) should be the same
        - Found dtype (Double|Float|Half) but expected (Double|Float|Half)
        - Expected query, key, and value to have the same dtype
        - type torch\.((Double|Float|Half)Tensor but (got|found type) torch\.(Double|Float|Half)Tensor|cuda\.(Double|Float|Half)Tensor but (got|found type) torch\.cuda\.(Double|Float|Half)Tensor)
        - 'mixed dtype \(CPU\):'
        - Input type \((struct c10::(Half|BFloat16)|float)\) and bias type \((struct c10::\w+|float)\) should be
        - 'to have the same dtype, but got: (struct c10::\w+ != (float|struct)|float != struct c10::)'
        - input dtype \(torch\.b?float\d+\) does not match weight dtype
        - input must have the type torch\.b?float\d+, got type torch\.b?float
        - expected (Double|Float|Half) tensor \(got (Double|Float|Half) tensor\)
    cause: >-
      Tensors of different precision meet in one operation. NumPy data arrives as `float64`, and a
      half-precision model needs all its inputs and parts in the same type.
    fix: >-
      Cast the input to the weights' type, as in `x.to(layer.weight.dtype)`, or use `torch.autocast` for
      mixed precision.
    ask: the dtypes of the inputs and of the model
    examples:
      - 'RuntimeError: Expected object of type torch.FloatTensor but found type torch.DoubleTensor for argument #4 ''mat1'''
      - 'RuntimeError: mat1 and mat2 must have the same dtype, but got Double and Float'
      - 'RuntimeError: Input type (float) and bias type (c10::Half) should be the same'
      - 'RuntimeError: mixed dtype (CPU): expect parameter to have scalar type of Float'
      - 'RuntimeError: Input type (float) and bias type (struct c10::Half) should be the same'
      - 'ValueError: RNN input dtype (torch.float64) does not match weight dtype (torch.float32).'
    near_misses:
      - 'RuntimeError: expected target dtype to be Long or Byte, but got Float'

  - id: pytorch/integer-or-float
    category: type-mismatch
    blame: caller
    when:
      message:
        - '[Ee]xpected (object of )?scalar type (Long|Int|Byte) but (found|got scalar type)'
        - '[Ee]xpected (object of )?scalar type (Float|Double|Half) but (found|got scalar type) (Long|Int|Byte|Char)'
        - expected target dtype to be Long
        - Found dtype (Long|Int|Byte) but expected
        - must have the same dtype, but got (Long|Int|Byte) and
        - Input type \((unsigned char|torch\.(cuda\.)?ByteTensor)\) and (weight|bias) type
        - '"nll_loss\w*" not implemented for ''(Int|Float|Double)'''
        - type torch\.((Double|Float|Half)Tensor but (got|found type) torch\.(Long|Int|Byte)Tensor|cuda\.(Double|Float|Half)Tensor but (got|found type) torch\.cuda\.(Long|Int|Byte)Tensor)
        - type torch\.(LongTensor but (got|found type) torch\.(Int|Byte|Float|Double)Tensor|cuda\.LongTensor but (got|found type) torch\.cuda\.(Int|Byte|Float|Double)Tensor)
        - one_hot is only applicable to index tensor
        - to have (the )?same dtype, but (found|got:?) ((Float|Double|float|double) (and|!=) (Long|Int|long|int)|(Long|Int|long int|long|int) (and|!=) (Float|Double|float|double))
        - Input type \((long int|long long|__int64|int|short int|torch\.(cuda\.)?(Long|Int)Tensor)\) and bias type
        - expected (Byte|Long|Int) tensor \(got (Float|Double) tensor\)
        - expected (Float|Double) tensor \(got (Byte|Long|Int) tensor\)
        - must have the same dtype, but got (Float|Double|Half) and (Long|Int|Byte)
    cause: >-
      A tensor has the wrong kind of number. Class labels and indices must be `int64`; features, images and
      regression targets must be floating point.
    fix: Convert it where it is created, with `.long()` or `.float()`.
    ask: the dtypes of the inputs and of the model
    examples:
      - 'RuntimeError: Expected object of type torch.LongTensor but found type torch.FloatTensor for argument #2 ''target'''
      - 'RuntimeError: expected target dtype to be Long or Byte, but got Float'
      - 'RuntimeError: one_hot is only applicable to index tensor of type LongTensor.'
      - 'RuntimeError: dot : expected both vectors to have same dtype, but found Float and Long'
      - 'RuntimeError: Input type (long int) and bias type (float) should be the same'
    near_misses:
      - 'RuntimeError: mat1 and mat2 must have the same dtype, but got Double and Float'

  - id: pytorch/index-dtype
    category: type-mismatch
    blame: caller
    when:
      message:
        - 'argument #\d ''indices'' to have (one of the following )?scalar type'
        - tensors used as indices must be long
        - Expected dtype (int32/)?int64 for index
    cause: >-
      Indices must be integers. These have another type, perhaps from a `/` division or from casting the
      whole batch.
    fix: Use `//` when computing them, or convert them with `.long()`.
    examples:
      - 'RuntimeError: Expected tensor for argument #1 ''indices'' to have one of the following scalar types: Long, Int; but got torch.FloatTensor instead (while checking arguments for embedding)'
    near_misses:
      - 'RuntimeError: expected target dtype to be Long or Byte, but got Float'

  - id: pytorch/in-place-cast
    category: type-mismatch
    blame: caller
    when:
      message: result type (Float|Double|Half) can't be cast to the desired output type
    cause: >-
      A floating-point result is written into an integer tensor: by an in-place operation such as `/=` or
      `clamp_`, or by a binary loss given integer targets.
    fix: Convert that tensor with `.float()`, or make the other operand an integer.
    examples:
      - 'RuntimeError: result type Float can''t be cast to the desired output type Long'
    near_misses:
      - 'RuntimeError: mat1 and mat2 must have the same dtype, but got Double and Float'

  - id: pytorch/no-integer-kernel
    category: type-mismatch
    blame: caller
    when:
      message:
        - '" not implemented for ''(Long|Int|Short|Byte|Char|Bool)'''
        - 'mean\(\): (could not infer output dtype|input dtype should be either floating point)'
        - Only Tensors of floating point (and complex )?dtype can require gradients
        - Expected a floating point or complex tensor as input\. Got (Long|Int|Byte|Bool)
        - Can only calculate the mean of floating types
    cause: >-
      The operation is not defined for this integer or boolean type. Tensors made from whole numbers, and
      images as loaded, are not floating point.
    fix: Convert the input first, usually with `.float()`.
    examples:
      - 'NotImplementedError: "softmax_lastdim_kernel_impl" not implemented for ''Long'''
      - 'RuntimeError: linalg.vector_norm: Expected a floating point or complex tensor as input. Got Long'
    near_misses:
      - 'NotImplementedError: "cdist" not implemented for ''Half'''

  - id: pytorch/bfloat16-to-numpy
    category: type-mismatch
    blame: caller
    when:
      message: Got unsupported ScalarType BFloat16
    cause: NumPy has no `bfloat16`, so such a tensor cannot become an array as it is.
    fix: Use `x.float().cpu().numpy()`.
    examples:
      - 'TypeError: Got unsupported ScalarType BFloat16'
    near_misses:
      - 'TypeError: can''t convert np.ndarray of type numpy.object_. The only supported types are: float64, float32, float16, complex64, complex128, int64, int32, int16, int8, uint64, uint32, uint16, uint8, and bool.'

  - id: pytorch/gpu-tensor-to-numpy
    category: type-mismatch
    blame: caller
    when:
      message: can't convert (CUDA|(cuda|mps|xpu):\d+ device type) tensor to numpy
    cause: >-
      NumPy can read only main memory, and this tensor is on the GPU. Plotting and metrics libraries convert
      their arguments to arrays too.
    fix: Pass `x.detach().cpu()`, for each tensor if they are in a list.
    examples:
      - 'TypeError: can''t convert cuda:0 device type tensor to numpy. Use Tensor.cpu() to copy the tensor to host memory first.'
    near_misses:
      - 'RuntimeError: Can''t call numpy() on Tensor that requires grad. Use tensor.detach().numpy() instead.'

  - id: pytorch/mask-dtype
    category: type-mismatch
    blame: caller
    when:
      message:
        - masked_fill_? only supports boolean masks
        - where expected condition to be a boolean tensor
        - '"bitwise_\w+" not implemented for ''(Float|Double)'''
        - 'masked_\w+: expected BoolTensor'
        - '\(operator\.invert\) is only implemented on integer and Boolean-type tensors'
        - 'Expected attn_mask dtype to be bool or float or to match query dtype, but got attn_mask\.dtype: (long|int)'
    cause: >-
      A mask of numbers is used where PyTorch needs booleans. Older versions accepted `uint8` masks, and
      multiplying or casting a mask changes its type.
    fix: Convert it with `mask.bool()`.
    examples:
      - 'RuntimeError: masked_fill_ only supports boolean masks, but got mask with dtype float'
      - 'RuntimeError: Expected attn_mask dtype to be bool or float or to match query dtype, but got attn_mask.dtype: long int and  query.dtype: float instead.'
      - 'TypeError: ~ (operator.invert) is only implemented on integer and Boolean-type tensors'
    near_misses:
      - 'RuntimeError: one_hot is only applicable to index tensor of type LongTensor.'

  - id: pytorch/mixed-dtypes
    category: type-mismatch
    blame: caller
    when:
      message:
        - 'Expected tensor for argument #\d ''\w+'' to have the same type as tensor for'
        - expected torch\.(cuda\.)?\w+Tensor \(got torch\.
        - Index put requires the source and destination dtypes match
        - '[Ee]xpected (dtype|scalar type) \S+ .{0,20}but (got|found) '
        - Expected self\.dtype to be equal to src\.dtype
        - expected TensorOptions\(dtype=.*\(got TensorOptions\(
        - Expected object of type Variable\[\S+ but found type Variable\[
        - (mat1|self) and mat2 must have the same dtype
    fallback: true
    comment: false
    cause: >-
      This operation does not convert between tensor types. NumPy data arrives as `float64` or `int64`, and
      mixed precision makes some results half precision.
    fix: Print both tensors' `dtype` and `device`, and convert one with `a.to(b)`.
    examples:
      - 'RuntimeError: Index put requires the source and destination dtypes match, got Float for the destination and Double for the source.'
      - 'RuntimeError: scatter(): Expected self.dtype to be equal to src.dtype'
      - 'RuntimeError: mat1 and mat2 must have the same dtype'
    near_misses:
      - 'RuntimeError: one_hot is only applicable to index tensor of type LongTensor.'

  - id: pytorch/lengths-on-gpu
    category: type-mismatch
    blame: caller
    when:
      message: '''lengths'' argument should be a 1D CPU int64 tensor, but got 1D cuda'
    cause: Since PyTorch 1.7, `pack_padded_sequence` no longer moves the lengths to the CPU itself.
    fix: Pass `lengths.cpu()`.
    examples:
      - 'RuntimeError: ''lengths'' argument should be a 1D CPU int64 tensor, but got 1D cuda:0 Long tensor'
    near_misses:
      - 'RuntimeError: Length of all samples has to be greater than 0, but found an element in ''lengths'' that is <= 0'

  - id: pytorch/integer-one-hot
    category: type-mismatch
    blame: caller
    when:
      message: Expected floating point type for target with class probabilities
    cause: >-
      The labels have the same shape as the scores, so the loss takes them for probabilities, but they are
      integers.
    fix: >-
      For one-hot labels, pass `labels.argmax(1)` or `labels.float()`. Otherwise give the model one output per
      class, and the labels no class axis.
    examples:
      - 'RuntimeError: Expected floating point type for target with class probabilities, got Long'
    near_misses:
      - 'RuntimeError: one_hot is only applicable to index tensor of type LongTensor.'

  - id: pytorch/numpy-dtype
    category: type-mismatch
    blame: caller
    when:
      message: argument 'dtype' must be torch\.dtype, not
    cause: PyTorch takes only its own dtypes, not NumPy's and not their names as text.
    fix: Pass one such as `torch.float32`.
    examples:
      - 'TypeError: zeros(): argument ''dtype'' must be torch.dtype, not type'
    near_misses:
      - 'TypeError: linear(): argument ''input'' (position 1) must be Tensor, not NoneType'

  - id: pytorch/gpu-only-operation
    category: type-mismatch
    blame: caller
    when:
      message:
        - ^\w+ must be (a CUDA tensor|on CUDA)
        - Expected \w+\.is_cuda\(\) to be true, but got false
        - ^Not implemented on the CPU
        - '^Expected a cuda device, but got: (cpu|mps)'
    assumes: nvidia
    cause: >-
      This step exists only for NVIDIA GPUs, and its input or device is elsewhere. The model may have fallen
      back to the CPU, or been offloaded there.
    fix: >-
      Check `torch.cuda.is_available()`, and move the model and inputs to the GPU. Without one, skip the step
      or use another implementation.
    examples:
      - 'RuntimeError: boxes must be a CUDA tensor'
      - 'ValueError: Expected a cuda device, but got: cpu'
    near_misses:
      - 'RuntimeError: boxes must be a matrix'

  - id: pytorch/unsigned-array
    category: type-mismatch
    blame: caller
    when:
      message: can't convert np\.ndarray of type numpy\.u(int(16|32|64)|longlong)
    cause: This PyTorch has no tensor for this unsigned type, which 16-bit images often have.
    fix: Convert it first with `astype("float32")` or `astype("int64")`.
    examples:
      - 'TypeError: can''t convert np.ndarray of type numpy.uint16.'
    near_misses:
      - 'TypeError: can''t convert np.ndarray of type numpy.object_.'
