# vLLM.
format: 1
rules:
  - id: vllm/gpu-memory
    category: out-of-memory
    blame: environment
    when:
      message: (CUDA|HIP) out of memory
      nearby: vllm
    comment: false
    cause: The weights, KV cache and working memory together exceed the GPU's free memory.
    fix: >-
      If it fails while loading weights, use a quantized model or more GPUs. If later, lower
      `--gpu-memory-utilization`, `--max-num-seqs` or `--max-model-len`.
    tried: (modif|chang|lower|reduc|tried|adjust)\w* .{0,60}(max.model.len|gpu.memory.utili)
    ask: the full command line and the GPU model
    examples:
      - |
        Traceback (most recent call last):
          File "/venv/site-packages/vllm/worker/worker.py", line 40, in load_model
        torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.00 GiB.
    near_misses:
      - |
        Traceback (most recent call last):
          File "train.py", line 40, in step
        torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.00 GiB.

  - id: vllm/kv-cache-too-small
    category: out-of-memory
    blame: environment
    when:
      message:
        - is larger than the maximum number of tokens that can be stored in KV cache
        - KV cache is needed, which is larger than the available KV cache memory
    comment: false
    cause: >-
      vLLM reserves room for one request of the full context length, by default the model's maximum, and too
      little memory is left after the weights.
    fix: Set `--max-model-len` to the length you need, or spread the model over more GPUs.
    tried: (tried|set|lower\w*|reduc\w*) .{0,30}max.(model|seq).len
    ask: the full command line and the GPU model
    examples:
      - 'ValueError: The model''s max seq len (65536) is larger than the maximum number of tokens that can be stored in KV cache (9120).'
    near_misses:
      - 'ValueError: No available memory for the cache blocks.'

  - id: vllm/no-cache-memory
    category: out-of-memory
    blame: environment
    when:
      message: No available memory for the cache blocks
    cause: >-
      The weights and the profiling run used up vLLM's whole share of the GPU, leaving none for the KV
      cache.
    fix: >-
      Free the GPU, lower `--max-num-seqs` and `--max-model-len`, or use a quantized model or more GPUs.
    tried: cpu.offload.gb[ =]+[1-9]|max.model.len ?[ =] ?(\d{3}|1024|2048)\b
    ask: the full command line and the GPU model
    examples:
      - 'ValueError: No available memory for the cache blocks.'
    near_misses:
      - 'ValueError: Free memory on device (3.1/24.0 GiB) on startup is less than desired GPU memory utilization (0.9, 21.6 GiB).'

  - id: vllm/gpu-occupied
    category: out-of-memory
    blame: environment
    when:
      message: Free memory on device .* on startup is less than desired GPU memory utilization
    cause: >-
      vLLM claims a fraction of the GPU's total memory, and something else already holds part of that, often
      a worker left from an earlier run.
    fix: Find it with `nvidia-smi` or `rocm-smi`, or lower `--gpu-memory-utilization`.
    command: nvidia-smi
    examples:
      - 'ValueError: Free memory on device (3.1/24.0 GiB) on startup is less than desired GPU memory utilization (0.9, 21.6 GiB).'
    near_misses:
      - 'ValueError: No available memory for the cache blocks.'

  - id: vllm/architecture
    category: unsupported
    blame: environment
    when:
      message:
        - Model architectures \[.*\] are not supported for now
        - has no vLLM implementation,? and the Transformers implementation is not compatible
    cause: >-
      This vLLM release has no implementation of the architecture named in the model's `config.json`, or
      could not import it.
    fix: >-
      Try the latest release, and look for an import error earlier in the log if the model is listed as
      supported.
    ask: the model's name and the vLLM version
    examples:
      - 'ValueError: Model architectures [''NewForCausalLM''] are not supported for now.'
    near_misses:
      - 'ValueError: Model architectures [''LlamaForCausalLM''] failed to be inspected.'

  - id: vllm/model-import
    category: version-mismatch
    blame: environment
    when:
      message: Model architectures \[.*\] failed to be inspected
    cause: >-
      vLLM knows this architecture, but importing its code in a subprocess failed, usually on a dependency
      of the wrong version.
    fix: Read the traceback logged just before this one, and try a fresh environment.
    command: vllm collect-env
    examples:
      - 'ValueError: Model architectures [''LlamaForCausalLM''] failed to be inspected. Please check the logs for more details.'
    near_misses:
      - 'ValueError: Model architectures [''NewForCausalLM''] are not supported for now.'

  - id: vllm/no-lora-support
    category: unsupported
    blame: project
    when:
      message: does not support LoRA(, but LoRA is enabled| yet)
    comment: false
    cause: vLLM adds LoRA support one architecture at a time, and this release lacks it for this one.
    fix: Try a newer release, or merge the adapter into the base model and serve that.
    examples:
      - 'ValueError: NewForCausalLM does not support LoRA yet.'
    near_misses:
      - 'ValueError: LoRA rank 64 is greater than max_lora_rank 16.'

  - id: vllm/lora-rank
    category: invalid-argument
    blame: caller
    when:
      message: LoRA rank (?P<rank>\d+) is greater than max_lora_rank
    cause: vLLM sizes its adapter buffers at start-up, for a lower rank than this adapter has.
    fix: >-
      Raise `--max-lora-rank` to the next value that it accepts (such as 32, 64 or 128) at or above {rank}.
    examples:
      - 'ValueError: LoRA rank 64 is greater than max_lora_rank 16.'
    near_misses:
      - 'ValueError: NewForCausalLM does not support LoRA yet.'

  - id: vllm/tensor-parallel-size
    category: invalid-argument
    blame: caller
    when:
      message:
        - must be divisible by tensor parallel size
        - size is not aligned with the quantized weight shape
    cause: >-
      Tensor parallelism splits attention heads and quantized weight blocks evenly, and this model does not
      divide by that number of GPUs.
    fix: >-
      Choose a `--tensor-parallel-size` that divides it. To use an odd number of GPUs, split by layers with
      `--pipeline-parallel-size` instead.
    tried:
      - 'pipeline.parallel.size[ =]+[2-9]'
      - GPUs per node is not divisible
    examples:
      - 'ValueError: Total number of attention heads (32) must be divisible by tensor parallel size (6).'
    near_misses:
      - 'ValueError: No available memory for the cache blocks.'

  - id: vllm/too-few-gpus
    category: gpu-setup
    blame: environment
    when:
      message:
        - The number of required GPUs exceeds the total number of available GPUs
        - World size \(\d+\) is larger than the number of available GPUs
    unless:
      nearby: (?i)(\b|_)tpu|torch_xla
    cause: The parallel sizes multiply to more GPUs than this process or its Ray cluster can see.
    fix: Lower them, or check `CUDA_VISIBLE_DEVICES`, the container's GPUs and `ray status`.
    command: nvidia-smi -L
    examples:
      - 'ValueError: The number of required GPUs exceeds the total number of available GPUs in the placement group.'
    near_misses:
      - 'ValueError: The number of required TPUs exceeds the total number of available TPUs in the cluster.'
      - |
        Traceback (most recent call last):
          File "/venv/site-packages/vllm/executor/ray_tpu_executor.py", line 9, in start
        ValueError: The number of required GPUs exceeds the total number of available GPUs in the cluster.
      - 'ValueError: Total number of attention heads (32) must be divisible by tensor parallel size (6).'

  - id: vllm/context-beyond-model
    category: invalid-argument
    blame: caller
    when:
      message: User-specified max_model_len \(\d+\) is greater than the derived max_model_len
    cause: >-
      The model's configuration declares a shorter context than was asked for. Longer ones on its page
      usually need RoPE scaling to be configured.
    fix: Lower `--max-model-len`, or add the scaling settings that the model's page gives.
    examples:
      - 'ValueError: User-specified max_model_len (65536) is greater than the derived max_model_len (max_position_embeddings=8192).'
    near_misses:
      - 'ValueError: The model''s max seq len (65536) is larger than the maximum number of tokens that can be stored in KV cache (9120).'

  - id: vllm/multimodal-placeholders
    category: shape-mismatch
    blame: unknown
    when:
      message:
        - Attempted to assign [\d +x=]+ \w+ tokens to \d+ placeholders
        - Expected there to be \d+ prompt (updates|placeholders|replacements) corresponding to \d+ \w+ items
    comment: false
    cause: >-
      The prompt reserves another number of positions than the encoder produced for its images or audio. If
      it fails only in batches or with resizing options, vLLM miscounts for this model; otherwise the prompt
      was cut or has stray placeholder tokens.
    fix: >-
      Use one placeholder for each item, check that the prompt fits the context, and try the latest release.
    tried: max_pixels|only when|individually
    ask: the prompt, the image sizes and the command line
    examples:
      - 'ValueError: Attempted to assign 576 = 576 multimodal tokens to 1152 placeholders'
      - 'RuntimeError: Expected there to be 2 prompt placeholders corresponding to 2 image items, but instead found 1 prompt placeholders!'
    near_misses:
      - 'ValueError: The prompt is empty'

  - id: vllm/unexpected-weight
    category: unsupported
    blame: unknown
    when:
      message:
        - ^'[\w.]*layers\.\d+\.[\w.]+'
        - There is no module or parameter named '
      frame: load_weights .*vllm/|_load_module .*vllm/
    cause: >-
      The checkpoint has a tensor that vLLM's version of this model has no place for. Usually its
      quantization or model variant was not recognised, or is not supported in this release.
    fix: >-
      Check the `quantization_config` and `architectures` in its `config.json`, and try the latest release.
    ask: the model's name and the command line
    examples:
      - |
        Traceback (most recent call last):
          File "/venv/site-packages/vllm/model_executor/models/llama.py", line 40, in load_weights
        KeyError: 'layers.0.mlp.up_proj.qweight'
    near_misses:
      - |
        Traceback (most recent call last):
          File "train.py", line 40, in load
        KeyError: 'layers.0.mlp.up_proj.qweight'

  - id: vllm/compiled-part-missing
    category: missing-dependency
    blame: environment
    when:
      type: [ModuleNotFoundError, ImportError, AttributeError, NameError]
      message:
        - No module named 'vllm\._(core_|moe_|rocm_)?C(_\w+)?'
        - '''_OpNamespace'' ''_(C|moe_C|C_cache_ops|rocm_C)'' object has no attribute'
        - name 'vllm_ops' is not defined
    unless:
      nearby: '[A-Z]:\\'
      frame: 'collect_env\.py|\+cpu'
    cause: >-
      vLLM's compiled kernels did not load, or this build lacks that one. A source checkout may shadow the
      installed package, or the build is stale or for other hardware.
    fix: >-
      Run from outside the checkout, or reinstall for this hardware. An earlier import warning in the log
      may give the reason.
    command: vllm collect-env
    examples:
      - 'ModuleNotFoundError: No module named ''vllm._C_stable_libtorch'''
      - 'ModuleNotFoundError: No module named ''vllm._C'''
    near_misses:
      - 'ModuleNotFoundError: No module named ''vllm'''

  - id: vllm/no-platform
    category: gpu-setup
    blame: environment
    when:
      message: Failed to infer device type
    assumes: nvidia
    cause: >-
      vLLM found no hardware that this build supports. The default wheel needs a visible NVIDIA GPU and
      driver.
    fix: Check `nvidia-smi` in the same environment, or install the build for your platform.
    command: nvidia-smi
    examples:
      - 'RuntimeError: Failed to infer device type'
    near_misses:
      - 'RuntimeError: Unknown runtime environment'

  - id: vllm/attention-kernels
    category: unsupported
    blame: environment
    when:
      message: No operator found for .?memory_efficient_attention
    comment: false
    cause: >-
      None of xFormers' attention kernels can run here. Either it was built for another PyTorch or without
      CUDA, or none covers this device and dtype.
    fix: Read the reason given for each kernel, and install the xFormers build made for your PyTorch.
    command: python -m xformers.info
    examples:
      - 'NotImplementedError: No operator found for `memory_efficient_attention_forward` with inputs: query'
    near_misses:
      - 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'

  - id: vllm/request-too-long
    category: invalid-argument
    blame: caller
    when:
      message:
        - This model's maximum context length is \d+ tokens
        - prompt \((total )?length \d+\) is (longer than the maximum model length|too long to fit into the model)
      nearby: '(?i)vllm|''object'': ''error''|maximum model length'
    cause: >-
      The prompt and the requested output share one limit. On a vLLM server that is `--max-model-len`, which
      may be set below what the model can do.
    fix: Shorten the prompt or lower `max_tokens`, or raise that limit if the model and memory allow.
    examples:
      - 'ValueError: The decoder prompt (length 5000) is longer than the maximum model length of 4096.'
    near_misses:
      - 'ValueError: The model''s max seq len (65536) is larger than the maximum number of tokens that can be stored in KV cache (9120).'

  - id: vllm/quantization-gpu
    category: unsupported
    blame: environment
    when:
      message: The quantization method \S+ is not supported for the current GPU
    cause: >-
      The kernels for this checkpoint's quantization need a newer GPU generation than this card. No setting
      changes that.
    fix: Use the model in another format that vLLM's hardware table lists for this GPU, or unquantized.
    examples:
      - 'ValueError: The quantization method awq is not supported for the current GPU. Minimum capability: 75. Current capability: 70.'
    near_misses:
      - 'ValueError: Cannot find the config file for awq'

  - id: vllm/not-quantized
    category: invalid-argument
    blame: caller
    when:
      message: ^Cannot find the config file for (awq|gptq)
    cause: >-
      `--quantization` describes a checkpoint that is already quantized this way; it does not quantize one.
      This model has no such configuration.
    fix: Drop the option, or load an AWQ or GPTQ version of the model.
    examples:
      - 'ValueError: Cannot find the config file for awq'
    near_misses:
      - 'ValueError: No available memory for the cache blocks.'

  - id: vllm/no-weights
    category: filesystem
    blame: caller
    when:
      message: Cannot find any model weights with
    cause: >-
      The folder has a configuration but no weight files in a format that this loader looks for. The
      download may be incomplete, or hold only GGUF files.
    fix: >-
      Check for `*.safetensors` files there, also from inside the container, where links into a cache can be
      broken.
    examples:
      - 'RuntimeError: Cannot find any model weights with `/models/chat`'
    near_misses:
      - 'ValueError: Cannot find the config file for awq'

  - id: vllm/weights-missing
    category: data-format
    blame: unknown
    when:
      message: Following weights were not initialized from checkpoint
    cause: >-
      vLLM's model has parameters that the checkpoint did not fill. A shard is missing, or the weights are
      named for another variant or Transformers version than this vLLM expects.
    fix: >-
      Check that every file in `model.safetensors.index.json` is present, and compare the listed names with
      those in it.
    examples:
      - 'ValueError: Following weights were not initialized from checkpoint: {''lm_head.weight''}'
    near_misses:
      - 'ValueError: NewForCausalLM does not support LoRA yet.'

  - id: vllm/config-registered-twice
    category: version-mismatch
    blame: environment
    when:
      message: '''\w+'' is already used by a Transformers config, pick another name'
      frame: vllm/
    cause: This vLLM registers a model type that the installed, newer Transformers now has itself.
    fix: Upgrade vLLM, or install the Transformers release that was current when this vLLM came out.
    examples:
      - |
        Traceback (most recent call last):
          File "/venv/site-packages/vllm/transformers_utils/configs/ovis.py", line 75, in <module>
        ValueError: 'aimv2' is already used by a Transformers config, pick another name.
    near_misses:
      - 'ValueError: ''mine'' is already used by a Transformers config, pick another name.'

  - id: vllm/token-beyond-vocabulary
    category: null-reference
    blame: upstream
    when:
      message: 'argument ''tokens'': ''NoneType'' object cannot be converted to ''PyString'''
      frame: vllm/
    cause: >-
      The model produced a token id that its tokenizer does not have. Many models have more output rows than
      tokens, and those get sampled when the output degenerates or the tokenizer is not the model's own.
    fix: >-
      Check that the tokenizer belongs to the model, and upgrade vLLM, whose later releases skip such ids.
    examples:
      - |
        Traceback (most recent call last):
          File "/venv/site-packages/vllm/transformers_utils/tokenizer.py", line 150, in detokenize_incrementally
        TypeError: argument 'tokens': 'NoneType' object cannot be converted to 'PyString'
    near_misses:
      - 'TypeError: argument ''tokens'': ''NoneType'' object cannot be converted to ''PyString'''

  - id: vllm/windows
    category: unsupported
    blame: environment
    when:
      message: No module named '(vllm\._C|resource|uvloop)'
      nearby: '[A-Z]:\\.*vllm'
    cause: >-
      vLLM has no Windows build. Installing it there gives only its Python files, without the compiled
      kernels.
    fix: Run it under WSL 2, or in its Docker image.
    examples:
      - |
        Traceback (most recent call last):
          File "C:\venv\Lib\site-packages\vllm\platforms\cuda.py", line 15, in <module>
        ModuleNotFoundError: No module named 'vllm._C'
    near_misses:
      - 'ModuleNotFoundError: No module named ''vllm._C'''
