# llama.cpp, GGUF files and the programs built on them.
format: 1
rules:
  - id: ggml/unknown-architecture
    category: version-mismatch
    blame: environment
    when:
      message: (?i:failed to|unable to) (load model|create (llama_)?context)|error loading model
      nearby: 'unknown (model architecture|pre-tokenizer type|projector type):'
    unless:
      nearby: 'architecture: ''clip'''
    cause: >-
      This build of llama.cpp does not know the model's architecture or tokenizer. It is usually older than
      the converter that wrote the file; programs that embed llama.cpp lag behind it.
    fix: >-
      Update llama.cpp, or the program that bundles it. If the latest build fails too, the file needs a fork
      or is not a language model.
    tried: latest (master|build|commit|release)
    examples:
      - |
        llama_model_load: error loading model: error loading model architecture: unknown model architecture: 'newnet'
        main: error: unable to load model
    near_misses:
      - 'main: error: unable to load model'

  - id: ggml/tensors-differ
    category: version-mismatch
    blame: unknown
    when:
      message: (?i:failed to|unable to) (load model|create (llama_)?context)|error loading model
      nearby: wrong number of tensors; expected|missing tensor '|tensor '[\w.]+' (has wrong (shape|size)|is missing from model)|key not found in model
    cause: >-
      The file's contents are not what this build expects of that architecture. Usually the model is a newer
      variant than the build supports; a conversion with another version or the wrong configuration does it
      too.
    fix: >-
      Try the latest llama.cpp, with a file made by its own converter. If that fails too, this variant
      probably still needs support.
    tried:
      - 'convert[_-]hf'
      - '\b(unsupported|not supported|latest|newest)\b'
    examples:
      - |
        llama_model_load: error loading model: done_getting_tensors: wrong number of tensors; expected 12, got 11
        main: error: unable to create context
    near_misses:
      - 'main: error: unable to create context'

  - id: ggml/not-gguf
    category: data-format
    blame: environment
    when:
      message: (?i:failed to|unable to) (load model|create (llama_)?context)|error loading model|invalid magic characters|invalid model file.{0,80}bad magic
      nearby: invalid magic (characters|number)|\(bad magic|unknown \(magic, version\) combination
    unless:
      nearby: got '?(0x6767\w{4}|gg(ml|mf|jt))'?,? want '?(0x6767|gg(ml|mf|jt))
    cause: >-
      The file is not in the format that this program reads. It may be a Git LFS pointer or a web page,
      unconverted weights, or made for another generation of the format.
    fix: >-
      Check the file's size, then download it again, or convert the original weights with the converter that
      comes with the program loading it.
    examples:
      - |
        gguf_init_from_file_ptr: invalid magic characters: 'vers', expected 'GGUF'
        main: error: unable to create context
    near_misses:
      - |
        tiny.bin: invalid model file (bad magic [got 0x67676d66 want 0x67676a74])
        main: error: failed to load model 'tiny.bin'
      - 'Error: invalid model file (bad magic [got ggmf, want ggjt])'
      - 'main: error: unable to create context'

  - id: ggml/truncated
    category: data-format
    blame: environment
    when:
      message: (?i:failed to|unable to) (load model|create (llama_)?context)|error loading model
      nearby: data is not within the file bounds|unexpectedly reached end of file
    cause: >-
      The model file is shorter than its header says: a download or conversion stopped early, or the disk
      filled up.
    fix: Compare its size or checksum with the source, and fetch it again.
    examples:
      - |
        llama_model_load: error loading model: tensor 'token_embd.weight' data is not within the file bounds, model is corrupted or incomplete
        main: error: unable to create context
    near_misses:
      - 'main: error: unable to create context'

  - id: ggml/device-memory
    category: out-of-memory
    blame: environment
    when:
      message: (?i:failed to|unable to) (load model|create (llama_)?context)|error loading model|failed to allocate \w+ buffer|ErrorOutOfDeviceMemory|unable to allocate \w+ buffer|cudaMalloc failed|Device memory allocation of size
      nearby: 'cudaMalloc failed: out of memory|ErrorOutOfDeviceMemory|(failed|unable) to allocate (CUDA|ROCm|Vulkan|SYCL|Metal)\d* buffer'
    unless:
      nearby: 'exceeds device (memory allocation|buffer size) limit'
    cause: >-
      The GPU could not allocate a buffer. The offloaded layers, the cache and the compute buffers must fit
      into its free memory together.
    fix: >-
      Check what else is using the GPU, and offload fewer layers (`-ngl`). If the weights did load, a smaller
      context (`-c`) or batch (`-ub`) helps too.
    tried: '\bbisect|\bregression\b|first bad commit\W+[0-9a-f]{7}'
    examples:
      - |
        ggml_backend_cuda_buffer_type_alloc_buffer: allocating 8192.00 MiB on device 0: cudaMalloc failed: out of memory
        main: error: unable to load model
    near_misses:
      - 'main: error: unable to load model'

  - id: ggml/vulkan-buffer-limit
    category: out-of-memory
    blame: environment
    when:
      message: '(?i:failed to|unable to) (load model|create (llama_)?context)|error loading model|failed to allocate \w+ buffer|ErrorOutOfDeviceMemory|Device memory allocation of size'
      nearby: 'Requested buffer size exceeds device (memory allocation|buffer size) limit'
    cause: >-
      One buffer is larger than the Vulkan driver allows for a single allocation, often 2 or 4 GB, however
      much memory is free.
    fix: Shrink the compute buffer with a smaller `-ub` or `-c`, or with flash attention.
    examples:
      - |
        ggml_vulkan: Requested buffer size exceeds device memory allocation limit: ErrorOutOfDeviceMemory
        main: error: unable to load model
    near_misses:
      - 'main: error: unable to load model'

  - id: ggml/cache-needs-flash-attention
    category: invalid-argument
    blame: caller
    when:
      message: (?i:failed to|unable to) (load model|create (llama_)?context)|error loading model
      nearby: V cache quantization requires flash_attn
    cause: >-
      A quantized V cache works only with flash attention, which is off here or was turned off because this
      model or backend lacks it.
    fix: Enable it (`-fa on`), or leave `--cache-type-v` at `f16`.
    examples:
      - |
        llama_init_from_model: V cache quantization requires flash_attn
        main: error: unable to create context
    near_misses:
      - 'main: error: unable to create context'

  - id: ggml/requantize
    category: invalid-argument
    blame: caller
    when:
      message: failed to quantize
      nearby: requantizing from type \w+ is disabled
    comment: false
    cause: The input is already quantized, and quantizing it again would add to the loss.
    fix: Start from an F16 or BF16 file, or accept the loss with `--allow-requantize`.
    examples:
      - |
        llama_model_quantize: failed to quantize: requantizing from type q8_0 is disabled
        main: failed to quantize model from 'q.gguf'
    near_misses:
      - 'main: failed to quantize model from ''q.gguf'''

  - id: ggml/converter-architecture
    category: unsupported
    blame: unknown
    when:
      message:
        - 'hf-to-gguf: ?Model \w+ is not supported'
        - ^Architecture ["']\w+["'] not supported!
    comment: false
    cause: >-
      The converter has no code for the architecture named in the model's `config.json`. Each one has to be
      added to llama.cpp separately.
    fix: Try the converter from the latest llama.cpp; if it refuses too, the model is not supported yet.
    examples:
      - 'NotImplementedError: Architecture ''NewNetForCausalLM'' not supported!'
    near_misses:
      - 'NotImplementedError: BPE pre-tokenizer was not recognized - update get_vocab_base_pre()'

  - id: ggml/converter-tokenizer
    category: unsupported
    blame: unknown
    when:
      message: BPE pre-tokenizer was not recognized
    cause: >-
      The converter identifies a tokenizer by a hash of its output, and does not know this one. The model is
      newer than the converter, or its tokenizer was changed in fine-tuning.
    fix: Update llama.cpp. For a fine-tune that added no tokens, use the base model's tokenizer files.
    examples:
      - 'NotImplementedError: BPE pre-tokenizer was not recognized - update get_vocab_base_pre()'
    near_misses:
      - 'NotImplementedError: Architecture ''NewNetForCausalLM'' not supported!'

  - id: ggml/converter-tensor
    category: unsupported
    blame: unknown
    when:
      message:
        - Can not map tensor '
        - '^Unexpected tensor name: \S'
    comment: false
    cause: >-
      The checkpoint has a tensor that the converter has no name for. It is typically already quantized (GPTQ,
      AWQ, bitsandbytes), holds an unmerged LoRA or a vision part, or is a newer variant of the model.
    fix: Convert from full-precision weights, with adapters merged, using the latest converter.
    tried: 'projector|vision|visual|llava'
    examples:
      - 'ValueError: Can not map tensor ''model.layers.0.mlp.down_proj.qweight'''
    near_misses:
      - 'ValueError: Failed to load model from file: model.gguf'

  - id: ggml/converter-package
    category: version-mismatch
    blame: environment
    when:
      message:
        - '''(GGUFWriter|MODEL_ARCH|MODEL_TENSOR)'' (object )?has no attribute'
        - module 'gguf' has no attribute
    cause: The script and the `gguf` package that it imports come from different versions of llama.cpp.
    fix: >-
      Install the package from the same checkout: `python -m pip install ./gguf-py`.
    examples:
      - 'AttributeError: type object ''MODEL_ARCH'' has no attribute ''NEWNET'''
    near_misses:
      - 'NotImplementedError: Architecture ''NewNetForCausalLM'' not supported!'

  - id: ggml/python-load
    category: data-format
    blame: unknown
    when:
      type: ValueError
      message: '^Failed to load model from file:'
    fallback: true
    comment: false
    cause: >-
      llama-cpp-python does not pass on why the load failed. Usually the llama.cpp inside it is older than
      the model, or the file is incomplete.
    fix: >-
      Load with `verbose=True` and read the `error loading model` line, or try a newer `llama-cpp-python`.
    examples:
      - 'ValueError: Failed to load model from file: model.gguf'
    near_misses:
      - 'ValueError: Can not map tensor ''model.layers.0.mlp.down_proj.qweight'''

  - id: ggml/context-window
    category: invalid-argument
    blame: caller
    when:
      message:
        - Requested tokens (\(\d+\) )?exceed context window of
        - exceeds the available context size
    cause: >-
      The prompt is longer than the context that the model was loaded with, which may be far below what it
      supports.
    fix: Raise `n_ctx` (`--ctx-size` for the server), or shorten the prompt.
    examples:
      - 'ValueError: Requested tokens (900) exceed context window of 512'
    near_misses:
      - 'ValueError: Requested tokens must be positive'

  - id: ggml/runner-instruction
    category: unsupported
    blame: environment
    when:
      message: 'llama runner process has terminated: (exit status 0xc000001d|signal: illegal instruction)'
    cause: >-
      The runner used a processor instruction that this machine lacks, such as AVX2. Virtual machines often
      hide these.
    fix: Upgrade Ollama, and in a virtual machine pass the host's CPU type through.
    examples:
      - 'Error: llama runner process has terminated: signal: illegal instruction'
    near_misses:
      - 'Error: llama runner process has terminated: exit status 2'

  - id: ggml/host-memory
    category: out-of-memory
    blame: environment
    when:
      message:
        - 'llama runner process has terminated: signal: killed'
        - model requires more system memory \(
    cause: >-
      The model and its context probably need more main memory than is free, or than the container may use.
    fix: Use a smaller model, quantization or context, or free some memory.
    examples:
      - 'Error: llama runner process has terminated: signal: killed'
    near_misses:
      - 'Error: llama runner process has terminated: exit status 1'
