# Hugging Face: errors that fit no other file of this folder.
format: 1
rules:
  - id: huggingface/wrong-auto-class
    category: unsupported
    blame: caller
    when:
      message: Unrecognized configuration class .* for this kind of AutoModel
    cause: >-
      This architecture has no model for that task, as with an encoder-decoder or vision-language model
      loaded through `AutoModelForCausalLM`.
    fix: Use the class shown on the model's page.
    examples:
      - 'ValueError: Unrecognized configuration class <class ''transformers.models.t5.configuration_t5.T5Config''> for this kind of AutoModel: AutoModelForCausalLM.'
    near_misses:
      - 'ValueError: The checkpoint you are trying to load has model type `newformer` but Transformers does not recognize this architecture. This could be because of an issue with the checkpoint, or because your version of Transformers is out of date.'

  - id: huggingface/bitsandbytes-binary
    category: gpu-setup
    blame: environment
    when:
      message:
        - CUDA Setup failed despite (GPU|CUDA) being available
        - Configured (CUDA|ROCm) binary not found at
    assumes: nvidia
    cause: >-
      bitsandbytes has no native library for PyTorch's CUDA version, or could not load it. Releases before
      0.43 also had none for Windows.
    fix: Upgrade bitsandbytes; `python -m bitsandbytes` shows what it looks for.
    examples:
      - 'RuntimeError: CUDA Setup failed despite GPU being available. Please run the following command to get more information:'
    near_misses:
      - 'RuntimeError: You set `ignore_mismatched_sizes` to `False`, thus raising an error. For details look at the above report!'

  - id: huggingface/quantized-does-not-fit
    category: out-of-memory
    blame: environment
    when:
      message: Some modules are dispatched on the CPU or the disk
    cause: >-
      Even quantized, the model does not fit into the free GPU memory, so `device_map` put part of it
      elsewhere.
    fix: Free the GPU, or use 4-bit weights or a smaller model.
    command: nvidia-smi
    examples:
      - 'ValueError: Some modules are dispatched on the CPU or the disk. Make sure you have enough GPU RAM to fit the quantized model.'
    near_misses:
      - 'OSError: Error no file named model.safetensors, or pytorch_model.bin, found in directory model.'

  - id: huggingface/offloaded
    category: out-of-memory
    blame: environment
    when:
      message:
        - had weights offloaded to the disk|trying to offload the whole model to the disk
        - We need an .?offload_dir.? to dispatch this model
        - You can't move a model that has some modules offloaded to cpu or disk
    cause: >-
      The model does not fit into the free memory, so `device_map` placed some of it on the CPU or the disk.
    fix: >-
      Free memory, or load it in half precision or quantized. To run it offloaded, give it a folder for that
      and do not call `.to()` on it.
    examples:
      - 'ValueError: You are trying to offload the whole model to the disk.'
    near_misses:
      - 'ValueError: You are trying to load a folder'

  - id: huggingface/not-text
    category: type-mismatch
    blame: caller
    when:
      message:
        - text input must (be )?of type .?str
        - TextEncodeInput must be Union\[TextInputSequence
    cause: >-
      The tokenizer got something other than text: often `None` or NaN from an empty cell, or a whole column
      object.
    fix: Drop the empty rows, and pass a plain list of strings.
    examples:
      - 'ValueError: text input must be of type `str` (single example), `list[str]` (batch or single pretokenized example) or `list[list[str]]` (batch of pretokenized examples) or `list[tuple[list[str], list[str]]]` (batch of pretokenized sequence pairs).'
    near_misses:
      - 'ValueError: Unable to create tensor, you should probably activate truncation and/or padding with ''padding=True'' ''truncation=True'' to have batched tensors with the same length. Perhaps your features (`input_ids` in this case) have excessive nesting (inputs type `list` where type `int` is expected).'

  - id: huggingface/encoding-as-tensor
    category: type-mismatch
    blame: caller
    when:
      type: AttributeError
      top: _*getattr_* .*transformers/tokenization_utils_base\.py
      frame: transformers/generation/utils\.py
    cause: >-
      The tokenizer's whole output, a dictionary, was passed to `generate` where the tensor of ids belongs.
    fix: >-
      Unpack it: `model.generate(**inputs)`.
    examples:
      - |
        Traceback (most recent call last):
          File "/venv/site-packages/torch/utils/_contextlib.py", line 124, in decorate_context
          File "/venv/site-packages/transformers/generation/utils.py", line 2844, in generate
          File "/venv/site-packages/transformers/tokenization_utils_base.py", line 304, in __getattr__
        AttributeError
    near_misses:
      - 'AttributeError: ''dict'' object has no attribute ''shape'''

  - id: huggingface/optional-package
    category: missing-dependency
    blame: environment
    when:
      message:
        - requires the [\w-]+ library but it was not found in your environment
        - requires the following packages that were not found in your environment
        - Using .{1,90} requires (.?[Aa]ccelerate|the latest version of bitsandbytes|.?bitsandbytes)
        - FlashAttention2 has been toggled on, but .*(seems to be not|doesn't seem to be) installed
        - PEFT backend is required for
    comment: false
    cause: >-
      An optional package is missing from this environment or is too old. Hugging Face libraries look for it
      only once, when they are imported.
    fix: Install or upgrade the package that the message names, then restart Python or the notebook's kernel.
    examples:
      - >-
        ImportError: T5Tokenizer requires the SentencePiece library but it was not found in your environment.
    near_misses:
      - 'ImportError: this feature requires a licence'

  - id: huggingface/tokenizer-backend
    category: missing-dependency
    blame: environment
    when:
      message:
        - Couldn't instantiate the backend tokenizer from one of
        - Cannot instantiate this tokenizer from a slow version
        - The component .*(Placeholder|dummy_sentencepiece).* cannot be loaded as it does not seem to have
    comment: false
    cause: >-
      The tokenizer probably needs SentencePiece, which is not installed, or its files are missing from the
      model's folder.
    fix: Install `sentencepiece`, restart Python, and check that the tokenizer's files are there.
    examples:
      - 'ValueError: Couldn''t instantiate the backend tokenizer from one of:'
    near_misses:
      - 'ValueError: Couldn''t instantiate the model'

  - id: huggingface/missing-folder
    category: filesystem
    blame: caller
    when:
      message:
        - Repo id must be in the form 'repo_name' or 'namespace/repo_name'
        - 'Repo id must use alphanumeric chars.*: ''(\.{0,2}/|[A-Z]:\\)'
        - 'Incorrect path_or_model_id: '''
    cause: No folder exists at that path, so it was taken for the name of a Hub repository.
    fix: >-
      Check the path from the directory where the program runs and, in a container, that the folder is
      mounted.
    examples:
      - 'OSError: Repo id must be in the form ''repo_name'' or ''namespace/repo_name'': ''./models/a/b''. Use `repo_type` argument if needed.'
    near_misses:
      - 'OSError: Error no file named model.safetensors, or pytorch_model.bin, found in directory model.'

  - id: huggingface/missing-files
    category: filesystem
    blame: caller
    when:
      message:
        - no file named (pytorch_model\.bin|model\.safetensors|diffusion_pytorch_model)
        - does not appear to have a file named \S+
        - Can't load (tokenizer|image processor|feature extractor|the configuration|config) (for|of) '
        - Can't find 'adapter_config\.json' at
    cause: >-
      A file of the model was not found. The download may have failed, or the folder or repository holds only
      an adapter or GGUF files, or keeps the model in a subfolder.
    fix: >-
      List its files, and point to the folder with the configuration and weights. If they are on the Hub,
      check that this machine can download them.
    ask: the listing of the model folder
    tried: '\bls( -\w+)? |\bconfig\.json +\S+\.(json|safetensors)'
    examples:
      - 'OSError: Error no file named model.safetensors, or pytorch_model.bin, found in directory model.'
      - 'OSError: Can''t load image processor for ''g''. If you were trying to load it from ''https://huggingface.co/models'', make sure you don''t have a local directory with the same name. Otherwise, make sure ''g'' is the correct path to a directory containing a preprocessor_config.json file'
    near_misses:
      - 'OSError: Repo id must be in the form ''repo_name'' or ''namespace/repo_name'': ''./models/a/b''. Use `repo_type` argument if needed.'

  - id: huggingface/no-tokenizer-model
    category: filesystem
    blame: caller
    when:
      message: ^not a string
      frame: sentencepiece
    cause: >-
      SentencePiece got no usable path. Usually the model's folder lacks `tokenizer.model`, or the tokenizer
      class is not the one that the model uses.
    fix: >-
      Load it with `AutoTokenizer`, and check that the tokenizer's files were downloaded. Pass any path as a
      `str`.
    examples:
      - |
        Traceback (most recent call last):
          File "/venv/site-packages/sentencepiece/__init__.py", line 9, in LoadFromFile
        TypeError: not a string
    near_misses:
      - 'TypeError: not a string'

  - id: huggingface/uneven-batch
    category: shape-mismatch
    blame: caller
    when:
      message:
        - Unable to create tensor, you should probably activate (truncation and/or )?padding
        - expected sequence of length \d+ at dim \d+ \(got \d+\)
      nearby: Unable to create tensor, you should probably|\bconvert_to_tensors\b
    cause: >-
      A field of the batch has rows of different lengths, or still holds text. The tokenizer pads only its
      own fields, not labels or other columns.
    fix: >-
      Tokenize with `padding=True`. In training, remove the raw columns, and use a collator that pads labels
      too, such as `DataCollatorForSeq2Seq` or `DataCollatorForTokenClassification`.
    examples:
      - |
        Traceback (most recent call last):
          File "/venv/site-packages/transformers/tokenization_utils_base.py", line 40, in convert_to_tensors
        ValueError: expected sequence of length 4 at dim 1 (got 7)
      - 'ValueError: Unable to create tensor, you should probably activate truncation and/or padding with ''padding=True'' ''truncation=True'' to have batched tensors with the same length. Perhaps your features (`input_ids` in this case) have excessive nesting (inputs type `list` where type `int` is expected).'
    near_misses:
      - 'ValueError: Asking to pad but the tokenizer does not have a padding token. Please select a token to use as `pad_token` `(tokenizer.pad_token = tokenizer.eos_token e.g.)` or add a new pad token via `tokenizer.add_special_tokens({''pad_token'': ''[PAD]''})`.'

  - id: huggingface/sizes-differ
    category: shape-mismatch
    blame: caller
    when:
      message: You set .?ignore_mismatched_sizes.? to .?False
    cause: >-
      The configuration gives some layers another size than the checkpoint has, as after changing the number
      of labels or the vocabulary.
    fix: >-
      For a new task head, pass `ignore_mismatched_sizes=True` and train it. Otherwise use the checkpoint's
      own `config.json`.
    examples:
      - 'RuntimeError: You set `ignore_mismatched_sizes` to `False`, thus raising an error. For details look at the above report!'
    near_misses:
      - 'ValueError: The repository for org/model contains custom code which must be executed to correctly load the model.'

  - id: huggingface/image-tokens
    category: shape-mismatch
    blame: unknown
    when:
      message: (Image|Video) features and (image|video) tokens do not match
    cause: >-
      The text has another number of image placeholders than the images produce features. Truncation often
      cuts some off, or the prompt was not built by the model's processor.
    fix: >-
      Raise the maximum length or shrink the images, and build the prompt with the processor's chat
      template.
    examples:
      - 'ValueError: Image features and image tokens do not match, tokens: 512, features: 1024'
    near_misses:
      - 'ValueError: Target modules {''q_proj'', ''v_proj''} not found in the base model.'

  - id: huggingface/map-lengths
    category: shape-mismatch
    blame: caller
    when:
      message: Column \d+ named \S+ expected length \d+ but got length
      frame: datasets/arrow_(writer|dataset)\.py
    cause: >-
      A batched `map` returned columns with another number of rows than the rest. It splits or drops examples
      while the old columns remain, or treats the batch as one example.
    fix: Pass `remove_columns=dataset.column_names`, and return lists of one length.
    examples:
      - |
        Traceback (most recent call last):
          File "/venv/site-packages/datasets/arrow_writer.py", line 9, in write_batch
        pyarrow.lib.ArrowInvalid: Column 1 named ids expected length 8 but got length 5
    near_misses:
      - 'ValueError: Column 1 named ids expected length 8 but got length 5'

  - id: huggingface/gated-model
    category: network
    blame: environment
    when:
      message: You are trying to access a gated repo|Cannot access gated repo for url
    cause: >-
      This model's owner limits access, and the request carried no token of an account that has been granted
      it.
    fix: >-
      Request access on the model's page, then log in or set `HF_TOKEN` where the code runs. Do not post the
      token here.
    examples:
      - 'OSError: You are trying to access a gated repo.'
    near_misses:
      - 'OSError: We couldn''t connect to ''https://huggingface.co'' to load the files, and couldn''t find them in the cached files.'

  - id: huggingface/gated-request
    category: network
    blame: environment
    when:
      message: 40[13] Client Error.*huggingface\.co
      chain: gated repo
    advice_from: 'huggingface/gated-model'
    examples:
      - |
        Traceback (most recent call last):
          File "hub.py", line 9, in get
        requests.exceptions.HTTPError: 401 Client Error: Unauthorized for url: https://huggingface.co/org/model/resolve/main/config.json

        The above exception was the direct cause of the following exception:

        Traceback (most recent call last):
          File "train.py", line 3, in <module>
        OSError: You are trying to access a gated repo.
    near_misses:
      - 'requests.exceptions.HTTPError: 401 Client Error: Unauthorized for url: https://huggingface.co/api/whoami-v2'

  - id: huggingface/hub-unreachable
    category: network
    blame: environment
    when:
      message:
        - We couldn't connect to '\S+' to load th
        - cannot find the requested files in the (local|disk) cache
        - Connection error, and we cannot find the requested files in the cached path
        - Couldn't reach '?\S+ on the Hub
        - Cannot find an appropriate cached snapshot folder
        - cannot find the appropriate snapshot folder for the specified revision
    comment: false
    cause: The files are not cached, and the Hub could not be reached or offline mode is on.
    fix: >-
      Check the proxy settings and `HF_HUB_OFFLINE`, or download the model elsewhere and pass its folder.
    examples:
      - |
        OSError: We couldn't connect to 'https://huggingface.co' to load the files, and couldn't find them in the cached files.
        Check your internet connection or see how to run the library in offline mode at 'https://huggingface.co/docs/transformers/installation#offline-mode'.
      - 'ConnectionError: Couldn''t reach ''acme/reviews'' on the Hub (ConnectionError)'
    near_misses:
      - 'OSError: Error no file named model.safetensors, or pytorch_model.bin, found in directory model.'

  - id: huggingface/no-token
    category: network
    blame: environment
    when:
      message: Token is required \(.?token=True.?\), but no token found
    comment: false
    cause: The code asks for a Hugging Face login, and none is stored for this user.
    fix: Log in or set `HF_TOKEN`. A public model also loads without `token=True`.
    examples:
      - 'OSError: Token is required (`token=True`), but no token found.'
    near_misses:
      - 'OSError: Token is required'

  - id: huggingface/damaged-safetensors
    category: data-format
    blame: environment
    when:
      message: Error while deserializing header
    cause: >-
      The file is not a complete safetensors file: the download was cut short, or it is a Git LFS pointer or
      another format.
    fix: Compare its size with the source, then delete it and download it again.
    ask: the file's size and where it came from
    examples:
      - 'safetensors._safetensors_rust.SafetensorError: Error while deserializing header: header too large'
    near_misses:
      - 'OSError: Error no file named model.safetensors, or pytorch_model.bin, found in directory model.'

  - id: huggingface/damaged-sentencepiece
    category: data-format
    blame: environment
    when:
      message:
        - could not parse ModelProto from
        - model_proto->ParseFromArray\(serialized\.data
    cause: >-
      The tokenizer file is not a SentencePiece model. It may be a Git LFS pointer, a partial download, or
      another format under the same name (Llama 3 uses tiktoken).
    fix: Check its size and download it again, or use the model's `tokenizer.json`.
    examples:
      - 'RuntimeError: Internal: could not parse ModelProto from model/tokenizer.model'
    near_misses:
      - 'safetensors._safetensors_rust.SafetensorError: Error while deserializing header: header too large'

  - id: huggingface/no-model-type
    category: data-format
    blame: caller
    when:
      message: Unrecognized model in .*Should have a .?model_type.? key
    cause: >-
      That location has no Transformers `config.json`. It may be the parent of the model's folder, an
      adapter, a Diffusers pipeline, or a checkpoint in its authors' own format.
    fix: >-
      Point at the folder whose `config.json` has a `model_type`, or load it with the library that it was
      made for.
    examples:
      - 'ValueError: Unrecognized model in ./e. Should have a `model_type` key in its config.json.'
    near_misses:
      - 'ValueError: Target modules {''q_proj'', ''v_proj''} not found in the base model.'

  - id: huggingface/dataset-changed
    category: data-format
    blame: upstream
    when:
      type:
        - NonMatchingChecksumError
        - NonMatchingSplitsSizesError
    cause: >-
      The downloaded data differs from what the dataset's metadata records. The source has changed, or a
      failed download was cached.
    fix: >-
      Upgrade `datasets`, and load it with `download_mode="force_redownload"`. If that fails too, tell the
      dataset's owner.
    examples:
      - 'datasets.exceptions.NonMatchingChecksumError: Checksums didn''t match for dataset source files:'
    near_misses:
      - 'ValueError: Checksums are missing'

  - id: huggingface/lfs-pointers
    category: data-format
    blame: environment
    when:
      message: cloned a repository without having git-lfs installed
    comment: false
    cause: The clone holds small pointer files in place of the weights.
    fix: Install Git LFS, and run `git lfs pull` in the model's folder.
    examples:
      - 'OSError: You seem to have cloned a repository without having git-lfs installed.'
    near_misses:
      - 'OSError: You seem to have no repository'

  - id: huggingface/json-columns
    category: data-format
    blame: caller
    when:
      message: 'JSON parse error: Column\(.*\) changed from \w+ to \w+ in row'
    cause: >-
      Arrow needs one type for each field, and this one differs between records. If the column's name is
      empty, the file is probably one JSON array rather than JSON Lines.
    fix: Give the field the same type in every record, and write one object to a line.
    examples:
      - |
        Traceback (most recent call last):
          File "pyarrow/error.pxi", line 9, in pyarrow.lib.check_status
        pyarrow.lib.ArrowInvalid: JSON parse error: Column(/score) changed from number to string in row 2
    near_misses:
      - 'ValueError: JSON parse error: Invalid value. in row 0'
