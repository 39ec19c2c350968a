# TensorFlow's input pipelines and saved models: data and source that do not parse.
format: 1
rules:
  - id: tensorflow/corrupt-records
    category: data-format
    blame: environment
    when:
      message:
        - '(corrupted|truncated) record at \d+'
        - 'inflate\(\) failed with error -3'
    cause: >-
      The file could not be read as TFRecords: it is incomplete, is another kind of file, or is compressed
      differently than the reader assumes.
    fix: Check `compression_type` and the file pattern, and that the writer was closed.
    examples:
      - 'DataLossError: corrupted record at 0'
    near_misses:
      - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: {{function_node __wrapped__DecodeImage_device_/job:localhost/replica:0/task:0/device:CPU:0}} Unknown image file format. One of JPEG, JPEG XL, PNG, GIF, BMP, WebP required. [Op:DecodeImage]'

  - id: tensorflow/not-an-image
    category: data-format
    blame: caller
    when:
      message:
        - 'Unknown image file format\. One of'
        - 'Invalid JPEG data|Expected image \(JPEG, PNG, or GIF\), got'
    cause: >-
      One of the files is empty, damaged, or not in a format that this decoder reads, whatever its extension
      says.
    fix: Decode the files one at a time to find it, then convert or remove it.
    examples:
      - 'tensorflow.python.framework.errors_impl.InvalidArgumentError: {{function_node __wrapped__DecodeImage_device_/job:localhost/replica:0/task:0/device:CPU:0}} Unknown image file format. One of JPEG, JPEG XL, PNG, GIF, BMP, WebP required. [Op:DecodeImage]'
    near_misses:
      - 'DataLossError: corrupted record at 0'

  - id: tensorflow/example-schema
    category: data-format
    blame: caller
    when:
      message:
        - Can't parse serialized Example
        - 'Feature: \S+ \(data type: \w+\) is required but could not be found'
    cause: The feature description does not fit what was written to the records, in name, type or length.
    fix: Print one record with `tf.train.Example.FromString`, and use `VarLenFeature` where lengths vary.
    examples:
      - 'InvalidArgumentError: Key: label. Can''t parse serialized Example.'
    near_misses:
      - 'DataLossError: corrupted record at 0'

  - id: tensorflow/csv-fields
    category: data-format
    blame: caller
    when:
      message: 'Expect \d+ fields but have \d+ in record|Field \d+ in record( \d+)? is not a valid (int|float|double)'
    cause: >-
      `record_defaults` fixes the number and types of the columns, and this line differs. A header, a blank
      line or another separator is the usual reason.
    fix: Skip the header, drop blank lines, and give one default of the right type for each column.
    examples:
      - 'InvalidArgumentError: Field 0 in record 0 is not a valid int32: age [Op:DecodeCSV]'
    near_misses:
      - 'InvalidArgumentError: Field 0 is required'

  - id: tensorflow/raw-bytes
    category: data-format
    blame: caller
    when:
      message: 'Input to DecodeRaw has length \d+ that is not a multiple of'
    cause: >-
      The bytes are not a plain array of that dtype. They were written with another one, or are an encoded
      image or a serialized tensor.
    fix: >-
      Decode as it was written: the same dtype, `tf.io.decode_image` or `tf.io.parse_tensor`.
    examples:
      - 'InvalidArgumentError: Input to DecodeRaw has length 3 that is not a multiple of 4, the size of float [Op:DecodeRaw]'
    near_misses:
      - 'InvalidArgumentError: DecodeRaw requires input strings to all be the same size'

  - id: tensorflow/damaged-checkpoint
    category: data-format
    blame: environment
    when:
      message:
        - file is too short to be an sstable
        - 'truncated block read|block checksum mismatch|Checksum does not match: stored'
        - 'Read (fewer|less) bytes than requested'
      type: [DataLossError, OutOfRangeError, OpError]
    unless:
      message: 'table file \S*\.(data-\d+-of-\d+|meta):'
    cause: >-
      The checkpoint is incomplete or damaged: a save, copy or download was cut short, or it was read while
      still being written.
    fix: Compare the file sizes with the originals, or restore an earlier checkpoint.
    examples:
      - 'OpError: file is too short to be an sstable'
    near_misses:
      - 'ValueError: callback pyfunc_0 is not found'
      - 'RuntimeError: Corruption: block checksum mismatch'

  - id: tensorflow/wav-format
    category: data-format
    blame: caller
    when:
      message: 'Can only read 16-bit WAV files|Bad audio format for WAV|Header mismatch: Expected (RIFF|fmt|WAVE)'
    cause: >-
      `decode_wav` reads only plain 16-bit PCM WAV files, and this one has another encoding or is not a WAV
      file at all.
    fix: Convert it, for example with `ffmpeg -i in.wav -c:a pcm_s16le out.wav`.
    examples:
      - 'InvalidArgumentError: {{function_node __wrapped__DecodeWav_device_/job:localhost/replica:0/task:0/device:CPU:0}} Header mismatch: Expected RIFF but found ID3a [Op:DecodeWav]'
    near_misses:
      - 'NotFoundError: Failed to create a NewWriteableFile: C:\runs\a\variables\part-0.tempstate1 : The system cannot find the path specified.'

  - id: tensorflow/not-a-graph-file
    category: data-format
    blame: caller
    when:
      message:
        - 'Error parsing message|Wrong wire type in tag|Truncated message'
        - 'Can''t parse \S+ as binary proto'
        - 'Invalid GraphDef|Not a valid TensorFlow Graph serialization'
      nearby: '(?i)graph_?def|as binary proto|Graph serialization'
    unless:
      frame: 'as_graph_def|_as_graph_def'
      message: 'NodeDef|Op type not registered|No OpKernel'
    cause: >-
      The file is not the kind of protocol buffer that this call reads. `saved_model.pb` and frozen graphs
      share an extension but not a format; the file may also be incomplete.
    fix: >-
      Load a SavedModel by its folder, and use `GraphDef` only for frozen graphs. Check the file's size too.
    examples:
      - 'DecodeError: Error parsing message with type ''tensorflow.GraphDef'': Wire format was corrupt'
    near_misses:
      - 'DecodeError: Error parsing message'
      - 'IOException: Not a valid TensorFlow Graph serialization: NodeDef mentions attr ''dilations'' not in Op<name=Conv2D>'
