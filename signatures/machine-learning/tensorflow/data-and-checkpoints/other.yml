# TensorFlow's input pipelines and saved models: errors that fit no other file of this folder.
format: 1
rules:
  - id: tensorflow/uneven-batch
    category: shape-mismatch
    blame: caller
    when:
      message:
        - Cannot batch tensors with different shapes
        - 'Cannot add tensor to the batch: number of elements does not match'
    cause: >-
      `Dataset.batch` stacks its elements, and they differ in size.
    fix: Resize them first, or use `padded_batch` or `ragged_batch`.
    examples:
      - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: {{function_node __wrapped__IteratorGetNext_output_types_1_device_/job:localhost/replica:0/task:0/device:CPU:0}} Cannot add tensor to the batch: number of elements does not match. Shapes are: [tensor]: [2], [batch]: [1]'
    near_misses:
      - 'ValueError: Data cardinality is ambiguous. Make sure all arrays contain the same number of samples.''x'' sizes: 4'

  - id: tensorflow/checkpoint-shapes
    category: shape-mismatch
    blame: caller
    when:
      message:
        - Assign requires shapes of both tensors to match
        - Received incompatible tensor with shape .* when attempting to restore variable
    unless:
      nearby: '\w/Initializer/'
    comment: false
    cause: >-
      A value is assigned to a variable of another shape. When restoring, the checkpoint is from a model
      with other sizes, such as another number of classes.
    fix: Use the sizes it was saved with, or start from an empty model folder.
    examples:
      - 'InvalidArgumentError: Assign requires shapes of both tensors to match. lhs shape= [10] rhs shape= [5]'
    near_misses:
      - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: {{function_node __wrapped__AddV2_device_/job:localhost/replica:0/task:0/device:CPU:0}} Incompatible shapes: [2,3] vs. [2,4] [Op:AddV2] name:'

  - id: tensorflow/graph-from-newer-version
    category: version-mismatch
    blame: environment
    when:
      message:
        - 'NodeDef mentions attr ''?\w+''? not in Op'
        - 'Op builtin_code out o[fr] range'
        - Didn't find op for builtin opcode
    cause: >-
      The model was exported by a newer TensorFlow than the runtime loading it, or uses an operator version
      left out of this runtime.
    fix: Update the runtime, or export the model with the runtime's version.
    tried: '(newer|older|nightly).{0,60}(incompatible|not compatible)|(incompatible|not compatible) with tflite'
    ask: the versions that exported and that load the model
    examples:
      - 'InvalidArgumentError: NodeDef mentions attr ''explicit_paddings'' not in Op<name=Conv2D>'
    near_misses:
      - 'NotFoundError: Op type not registered ''SentencepieceOp'' in binary running on host.'
      - 'ValueError: Did not get operators, tensors, or buffers in subgraph 2.'

  - id: tensorflow/checkpoint-names
    category: version-mismatch
    blame: caller
    when:
      message:
        - 'Key \S+ not found in checkpoint'
        - 'Tensor name "[^"]+" not found in checkpoint files'
        - 'Restoring from checkpoint failed\. This is most likely due to a Variable name or other graph key that is missing'
    comment: false
    cause: >-
      The graph has a variable that the checkpoint lacks. The model or its names changed since it was saved,
      or it was built twice in one graph, which adds suffixes such as `_1`.
    fix: >-
      Compare with `tf.train.list_variables(path)`. Build the model once, and restore only the shared
      variables, or use an empty model folder to train afresh.
    tried: 'list_variables|inspect_checkpoint|print_tensors_in_checkpoint'
    examples:
      - 'NotFoundError: Key net/dense/bias not found in checkpoint'
    near_misses:
      - 'tensorflow.python.framework.errors_impl.NotFoundError: Unsuccessful TensorSliceReader constructor: Failed to find any matching files for run/ckpt-4'

  - id: tensorflow/meta-graph-names
    category: lookup
    blame: unknown
    when:
      message: 'The name ''[^'']+'' refers to an? (Tensor which does not exist|Operation not in the graph)'
      frame: 'import_scoped_meta_graph|import_meta_graph'
    comment: false
    cause: >-
      The saved graph's collections name a node that is not in the imported graph. The graph was pruned or
      imported under another scope, or a collection holds something other than tensors.
    fix: Build the model in code and restore only its variables with `Saver.restore`.
    examples:
      - |
        Traceback (most recent call last):
          File "/venv/site-packages/tensorflow/python/framework/meta_graph.py", line 40, in import_scoped_meta_graph
        KeyError: "The name 'out' refers to an Operation not in the graph."
    near_misses:
      - 'KeyError: "The name ''x:0'' refers to a Tensor which does not exist.'

  - id: tensorflow/checkpoint-unmatched
    category: lookup
    blame: caller
    when:
      message:
        - Nothing except the root object matched a checkpointed value
        - 'Python objects (that )?were not bound to checkpointed values'
        - Unresolved object in checkpoint
    cause: >-
      A checkpoint is matched to objects by their attribute names, and these differ from the saved ones: the
      model changed, or it is wrapped differently than when it was saved.
    fix: >-
      Compare with `tf.train.list_variables(path)`, and use the same keywords in `tf.train.Checkpoint(…)` as
      when saving.
    examples:
      - 'AssertionError: Found 1 Python objects that were not bound to checkpointed values, likely due to changes in the Python program.'
    near_misses:
      - 'OpError: file is too short to be an sstable'

  - id: tensorflow/saved-model-tags
    category: lookup
    blame: caller
    when:
      message: 'MetaGraphDef associated with tags .* could not be found|Could not find meta graph def matching supplied tags|Got an incompatible argument to .?tags'
    cause: >-
      A SavedModel holds its graphs under tags, and was saved with other ones. TensorFlow 1 Hub modules
      often have none at all.
    fix: Pass the tags that `saved_model_cli show --dir PATH` lists.
    examples:
      - 'ValueError: Got an incompatible argument to `tags`: [''train''].'
    near_misses:
      - 'AttributeError: ''_UserObject'' object has no attribute ''predict'''

  - id: tensorflow/op-not-registered
    category: missing-dependency
    blame: environment
    when:
      message:
        - 'Op type not registered ''(?P<op>[\w>]+)'''
        - 'No op named (?P<op>\w+) in defined operations'
    cause: >-
      The graph uses {op}, which this process does not know. A newer TensorFlow wrote the graph, the operator
      belongs to an add-on that is not loaded, or this platform's build leaves it out.
    fix: >-
      Load it with a TensorFlow at least as new as the one that wrote it. For an add-on's or `tf.contrib`
      operator, import that module first; outside Python, load its operator library.
    tried:
      - 'custom op|load_op_library|version compatib'
      - 'contrib[/\\]\S*gen_\w+_ops?\.py'
      - 'same (tensorflow |tf )?version'
    ask: the versions that exported and that load the model
    examples:
      - 'NotFoundError: Op type not registered ''BatchMatMulV3'' in binary running on host.'
    near_misses:
      - 'InvalidArgumentError: No OpKernel was registered to support Op ''Sin'' with these attrs.'

  - id: tensorflow/op-of-add-on
    category: missing-dependency
    blame: environment
    when:
      runtime: python
      message:
        - 'Op type not registered ''(?P<op>Addons|IO|TFText)>'
        - 'Op type not registered ''(?P<op>Sentencepiece|SimpleML|CaseFoldUTF8|NormalizeUTF8|RegexSplitWithOffsets|WordpieceTokenize)'
    lookup:
      module:
        key: op
        table:
          Addons: tensorflow_addons
          IO: tensorflow_io
          SimpleML: tensorflow_decision_forests
          TFText: tensorflow_text
          Sentencepiece: tensorflow_text
          CaseFoldUTF8: tensorflow_text
          NormalizeUTF8: tensorflow_text
          RegexSplitWithOffsets: tensorflow_text
          WordpieceTokenize: tensorflow_text
    comment: always
    cause: The model uses operators of `{module}`, which registers them only when it is imported.
    fix: Add `import {module}` before loading the model, with the release made for this TensorFlow.
    tried: 'import {module}'
    examples:
      - |
        Traceback (most recent call last):
          File "load.py", line 12, in <module>
        RuntimeError: Op type not registered 'CaseFoldUTF8' in binary running on host.
    near_misses:
      - |
        Traceback (most recent call last):
          File "load.py", line 12, in <module>
        RuntimeError: Op type not registered 'BatchMatMulV3' in binary running on host.

  - id: tensorflow/file-system-scheme
    category: unsupported
    blame: environment
    when:
      message: 'File system scheme ''?(s3|hdfs|gs|az|https?)''? not implemented'
    cause: This TensorFlow build has no driver for that file system.
    fix: >-
      Copy the files to a local path. From TensorFlow 2.6, S3 and HDFS need `tensorflow_io` to be imported
      first.
    tried: import tensorflow_io
    examples:
      - 'UnimplementedError: File system scheme ''hdfs'' not implemented (file: ''hdfs://data/train'')'
    near_misses:
      - 'UnimplementedError: File system scheme ''[local]'' not implemented (file: ''logs'')'

  - id: tensorflow/tpu-local-files
    category: unsupported
    blame: caller
    when:
      message: 'File system scheme ''\[local\]'' not implemented'
    cause: A remote TPU worker cannot reach the files of the machine that runs the script.
    fix: Keep data, checkpoints and logs in a Cloud Storage bucket (`gs://`).
    examples:
      - 'UnimplementedError: File system scheme ''[local]'' not implemented (file: ''logs'')'
    near_misses:
      - 'UnimplementedError: File system scheme ''s3'' not implemented'

  - id: tensorflow/frozen-variable
    category: unsupported
    blame: unknown
    when:
      message:
        - 'was passed \w+ from \S+ incompatible with expected (\w+_ref|resource)'
        - 'Cannot convert a tensor of type \w+ to an input of type \w+_ref'
        - 'input resource\[0\] expected type resource != '
    cause: >-
      Freezing replaced a variable with a constant, but a node still needs it as a variable: typically batch
      normalisation in training mode, an embedding, or a loop.
    fix: >-
      Export the model in inference mode (`training=False`) before freezing it, or load it as a SavedModel.
    tried: 'from_(saved|keras)_model\('
    examples:
      - 'ValueError: Input 0 of node bn/AssignMovingAvg was passed float from bn/moving_mean:0 incompatible with expected float_ref.'
    near_misses:
      - 'FailedPreconditionError: GetNext() failed because the iterator has not been initialized.'

  - id: tensorflow/python-callback-gone
    category: unsupported
    blame: caller
    when:
      message: '(Could not find callback with key=pyfunc_\d+|callback pyfunc_\d+ is not found)'
    cause: >-
      A graph holds only a key for a `py_function` or generator, not its Python code. The graph is running
      in another process, or the object that owned the function is gone.
    fix: >-
      Use TensorFlow operations for anything that is saved or sent to other workers, and keep the dataset in
      a variable while it is in use.
    examples:
      - 'ValueError: callback pyfunc_0 is not found'
    near_misses:
      - 'TypeError: ''_BatchDataset'' object is not subscriptable'

  - id: tensorflow/queue-empty
    category: invalid-argument
    blame: caller
    when:
      message: 'Queue ''\S+'' is closed and has insufficient elements'
    unless:
      nearby: Input/output error
    cause: >-
      The input threads stopped before filling a batch: the data ran out, no file matched, or they hit an
      error of their own.
    fix: >-
      Check the file list and the log for an earlier error. With `num_epochs`, also run
      `tf.local_variables_initializer()`.
    examples:
      - 'OutOfRangeError: RandomShuffleQueue ''_1_shuffle_batch/queue'' is closed and has insufficient elements (requested 8, current size 0)'
    near_misses:
      - 'OutOfRangeError: End of sequence'

  - id: tensorflow/untracked-object
    category: invalid-argument
    blame: unknown
    when:
      message: 'Tried to export a function which references (an )?''?untracked''? (object|resource)'
    comment: false
    cause: >-
      Saving finds variables and tables through the saved object's attributes, and the function uses one
      that is held elsewhere, such as in a closure or on the class.
    fix: If your code made it, assign it to an attribute of the model or module being saved.
    examples:
      - 'AssertionError: Tried to export a function which references an ''untracked'' resource.'
    near_misses:
      - 'TypeError: <tf.Tensor ''add:0'' shape=() dtype=int32> is out of scope and cannot be used here. Use return values, explicit Python locals or TensorFlow collections to access it.'

  - id: tensorflow/iterator-not-initialized
    category: invalid-argument
    blame: caller
    when:
      message: 'GetNext\(\) failed because the iterator has not been initialized'
    cause: >-
      An iterator has an initializer of its own, which `global_variables_initializer` and restoring a
      checkpoint do not run.
    fix: >-
      Run `iterator.initializer` in this session first, or add it to the `TABLE_INITIALIZERS` collection
      when a helper owns the session.
    examples:
      - 'FailedPreconditionError: GetNext() failed because the iterator has not been initialized.'
    near_misses:
      - 'ValueError: No variables to save'

  - id: tensorflow/dataset-length
    category: invalid-argument
    blame: caller
    when:
      message: '^(The )?dataset length is (unknown|infinite)'
    cause: >-
      `tf.data` knows a length only if it follows without reading the data, so not after `filter`, `repeat()`,
      a generator or record files.
    fix: Count the elements once yourself, and declare that with `tf.data.experimental.assert_cardinality`.
    examples:
      - 'TypeError: The dataset length is unknown.'
    near_misses:
      - 'TypeError: The dataset is empty.'

  - id: tensorflow/dataset-exhausted
    category: invalid-argument
    blame: caller
    when:
      type: OutOfRangeError
      message: End of sequence
    comment: false
    cause: >-
      The dataset ran out. More steps were asked for than it has batches, or it is empty because no file
      matched or an incomplete batch was dropped.
    fix: >-
      Add `.repeat()` or lower the number of steps. A hand-written loop should catch this error, which is
      how an epoch ends.
    examples:
      - 'OutOfRangeError: {{function_node __wrapped__IteratorGetNext_output_types_1_device_/job:localhost/replica:0/task:0/device:CPU:0}} End of sequence [Op:IteratorGetNext] name:'
    near_misses:
      - 'TypeError: ''_BatchDataset'' object is not subscriptable'

  - id: tensorflow/saved-signature
    category: type-mismatch
    blame: caller
    when:
      message: 'Could not find matching (concrete )?function to call loaded from the SavedModel'
    comment: false
    cause: >-
      A SavedModel keeps only the versions of a function that were traced before saving, and none has these
      shapes, dtypes and Python arguments.
    fix: >-
      Call it as one of the listed options does, or save it again with an `input_signature` that covers this
      call.
    examples:
      - 'ValueError: Could not find matching concrete function to call loaded from the SavedModel.'
    near_misses:
      - 'OSError: SavedModel file does not exist at: export/{saved_model.pbtxt|saved_model.pb}'

  - id: tensorflow/dataset-as-array
    category: type-mismatch
    blame: caller
    when:
      message: '''_?\w*Dataset(V1Adapter|V2)?'' object (is not subscriptable|does not support indexing|has no attribute ''(shape|ndim|reshape)'')'
      nearby: 'tensorflow|keras|\btf\.|''_?(Batch|Prefetch|TensorSlice|Repeat|ParallelMap|Take|Shuffle|Cache)Dataset|V1Adapter'
    unless:
      nearby: torch
    comment: false
    cause: A `tf.data.Dataset` is a stream without indices or a shape, and this code treats it as an array.
    fix: >-
      Iterate over it, or use `take`, `skip` and `element_spec`. With `fit`, pass a second dataset as
      `validation_data`.
    examples:
      - 'TypeError: ''_BatchDataset'' object is not subscriptable'
    near_misses:
      - 'InternalError: Failed to call ThenRnnBackward with model config: [rnn_mode, rnn_input_mode, rnn_direction_mode]: 2, 0, 0'

  - id: tensorflow/generator-signature
    category: type-mismatch
    blame: caller
    when:
      message: 'generator.? yielded an element (of shape|that (did not match|could not be converted)|of type|of TensorSpec)'
    cause: >-
      `from_generator` checks each item against the declared signature. That must describe one yielded item
      exactly, with tuples (not lists) for several parts.
    fix: >-
      Print the shapes and dtypes of `next(generator())` and declare those in `output_signature`, with
      `None` for sizes that vary.
    examples:
      - 'InvalidArgumentError: {{function_node __wrapped__IteratorGetNext_output_types_1_device_/job:localhost/replica:0/task:0/device:CPU:0}} TypeError: `generator` yielded an element of shape (3,) where an element of shape (2,) was expected.'
    near_misses:
      - 'TypeError: ''_BatchDataset'' object is not subscriptable'

  - id: tensorflow/map-arguments
    category: type-mismatch
    blame: caller
    when:
      message:
        - 'tf_+\w+\(\) (takes \d+ positional arguments? but \d+ were given|missing \d+ required positional argument)'
        - '<lambda>\(\) (takes \d+ positional arguments? but \d+ were given|missing \d+ required positional argument)'
      frame: 'dataset_ops|map_op|structured_function'
    cause: >-
      `Dataset.map` and `filter` spread a tuple over the function's parameters, so the function needs
      exactly one for each part of an element.
    fix: Compare its parameters with `dataset.element_spec`.
    examples:
      - |
        Traceback (most recent call last):
          File "/venv/site-packages/tensorflow/python/data/ops/dataset_ops.py", line 40, in map
        TypeError: tf__scale() takes 1 positional argument but 2 were given
    near_misses:
      - 'TypeError: ''_BatchDataset'' object is not subscriptable'

  - id: tensorflow/feature-bytes
    category: type-mismatch
    blame: caller
    when:
      message:
        - 'has type (<class '')?str(''>)?, but expected one of: (\(<class '')?bytes'
        - '^expected bytes, str found'
      nearby: 'BytesList|bytes_feature|tensorflow'
    cause: Protocol buffer `bytes` fields, such as those of a `BytesList`, take no text in Python 3.
    fix: Encode the string with `.encode()`, and open images in `"rb"` mode.
    examples:
      - |
        Traceback (most recent call last):
          File "write.py", line 4, in <module>
            tf.train.BytesList(value=[name])
        TypeError: 'cat' has type str, but expected one of: bytes
    near_misses:
      - 'NotFoundError: Failed to create a NewWriteableFile: C:\runs\a\variables\part-0.tempstate1 : The system cannot find the path specified.'

  - id: tensorflow/loaded-object
    category: type-mismatch
    blame: caller
    when:
      message: '''(_UserObject|AutoTrackable)'' object (has no attribute ''(summary|predict|fit|evaluate|layers|inputs?|outputs?|compile|save|get_layer)''|is not callable)'
    cause: >-
      `tf.saved_model.load` gives back only the saved variables and traced functions, not a Keras model.
    fix: >-
      Call `loaded.signatures["serving_default"]`, or save in Keras's own format and use
      `keras.models.load_model`.
    examples:
      - 'AttributeError: ''_UserObject'' object has no attribute ''predict'''
    near_misses:
      - 'NotFoundError: Failed to create a NewWriteableFile: C:\runs\a\variables\part-0.tempstate1 : The system cannot find the path specified.'
