# TensorFlow: what a platform or release cannot do.
format: 1
rules:
  - id: tensorflow/native-library-start
    category: unsupported
    blame: environment
    when:
      message: 'DLL load failed.*(1073741795|3221225501|(?i:initiali[sz]|inicializa)|初始化|초기화)'
      frame: pywrap_tensorflow
    unless:
      frame: 'execroot|runfiles'
    comment: always
    cause: >-
      TensorFlow's native library was found but crashed while starting. Either the processor lacks AVX,
      which the official builds need, or an old Visual C++ runtime was loaded.
    fix: >-
      Check that the CPU supports AVX, and update the x64 Microsoft Visual C++ Redistributable. Without AVX,
      TensorFlow has to be built for that CPU.
    tried: '\bAVX\b'
    ask: the CPU model and the TensorFlow version
    command: python -m pip list
    examples:
      - |
        Traceback (most recent call last):
          File "/venv/site-packages/tensorflow/python/pywrap_tensorflow.py", line 40, in <module>
        ImportError: DLL load failed: A dynamic link library (DLL) initialization routine failed.
    near_misses:
      - |
        Traceback (most recent call last):
          File "/venv/site-packages/tensorflow/python/pywrap_tensorflow.py", line 40, in <module>
        ImportError: DLL load failed: The specified module could not be found.

  - id: tensorflow/no-kernel
    category: unsupported
    blame: unknown
    when:
      message:
        - 'No OpKernel was registered to support Op ''(?P<op>\w+)'''
        - 'No registered ''(?P<op>\w+)'' OpKernel for ''?[CG]PU'
        - 'Could not find (valid )?device for node[.:] ?(Node: ?)?\{\{node (?P<op>\w+)'
    unless:
      nearby: no registered kernels
    comment: false
    cause: This build has no {op} kernel for that combination of device and dtype.
    fix: >-
      Compare the call with the registered kernels in the message, then cast the input or run it on a device
      that has one.
    examples:
      - 'InvalidArgumentError: No OpKernel was registered to support Op ''Sin'' with these attrs. Registered devices: [CPU]'
    near_misses:
      - 'NotFoundError: Op type not registered ''Sin'' in binary running on host.'

  - id: tensorflow/pinned-without-kernel
    category: unsupported
    blame: caller
    when:
      message: Could not satisfy explicit device specification .*because no supported kernel for GPU devices is available
    comment: false
    cause: >-
      An operation is pinned to the GPU, directly or through a variable it must stay with, but has no GPU
      kernel for its dtype.
    fix: >-
      Give the session a `ConfigProto` with `allow_soft_placement=True`, or create that part under
      `tf.device("/CPU:0")`.
    tried: 'soft_(device_)?placement\W{1,4}true|no GPU kernel'
    examples:
      - 'InvalidArgumentError: Could not satisfy explicit device specification ''/device:GPU:0'' because no supported kernel for GPU devices is available.'
    near_misses:
      - 'InvalidArgumentError: Operation was explicitly assigned to /device:GPU:1 but available devices are [ /device:CPU:0 ].'

  - id: tensorflow/channels-first-on-cpu
    category: unsupported
    blame: caller
    when:
      message: '(?i)only supports? (the )?NHWC'
    comment: false
    cause: >-
      This kernel handles only channels-last data, as most CPU kernels do, and the model uses channels first
      (NCHW).
    fix: Use `data_format="channels_last"`, or run it on a GPU.
    examples:
      - 'InvalidArgumentError: Default MaxPoolingOp only supports NHWC on device type CPU'
    near_misses:
      - 'ValueError: Computed output size would be zero or negative. Received `inputs shape=(1, 2, 2, 1)`, `kernel shape=(5, 5, 1, 1)`, `dilation_rate=[1 1]`, `strides=(1, 1)`, `padding=valid`.'

  - id: tensorflow/xla-unsupported
    category: unsupported
    blame: upstream
    when:
      message:
        - Detected unsupported operations when trying to compile graph
        - Function invoked by the following node is not compilable
    comment: false
    cause: >-
      XLA, used by `jit_compile=True` and on TPUs, cannot compile one of the operations as it is used here.
      Strings, Python callbacks and sizes that depend on values are typical.
    fix: Move that operation out of the compiled function, or set `jit_compile=False`.
    examples:
      - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: Detected unsupported operations when trying to compile graph __inference_<lambda>_1357[_XlaMustCompile=true,config_proto=13561319589895757934,executor_type=11160318154034397263] on XLA_CPU_JIT: AsString (No registered ''AsString'' OpKernel'
    near_misses:
      - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: Value for attr ''T'' of int32 is not in the list of allowed values: bfloat16, half, float, double, complex64, complex128'

  - id: tensorflow/array-indexing
    category: unsupported
    blame: caller
    when:
      message: 'Only integers, slices .*scalar tf\.int32/tf\.int64 tensors are valid indices'
    cause: Tensors do not have NumPy's indexing by arrays, lists or floats.
    fix: Use `tf.gather`, `tf.gather_nd` or `tf.boolean_mask`, and cast a float index to an integer.
    examples:
      - 'TypeError: Only integers, slices (`:`), ellipsis (`...`), tf.newaxis (`None`) and scalar tf.int32/tf.int64 tensors are valid indices, got array([0, 2])'
    near_misses:
      - 'TypeError: ''tensorflow.python.framework.ops.EagerTensor'' object does not support item assignment'

  - id: tensorflow/colocation
    category: unsupported
    blame: unknown
    when:
      message: colocated with a group of nodes that required incompatible device
    comment: false
    cause: >-
      Operations that share a variable must run on one device, and one of them has no kernel for the device
      that the variable is on. Embeddings and sparse optimizer updates on a GPU are typical.
    fix: >-
      Create that variable under `tf.device("/CPU:0")`, or try another optimizer. The colocation list in the
      message shows which operation lacks the device.
    examples:
      - 'InvalidArgumentError: Cannot assign a device for operation emb/lookup: Could not satisfy explicit device specification '''' because the node was colocated with a group of nodes that required incompatible device ''/device:GPU:0'''
    near_misses:
      - 'tensorflow.python.framework.errors_impl.UnavailableError: Socket closed'

  - id: tensorflow/variable-on-other-device
    category: unsupported
    blame: unknown
    when:
      message: 'Trying to access resource .* located in device \S+ from device'
    cause: >-
      A function compiled with XLA runs on one device and cannot use a variable that is on another. `int32`
      variables are kept on the CPU even when a GPU is used.
    fix: Create the variable on the same device (as `int64` for a counter), or set `jit_compile=False`.
    link: https://www.tensorflow.org/xla/known_issues
    examples:
      - 'InvalidArgumentError: Trying to access resource step/1 located in device /job:localhost/replica:0/task:0/device:CPU:0 from device /job:localhost/replica:0/task:0/device:GPU:0'
    near_misses:
      - 'tensorflow.python.framework.errors_impl.UnavailableError: Socket closed'

  - id: tensorflow/xla-constant
    category: unsupported
    blame: unknown
    when:
      message:
        - must be a compile-time constant
        - 'XLA compilation requires (a fixed tensor list size|that operator arguments that represent shapes)'
    cause: >-
      XLA, used by `jit_compile=True` and on TPUs, needs every shape when it compiles, and this one depends
      on the data or on a random value.
    fix: >-
      Use fixed sizes (`maximum_iterations` for a loop), or move that step out of the compiled function, for
      example into the `tf.data` pipeline.
    examples:
      - 'InvalidArgumentError: Input 0 to node `range` with op Range must be a compile-time constant.'
    near_misses:
      - 'tensorflow.python.framework.errors_impl.UnavailableError: Socket closed'

  - id: tensorflow/broadcast-rank
    category: unsupported
    blame: upstream
    when:
      message:
        - 'Broadcast between \[[\d,]+\] and \[[\d,]+\] is not supported yet'
        - 'Unhandled input dimensions:? \d+'
    cause: >-
      The shapes are valid, but this kernel is compiled only for a limited number of axes (five, for
      broadcasting).
    fix: Reshape to fewer axes, or expand both inputs with `tf.tile` first.
    examples:
      - 'UnimplementedError: {{function_node __wrapped__Mul_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,1,2,1,2,1] and [1,2,1,2,1,2] is not supported yet.'
    near_misses:
      - 'ValueError: Shape must be rank 2 but is rank 1 for ''MatMul'' (op: ''MatMul'') with input shapes: [2], [2,2].'

  - id: tensorflow/grouped-convolution
    category: unsupported
    blame: upstream
    when:
      message: '(does not|doesn.t) support grouped convolutions|Gradients for grouped convolutions are not supported on CPU'
    cause: >-
      The input has more channels than the filter, which TensorFlow takes as a grouped convolution and
      cannot run on the CPU here. Unless you set `groups`, the input has the wrong channel count, as with
      RGB images in a model for grey ones.
    fix: Check the input's last axis. For real groups, use a GPU or `jit_compile=True`.
    examples:
      - 'UnimplementedError: Fused conv implementation does not support grouped convolutions for now.'
    near_misses:
      - 'ValueError: Shape must be rank 2 but is rank 1 for ''MatMul'' (op: ''MatMul'') with input shapes: [2], [2,2].'

  - id: tensorflow/no-deterministic-kernel
    category: unsupported
    blame: upstream
    when:
      type: UnimplementedError
      message: '(?i)determinis\w+ .{0,90}(is not (currently |yet )?(available|supported|implemented)|not yet supported)'
    cause: >-
      Operator determinism is switched on, by `enable_op_determinism` or `TF_DETERMINISTIC_OPS`, and this
      operation has no reproducible GPU kernel.
    fix: Run that operation on the CPU, or switch determinism off.
    examples:
      - 'UnimplementedError: A deterministic GPU implementation of ResizeNearestNeighborGrad is not currently available.'
    near_misses:
      - 'UnimplementedError: Fused conv implementation does not support grouped convolutions for now.'

  - id: tensorflow/kernel-left-out
    category: unsupported
    blame: environment
    when:
      message: 'No OpKernel was registered to support Op ''(?P<op>\w+)'''
      nearby: no registered kernels
    unless:
      message: CudnnRNN|Op 'Nccl
    cause: >-
      This build knows {op} but has no kernel for it at all. Mobile and Windows builds leave kernels out, and
      some exist only in builds for GPUs, TPUs or Intel's MKL.
    fix: >-
      Remove the operation from the graph if only training needs it, or use a build that includes its
      kernel.
    tried: SELECTIVE_REGISTRATION
    examples:
      - 'InvalidArgumentError: No OpKernel was registered to support Op ''RandomUniform'' with these attrs. Registered devices: [CPU], Registered kernels: <no registered kernels>'
    near_misses:
      - 'InvalidArgumentError: No OpKernel was registered to support Op ''Sin'' with these attrs. Registered kernels: device=''CPU''; T in [DT_FLOAT]'
      - 'InvalidArgumentError: No OpKernel was registered to support Op ''NcclReduce'' with these attrs. Registered kernels: <no registered kernels>'

  - id: tensorflow/tpu-python-input
    category: unsupported
    blame: caller
    when:
      message:
        - failed to connect to all addresses
        - '^Session \w+ is not found'
        - 'No registered ''(Eager)?PyFunc'' OpKernel'
      nearby: 'from_generator|py_func|PyFunc|ImageDataGenerator|from remote target /job:localhost'
    comment: false
    cause: >-
      A remote TPU worker runs the input pipeline and has no Python, so it cannot use a generator, a
      `Sequence` or `py_function`.
    fix: Build the input with TensorFlow operations only, for example from TFRecord files on `gs://`.
    examples:
      - 'UnavailableError: failed to connect to all addresses Additional GRPC error information from remote target /job:localhost/replica:0/task:0/device:CPU:0'
    near_misses:
      - 'UnavailableError: failed to connect to all addresses'

  - id: tensorflow/xla-tensor-list
    category: unsupported
    blame: upstream
    when:
      message: TensorList crossing the XLA/TF boundary
    cause: >-
      A loop or `TensorArray` is compiled with XLA while its gradient is taken outside, and its saved steps
      cannot pass between the two.
    fix: Put `jit_compile=True` on the outer function that also holds the `GradientTape`.
    link: https://www.tensorflow.org/xla/known_issues
    examples:
      - 'UnimplementedError: Support for TensorList crossing the XLA/TF boundary is not implemented'
    near_misses:
      - 'ValueError: in user code: File "/venv/b.py", line 2, in f * if x>0: y=x ValueError: ''y'' must also be initialized in the else branch'
