# TensorFlow: versions that do not fit together.
format: 1
rules:
  - id: tensorflow/v1-api
    category: version-mismatch
    blame: caller
    when:
      message:
        - 'module ''tensorflow'' has no attribute ''(Session|InteractiveSession|placeholder|placeholder_with_default|get_default_graph|reset_default_graph|get_default_session|ConfigProto|GPUOptions|GraphDef|GraphKeys|global_variables_initializer|variable_scope|get_variable|get_collection|trainable_variables|set_random_seed|random_normal|random_uniform|truncated_normal|gfile|app|flags|logging|layers|log|assign|to_float|py_func|python_io|enable_eager_execution|disable_eager_execution)'''
        - 'module ''tensorflow[\w.]*\.v2\.train'' has no attribute ''(\w+Optimizer|Saver)'''
        - '''TFLiteConverterV2'' has no attribute ''from_(keras_model_file|frozen_graph|session)'''
        - 'module ''tensorflow'' has no attribute ''(Summary|RunOptions|RunMetadata|OptimizerOptions|AUTO_REUSE|VERSION|Dimension|FixedLenFeature|VarLenFeature|parse_single_example|parse_example|read_file|decode_raw|string_split|sparse_placeholder|sparse_to_dense|global_variables|local_variables_initializer|initialize_all_variables|tables_initializer|truncated_normal_initializer|glorot_uniform_initializer|get_variable_scope|add_to_collection|assign_add|assign_sub|scatter_update|to_int32|to_int64|div|ceil|rsqrt|mod|diag|matrix_\w+|is_nan|is_finite|random_crop|random_shuffle|multinomial|lin_space|arg_max|check_numerics|count_nonzero|confusion_matrix|Print|TFRecordReader|WholeFileReader)'''
        - 'module ''(tensorflow|tensorboard|keras)[\w.]*\.(v2\.\w+|summary|optimizers)'' has no attribute ''(FileWriter|merge_all|merge|resize_images|resize_bilinear|resize_nearest_neighbor|rnn_cell|dynamic_rnn|xw_plus_b|softmax_cross_entropy_with_logits_v2|exponential_decay|get_or_create_global_step|get_global_step|string_input_producer|import_meta_graph|SessionRunHook|start_queue_runners)'''
        - 'Dataset'' object has no attribute ''(make_one_shot_iterator|make_initializable_iterator|output_shapes|output_types)'''
    unless:
      nearby: 'Version: [01]\.\d'
    cause: This code was written for TensorFlow 1, whose API left the top level in TensorFlow 2.
    fix: >-
      Port it, or run it with `import tensorflow.compat.v1 as tf` and `tf.disable_v2_behavior()`. From
      TensorFlow 2.16, `tf.layers` also needs the `tf-keras` package and `TF_USE_LEGACY_KERAS=1`.
    tried: disable_v2_behavior
    command: python -m pip list
    examples:
      - 'AttributeError: module ''tensorflow'' has no attribute ''Session'''
    near_misses:
      - 'AttributeError: module ''tensorflow'' has no attribute ''constant'''

  - id: tensorflow/contrib-removed
    category: version-mismatch
    blame: environment
    when:
      message:
        - 'module ''tensorflow(\.compat\.v1)?'' has no attribute ''contrib'''
        - 'No module named [''"]?tensorflow\.contrib([''"]|$| )'
        - 'module ''tensorflow[\w.]*\.compat\.v1'' has no attribute ''contrib'''
    cause: >-
      `tf.contrib` was removed in TensorFlow 2, even from `tf.compat.v1`, so this code needs TensorFlow 1.
    fix: Use a release of it made for TensorFlow 2, or TensorFlow 1.15 (which needs Python 3.7 or older).
    command: python -m pip list
    examples:
      - 'ModuleNotFoundError: No module named ''tensorflow.contrib'''
    near_misses:
      - 'ModuleNotFoundError: No module named ''tensorflow'''

  - id: tensorflow/v2-api
    category: version-mismatch
    blame: environment
    when:
      message: 'module ''tensorflow[\w.]*\._api\.v1\.(config|lite|random|summary|data|io|compat\.v2|keras[\w.]*)'' has no attribute'
    unless:
      library: '^tensorboard$'
    cause: >-
      TensorFlow 1 is installed, and this code uses a name that this release does not have, most likely one
      added later.
    fix: Install the TensorFlow version that the code was written for.
    command: python -m pip list
    examples:
      - 'AttributeError: module ''tensorflow._api.v1.config'' has no attribute ''list_physical_devices'''
    near_misses:
      - 'AttributeError: module ''tensorflow'' has no attribute ''Session'''

  - id: tensorflow/plugin-abi
    category: version-mismatch
    blame: environment
    when:
      message:
        - 'undefined symbol: _ZN?T?[IV]?N?K?(10tensorflow|3tsl)'
        - 'Symbol not found: _*ZN?K?(10tensorflow|3tsl)'
    unless:
      message:
        - '_pywrap_tensorflow|execroot'
        - 'tensorflow(_core)?/(contrib|core|python|lite|compiler)/'
    cause: >-
      A library of TensorFlow operators does not fit the TensorFlow that loads it: it was built for another
      version or C++ ABI, or not linked against it.
    fix: >-
      Use the add-on's release for this TensorFlow. Build custom operators with
      `tf.sysconfig.get_compile_flags()` and `get_link_flags()`.
    command: python -m pip list
    examples:
      - 'NotFoundError: ./zero_out.so: undefined symbol: _ZN10tensorflow8OpKernel11TraceStringEv'
    near_misses:
      - 'NotFoundError: ./zero_out.so: undefined symbol: helper'

  - id: tensorflow/recurrent-layer-numpy
    category: version-mismatch
    blame: environment
    when:
      message: 'Cannot convert a symbolic Tensor \(\S*strided_slice\S*\) to a numpy array'
      frame: _constant_if_small
    comment: always
    cause: >-
      TensorFlow 2.4 and earlier fail in this way with NumPy 1.20 or later, when a recurrent layer builds
      its initial state.
    fix: Upgrade TensorFlow, or install `"numpy<1.20"`.
    tried: 'numpy\W{0,4}(<|to )\W?1\.(19|20)|downgrad'
    command: python -m pip list
    examples:
      - |
        Traceback (most recent call last):
          File "/venv/site-packages/tensorflow/python/ops/array_ops.py", line 40, in _constant_if_small
        NotImplementedError: Cannot convert a symbolic Tensor (gru/strided_slice:0) to a numpy array.
    near_misses:
      - 'NotImplementedError: Cannot convert a symbolic Tensor (loss/mul:0) to a numpy array.'

  - id: tensorflow/renamed-in-1
    category: version-mismatch
    blame: caller
    when:
      message:
        - '(module ''tensorflow''|^''module'' object) has no attribute ''(?P<name>mul|sub|neg|pack|unpack|select|batch_matmul|scalar_summary|histogram_summary|image_summary|merge_all_summaries|merge_summary|SummaryWriter|concat_v2)'''
      nearby: '\btf\.|tensorflow'
    lookup:
      successor:
        key: name
        table:
          mul: tf.multiply
          sub: tf.subtract
          neg: tf.negative
          pack: tf.stack
          unpack: tf.unstack
          select: tf.where
          batch_matmul: tf.matmul
          scalar_summary: tf.summary.scalar
          histogram_summary: tf.summary.histogram
          image_summary: tf.summary.image
          merge_all_summaries: tf.summary.merge_all
          merge_summary: tf.summary.merge
          SummaryWriter: tf.summary.FileWriter
          concat_v2: tf.concat
    cause: This code was written before TensorFlow 1.0, which renamed {name}.
    fix: Use a newer copy of the code, or replace it with `{successor}`.
    examples:
      - 'AttributeError: module ''tensorflow'' has no attribute ''mul'''
    near_misses:
      - 'AttributeError: module ''operator'' has no attribute ''pack'''

  - id: tensorflow/argument-order-1
    category: version-mismatch
    blame: caller
    when:
      message:
        - Expected int32, got list containing Tensors of type '_Message' instead
        - 'Only call .?\w+_cross_entropy_with_logits.? with named arguments'
        - Input 'split_dim' of 'Split' Op has type float
    cause: >-
      This call is probably written for a TensorFlow before 1.0, which changed the order of arguments in
      `concat`, `split` and the cross-entropy functions.
    fix: >-
      Name the arguments, as in `tf.concat(values, axis=1)`, `tf.split(value, parts, axis=1)` or `labels=y,
      logits=out`.
    examples:
      - 'ValueError: Only call `softmax_cross_entropy_with_logits` with named arguments (labels=..., logits=..., ...)'
    near_misses:
      - 'AttributeError: module ''tensorflow'' has no attribute ''mul'''

  - id: tensorflow/name-of-other-release
    category: version-mismatch
    blame: environment
    when:
      message: '^''module'' object has no attribute ''(?P<name>\w+)'''
      nearby: '\btf\.[\w.]+.{0,200}AttributeError: ''module'' object'
    unless:
      library: .
    fallback: true
    comment: false
    cause: >-
      The installed TensorFlow has no {name} there. Its API moved with every early release, and examples
      from the `master` branch often need a newer one than is installed.
    fix: >-
      Take the code from the branch or tag of your TensorFlow version, or install the version that it was
      written for.
    command: python -m pip show tensorflow
    examples:
      - |
        Traceback (most recent call last):
          File "train.py", line 9, in <module>
            cell = tf.nn.rnn_cell.GRUCell(8)
        AttributeError: 'module' object has no attribute 'rnn_cell'
    near_misses:
      - 'AttributeError: ''module'' object has no attribute ''urlopen'''

  - id: tensorflow/mixed-installation
    category: version-mismatch
    blame: environment
    when:
      message:
        - 'cannot import name ''\w+'' from ''tensorflow(_core)?\.(python|core)\b'
        - 'No module named ''tensorflow_core\.(estimator|keras|compat)'
        - 'module ''tensorflow(_core)?\.(python|core|tools|compiler)\.[\w.]+'' has no attribute'
      top: '-packages/tensorflow(_core)?/'
    unless:
      nearby: 'execroot|runfiles|Python3\d+-32'
      message: '\.keras\.backend|DistributedDatasetInterface|^partially initialized'
    cause: >-
      One part of TensorFlow does not find what it needs in another. Often files of two releases are mixed:
      `tensorflow`, `tensorflow-gpu` and `tf-nightly` overwrite each other, as do pip and conda.
    fix: >-
      Install just one TensorFlow package in a fresh environment, and restart any running notebook kernel. If
      it fails there too, the fault is in that release.
    tried: '\b(?:fresh|clean|new) (?:\w+ ){0,2}(?:v?env|virtual ?env|install)|\bre-?install(?:ed|ing)'
    command: python -m pip list
    examples:
      - |
        Traceback (most recent call last):
          File "/venv/site-packages/tensorflow/python/ops/gen_math_ops.py", line 40, in <module>
        AttributeError: module 'tensorflow.python.framework.op_def_registry' has no attribute 'get'
    near_misses:
      - 'AttributeError: module ''tensorflow'' has no attribute ''Session'''

  - id: tensorflow/loaded-twice
    category: version-mismatch
    blame: environment
    when:
      message:
        - Another metric with the same name already exists
        - 'Duplicate registrations for type ''(experimentalO|o)ptimizer'''
        - 'File system for \w+ already registered'
        - 'Symbol \w+ is already exposed as'
        - 'The name \S+ has already been registered for the class'
      nearby: '(?i)tensorflow|keras'
    unless:
      nearby: '(from|import) tensorflow_core\b'
    cause: >-
      Two copies of the same part of TensorFlow were loaded. Usually Keras or an add-on is from another
      release than TensorFlow, or two TensorFlow packages are installed.
    fix: Install one TensorFlow package with the Keras and add-on releases made for it, and restart Python.
    tried: '\b(?:fresh|clean|new) (?:\w+ ){0,2}(?:v?env|virtual ?env|install)|\bre-?install(?:ed|ing)'
    command: python -m pip list
    examples:
      - 'tensorflow.python.framework.errors_impl.AlreadyExistsError: Another metric with the same name already exists.'
    near_misses:
      - 'AlreadyExistsError: Another profiler is running.'
      - |
        import tensorflow_core.python.eager.context
        AlreadyExistsError: Another metric with the same name already exists.

  - id: tensorflow/io-version
    category: version-mismatch
    blame: environment
    when:
      message: 'File system for (s3|hdfs) already registered'
      nearby: 'tensorflow[_-]io\b|\btfio\b'
    cause: >-
      `tensorflow-io` registers a file system that is already there. Usually it is a release for a newer
      TensorFlow than the installed one.
    fix: >-
      Install the `tensorflow-io` release that its README lists for this TensorFlow, and restart Python.
    command: python -m pip list
    examples:
      - |
        import tensorflow_io
        AlreadyExistsError: File system for hdfs already registered
    near_misses:
      - |
        import tensorflow
        AlreadyExistsError: File system for hdfs already registered

  - id: tensorflow/gast-version
    category: version-mismatch
    blame: environment
    when:
      message:
        - 'Bad argument number for Name: 3, expecting 4'
        - 'module ''gast'' has no attribute ''(Num|Str|Index|Constant|NamedExpr)'''
    comment: always
    cause: >-
      AutoGraph reads Python code through `gast`, and the installed `gast` is not the version that this
      TensorFlow was made for.
    fix: >-
      Install the `gast` version that `python -m pip check` names (0.2.2 for TensorFlow 1.14 to 2.1), or
      upgrade TensorFlow.
    tried:
      - 'gast ?=='
      - 'gast\W{1,12}0\.[23]'
    examples:
      - 'AssertionError: Bad argument number for Name: 3, expecting 4'
    near_misses:
      - 'tensorflow.python.framework.errors_impl.AlreadyExistsError: Another metric with the same name already exists.'

  - id: tensorflow/ml-dtypes-version
    category: version-mismatch
    blame: environment
    when:
      message: 'module ''ml_dtypes'' has no attribute ''\w+'''
    unless:
      message: 'tf\.Tensor\('
    cause: >-
      TensorFlow and JAX each need their own range of `ml_dtypes` versions, and the installed one does not
      suit both. TensorFlow imports JAX if it is there.
    fix: Upgrade TensorFlow and JAX in one `pip install`, or uninstall the one that you do not use.
    command: python -m pip list
    examples:
      - 'AttributeError: module ''ml_dtypes'' has no attribute ''float4_e2m1fn'''
    near_misses:
      - 'AssertionError: Bad argument number for Name: 3, expecting 4'
      - |
        AttributeError: module 'ml_dtypes' has no attribute 'float4_e2m1fn'
        tf.Tensor(3, shape=(), dtype=int32)

  - id: tensorflow/framework-library
    category: version-mismatch
    blame: environment
    when:
      message: 'libtensorflow_framework\.(so[.\d]*: |[.\d]*dylib)'
      nearby: 'libtensorflow_framework\.so[.\d]*: cannot open|not loaded: \S*libtensorflow_framework'
    unless:
      nearby: 'execroot|import _pywrap_tensorflow_internal|_pywrap_tensorflow_internal import|load_module\(''_pywrap_tensorflow_internal'
    cause: >-
      A compiled add-on or binding links to `libtensorflow_framework` under a name or path that this
      installation lacks. The name has carried the major version since TensorFlow 1.14.
    fix: >-
      Use the add-on's release for this TensorFlow, or rebuild it with `tf.sysconfig.get_link_flags()`. For
      the C library, put its `lib` folder on the library path.
    examples:
      - 'NotFoundError: libtensorflow_framework.so.1: cannot open shared object file: No such file or directory'
    near_misses:
      - 'NotFoundError: libtensorflow_framework.so: undefined symbol: helper'
      - |
        from tensorflow.python._pywrap_tensorflow_internal import *
        ImportError: libtensorflow_framework.so.1: cannot open shared object file: No such file or directory

  - id: tensorflow/build-bazel-release
    category: version-mismatch
    blame: environment
    when:
      message:
        - The .?set.? constructor for depsets is deprecated
        - 'name ''(set|REPOSITORY_NAME|PACKAGE_NAME|http_archive|new_http_archive|git_repository|HOST_CFG|DATA_CFG)'' is not defined'
        - 'builtin variable ''(REPOSITORY_NAME|PACKAGE_NAME)'' is referenced before assignment'
        - depsets cannot contain mutable items
        - 'The native (new_)?(http_archive|git_repository) rule is deprecated'
        - 'Cannot transition on --experimental_\* or --incompatible_\* options'
      nearby: '(?i)tensorflow\S*(\.bzl|BUILD|WORKSPACE|/tools)|\.bzl\b.*tensorflow'
    unless:
      type: NameError
    cause: >-
      These build files were written for another Bazel release. Bazel drops old features quickly, so each
      TensorFlow release builds with only a few of its versions.
    fix: Use the Bazel named in `.bazelversion`, or in the table of tested build configurations.
    link: https://www.tensorflow.org/install/source#tested_build_configurations
    examples:
      - 'ERROR: /src/tensorflow/workspace.bzl:12:5: depsets cannot contain mutable items'
    near_misses:
      - 'NameError: name ''PACKAGE_NAME'' is not defined'

  - id: tensorflow/dimension-value
    category: version-mismatch
    blame: caller
    when:
      message: '''(int|NoneType)'' object has no attribute ''value'''
      nearby: 'shape(\(\))?\[[^\]]+\]\.value'
    unless:
      library: '^tensorflow(_core)?$'
    cause: >-
      In TensorFlow 1 a shape's entries were `Dimension` objects; in TensorFlow 2 they are plain integers or
      `None`.
    fix: Drop `.value`, or use `tf.compat.dimension_value`.
    examples:
      - |
        Traceback (most recent call last):
          File "net.py", line 9, in build
            width = x.shape[-1].value
        AttributeError: 'int' object has no attribute 'value'
    near_misses:
      - 'AttributeError: ''int'' object has no attribute ''value'''

  - id: tensorflow/strategy-run-renamed
    category: version-mismatch
    blame: caller
    when:
      message: 'Strategy\w*'' object has no attribute ''experimental_run_v2'''
    cause: TensorFlow 2.2 renamed `experimental_run_v2`, and later releases dropped the old name.
    fix: Call `strategy.run`.
    examples:
      - 'AttributeError: ''MirroredStrategy'' object has no attribute ''experimental_run_v2'''
    near_misses:
      - 'AttributeError: ''PerReplica'' object has no attribute ''numpy'''

  - id: tensorflow/own-library-symbol
    category: version-mismatch
    blame: environment
    when:
      message: '-packages/tensorflow(_core)?/(contrib|core|python|lite|compiler)/\S+: undefined symbol: _ZN?T?[IV]?N?K?(10tensorflow|3tsl|15stream_executor)'
    unless:
      nearby: 'execroot|runfiles'
    comment: false
    cause: >-
      One of TensorFlow's own libraries does not fit the rest. Files of two installations are mixed, such as
      conda's and one in `~/.local`, or this build left the symbol out.
    fix: >-
      Uninstall every TensorFlow package, delete any `tensorflow` folder that remains in `site-packages`,
      and install one again.
    examples:
      - 'NotFoundError: /venv/site-packages/tensorflow/core/kernels/libtfkernel_sobol_op.so: undefined symbol: _ZN10tensorflow8OpKernel11TraceStringEv'
    near_misses:
      - 'ModuleNotFoundError: No module named ''sklearn.cross_validation'''

  - id: tensorflow/removed-package
    category: version-mismatch
    blame: environment
    when:
      message:
        - 'No module named ''?(tensorflow\.)(examples|models)\b'
        - 'No module named ''?examples\.tutorials'
    cause: >-
      `tensorflow.examples` and `tensorflow.models` held helper code for early tutorials, and are not part
      of current packages.
    fix: >-
      For MNIST, use `tf.keras.datasets.mnist.load_data()`. The models moved to the `tensorflow/models`
      repository.
    tried: 'tensorflow[-= ]+v?0\.\d+\.\d'
    examples:
      - 'ModuleNotFoundError: No module named ''tensorflow.examples'''
    near_misses:
      - 'InvalidArgumentError: NodeDef missing attr ''Truncate'' from Op<name=Cast>'

  - id: tensorflow/estimator-removed
    category: version-mismatch
    blame: environment
    when:
      message:
        - 'module ''tensorflow(\.compat\.v[12]|\._api\.v2\.compat\.v[12])?'' has no attribute ''estimator'''
        - 'cannot import name ''estimator'' from ''tensorflow(\.compat\.v[12])?'''
    cause: >-
      TensorFlow 2.16 removed the Estimator API. Before that release, the name was missing only if
      `tensorflow-estimator` was absent or of another version.
    fix: Use TensorFlow 2.15 with `tensorflow-estimator` 2.15, or port the code to Keras.
    command: python -m pip list
    examples:
      - 'AttributeError: module ''tensorflow'' has no attribute ''estimator'''
    near_misses:
      - 'ModuleNotFoundError: No module named ''tensorflow.examples'''

  - id: tensorflow/graph-api-in-eager-mode
    category: version-mismatch
    blame: environment
    when:
      message:
        - The Session graph is empty
        - 'loss.? passed to Optimizer\.compute_gradients should be a function when eager execution is enabled'
        - '(is|are) not (supported|compatible) (when|with) eager execution'
        - 'Tensor\.(op|name|graph) is (meaningless|undefined) when eager execution is enabled'
    comment: false
    cause: >-
      This is TensorFlow 1's graph API, running with eager execution on, as it is by default in TensorFlow
      2.
    fix: >-
      Port it to `tf.function` and `tf.GradientTape`, or call `tf.compat.v1.disable_eager_execution()`
      first.
    tried:
      - disable_eager_execution
      - disable_v2_behavior
      - GradientTape
    examples:
      - 'RuntimeError: tf.placeholder() is not compatible with eager execution.'
    near_misses:
      - 'tensorflow.python.framework.errors_impl.OperatorNotAllowedInGraphError: Using a symbolic `tf.Tensor` as a Python `bool` is not allowed. You can attempt the following resolutions to the problem: If you are running in Graph mode, use Eager execution mode or decorate this function with @tf.function.'

  - id: tensorflow/worker-version
    category: version-mismatch
    blame: environment
    when:
      message:
        - is neither a type of a primitive operation nor a name of a function registered in binary running on
        - 'NodeDef missing attrs? ''\w+''.* from Op<'
    cause: >-
      The graph was probably built by another TensorFlow version than the one that runs it, as when a TPU or
      cluster worker has a different release than the client.
    fix: Use the same version on both sides.
    tried: 'same (tensorflow |tf )?version'
    examples:
      - 'InvalidArgumentError: NodeDef missing attr ''Truncate'' from Op<name=Cast>'
    near_misses:
      - '2024-03-01 10:00:00.000000: F ./tensorflow/core/util/gpu_launch_config.h:129] Check failed: work_element_count > 0 (0 vs. 0)'
