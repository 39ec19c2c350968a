# TensorFlow's input pipelines and saved models: files and permissions.
format: 1
rules:
  - id: tensorflow/saved-model-path
    category: filesystem
    blame: caller
    when:
      message:
        - SavedModel file does not exist at
        - 'Could not find SavedModel \.pb or \.pbtxt at supplied export directory'
    cause: >-
      The path is not a SavedModel folder. It may be the parent folder, a single file such as a checkpoint
      or frozen graph, or an incomplete download.
    fix: Pass the folder that directly contains `saved_model.pb`.
    ask: the listing of the model folder
    examples:
      - 'OSError: SavedModel file does not exist at: export/{saved_model.pbtxt|saved_model.pb}'
    near_misses:
      - 'tensorflow.python.framework.errors_impl.NotFoundError: Unsuccessful TensorSliceReader constructor: Failed to find any matching files for run/ckpt-4'

  - id: tensorflow/keras-file-as-saved-model
    category: filesystem
    blame: caller
    when:
      message:
        - 'SavedModel file does not exist at: \S*\.(h5|hdf5|keras)\b'
        - 'Could not find SavedModel \.pb or \.pbtxt at supplied export directory path: \S*\.(h5|hdf5|keras)\b'
    comment: false
    cause: >-
      This names a Keras file, and it was read as a SavedModel folder. Keras 2's `load_model` falls back to
      that when the file is missing, remote or not whole HDF5; other loaders never read Keras files.
    fix: >-
      With `load_model`, check the file's path and size. For any other loader, export the model as a
      SavedModel first.
    examples:
      - 'OSError: SavedModel file does not exist at: model.h5/{saved_model.pbtxt|saved_model.pb}'
      - 'org.tensorflow.TensorFlowException: Could not find SavedModel .pb or .pbtxt at supplied export directory path: models/best.h5'
    near_misses:
      - 'OSError: SavedModel file does not exist at: export/{saved_model.pbtxt|saved_model.pb}'

  - id: tensorflow/hub-cache
    category: filesystem
    blame: environment
    when:
      message:
        - 'SavedModel file does not exist at: \S*tfhub_modules'
        - 'Trying to load a model of incompatible/unknown type\. \S*tfhub_modules'
    comment: always
    cause: >-
      TensorFlow Hub's cached copy of the model is incomplete, often because the system cleaned the
      temporary folder.
    fix: Delete that folder so that it is downloaded again, and set `TFHUB_CACHE_DIR` to a lasting place.
    tried: TFHUB_CACHE_DIR
    examples:
      - 'OSError: SavedModel file does not exist at: /tmp/tfhub_modules/0a1b2c/{saved_model.pbtxt|saved_model.pb}'
    near_misses:
      - 'OSError: SavedModel file does not exist at: export/{saved_model.pbtxt|saved_model.pb}'

  - id: tensorflow/checkpoint-path
    category: filesystem
    blame: caller
    when:
      message:
        - 'Unsuccessful TensorSliceReader constructor: Failed to (find any|get) matching files'
        - Unable to open table file .*not an sstable
        - 'Unable to open table file .*\.(data-\d+-of-\d+|meta): .*sstable'
    comment: false
    cause: >-
      A checkpoint is named by the prefix that its files share, such as `model.ckpt-100`, and none was found
      under this path on the machine that reads it.
    fix: Leave off `.index` or `.data-…`, or use `tf.train.latest_checkpoint(folder)`.
    ask: the listing of the checkpoint folder
    examples:
      - 'tensorflow.python.framework.errors_impl.NotFoundError: Unsuccessful TensorSliceReader constructor: Failed to find any matching files for run/ckpt-4'
    near_misses:
      - 'OSError: SavedModel file does not exist at: export/{saved_model.pbtxt|saved_model.pb}'

  - id: tensorflow/cache-lock
    category: filesystem
    blame: environment
    when:
      message: There appears to be a concurrent caching iterator running
    comment: false
    cause: >-
      Two iterators are filling the same `cache(filename)`, or an interrupted run left its lock file behind.
    fix: >-
      Give each dataset its own cache file and read it through once before using it twice, or delete the
      stale `.lockfile`.
    examples:
      - 'AlreadyExistsError: {{function_node __wrapped__IteratorGetNext_output_types_1_device_/job:localhost/replica:0/task:0/device:CPU:0}} There appears to be a concurrent caching iterator running - cache lockfile already exists (''c_0.lockfile'').'
    near_misses:
      - 'ValueError: callback pyfunc_0 is not found'

  - id: tensorflow/no-checkpoint
    category: filesystem
    blame: caller
    when:
      message:
        - Can't load save_path when it is None
        - The passed save_path is not a valid checkpoint
        - Couldn't find 'checkpoint' file or checkpoints in given directory
        - Could not find trained model in model_dir
    cause: >-
      No checkpoint was found there. `latest_checkpoint` relies on the text file named `checkpoint` in the
      folder, and other functions take the prefix that the files share, such as `model.ckpt-100`.
    fix: Check that training saved one, and pass that prefix without `.index` or `.data-…`.
    examples:
      - 'ValueError: Can''t load save_path when it is None.'
    near_misses:
      - 'AssertionError: Found 1 Python objects that were not bound to checkpointed values, likely due to changes in the Python program.'

  - id: tensorflow/file-in-use
    category: filesystem
    blame: environment
    when:
      message: 'Failed to rename: .*(Access is denied|being used by another process)'
    cause: >-
      TensorFlow writes to a temporary name and then renames it, which Windows refuses while the file, or one
      in the folder, is open.
    fix: >-
      Stop whatever may be reading it, such as TensorBoard, a virus scanner or a sync client, or write to
      another folder.
    tried: 'anti.?virus|one.?drive'
    examples:
      - 'UnknownError: Failed to rename: run/checkpoint.tmp01 to: run/checkpoint : Access is denied. ; Input/output error'
    near_misses:
      - 'ValueError: Can''t load save_path when it is None.'

  - id: tensorflow/windows-write-path
    category: filesystem
    blame: environment
    when:
      message: 'Failed to create a (NewWriteableFile|directory): .*(The system cannot find the path|No such file or directory)'
      nearby: 'Failed to create a \w+: \S*\\'
    cause: >-
      The file could not be created. On Windows, TensorFlow's long temporary names push paths past 260
      characters, and mixed `/` and `\` separators can fail too; otherwise the parent folder is missing.
    fix: Use a short path built with `os.path.join`, and create the folder first.
    tried: 'long (file ?)?(path|name)|MAX_PATH|\b260\b'
    examples:
      - 'NotFoundError: Failed to create a NewWriteableFile: C:\runs\a\variables\part-0.tempstate1 : The system cannot find the path specified.'
    near_misses:
      - 'UnknownError: Failed to rename: run/checkpoint.tmp01 to: run/checkpoint : Access is denied. ; Input/output error'

  - id: tensorflow/file-not-found
    category: filesystem
    blame: caller
    when:
      type: NotFoundError
      message:
        - '^(\{\{.*\}\} )?\S+; No such file or directory'
        - 'NewRandomAccessFile failed to Create/Open: .*cannot find the (file|path)'
    fallback: true
    comment: false
    cause: >-
      TensorFlow opens files only when they are first read, so a wrong path can surface far from where it
      was given. Relative paths start at the working directory of the process that reads them, and `~` is
      not expanded.
    fix: Check the path with `tf.io.gfile.exists` on that machine, and make it absolute.
    examples:
      - 'NotFoundError: {{function_node __wrapped__ReadFile_device_/job:localhost/replica:0/task:0/device:CPU:0}} ~/f.txt; No such file or directory [Op:ReadFile]'
    near_misses:
      - 'NotFoundError: Failed to create a NewWriteableFile: C:\runs\a\variables\part-0.tempstate1 : The system cannot find the path specified.'

  - id: tensorflow/no-files-matched
    category: filesystem
    blame: caller
    when:
      message: No files matched pattern
    comment: false
    cause: >-
      `list_files` found nothing. The pattern starts at the working directory, and `*` does not descend into
      subfolders.
    fix: Try the pattern with `tf.io.gfile.glob`; files in class folders need `*/*`.
    examples:
      - 'InvalidArgumentError: Expected ''tf.Tensor(False, shape=(), dtype=bool)'' to be true. Summarized data: b''No files matched pattern: images/*.jpg'''
    near_misses:
      - 'InvalidArgumentError: Expected ''tf.Tensor(False, shape=(), dtype=bool)'' to be true.'

  - id: tensorflow/retrain-image-folder
    category: filesystem
    blame: caller
    when:
      message: '''NoneType'' object has no attribute ''keys'''
      top: '^main \S*retrain\.py'
    comment: always
    cause: The retraining script got no list of images, because the folder in `--image_dir` does not exist.
    fix: Pass the absolute path of a folder that has one subfolder of JPEG files for each class.
    examples:
      - |
        Traceback (most recent call last):
          File "retrain.py", line 40, in main
        AttributeError: 'NoneType' object has no attribute 'keys'
    near_misses:
      - 'AttributeError: ''NoneType'' object has no attribute ''keys'''
