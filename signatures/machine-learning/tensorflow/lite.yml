# TensorFlow Lite: its converter, interpreter and delegates.
format: 1
rules:
  - id: tensorflow/lite-unsupported-op
    category: unsupported
    blame: upstream
    when:
      message:
        - op is neither a custom op nor a flex op
        - Some of the operators in the model are not supported by the standard TensorFlow Lite runtime
        - Some ops are not supported by the native TFLite runtime
        - 'failed to legalize operation ''tf\.TensorList'
        - Here is a list of operators for which you will need custom implementations
    unless:
      message: We are continually in the process
    comment: false
    cause: >-
      TensorFlow Lite has built-in kernels for only part of TensorFlow's operations. Many others can run
      through the Flex delegate, which makes an app larger and is not in every interpreter.
    fix: >-
      Replace those operations, or set `converter.target_spec.supported_ops` to both `TFLITE_BUILTINS` and
      `SELECT_TF_OPS` of `tf.lite.OpsSet`. For `TensorList` operations, also set
      `converter._experimental_lower_tensor_list_ops = False`.
    tried: SELECT_TF_OPS
    ask: the model and the converter settings
    examples:
      - 'ConverterError: error: ''tf.MatrixDeterminant'' op is neither a custom op nor a flex op'
    near_misses:
      - 'ValueError: Cannot set tensor: Dimension mismatch.'

  - id: tensorflow/lite-flex-missing
    category: missing-dependency
    blame: environment
    when:
      message:
        - '(Regular TensorFlow ops are|Select TensorFlow op\(s\), included in the given model, is\(are\)) not supported by this interpreter'
        - 'included in the given model,? is ?\(are\) not supported by this interpreter'
        - 'Node number \d+ \(Flex\w+\) failed to prepare'
    cause: >-
      The model was converted with TensorFlow operations included, and this interpreter lacks the Flex
      delegate that runs them. Python's `tf.lite.Interpreter` can lack it too, in recent releases.
    fix: >-
      Convert with built-in operations only or, in an app, link the select-TF-ops library in the interpreter's
      version.
    tried: 'select-tf-ops|SelectTfOps'
    examples:
      - 'RuntimeError: Regular TensorFlow ops are not supported by this interpreter.'
    near_misses:
      - 'RuntimeError: Encountered unresolved custom op: Normalize.'

  - id: tensorflow/lite-custom-op
    category: unsupported
    blame: environment
    when:
      message:
        - 'Encountered unresolved custom op: (?P<op>[\w-]+)'
        - 'Didn''t find custom op for name ''(?P<op>\w+)'''
    unless:
      message: PyFunc
    cause: >-
      The model leaves {op} for the application to supply, and this interpreter has no implementation.
      `allow_custom_ops` only postpones that to run time.
    fix: >-
      Register it or load the delegate that provides it, or convert again with `SELECT_TF_OPS` if it is a
      TensorFlow operation.
    tried: SELECT_TF_OPS
    examples:
      - 'RuntimeError: Encountered unresolved custom op: Normalize.'
    near_misses:
      - 'RuntimeError: Regular TensorFlow ops are not supported by this interpreter.'

  - id: tensorflow/lite-dynamic-shapes
    category: unsupported
    blame: caller
    when:
      message: delegate that only supports static-sized tensors with a graph that has dynamic-sized tensors
    cause: >-
      The delegate needs every tensor's size in advance, and some in this model are known only at run time.
    fix: Convert the model with fixed input shapes, batch included, or run it without the delegate.
    examples:
      - 'RuntimeError: Attempting to use a delegate that only supports static-sized tensors with a graph that has dynamic-sized tensors.'
    near_misses:
      - 'RuntimeError: Encountered unresolved custom op: Normalize.'

  - id: tensorflow/lite-gpu-delegate
    category: unsupported
    blame: upstream
    when:
      message: '(Next|Following) operations are not supported by GPU delegate'
    cause: The GPU delegate implements only some operators, and only for some shapes and options.
    fix: Fall back to the CPU when the delegate fails, or replace the listed operations and convert again.
    ask: the model and the device
    examples:
      - 'IllegalArgumentException: Internal error: Failed to apply delegate: Following operations are not supported by GPU delegate: GATHER'
    near_misses:
      - 'RuntimeError: Encountered unresolved custom op: Normalize.'

  - id: tensorflow/lite-quantization
    category: unsupported
    blame: upstream
    when:
      message:
        - 'Quantization (to \S+ )?not yet supported for op'
        - for which the quantized form is not yet implemented
    comment: false
    cause: This converter has no integer version of that operator.
    fix: >-
      Try a newer TensorFlow, or add `TFLITE_BUILTINS` to `supported_ops` so that it stays in floating
      point.
    examples:
      - 'RuntimeError: Quantization not yet supported for op: ''RANGE''.'
    near_misses:
      - 'RuntimeError: Encountered unresolved custom op: Normalize.'

  - id: tensorflow/lite-input-type
    category: type-mismatch
    blame: caller
    when:
      message:
        - 'Cannot set tensor: Got (value|tensor) of type \w+ but expected type (?P<dtype>\w+)'
        - 'Cannot convert between a TensorFlowLite tensor with type (?P<dtype>\w+) and a Java object'
    unless:
      message: 'NOTYPE|UNKNOWN'
    cause: >-
      This tensor is {dtype}, and the interpreter converts nothing, neither inputs nor calibration samples.
      With several inputs, its order may also differ from the original model's.
    fix: Convert each array to the dtype that the interpreter reports for that input.
    tried: 'dtype (match|is (the same|correct))'
    examples:
      - 'ValueError: Cannot set tensor: Got value of type FLOAT64 but expected type FLOAT32 for input 0, name: serving_default_x:0'
    near_misses:
      - 'ValueError: Cannot set tensor: Dimension mismatch.'

  - id: tensorflow/lite-input-size
    category: shape-mismatch
    blame: caller
    when:
      message:
        - 'Cannot set tensor: Dimension mismatch'
        - 'Cannot (copy|convert) (to|from|between) a TensorFlowLite (tensor|buffer) .*with (\d+ bytes|shape)'
        - 'input should have \d+ bytes, but found \d+ bytes'
        - required_bytes != bytes
    cause: >-
      The buffer does not have the size of the model's tensor. A factor of four in bytes means that
      `float32` and 8-bit data are confused; otherwise the shape differs.
    fix: Size it from the shape and type that the interpreter reports, batch axis included.
    tried: '\d+ ?[x×*] ?\d+ ?[x×*] ?\d.{0,20}(float|int|byte)'
    ask: the model's input and output details
    examples:
      - 'ValueError: Cannot set tensor: Dimension mismatch. Got 3 but expected 4 for input 0.'
    near_misses:
      - 'ValueError: Cannot set tensor: Got value of type FLOAT64 but expected type FLOAT32 for input 0, name: serving_default_x:0'

  - id: tensorflow/lite-not-a-model
    category: data-format
    blame: environment
    when:
      message:
        - '(?i)not (encode )?a valid (TensorFlow ?Lite model|Flatbuffer)'
        - Model provided has model identifier .*should be 'TFL3'
    unless:
      message: 'Could not open '''
    cause: >-
      The runtime could not verify this file as a `.tflite` model. It is another format, was cut short or
      altered in packaging, or comes from a converter much newer than the runtime.
    fix: >-
      Check that this very file loads in Python with `tf.lite.Interpreter`. If it does, update the runtime;
      if not, convert or download it again.
    examples:
      - 'ValueError: Model provided has model identifier ''ion '', should be ''TFL3'''
    near_misses:
      - 'OSError: SavedModel file does not exist at: export/{saved_model.pbtxt|saved_model.pb}'
      - 'ValueError: Could not open ''net.tflite''. The model is not a valid Flatbuffer file'

  - id: tensorflow/lite-kernel-shapes
    category: shape-mismatch
    blame: unknown
    when:
      message: 'lite/kernels/[\w/]+\.(cc:\d+|h) [^!]{0,70}(dims|Dimension|num_input_elements|NumElements)[^!]{0,60}(!=|was not true)'
    unless:
      message: 'Dimensions\(\w+\) <'
    cause: >-
      An operator got a tensor of a shape that it cannot take. Either the input has another shape than the
      model was converted for (unknown sizes are stored as 1), or the converter worked out a shape wrongly.
    fix: >-
      Feed the shape that the interpreter reports, batch axis included, or convert again with the fixed
      input shape that you need.
    ask: the model and the shape of the input
    examples:
      - 'RuntimeError: ./tensorflow/lite/kernels/internal/reshape_utils.h num_input_elements != num_output_elements (6 != 4)Node number 0 (RESHAPE) failed to prepare.'
    near_misses:
      - 'ValueError: Unable to save function b''__inference_call_10'' because it captures graph tensor Tensor("mul:0") from a parent function'

  - id: tensorflow/lite-kernel-types
    category: unsupported
    blame: upstream
    when:
      message:
        - 'kernels/\w+\.cc:\d+ \S*(->|\.|_)type (!=|==) '
        - 'Type ''?\w+''?( \(\d+\))? (is )?(not (currently )?|un)supported.*Node number \d+'
    comment: false
    cause: >-
      The converter wrote an operator with a combination of tensor types that this runtime has no kernel
      for. That mostly happens with quantized models, or a runtime older than the converter.
    fix: >-
      Use a runtime at least as new as the converter, and check whether the model runs without quantization.
    ask: the model and the converter settings
    examples:
      - 'RuntimeError: tensorflow/lite/kernels/add.cc:90 input1->type != input2->type (INT8 != FLOAT32)Node number 4 (ADD) failed to prepare.'
    near_misses:
      - 'ValueError: Unable to save function b''__inference_call_10'' because it captures graph tensor Tensor("mul:0") from a parent function'

  - id: tensorflow/lite-quantization-scales
    category: invalid-argument
    blame: unknown
    when:
      message: 'input_product_scale|scale_diff / output_scale'
    comment: false
    cause: >-
      The quantization ranges stored for a layer's input, weights and output do not fit together. This is
      mostly seen with made-up default ranges, untrained weights or unrepresentative calibration data.
    fix: Convert a trained model with real samples, using a current converter.
    examples:
      - 'RuntimeError: tensorflow/lite/kernels/kernel_util.cc:100 scale_diff / output_scale <= 0.02 was not true.'
    near_misses:
      - 'RuntimeError: tensorflow/lite/kernels/add.cc:90 input1->type != input2->type (INT8 != FLOAT32)Node number 4 (ADD) failed to prepare.'

  - id: tensorflow/lite-no-ranges
    category: invalid-argument
    blame: caller
    when:
      message: is lacking min/max data, which is necessary for quantization
    cause: >-
      This kind of quantized conversion takes its ranges from the fake-quantization nodes of
      quantization-aware training, and this tensor has none.
    fix: Use post-training quantization with a `representative_dataset`, or convert to floating point.
    tried: representative_dataset
    examples:
      - 'ConverterError: TOCO failed. Array net/Relu, which is an input to the Conv operator producing the output array net/out, is lacking min/max data, which is necessary for quantization.'
    near_misses:
      - 'RuntimeError: tensorflow/lite/kernels/kernel_util.cc:100 scale_diff / output_scale <= 0.02 was not true.'

  - id: tensorflow/lite-array-names
    category: lookup
    blame: caller
    when:
      message:
        - 'Specified (output|input) array .* is not (produced|consumed) by any op in this graph'
        - '^Invalid tensors ''[^'']*'' were found'
    cause: >-
      A name in `input_arrays` or `output_arrays` is not a node of this graph. Names differ between models,
      and must be given without extra quotes.
    fix: >-
      Look up the real names, for example in Netron. `TFLite_Detection_PostProcess` exists only in graphs
      made by the detection API's TFLite export script.
    examples:
      - 'ValueError: Invalid tensors ''input'' were found.'
    near_misses:
      - 'RuntimeError: tensorflow/lite/kernels/kernel_util.cc:100 scale_diff / output_scale <= 0.02 was not true.'

  - id: tensorflow/lite-unknown-size
    category: unsupported
    blame: caller
    when:
      message: 'None is only supported in the 1st dimension|Provide an input shape for input array'
    comment: false
    cause: This converter needs every input size but the batch to be fixed.
    fix: >-
      Give the sizes in `input_shapes` or the model's `Input`, or convert with a current TensorFlow, which
      allows unknown sizes.
    examples:
      - 'ValueError: None is only supported in the 1st dimension.'
    near_misses:
      - 'ValueError: Invalid tensors ''input'' were found.'

  - id: tensorflow/lite-training-graph
    category: unsupported
    blame: caller
    when:
      message:
        - Batch normalization resolution requires that mean, multiplier and offset arrays be constant
        - 'TensorFlow Lite currently doesn''t support control flow ops: Merge, Switch'
        - Failed to functionalize Control Flow V1 ops
    cause: >-
      The graph still has training behaviour or TensorFlow 1 control flow in it, most often batch
      normalisation or dropout switched by an `is_training` tensor.
    fix: Rebuild the model with training set to a constant `False`, then freeze and convert that.
    examples:
      - 'ConverterError: TensorFlow Lite currently doesn''t support control flow ops: Merge, Switch.'
    near_misses:
      - 'ValueError: None is only supported in the 1st dimension.'

  - id: tensorflow/lite-resource-operand
    category: unsupported
    blame: upstream
    when:
      message:
        - 'is not immutable, try (running|removing)'
        - 'expects resource type of argument \d+ to have one subtype'
      nearby: '(?i)lite|toco|Converter'
    comment: false
    cause: >-
      The converter could not turn a variable or table into a constant. Stateful recurrent layers,
      embeddings and lookup tables are the usual ones.
    fix: >-
      Convert from a SavedModel with a current TensorFlow, which supports variables, or pass the state as
      inputs and outputs.
    examples:
      - 'ConverterError: error: loc("state"): is not immutable, try running tf-saved-model-optimize-global-tensors to prove tensors are immutable'
    near_misses:
      - 'ConverterError: TensorFlow Lite currently doesn''t support control flow ops: Merge, Switch.'

  - id: tensorflow/lite-delegate-refused
    category: unsupported
    blame: upstream
    when:
      message: 'TfLiteGpuDelegate (Init|Prepare|Invoke):'
    fallback: true
    comment: false
    cause: >-
      The GPU delegate could not build this model on this device. It supports only some operators and
      shapes, with one batch size throughout, and depends on the device's driver.
    fix: >-
      Catch the error and fall back to the CPU. The text after `TfLiteGpuDelegate` names the part to change.
    ask: the model and the device
    examples:
      - 'IllegalArgumentException: Internal error: Failed to apply delegate: TfLiteGpuDelegate Init: ADD: Expected a 4D tensor'
    near_misses:
      - 'ConverterError: error: loc("state"): is not immutable, try running tf-saved-model-optimize-global-tensors to prove tensors are immutable'

  - id: tensorflow/lite-delegate-library
    category: missing-dependency
    blame: environment
    when:
      message: 'Failed to load delegate from \S*edgetpu'
    cause: >-
      The Edge TPU library found no usable device. The accelerator is unplugged or held by another process,
      or this user may not access it.
    fix: >-
      Plug it in again after installing the runtime, and check that you are in the `plugdev` (USB) or `apex`
      (PCIe) group.
    tried: 'plugdev|\bapex\b'
    examples:
      - 'ValueError: Failed to load delegate from libedgetpu.so.1'
    near_misses:
      - 'IllegalArgumentException: Internal error: Failed to apply delegate: TfLiteGpuDelegate Init: ADD: Expected a 4D tensor'

  - id: tensorflow/lite-java-input
    category: type-mismatch
    blame: caller
    when:
      message: 'DataType error: cannot resolve DataType of'
    cause: >-
      The Java interpreter takes only arrays of primitives and `ByteBuffer`s, not bitmaps, lists, boxed
      numbers or wrappers.
    fix: >-
      Pass a primitive array or the wrapper's buffer, and use `runForMultipleInputsOutputs` for several
      tensors.
    examples:
      - 'java.lang.IllegalArgumentException: DataType error: cannot resolve DataType of android.graphics.Bitmap'
    near_misses:
      - 'ValueError: Failed to load delegate from libedgetpu.so.1'

  - id: tensorflow/lite-compressed-asset
    category: build
    blame: caller
    when:
      message: This file can not be opened as a file descriptor; it is probably compressed
      nearby: '(?i)tflite|tensorflow|loadModelFile'
    cause: Android compressed the model in the APK, so it cannot be mapped into memory.
    fix: >-
      Add `noCompress "tflite"` to the `androidResources` (formerly `aaptOptions`) block of `build.gradle`.
    tried: noCompress
    examples:
      - |
        java.io.FileNotFoundException: This file can not be opened as a file descriptor; it is probably compressed
        	at com.example.Classifier.loadModelFile(Classifier.java:20)
    near_misses:
      - 'java.lang.IllegalArgumentException: DataType error: cannot resolve DataType of android.graphics.Bitmap'

  - id: tensorflow/lite-tensor-not-kept
    category: invalid-argument
    blame: caller
    when:
      message: 'Tensor data is null\. Run allocate_tensors|Cannot set tensor: Tensor is unallocated'
    cause: >-
      The tensor has no memory: `allocate_tensors()` has not run since loading or resizing, or it is an
      intermediate tensor, which the interpreter does not keep.
    fix: >-
      Call `allocate_tensors()` first. To read intermediate values, create the interpreter with
      `experimental_preserve_all_tensors=True`.
    examples:
      - 'ValueError: Cannot set tensor: Tensor is unallocated.'
    near_misses:
      - 'java.lang.IllegalArgumentException: DataType error: cannot resolve DataType of android.graphics.Bitmap'

  - id: tensorflow/lite-model-path
    category: filesystem
    blame: caller
    when:
      message: '^Could not open ''[^'']*\.(tf)?lite'''
    comment: false
    cause: >-
      No readable file is at that path. A relative path starts at the working directory, and `~` is not
      expanded.
    fix: Pass the absolute path of the `.tflite` file itself.
    examples:
      - 'ValueError: Could not open ''m.tflite''.The model allocation is null/empty'
    near_misses:
      - 'ValueError: Cannot set tensor: Tensor is unallocated.'

  - id: tensorflow/lite-metadata
    category: data-format
    blame: caller
    when:
      message: 'requires specifying NormalizationOptions metadata|Mobile SSD models are expected to have exactly 4 outputs'
    cause: >-
      The Task and MediaPipe libraries need a model with metadata and the outputs that their task defines,
      which a plain conversion does not give.
    fix: >-
      Add metadata with the TensorFlow Lite metadata writer, or run the model through the plain
      `Interpreter`.
    examples:
      - 'java.lang.IllegalStateException: Error occurred when initializing ObjectDetector: Input tensor has type kTfLiteFloat32: it requires specifying NormalizationOptions metadata to preprocess input images.'
    near_misses:
      - 'ValueError: Could not open ''m.tflite''.The model allocation is null/empty'

  - id: tensorflow/lite-python-function
    category: unsupported
    blame: caller
    when:
      message: '(unresolved custom op: |custom op for name .)(Eager)?PyFunc'
    cause: >-
      The model calls Python code through `tf.py_function` or `tf.numpy_function`, and a `.tflite` file
      cannot contain that.
    fix: Rewrite that step with TensorFlow operations, or do it outside the model.
    examples:
      - 'RuntimeError: Encountered unresolved custom op: EagerPyFunc.'
    near_misses:
      - 'ModuleNotFoundError: No module named ''sklearn.cross_validation'''

  - id: tensorflow/lite-unsigned-input
    category: unsupported
    blame: upstream
    when:
      message: 'StatefulPartitionedCall/input/_\d+"\): (error: )?requires all operands and results to have compatible element types'
    cause: >-
      The converters of TensorFlow 2.2 and 2.3 fail in this way on a SavedModel with a `uint8` input, as
      exported detection models have.
    fix: Convert with a newer TensorFlow, or export the model with a `float32` input.
    examples:
      - 'ConverterError: error: loc("Func/StatefulPartitionedCall/input/_0"): requires all operands and results to have compatible element types'
    near_misses:
      - 'RuntimeError: Encountered unresolved custom op: Normalize.'

  - id: tensorflow/lite-unknown-to-toco
    category: unsupported
    blame: upstream
    when:
      message:
        - 'Converting unsupported operation: \w+'
        - We are continually in the process of adding support to TensorFlow Lite
    fallback: true
    comment: false
    cause: >-
      The old TOCO converter cannot map some of this graph's operations to TensorFlow Lite's built-in kernels;
      loops and tensor lists are common ones.
    fix: >-
      Use the converter that is the default since TensorFlow 2.2, and allow `SELECT_TF_OPS` for what remains.
    tried: SELECT_TF_OPS
    examples:
      - 'ConverterError: TOCO failed. Converting unsupported operation: Erf'
      - 'ConverterError: We are continually in the process of adding support to TensorFlow Lite for more ops.'
    near_misses:
      - 'NotFoundError: Resource localhost/logdir:logs/N10tensorflow22SummaryWriterInterfaceE does not exist.'
