# Keras: errors that fit no other file of this folder.
format: 1
rules:
  - id: tensorflow/keras-no-images
    category: filesystem
    blame: caller
    when:
      message: No images found in directory .*Allowed formats
    cause: >-
      `image_dataset_from_directory` takes each subfolder as a class, and ignores files that lie directly in
      the folder or have an extension that it does not know.
    fix: Pass the parent of the class folders, or `labels=None` for a flat folder.
    examples:
      - 'ValueError: No images found in directory im. Allowed formats: (''.bmp'', ''.gif'', ''.jpeg'', ''.jpg'', ''.png'')'
    near_misses:
      - 'UnimplementedError: Support for TensorList crossing the XLA/TF boundary is not implemented'

  - id: tensorflow/keras-custom-object
    category: lookup
    blame: caller
    when:
      message:
        - '^Unknown (layer|loss function|metric function|activation function|activation|initializer|regularizer|optimizer) ?: ?''?\w'
        - 'Could not locate (class|function) ''\w+''\. Make sure custom classes'
    cause: >-
      Keras stores only the names of layers and functions, and the loader does not know this one. That happens
      with custom ones, those of another Keras version, and a few built-in ones.
    fix: >-
      Pass it in `custom_objects` when loading. For a loss, metric or optimizer, `compile=False` skips it.
    tried: custom_objects ?=
    examples:
      - 'TypeError: Could not locate class ''Attend''. Make sure custom classes and functions are decorated with `@keras.saving.register_keras_serializable()`. If they are already decorated, make sure they are all imported so that the decorator is run before trying to load them. Full object config:'
    near_misses:
      - 'ValueError: File format not supported: filepath=/models. Keras 3 only supports V3 `.keras` files, legacy H5 format files (`.h5` extension). Note that the legacy SavedModel format is not supported by `load_model()` in Keras 3. In order to reload a TensorFlow SavedModel as an inference-only layer in'

  - id: tensorflow/keras-named-inputs
    category: lookup
    blame: caller
    when:
      message:
        - 'No data provided for "[^"]+"\. Need data for each key'
        - 'Missing data for input "[^"]+"\. You passed a data dictionary'
        - 'Found unexpected (losses or metrics|keys) that do not correspond to any Model output'
        - 'Unknown entr(y|ies) in loss dictionary'
    unless:
      message: class_name
    comment: false
    cause: >-
      Keras matches a dictionary's keys to the names of the model's input and output layers, and automatic
      names such as `dense_3` change each time a model is built.
    fix: Give those layers a `name`, and use the same names as keys.
    examples:
      - 'ValueError: Missing data for input "input_layer_23". You passed a data dictionary with keys [''x''].'
    near_misses:
      - 'ValueError: Expected input data to be non-empty.'
      - 'ValueError: Unknown entries in loss dictionary: [''class_name'', ''config''].'

  - id: tensorflow/keras-duplicate-weight-names
    category: data-format
    blame: caller
    when:
      message: 'Unable to (synchronously )?create (link|group|dataset) \(name already exists\)'
      frame: keras/
    comment: false
    cause: HDF5 stores weights under their names, and two in this model or its optimizer share one.
    fix: Give each layer and `add_weight` a unique `name`, or save in another format than `.h5`.
    examples:
      - |
        Traceback (most recent call last):
          File "/venv/site-packages/keras/saving/hdf5_format.py", line 40, in save_weights_to_hdf5_group
        ValueError: Unable to create dataset (name already exists)
    near_misses:
      - |
        Traceback (most recent call last):
          File "/venv/site-packages/h5py/_hl/group.py", line 40, in create_group
        ValueError: Unable to create group (name already exists)

  - id: tensorflow/keras-not-an-archive
    category: data-format
    blame: caller
    when:
      message: 'File not found: filepath=.*accessible .?\.keras.? zip file'
    cause: >-
      Keras says this both for a missing file and for one that is not a zip archive. Older versions wrote
      HDF5 even under a `.keras` name.
    fix: Check the path and the file's size. If an older Keras saved it, rename it to `.h5`.
    examples:
      - 'ValueError: File not found: filepath=o.keras. Please ensure the file is an accessible `.keras` zip file.'
    near_misses:
      - 'ValueError: The filename must end in `.weights.h5`.'

  - id: tensorflow/keras-weights-only-file
    category: data-format
    blame: caller
    when:
      message: 'No model (config )?found in (config file|the file)|Cannot create group in read.only mode'
    cause: >-
      The file holds only weights, as `save_weights` and `save_weights_only=True` write, without the
      architecture that `load_model` needs.
    fix: Build the model in code, then call `load_weights`.
    examples:
      - 'ValueError: No model config found in the file at w.weights.h5.'
    near_misses:
      - 'ValueError: File not found: filepath=o.keras. Please ensure the file is an accessible `.keras` zip file.'

  - id: tensorflow/keras-lambda-layer
    category: unsupported
    blame: caller
    when:
      message:
        - Requested the deserialization of a .?Lambda.? layer
        - 'could not automatically infer the (shape of the Lambda''s output|output shape / dtype of ''?lambda)'
    cause: >-
      A `Lambda` layer is opaque to Keras 3, which cannot store its code safely or always work out its
      output shape.
    fix: Replace it with a small registered `Layer` subclass. For the shape alone, pass `output_shape`.
    examples:
      - 'ValueError: Requested the deserialization of a `Lambda` layer whose `function` is a Python lambda.'
    near_misses:
      - 'ValueError: Unknown layer: ''TFOpLambda''.'

  - id: tensorflow/keras-subclass-as-hdf5
    category: unsupported
    blame: caller
    when:
      message: Saving the model to HDF5 format requires the model to be a Functional model or a Sequential model
    comment: false
    cause: A subclassed model is defined by its Python code, which the `.h5` format cannot describe.
    fix: Use `save_weights`, or save it under a `.keras` name with a `get_config`.
    examples:
      - 'NotImplementedError: Saving the model to HDF5 format requires the model to be a Functional model or a Sequential model.'
    near_misses:
      - 'ValueError: Requested the deserialization of a `Lambda` layer whose `function` is a Python lambda.'

  - id: tensorflow/keras-cudnn-mask
    category: unsupported
    blame: caller
    when:
      message: RNN mask that does not correspond to right-padded sequences
    cause: >-
      The cuDNN kernel accepts masks only for padding at the end of a sequence, and not for sequences that
      are all padding. `pad_sequences` pads at the start by default.
    fix: Pad with `padding="post"` and drop empty sequences, or pass `use_cudnn=False` to the layer.
    examples:
      - 'InvalidArgumentError: assertion failed: [You are passing a RNN mask that does not correspond to right-padded sequences, while using cuDNN, which is not supported.]'
    near_misses:
      - 'ValueError: An `initial_state` was passed that is not compatible with `cell.state_size`.'

  - id: tensorflow/keras-untrackable-attribute
    category: unsupported
    blame: unknown
    when:
      message: 'Unable to save the object .*\(a (list|dictionary) wrapper constructed'
    comment: false
    cause: >-
      Keras tracks the lists and dictionaries that are attributes of a layer, and cannot save one whose
      items were replaced or whose keys are not strings.
    fix: >-
      In a layer of your own, use string keys and assign a new list or dictionary in place of changing the old
      one.
    examples:
      - 'ValueError: Unable to save the object {1: <tf.Variable ''Variable:0'' shape=() dtype=float32, numpy=1.0>} (a dictionary wrapper constructed automatically on attribute assignment).'
    near_misses:
      - 'ValueError: An `initial_state` was passed that is not compatible with `cell.state_size`.'
