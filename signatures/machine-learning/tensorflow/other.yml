# TensorFlow: errors that fit no other file of this folder.
format: 1
rules:
  - id: tensorflow/error-at-exit
    category: other
    blame: upstream
    when:
      message: '''NoneType'' object (is not (callable|subscriptable)|has no attribute)'
      nearby: 'Exception ignored in: <(bound method|function) (Base)?(Session|_CheckpointRestoreCoordinatorDeleter|AtomicFunction|_EagerDefinedFunctionDeleter|ScopedTF\w+|CapturableResource\w*|_RandomSeedGeneratorDeleter)\._*del'
      top: '^_*del_* .*tensorflow'
    cause: >-
      This comes from a destructor that runs while Python shuts down, after the modules it needs are gone.
      Python ignores it, and the program's results are not affected.
    examples:
      - |
        Exception ignored in: <function AtomicFunction.__del__ at 0x7f00>
        Traceback (most recent call last):
          File "/venv/site-packages/tensorflow/python/eager/polymorphic_function/atomic_function.py", line 40, in __del__
        TypeError: 'NoneType' object is not callable
    near_misses:
      - 'InvalidArgumentError: Cannot assign a device to node ''a'': Could not satisfy explicit device specification ''/gpu:1'' [[Node: a = Const]]'

  - id: tensorflow/worker-restarted
    category: network
    blame: environment
    when:
      message:
        - expects a different device incarnation
        - The TPU system has not been initialized
    comment: false
    cause: >-
      A worker has lost the state that this job set up on it. It was restarted after a crash or pre-emption
      or, for a TPU, `initialize_tpu_system` was never called.
    fix: Look in that worker's own log, and resume from a checkpoint.
    examples:
      - 'AbortedError: RecvTensor expects a different device incarnation: 1 vs. 2.'
    near_misses:
      - 'ConverterError: error: loc("Func/StatefulPartitionedCall/input/_0"): requires all operands and results to have compatible element types'

  - id: tensorflow/op-library-path
    category: filesystem
    blame: caller
    when:
      message: '^\w+\.so: cannot open shared object file'
      top: load_op_library
    unless:
      message: '^lib'
    cause: >-
      `tf.load_op_library` looks for a bare file name on the system's library path, not in the current
      folder.
    fix: Pass a path with a folder in it, such as `./my_op.so`.
    examples:
      - |
        Traceback (most recent call last):
          File "/venv/site-packages/tensorflow/python/framework/load_library.py", line 40, in load_op_library
        NotFoundError: my_op.so: cannot open shared object file: No such file or directory
    near_misses:
      - 'NotFoundError: libtensorflow_framework.so.1: cannot open shared object file: No such file or directory'

  - id: tensorflow/non-finite
    category: numeric
    blame: caller
    when:
      message:
        - 'Tensor had (NaN|Inf)( and NaN)? values'
        - 'NaN loss during training|Nan in summary histogram'
        - Model diverged with loss = NaN
        - Infinity in summary histogram
    comment: false
    cause: >-
      A value became NaN or infinite. Diverging training, the logarithm of zero and NaN in the data are the
      usual sources.
    fix: >-
      Check the inputs and labels, lower the learning rate, and find the first bad operation with
      `tf.debugging.enable_check_numerics()`.
    examples:
      - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: {{function_node __wrapped__CheckNumerics_device_/job:localhost/replica:0/task:0/device:CPU:0}} loss : Tensor had Inf values [Op:CheckNumerics] name:'
    near_misses:
      - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: {{function_node __wrapped__SparseSoftmaxCrossEntropyWithLogits_device_/job:localhost/replica:0/task:0/device:CPU:0}} Received a label value of 3 which is outside the valid range of [0, 3).  Label values: 3'

  - id: tensorflow/not-invertible
    category: numeric
    blame: caller
    when:
      message:
        - 'Input (matrix )?is not invertible'
        - Cholesky decomposition was not successful
        - 'Got info = [1-9]\d* for batch index \d+, expected info = 0\. Debug_info ?= ?potrf'
    unless:
      message: gradients/
    comment: false
    cause: >-
      The matrix is singular or not positive definite, at least in this precision. Repeated rows, diverging
      training and rounding in `float32` cause that.
    fix: Add a small multiple of the identity matrix, or compute in `float64`.
    examples:
      - 'InvalidArgumentError: {{function_node __wrapped__MatrixInverse_device_/job:localhost/replica:0/task:0/device:CPU:0}} Input is not invertible.'
    near_misses:
      - 'ValueError: Shape must be rank 2 but is rank 1 for ''MatMul'' (op: ''MatMul'') with input shapes: [2], [2,2].'

  - id: tensorflow/earlier-gpu-fault
    category: native-crash
    blame: unknown
    when:
      message:
        - '^GPU sync failed'
        - '^Unexpected Event status: 1'
        - 'Error polling for event status: failed to query event'
        - '(CPU->GPU|GPU->CPU) Memcpy failed'
        - 'could not synchronize on CUDA (stream|context)'
    fallback: true
    comment: false
    cause: >-
      An earlier GPU kernel failed, and TensorFlow noticed only here, because kernels run asynchronously.
      Indices out of range, a full GPU, and a CUDA or driver version that does not suit the card are the
      usual reasons.
    fix: >-
      Run it with `CUDA_LAUNCH_BLOCKING=1` to find the operation, and once on the CPU, where indices are
      checked.
    tried: CUDA_LAUNCH_BLOCKING
    examples:
      - 'InternalError: GPU sync failed'
    near_misses:
      - '2024-03-01 10:00:00.000000: F tensorflow/core/framework/tensor_shape.cc:45] Check failed: NDIMS == dims() (4 vs. 2)'

  - id: tensorflow/empty-tensor-on-gpu
    category: native-crash
    blame: upstream
    when:
      message: 'Check failed: work_element_count > 0'
    comment: false
    cause: >-
      A GPU kernel was launched for a tensor with no elements, or with so many that the count overflowed. An
      empty batch, as when the last one is split among GPUs, is the usual reason.
    fix: Drop the incomplete batch, and check for sizes of 0.
    examples:
      - '2024-03-01 10:00:00.000000: F ./tensorflow/core/util/gpu_launch_config.h:129] Check failed: work_element_count > 0 (0 vs. 0)'
    near_misses:
      - '2024-03-01 10:00:00.000000: F tensorflow/core/kernels/conv_ops.cc:667] Check failed: stream->parent()->GetConvolveAlgorithms(&algorithms)'

  - id: tensorflow/memory
    category: out-of-memory
    blame: environment
    when:
      message:
        - Dst tensor is not initialized
        - '^(\{\{.*\}\} )?failed to allocate memory \[(Op:|\[)'
        - OOM when allocating
    comment: false
    cause: >-
      A tensor did not fit into the device's free memory. The batch or model is too large (evaluating a whole
      test set at once counts), or another process holds the memory. If the same step worked many times
      before, something accumulates, such as models or operations created in a loop.
    fix: >-
      For the first, reduce the batch or input size and check what else is using the GPU. For the second,
      build the model once, or call `keras.backend.clear_session()` between models.
    tried:
      - '\bleak|not (being )?(free|releas)'
      - '(lower|reduc|decreas)\w+ (the |my )?batch|batch.size (of|to) (1|one)\b'
    ask: the batch size, the input shape and the device's memory
    examples:
      - 'ResourceExhaustedError: OOM when allocating tensor with shape[256,512,64,64] and type float'
      - 'InternalError: Failed copying input tensor from /device:CPU:0 to /device:GPU:0 in order to run _EagerConst: Dst tensor is not initialized.'
    near_misses:
      - 'ResourceExhaustedError: events.out; No space left on device'

  - id: tensorflow/main-memory
    category: out-of-memory
    blame: environment
    when:
      message: 'OOM when allocating tensor with shape.*(by allocator (mkl)?cpu|_device="[^"]*(?i:cpu):0")'
    unless:
      message: '(?i)gpu:\d|gpu_\w+_bfc'
    comment: false
    cause: >-
      This tensor was to be kept in the machine's RAM, not on a GPU, and did not fit. Its first size is often
      the whole data set, evaluated or fed at once.
    fix: >-
      Check the shape in the message and work in smaller batches, or give the machine or container more RAM.
    tried:
      - '\bleak|not (being )?(free|releas)'
      - '(lower|reduc|decreas)\w+ (the |my )?batch|batch.size (of|to) (1|one)\b'
    examples:
      - 'ResourceExhaustedError: OOM when allocating tensor with shape[1000000,1000000] and type float on /job:localhost/replica:0/task:0/device:CPU:0 by allocator cpu [Op:Fill]'
    near_misses:
      - 'ResourceExhaustedError: OOM when allocating tensor with shape[256,512] and type float on /job:localhost/replica:0/task:0/device:GPU:0 by allocator GPU_0_bfc'

  - id: tensorflow/no-gradients
    category: autodiff
    blame: caller
    when:
      message:
        - No gradients provided for any variable
        - 'has .?None.? for gradient\. Please make sure that all of your ops have a gradient defined'
    cause: >-
      The loss is not connected to the variables. Typically the path runs through NumPy or a step such as
      `argmax`, the variables are integers or frozen into constants, or `fit` was given no labels.
    fix: >-
      Compute the loss from the model's output with differentiable TensorFlow operations only and, if you
      use a `GradientTape`, do both inside it.
    ask: the training step and the loss function
    examples:
      - 'ValueError: No gradients provided for any variable.'
    near_misses:
      - 'LookupError: No gradient defined for operation ''Round'' (op type: Round)'

  - id: tensorflow/no-gradient-defined
    category: autodiff
    blame: upstream
    when:
      message:
        - No gradient defined for operation
        - gradient registry has no entry for
        - Gradient explicitly disabled
    comment: false
    cause: >-
      TensorFlow has no gradient for an operation between the loss and the variables. Some, such as `argmax`
      or rounding to integers, cannot have one; for others it is not implemented, or not to the order needed
      here.
    fix: Wrap it in `tf.stop_gradient` if no gradient should pass, or supply one with `tf.custom_gradient`.
    examples:
      - 'LookupError: gradient registry has no entry for: Bincount'
    near_misses:
      - 'ValueError: No gradients provided for any variable.'

  - id: tensorflow/tape-used-twice
    category: autodiff
    blame: caller
    when:
      message: 'can only be (called once on non-persistent tapes|used to compute one set of gradients)'
    comment: false
    cause: A `GradientTape` frees what it recorded at the first `gradient` call.
    fix: Ask for all gradients in one call, or create it with `persistent=True`.
    examples:
      - 'RuntimeError: A non-persistent GradientTape can only be used to compute one set of gradients (or jacobians)'
    near_misses:
      - 'ValueError: tf.enable_eager_execution must be called at program startup.'

  - id: tensorflow/not-configured
    category: build
    blame: caller
    when:
      message:
        - Building with --config=cuda but TensorFlow is not configured to build with GPU support
        - 'no such target ''//tensorflow/tools/git:gen/spec\.json'''
        - '^Config value .?opt.? is not defined in any \.rc file'
      nearby: '(?i)tensorflow'
    cause: >-
      Bazel does not see the settings that `./configure` writes. It has not been run in this checkout, CUDA
      was not chosen in it, or its results were cleaned away.
    fix: Run `./configure` in the root of the checkout, then build from the same shell.
    tried: '(ran|run|running|after|did|during|in|already.*) .?\./configure'
    examples:
      - 'ERROR: Building with --config=cuda but TensorFlow is not configured to build with GPU support.'
    near_misses:
      - 'UnimplementedError: Graph execution error: DNN library is not found.'

  - id: tensorflow/build-python
    category: build
    blame: environment
    when:
      message: 'Problem getting (numpy|python) include path'
    cause: >-
      The build runs the Python that `./configure` recorded, and that one does not start or cannot import
      NumPy. It need not be the `python` of your shell, and a conda one needs its environment activated.
    fix: >-
      Run `./configure` again with the full path of one interpreter (without spaces, on Windows), and check
      that it can `import numpy`.
    examples:
      - 'ERROR: Python Configuration Error: Problem getting numpy include path.'
    near_misses:
      - 'ERROR: Building with --config=cuda but TensorFlow is not configured to build with GPU support.'

  - id: tensorflow/build-cuda-files
    category: build
    blame: environment
    when:
      message:
        - 'Could not find any \S+ matching version ''[^'']*'' in any subdirectory'
        - 'Cuda Configuration Error: (Cannot find|Failed to run find_cuda_config|No library found under|cuDNN version detected|CUDA version detected)'
        - Inconsistent CUDA toolkit path
    comment: false
    cause: >-
      The build did not find the CUDA, cuDNN or TensorRT files in the folders and version that it was
      configured with. Runtime packages lack the headers.
    fix: >-
      Check that the development files of a version that this release supports are installed, and give their
      folder to `./configure`.
    tried: '\bls (-\w+ )?/\S*cuda|(is|are|it) there\b'
    examples:
      - 'ERROR: Could not find any cudnn.h matching version ''8'' in any subdirectory:'
    near_misses:
      - 'ERROR: Python Configuration Error: Problem getting numpy include path.'

  - id: tensorflow/build-shell
    category: build
    blame: environment
    when:
      message:
        - BAZEL_SH environment variable is not set
        - 'Non-zero return code\(127\) when executing ''\S*bash(\.exe)? .*patch '
    cause: >-
      On Windows the build runs its scripts and patches through MSYS2, whose Bash or `patch` Bazel could not
      find or run.
    fix: >-
      Run `pacman -S git patch unzip` in MSYS2, put its `usr\bin` on `PATH`, and set `BAZEL_SH` to the
      `bash.exe` there.
    link: https://www.tensorflow.org/install/source_windows
    examples:
      - 'ERROR: BAZEL_SH environment variable is not set'
    near_misses:
      - 'ERROR: Could not find any cudnn.h matching version ''8'' in any subdirectory:'

  - id: tensorflow/empty-package
    category: missing-dependency
    blame: environment
    when:
      message: 'module ''tensorflow'' has no attribute ''(constant|Variable|_*version_*|float32|Tensor|Graph)'''
    cause: >-
      What was imported is not a working TensorFlow: a file or folder named `tensorflow` shadows it, or an
      uninstall left an empty package behind.
    fix: Rename any such file or folder. Otherwise reinstall TensorFlow in a fresh environment.
    command: 'python -c "import tensorflow; print(tensorflow)"'
    examples:
      - 'AttributeError: module ''tensorflow'' has no attribute ''constant'''
    near_misses:
      - 'AttributeError: module ''tensorflow'' has no attribute ''Session'''

  - id: tensorflow/native-library-windows
    category: missing-dependency
    blame: environment
    when:
      message:
        - DLL load failed
        - No module named '?_pywrap_tensorflow
      frame: pywrap_tensorflow
      nearby: DLL load failed
    unless:
      message: '1114|1073741795|3221225501|(?i)initiali[sz]|初始化|inicializa|not a valid Win32'
      frame: 'execroot|runfiles|(?i)pyinstaller|pyimod|_MEI\d'
    cause: >-
      A DLL that TensorFlow's native library needs is missing or too old: usually the Visual C++ runtime or,
      for a GPU build, the exact CUDA and cuDNN versions it was built with.
    fix: >-
      Install the current x64 Microsoft Visual C++ Redistributable. A GPU build also needs an NVIDIA card,
      and the matching CUDA and cuDNN `bin` folders on `PATH`; otherwise install the CPU build.
    tried: 'redistributable|vc_?redist|msvcp140|install\w* (microsoft )?visual c\+\+'
    link: https://www.tensorflow.org/install/errors
    command: python -m pip list
    examples:
      - |
        Traceback (most recent call last):
          File "/venv/site-packages/tensorflow/python/pywrap_tensorflow.py", line 40, in <module>
        ImportError: DLL load failed while importing _pywrap_tensorflow_internal: The specified module could not be found.
    near_misses:
      - |
        Traceback (most recent call last):
          File "/venv/site-packages/cv2/__init__.py", line 40, in <module>
        ImportError: DLL load failed while importing cv2: The specified module could not be found.

  - id: tensorflow/source-directory
    category: missing-dependency
    blame: environment
    when:
      message:
        - 'No module named ''?(tensorflow\.python\.)?_?pywrap_tensorflow(_internal)?\b'
        - 'cannot import name ''?pywrap_tensorflow\b'
    unless:
      nearby: 'DLL load failed|execroot|runfiles'
    cause: >-
      TensorFlow's compiled core was not found. Python was started inside a source checkout, the wheel is for
      another platform or Python, or a library that it needs is missing.
    fix: >-
      Run from another directory, or reinstall TensorFlow by name, not from a wheel's URL, with the `pip` of a
      64-bit Python that it supports.
    tried: '(switch|chang)\w+ (the )?director|msvcp140|redistributable|(not|n.t) .*\b(inside|in|from) the (tensorflow|source) (source )?(folder|dir)|\bre-?install(ed|ing)'
    command: python -m pip show tensorflow
    examples:
      - 'ImportError: No module named _pywrap_tensorflow_internal'
    near_misses:
      - 'ModuleNotFoundError: No module named ''tensorflow'''

  - id: tensorflow/32-bit-python
    category: missing-dependency
    blame: environment
    when:
      message: 'No module named ''?(tensorflow\.python\.)?_?pywrap_tensorflow(_internal)?\b'
      nearby: '(?i)\\Python3\d+-32\\+lib\\+site-packages\\+tensorflow'
    comment: always
    cause: >-
      The paths show a 32-bit Python, and TensorFlow's Windows packages are 64-bit only, so its compiled core
      cannot load.
    fix: >-
      Install a 64-bit Python of a version that TensorFlow supports, and run `python -m pip install
      tensorflow` with it.
    tried: '\b32.?bits? (version of )?python|python.{0,12}\b32.?bit'
    examples:
      - |
        Traceback (most recent call last):
          File "C:\Python37-32\lib\site-packages\tensorflow\python\pywrap_tensorflow.py", line 9, in <module>
        ImportError: No module named '_pywrap_tensorflow_internal'
    near_misses:
      - |
        Traceback (most recent call last):
          File "C:\Python37\lib\site-packages\tensorflow\python\pywrap_tensorflow.py", line 9, in <module>
        ImportError: No module named '_pywrap_tensorflow_internal'

  - id: tensorflow/visual-c-runtime
    category: missing-dependency
    blame: environment
    when:
      message: 'Could not find (the DLL\(s\) )?''msvcp140(_1)?\.dll'
    comment: false
    cause: >-
      The Visual C++ runtime is missing or too old. TensorFlow 2.1 and later need the 2019 version or newer,
      even if the 2015 one is installed.
    fix: Install the current x64 Microsoft Visual C++ Redistributable.
    tried: '(installed|have).*redistributable'
    examples:
      - 'ImportError: Could not find the DLL(s) ''msvcp140_1.dll''.'
    near_misses:
      - 'NotFoundError: libtensorflow_framework.so.1: cannot open shared object file: No such file or directory'
