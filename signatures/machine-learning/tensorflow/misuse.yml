# TensorFlow: wrong arguments, settings and calls.
format: 1
rules:
  - id: tensorflow/graph-size
    category: invalid-argument
    blame: caller
    when:
      message:
        - GraphDef cannot be larger than 2GB
        - Cannot create a tensor proto whose content is larger than 2GB
        - exceeds maximum protobuf size of 2GB
    cause: >-
      A graph is stored as one protocol buffer, limited to 2 GB. Large arrays embedded as constants, or
      operations added in a loop, fill it.
    fix: >-
      Feed large data through `tf.data` from files or hold it in variables, and build the graph only once.
    examples:
      - 'ValueError: GraphDef cannot be larger than 2GB.'
    near_misses:
      - 'ValueError: Invalid GraphDef'

  - id: tensorflow/label-range
    category: invalid-argument
    blame: caller
    when:
      message: 'Received a label value of -?\d+ which is outside the valid range'
    cause: >-
      A label lies outside the model's classes: the last layer has too few units, or the labels are not class
      numbers counted from 0.
    fix: >-
      Print the labels as the model receives them. They must run from 0 to one less than the last layer's
      units.
    examples:
      - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: {{function_node __wrapped__SparseSoftmaxCrossEntropyWithLogits_device_/job:localhost/replica:0/task:0/device:CPU:0}} Received a label value of 3 which is outside the valid range of [0, 3).  Label values: 3'
    near_misses:
      - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: {{function_node __wrapped__GatherV2_device_/job:localhost/replica:0/task:0/device:CPU:0}} indices[0] = 5 is not in [0, 5) [Op:GatherV2]'

  - id: tensorflow/leaked-tensor
    category: invalid-argument
    blame: caller
    when:
      message:
        - An op outside of the function building code is being passed a "Graph" tensor
        - is out of scope and cannot be used here
        - 'The tensor .* cannot be accessed (from .*, because it was defined in|here: it is defined in another function)'
        - Trying to capture a tensor from an inner function
    comment: false
    cause: >-
      A tensor made while one function or loop was being traced was kept, in an attribute, list or closure,
      and used outside it.
    fix: Return it from the function, or hold it in a `tf.Variable` (in a loop, a `tf.TensorArray`).
    examples:
      - 'TypeError: <tf.Tensor ''add:0'' shape=() dtype=int32> is out of scope and cannot be used here. Use return values, explicit Python locals or TensorFlow collections to access it.'
    near_misses:
      - 'ValueError: tf.function only supports singleton tf.Variables created on the first call. Make sure the tf.Variable is only created once or created outside tf.function. This also applies when creating tf.Variables in a layer or model call(), including tf.Variables passed to ops such as'

  - id: tensorflow/variable-in-function
    category: invalid-argument
    blame: caller
    when:
      message:
        - 'tf\.function-decorated function tried to create variables on non-first call'
        - 'tf\.function only supports singleton tf\.Variables'
    comment: false
    cause: >-
      A `tf.function` may create variables only on its first call. A new layer, model or optimizer inside
      it, or passed to it later, creates more.
    fix: Create and build them outside, or make a separate `tf.function` for each model and optimizer.
    examples:
      - 'ValueError: tf.function only supports singleton tf.Variables created on the first call. Make sure the tf.Variable is only created once or created outside tf.function. This also applies when creating tf.Variables in a layer or model call(), including tf.Variables passed to ops such as'
    near_misses:
      - 'TypeError: <tf.Tensor ''add:0'' shape=() dtype=int32> is out of scope and cannot be used here. Use return values, explicit Python locals or TensorFlow collections to access it.'

  - id: tensorflow/other-graph
    category: invalid-argument
    blame: caller
    when:
      message:
        - is not an element of this graph
        - must be from the same graph as
    cause: >-
      Tensors of two graphs are mixed. The model was built before `clear_session()` or a graph reset, or is
      used from another thread, which has its own default graph.
    fix: Keep the graph that the model was built in, and use it under `with graph.as_default():`.
    examples:
      - 'ValueError: Tensor Tensor("out/Softmax:0", shape=(?, 3), dtype=float32) is not an element of this graph.'
    near_misses:
      - 'ValueError: Graph disconnected: cannot obtain value for tensor'

  - id: tensorflow/unfed-placeholder
    category: invalid-argument
    blame: caller
    when:
      message: You must feed a value for placeholder tensor
    comment: false
    cause: >-
      Something being run depends on a placeholder that nobody feeds. Merged summaries, a graph built twice,
      or a Keras loss that uses a tensor from outside the model pull these in unnoticed.
    fix: >-
      Find what uses the named placeholder, then feed it or make it one of the model's inputs. If its name has
      `_target` in it, a compiled Keras model is nested in another: load that with `compile=False`.
    examples:
      - 'InvalidArgumentError: You must feed a value for placeholder tensor ''x'' with dtype float'
    near_misses:
      - 'ValueError: Cannot feed value of shape (3,) for Tensor ''x:0'', which has shape ''(?, 3)'''

  - id: tensorflow/uninitialized
    category: invalid-argument
    blame: caller
    when:
      message:
        - Attempting to use uninitialized value
        - Table not initialized
    unless:
      frame: 'python/eager/|distribute/coordinator'
    comment: false
    cause: >-
      In a TensorFlow 1 session, variables and tables are empty until their initializer has run in that
      session. Optimizers and metrics add variables of their own.
    fix: >-
      After building the whole graph, run the global, local and table initializers, or restore a checkpoint.
    tried: '(global_variables_initializer|initialize_all_variables|tables_initializer)'
    examples:
      - 'FailedPreconditionError: Attempting to use uninitialized value beta1_power'
    near_misses:
      - 'FailedPreconditionError: logs is not a directory'

  - id: tensorflow/variable-gone
    category: invalid-argument
    blame: caller
    when:
      message:
        - 'Error while reading resource variable \S+ from Container'
        - 'Could not find variable \S+ This could mean that the variable has been deleted'
        - Called a function referencing variables which have been deleted
    unless:
      message: 'eager-execution|Trying to access resource|keras_scratch_graph'
    comment: false
    cause: >-
      The variable does not exist where this runs. Typically it was initialised in another session or
      thread, never initialised, or its Python object was garbage-collected.
    fix: >-
      Build, load and run the model in one session, and keep a reference to the model itself, not only to
      its function or signature.
    examples:
      - 'FailedPreconditionError: Could not find variable dense/bias. This could mean that the variable has been deleted.'
    near_misses:
      - 'FailedPreconditionError: Attempting to use uninitialized value beta1_power'

  - id: tensorflow/profiler-running
    category: invalid-argument
    blame: unknown
    when:
      message: Another profiler is running
    cause: >-
      Only one profiler can run in a process. An earlier one, often started by a `TensorBoard` callback in
      an interrupted run, was never stopped.
    fix: Restart the process, or pass `profile_batch=0` to the callback.
    tried: profile_batch ?= ?0
    examples:
      - 'AlreadyExistsError: Another profiler is running.'
    near_misses:
      - 'AlreadyExistsError: Another metric with the same name already exists.'

  - id: tensorflow/variable-scope
    category: invalid-argument
    blame: caller
    when:
      message:
        - 'Variable \S+ already exists, disallowed'
        - 'Variable \S+ does not exist, or was not created with tf\.get_variable'
    cause: >-
      `tf.get_variable` either creates or reuses, as its scope says, and the scope is in the wrong mode: the
      model is built twice, or `reuse` is on for a new variable.
    fix: >-
      Give the scope `reuse=AUTO_REUSE` to share weights, or use separate scopes to keep them apart. In a
      notebook, restart the kernel or reset the default graph before building the model again.
    examples:
      - 'ValueError: Variable net/w already exists, disallowed.'
    near_misses:
      - 'FailedPreconditionError: Attempting to use uninitialized value net/w'

  - id: tensorflow/configured-too-late
    category: invalid-argument
    blame: caller
    when:
      message:
        - '(devices|parallelism) cannot be modified after (being initialized|initialization)'
        - Collective ops must be configured at program startup
    cause: >-
      Device and thread settings are fixed once TensorFlow has run anything, which an imported module or an
      earlier notebook cell can do.
    fix: Make this call right after `import tensorflow`, in a fresh process.
    examples:
      - 'RuntimeError: Inter op parallelism cannot be modified after initialization.'
    near_misses:
      - 'RuntimeError: tf.placeholder() is not compatible with eager execution.'

  - id: tensorflow/finalized-graph
    category: invalid-argument
    blame: caller
    when:
      message: Graph is finalized and cannot be modified
    cause: >-
      `MonitoredSession`, `Supervisor` and `Estimator` lock the graph when the session starts, and later
      code adds a node. A new `Saver`, an initializer or any `tf.` call counts.
    fix: Create it before the session starts; in a hook, do so in `begin()`.
    examples:
      - 'RuntimeError: Graph is finalized and cannot be modified.'
    near_misses:
      - 'TypeError: The value of a feed cannot be a tf.Tensor object.'

  - id: tensorflow/no-session
    category: invalid-argument
    blame: caller
    when:
      message:
        - Attempted to use a closed Session
        - 'Cannot (evaluate tensor|execute operation) using .?(eval|run)\(\).?: No default session'
    comment: false
    cause: >-
      This line runs outside the `with tf.Session()` block, which makes the session the default and closes it
      at its end. In a background thread, the block may have been left because of an earlier error.
    fix: Move it into the block, or keep the session open and call `sess.run`.
    examples:
      - 'RuntimeError: Attempted to use a closed Session.'
    near_misses:
      - 'RuntimeError: Graph is finalized and cannot be modified.'

  - id: tensorflow/nothing-to-save
    category: invalid-argument
    blame: caller
    when:
      message: '^No variables to (save|optimize)'
    unless:
      frame: 'object_detection/|assign_from_checkpoint'
    cause: >-
      The default graph has no variables at this point. The model is built later or in another graph, or it
      is a frozen graph, whose weights are constants.
    fix: Build or import the model first, in the same graph.
    examples:
      - 'ValueError: No variables to save'
    near_misses:
      - 'RuntimeError: Attempted to use a closed Session.'

  - id: tensorflow/nothing-to-restore
    category: invalid-argument
    blame: caller
    when:
      message: '^No variables to save'
      frame: 'object_detection/|assign_from_checkpoint'
    cause: >-
      Fine-tuning restores only the variables whose names are in both the model and the checkpoint, and there
      are none. The checkpoint is probably of another architecture, or of a classifier where a detector is
      expected.
    fix: >-
      Use the configuration that belongs to the checkpoint, and check `fine_tune_checkpoint_type` (formerly
      `from_detection_checkpoint`).
    examples:
      - |
        Traceback (most recent call last):
          File "/models/research/object_detection/trainer.py", line 12, in train
          File "/venv/lib/python3.11/site-packages/tensorflow/python/training/saver.py", line 12, in _build
        ValueError: No variables to save
    near_misses:
      - 'ValueError: No variables to save'

  - id: tensorflow/replica-context
    category: invalid-argument
    blame: unknown
    when:
      message:
        - is not available outside the replica context
        - 'in (a )?cross-replica context'
        - cannot be called in cross-replica
        - Method requires being in cross-replica context
        - You must specify an aggregation method to update a
        - 'merge_call.? called while defining a new graph or a tf\.function'
    unless:
      frame: 'saved_model/|saving/|checkpoint'
    cause: >-
      Under a distribution strategy each variable has a copy on every device, and this step is on the wrong
      side of `strategy.run` or does not say how to combine the copies.
    fix: >-
      Create variables under `strategy.scope()`, with an `aggregation` if they are assigned to. Update them
      and metrics inside `strategy.run`, with `tf.function` around that call only.
    examples:
      - 'ValueError: SyncOnReadVariable does not support `assign_add` in cross-replica context when aggregation is set to `tf.VariableAggregation.SUM`.'
    near_misses:
      - 'AttributeError: ''PerReplica'' object has no attribute ''numpy'''

  - id: tensorflow/strategy-scope
    category: invalid-argument
    blame: caller
    when:
      message:
        - was not created in the distribution strategy scope
        - 'Mixing different tf\.distribute\.Strategy objects'
        - 'was created in the scope of a different distribution strategy|different (from the )?scope (than|used for) the original variable'
        - 'colocate_vars_with.? must only be passed a variable created in this tf\.distribute'
    cause: >-
      Variables belong to the strategy under which they were made, and some of these were made outside it or
      under another one.
    fix: >-
      Make one strategy, and create or load the model, its layers, the optimizer and the metrics inside its
      `scope()`. A layer that was built before the scope keeps its old variables.
    examples:
      - 'RuntimeError: Mixing different tf.distribute.Strategy objects: <tensorflow.python.distribute.mirrored_strategy.MirroredStrategy object at 0x7f00> is'
    near_misses:
      - 'AttributeError: ''PerReplica'' object has no attribute ''numpy'''

  - id: tensorflow/job-absent
    category: invalid-argument
    blame: caller
    when:
      message: 'explicitly assigned to /job:(ps|worker|master|chief|tpu_worker)\S* but available devices are \[ ?/job:localhost'
    cause: >-
      The graph is pinned to the jobs of a cluster, but this session is local: it was not given the server's
      target, or the graph was saved from distributed training.
    fix: Create the session with `server.target`, or import the graph with `clear_devices=True`.
    examples:
      - 'InvalidArgumentError: Cannot assign a device for operation Variable: node Variable (defined at /venv/site-packages/tensorflow_core/python/framework/ops.py:1748) was explicitly assigned to /job:ps/task:0 but available devices are [ /job:localhost/replica:0/task:0/device:CPU:0, /job:localhost/replica:0/task:0/device:XLA_CPU:0 ].'
    near_misses:
      - 'tensorflow.python.framework.errors_impl.UnavailableError: Socket closed'

  - id: tensorflow/loop-tensor-outside
    category: invalid-argument
    blame: unknown
    when:
      message:
        - 'Cannot use \S+ as input to \S+ because .* (is in a while loop|are in different while loops)'
        - 'has inputs from different frames|must be from the same frame'
        - has been marked as not fetchable
        - 'Retval\[0\] does not have value'
        - is from inside a control-flow construct
    unless:
      nearby: 'TPUReplicate'
    comment: false
    cause: >-
      A tensor made inside a `while_loop`, `cond` or recurrent cell is used outside it. Summaries, update
      operations, regularisers and variables that are created in the body do this unnoticed.
    fix: Return the value from the body, and create variables and summaries outside it.
    examples:
      - 'ValueError: Cannot use ''while/mul'' as input to ''add'' because ''while/mul'' is in a while loop.'
    near_misses:
      - 'ValueError: Input tensor `ones:0` enters the loop with shape (1,), but has shape (2,) after one iteration.'

  - id: tensorflow/eager-tensor-in-graph
    category: invalid-argument
    blame: caller
    when:
      message:
        - Attempting to capture an EagerTensor without building a function
        - 'Calling .?Model\.\w+.? in graph mode is not supported when the .?Model.? instance was constructed with eager mode'
    comment: false
    cause: >-
      Something made with eager execution on is used in a TensorFlow 1 graph or session. It was created
      before `disable_eager_execution()`, or outside the `with` block of the graph.
    fix: Create it in the same mode and graph that uses it, or drop the session code.
    examples:
      - 'RuntimeError: x: Attempting to capture an EagerTensor without building a function.'
    near_misses:
      - 'TypeError: Binding inputs to tf.function failed due to `Can not cast TensorSpec(shape=(3,), dtype=tf.float32, name=None) to'

  - id: tensorflow/eager-too-late
    category: invalid-argument
    blame: caller
    when:
      message: enable_eager_execution must be called at program startup
    cause: >-
      A graph has already been used in this process, perhaps by an imported module or an earlier notebook
      cell.
    fix: Restart Python, and make this call right after `import tensorflow`.
    examples:
      - 'ValueError: tf.enable_eager_execution must be called at program startup.'
    near_misses:
      - 'RuntimeError: x: Attempting to capture an EagerTensor without building a function.'

  - id: tensorflow/kernel-check
    category: invalid-argument
    blame: upstream
    when:
      message: '^Check failed: (d (<|>=|>) (dims\(\)|\d)|size >= 0|NDIMS == dims\(\)|1 == NumElements\(\)|new_num_elements == NumElements\(\)|dtype\(\) == expected_dtype|IsAligned\(\)|0 <= new_num_elements|ndims_byte\(\) < MaxDimensions|limit <= dim0_size|dims\(\) >= )'
    comment: false
    cause: >-
      A kernel used an input's shape or dtype without validating it, so an internal check aborted the
      process where an exception was due. An argument of an unexpected rank, or a negative or huge size,
      usually sets this off.
    fix: Check each argument's rank, size and dtype against the operation's documentation.
    examples:
      - '2024-03-01 10:00:00.000000: F tensorflow/core/framework/tensor_shape.cc:45] Check failed: NDIMS == dims() (4 vs. 2)'
    near_misses:
      - 'UnimplementedError: A deterministic GPU implementation of ResizeNearestNeighborGrad is not currently available.'

  - id: tensorflow/resource-gone
    category: invalid-argument
    blame: unknown
    when:
      message: 'Resource \S.{0,120}(SummaryWriterInterface|IteratorResource)E? does not exist'
    comment: false
    cause: >-
      A compiled function still uses a summary writer or dataset iterator that has been closed or
      garbage-collected, or that lives in another session.
    fix: Create it once, outside the function, and keep it in a variable for as long as the function runs.
    tried: 'TensorBoard\('
    examples:
      - 'NotFoundError: Resource localhost/logdir:logs/N10tensorflow22SummaryWriterInterfaceE does not exist.'
    near_misses:
      - 'ValueError: Shapes (2,) and (3,) are incompatible'

  - id: tensorflow/flags-defined-twice
    category: invalid-argument
    blame: caller
    when:
      message: 'The flag ''[\w-]+'' is defined twice'
    cause: >-
      Flags are global to the process, so running a notebook cell again, or importing two scripts that
      define the same name, defines one twice.
    fix: Restart the kernel, or define the flag in one module only.
    examples:
      - 'DuplicateFlagError: The flag ''a'' is defined twice.'
    near_misses:
      - 'AttributeError: module ''tensorflow'' has no attribute ''estimator'''

  - id: tensorflow/flags-in-notebook
    category: invalid-argument
    blame: caller
    when:
      message: Unknown command line flag 'f'
    comment: always
    cause: The flags are parsed from `sys.argv`, which in Jupyter holds the kernel's own `-f` option.
    fix: Parse an explicit list first, such as `FLAGS(["notebook"])`.
    examples:
      - 'UnrecognizedFlagError: Unknown command line flag ''f'''
    near_misses:
      - 'DuplicateFlagError: The flag ''a'' is defined twice.'

  - id: tensorflow/branch-variable
    category: invalid-argument
    blame: caller
    when:
      message:
        - 'must also be initialized in the (else|main) branch'
        - '''[\w.]+'' (must be defined|may not be None) before the loop'
        - must also have a return statement
        - '(true_fn and false_fn|true_fn. and .false_fn).{0,40} must have the same (number|type)'
    cause: >-
      An `if` or loop on a tensor becomes one graph operation, whose every path must give each variable a
      value of the same type.
    fix: Give the variable a tensor value before the `if` or loop, and return from all branches or none.
    examples:
      - 'ValueError: in user code: File "/venv/b.py", line 2, in f * if x>0: y=x ValueError: ''y'' must also be initialized in the else branch'
    near_misses:
      - 'UnrecognizedFlagError: Unknown command line flag ''f'''
