# TensorFlow: values, names or indices that are not there.
format: 1
rules:
  - id: tensorflow/index-range
    category: lookup
    blame: caller
    when:
      message: 'indices\[[\d,]*\] = -?\d+ is not in \[0, \d+\)'
    unless:
      message: 'not in \[0, 0\)'
    comment: false
    cause: >-
      An index is negative or too large for the tensor it selects from. A GPU returns zeros for such indices,
      so the same code may fail only on the CPU, where input pipelines run.
    fix: Find the `gather` that the message names, and compare its indices with the size of its first input.
    examples:
      - 'InvalidArgumentError: indices[0] = 5 is not in [0, 3) [Op:GatherV2]'
    near_misses:
      - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: {{function_node __wrapped__SparseSoftmaxCrossEntropyWithLogits_device_/job:localhost/replica:0/task:0/device:CPU:0}} Received a label value of 3 which is outside the valid range of [0, 3).  Label values: 3'
      - 'InvalidArgumentError: indices[0] = 0 is not in [0, 0)'

  - id: tensorflow/embedding-range
    category: lookup
    blame: caller
    when:
      message: 'indices\[[\d,]*\] = \d+ is not in \[0, (?P<size>[1-9]\d*)\)'
      nearby: '(?i)embedding'
    cause: >-
      An id is too large for an embedding of {size} rows. A GPU returns zeros for such ids, so it may fail
      only on the CPU.
    fix: >-
      Make `input_dim` larger than the largest id; ids that start at 1 need one row more than there are words.
    tried: 'vocab(ulary)?.size'
    ask: the table's size, and the smallest and largest id
    examples:
      - 'InvalidArgumentError: indices[0,1] = 12 is not in [0, 10) [[node model/embedding/embedding_lookup]]'
    near_misses:
      - 'InvalidArgumentError: indices[0] = 5 is not in [0, 3) [Op:GatherV2]'
      - 'InvalidArgumentError: indices[2,0] = -3 is not in [0, 10) [[node model/embedding/embedding_lookup]]'

  - id: tensorflow/negative-id
    category: lookup
    blame: caller
    when:
      message: 'indices\[[\d,]*\] = -\d+ is not in \[0, [1-9]\d*\)'
      nearby: '(?i)embedding'
    cause: >-
      An embedding was given a negative id. Usually that is a marker for padding or an unknown value, or a NaN
      that was cast to an integer.
    fix: >-
      Look for negative values and NaNs in that input, and map them to an id of their own. A larger
      `input_dim` does not help.
    ask: the smallest id, and how the ids are made
    examples:
      - 'InvalidArgumentError: indices[2,0] = -3 is not in [0, 10) [[node model/embedding/embedding_lookup]]'
    near_misses:
      - 'InvalidArgumentError: indices[0] = -1 is not in [0, 3) [Op:GatherV2]'

  - id: tensorflow/name-not-in-graph
    category: lookup
    blame: caller
    when:
      message:
        - 'The name ''[^'']+'' refers to an? (Tensor which does not exist|Operation not in the graph)'
        - 'No Operation named \[\S+\] in the Graph'
        - '(FeedInputs: unable to find feed output|FetchOutputs node \S+ not found)'
        - specified in either feed_devices or fetch_devices was not found in the Graph
        - '^\S+ is not in graph\b'
    unless:
      frame: 'import_scoped_meta_graph|import_meta_graph'
    comment: false
    cause: >-
      This graph has no node of that name. Node names are not Python variable names, differ between models,
      and gain a prefix from scopes and from `import_graph_def` (`import/`) or a suffix when built twice.
    fix: List the real names with `[op.name for op in graph.get_operations()]`; a tensor's name adds `:0`.
    tried: get_operations
    examples:
      - 'KeyError: "The name ''x:0'' refers to a Tensor which does not exist.'
    near_misses:
      - 'ERROR: /src/tensorflow/workspace.bzl:12:5: depsets cannot contain mutable items'

  - id: tensorflow/none-as-tensor
    category: null-reference
    blame: unknown
    when:
      message:
        - None values not supported
        - 'Attempt to convert a value \(None\) with an unsupported type'
        - 'Fetch argument None has invalid type|Argument .?fetch.? = None has invalid type'
    comment: false
    cause: >-
      `None` reached an operation in place of a tensor. Most often it is the gradient of a variable that the
      loss does not depend on; otherwise missing labels, an unknown size from `x.shape`, or a function
      without `return`.
    fix: >-
      Find which argument is `None`. Leave out gradients that are `None`, and use `tf.shape(x)` for sizes.
    examples:
      - 'ValueError: Attempt to convert a value (None) with an unsupported type (<class ''NoneType''>) to a Tensor.'
    near_misses:
      - 'KeyError: "The name ''x:0'' refers to a Tensor which does not exist.'

  - id: tensorflow/slice-range
    category: lookup
    blame: unknown
    when:
      message: 'slice index -?\d+ of dimension \d+ out of bounds'
    comment: false
    cause: >-
      The tensor is shorter along that axis than the code assumes. An empty or smaller last batch is the
      usual reason, also when a batch is split among devices.
    fix: Print `tf.shape(x)` there. For batches, try `drop_remainder=True`.
    examples:
      - 'InvalidArgumentError: {{function_node __wrapped__StridedSlice_device_/job:localhost/replica:0/task:0/device:CPU:0}} slice index 1 of dimension 0 out of bounds.'
    near_misses:
      - 'ValueError: Shape must be rank 2 but is rank 1 for ''MatMul'' (op: ''MatMul'') with input shapes: [2], [2,2].'

  - id: tensorflow/tensor-array-size
    category: lookup
    blame: caller
    when:
      message: 'Tried to write to index \d+ but array is not resizeable|Trying to modify element \d+ in a list with \d+ elements'
    comment: false
    cause: The loop runs more steps than the `TensorArray` has slots, which are fixed when it is created.
    fix: Size it from `tf.shape` of the input, or pass `dynamic_size=True`.
    examples:
      - 'InvalidArgumentError: TensorArray TensorArray_0: Tried to write to index 1 but array is not resizeable and size is: 1 [[node TensorArrayWrite/TensorArrayWriteV3 (defined at'
    near_misses:
      - 'ValueError: in user code: File "/venv/b.py", line 2, in f * if x>0: y=x ValueError: ''y'' must also be initialized in the else branch'
