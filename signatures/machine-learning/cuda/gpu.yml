# CUDA: GPUs and their drivers.
format: 1
rules:
  - id: cuda/architecture
    category: gpu-setup
    blame: environment
    when:
      message:
        - no kernel image is available for execution
        - device kernel image is invalid
        - CUDA_ERROR_NO_BINARY_FOR_GPU
        - invalid device function
    unless:
      message: HIP error|hipError
    assumes: nvidia
    cause: >-
      Some part of this build probably has no usable code for this GPU: the card is newer or older than the
      architectures it was compiled for, or the driver is too old to load it.
    fix: >-
      Install a build that covers the card's compute capability, or compile for it, with a current driver.
    command: nvidia-smi --query-gpu=name,compute_cap,driver_version --format=csv
    examples:
      - 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
    near_misses:
      - 'RuntimeError: CUDA error: invalid device ordinal'

  - id: cuda/amd-architecture
    category: gpu-setup
    blame: environment
    when:
      message:
        - 'HIP error: (invalid device function|shared object initialization failed|no kernel image)'
        - hipErrorNoBinaryForGpu
    cause: >-
      This ROCm build most likely has no code for the AMD GPU in use, which may be an integrated one that
      was picked first.
    fix: >-
      Install a build that covers the card's `gfx` target, and select the card with `HIP_VISIBLE_DEVICES`.
    command: rocminfo
    examples:
      - 'RuntimeError: HIP error: invalid device function'
    near_misses:
      - 'RuntimeError: CUDA error: invalid device function'

  - id: cuda/old-driver
    category: gpu-setup
    blame: environment
    when:
      message:
        - CUDA driver version is insufficient for CUDA runtime version
        - The NVIDIA driver on your system is too old
        - cudaErrorInsufficientDriver
        - PTX was compiled with an unsupported toolchain|CUDA_ERROR_UNSUPPORTED_PTX_VERSION
        - 'cudaGetDeviceCount failed.*error code ?: 35\b'
    assumes: nvidia
    cause: >-
      The program was built with a newer CUDA than the NVIDIA driver supports, or no driver is visible to
      it.
    fix: >-
      Update the driver, or install a build for a CUDA version no higher than the one `nvidia-smi` shows.
    command: nvidia-smi
    examples:
      - 'RuntimeError: CUDA error: CUDA driver version is insufficient for CUDA runtime version'
    near_misses:
      - 'RuntimeError: No CUDA GPUs are available'

  - id: cuda/driver-mismatch
    category: gpu-setup
    blame: environment
    when:
      message:
        - Driver/library version mismatch
        - system has unsupported display driver / cuda driver combination
        - forward compatibility was attempted on non supported HW
    assumes: nvidia
    cause: >-
      The loaded kernel driver and NVIDIA's user-space libraries are of different versions, as after a
      driver update without a restart, or with a container's compatibility libraries.
    fix: Reboot. If it persists in a container, update the host's driver or use an image for an older CUDA.
    command: nvidia-smi
    examples:
      - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 804: forward compatibility was attempted on non supported HW'
    near_misses:
      - 'RuntimeError: The NVIDIA driver on your system is too old (found version 11040).'

  - id: cuda/no-device
    category: gpu-setup
    blame: environment
    when:
      message:
        - no CUDA-capable device is detected|CUDA_ERROR_NO_DEVICE
        - No CUDA GPUs are available
        - Found no NVIDIA driver on your system
    unless:
      message: See console for info
      frame: /ray/|ray_utils\.py
      nearby: 'RayWorker|ray::|(?i:MacBook|Apple (Silicon|M[1-9]))'
    assumes: nvidia
    cause: >-
      This process sees no NVIDIA GPU: there is none or no driver, `CUDA_VISIBLE_DEVICES` hides it, or the
      container or job was started without one.
    fix: Run `nvidia-smi` in the same environment and check that variable. Docker needs `--gpus all`.
    tried:
      - (detect|see|show|list)\w* .{0,40}gpus?.{0,60}nvidia-smi|nvidia-smi.{0,30}(works|shows|is fine)|deviceQuery|--gpus[ =]
      - single.gpu.{0,40}works
    command: nvidia-smi
    examples:
      - 'RuntimeError: No CUDA GPUs are available'
    near_misses:
      - 'RuntimeError: CUDA error: invalid device ordinal'

  - id: cuda/device-number
    category: gpu-setup
    blame: unknown
    when:
      message:
        - invalid device ordinal|CUDA_ERROR_INVALID_DEVICE\b
        - (?i)(Device )?id must (be )?less than GPU count|^Invalid device id
        - device >= 0 && device < num_gpus INTERNAL ASSERT FAILED
        - 'You requested (GPUs|gpu): .* But your machine only has: \[\d'
    comment: false
    cause: >-
      A GPU number was requested that this process does not have. Visible GPUs are numbered from 0, whatever
      `CUDA_VISIBLE_DEVICES` calls them.
    fix: Lower the device index, or the number of processes, to fit the visible GPUs.
    tried: CUDA_VISIBLE_DEVICES.{0,40}(no effect|not help|n.t help)
    command: nvidia-smi -L
    examples:
      - 'RuntimeError: CUDA error: invalid device ordinal'
      - 'AssertionError: Invalid device id'
      - 'ValueError: (InvalidArgument) Device id must be less than GPU count, but received id is: 1. GPU count is: 1.'
      - 'MisconfigurationException: You requested gpu: [0, 1, 2] But your machine only has: [0]'
    near_misses:
      - 'RuntimeError: CUDA error: invalid device function'

  - id: cuda/device-busy
    category: gpu-setup
    blame: environment
    when:
      message: CUDA-capable device\(?s\)? (is/)?are busy or unavailable
    assumes: nvidia
    comment: false
    cause: >-
      The GPU refused a new context. Another process may hold it in exclusive mode, or it is in a faulty
      state.
    fix: Check the processes and the compute mode in `nvidia-smi`, and choose a free GPU.
    tried: 'NVIDIA-SMI \d|No running processes'
    command: nvidia-smi
    examples:
      - 'RuntimeError: CUDA error: all CUDA-capable devices are busy or unavailable'
    near_misses:
      - 'RuntimeError: CUDA error: out of memory'

  - id: cuda/driver-state
    category: gpu-setup
    blame: environment
    when:
      message:
        - CUDA unknown error - this may be due to an incorrectly set up environment
        - 'cuInit: (CUDA_ERROR_UNKNOWN|UNKNOWN ERROR)'
        - CUDA driver initialization failed
        - 'cuda runtime error \((30|999)\) : unknown error'
        - cudaGetDeviceCount failed.{0,60}unknown error
        - ^CUDA (error:|failed with error) unknown error($| CUDA kernel errors| Search for| Compile with)
    unless:
      message: 'UNKNOWN ERROR \((303|34|-1)\)'
    assumes: nvidia
    cause: >-
      The NVIDIA driver could not be initialised. This is common after a suspend or a driver update, or when
      a container lacks access to the device.
    fix: Check that `nvidia-smi` works in the same environment, and reboot if the driver changed.
    tried: without\W{1,3}(a |any )?gpu|(no|n.t have an?) (nvidia )?gpu|after (a )?reboot|rebooted
    command: nvidia-smi
    examples:
      - 'RuntimeError: cuda runtime error (999) : unknown error at THCGeneral.cpp:50'
      - 'RuntimeError: CUDA driver initialization failed, you might not have a CUDA gpu.'
      - 'RuntimeError: CUDA failed with error unknown error'
    near_misses:
      - 'RuntimeError: CUDA error: invalid argument'
      - 'RuntimeError: failed call to cuInit: UNKNOWN ERROR (303)'

  - id: cuda/fabric-manager
    category: gpu-setup
    blame: environment
    when:
      message: '(?i)Error 802: system not yet initialized|CUDA_ERROR_SYSTEM_NOT_READY'
    assumes: nvidia
    cause: >-
      On machines with NVSwitch, CUDA starts only once NVIDIA's Fabric Manager is running, in the same
      version as the driver.
    fix: Install and start the matching `nvidia-fabricmanager` service.
    command: systemctl status nvidia-fabricmanager
    examples:
      - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized'
    near_misses:
      - 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED'

  - id: cuda/watchdog
    category: gpu-setup
    blame: environment
    when:
      message: the launch timed out and was terminated|CUDA_ERROR_LAUNCH_TIMEOUT
    cause: A kernel ran longer than the system allows on a GPU that also drives a display.
    fix: Use smaller batches, or a GPU with no display attached.
    examples:
      - 'RuntimeError: CUDA error: the launch timed out and was terminated'
    near_misses:
      - 'RuntimeError: CUDA error: unspecified launch failure'

  - id: cuda/hardware-fault
    category: gpu-setup
    blame: environment
    when:
      message: uncorrectable (ECC|NVLink) error|CUDA_ERROR_ECC_UNCORRECTABLE
    cause: The GPU reported a hardware error in its memory or interconnect.
    fix: >-
      Reset the GPU or reboot, and try another card. If it returns on the same one, that card needs
      attention.
    command: nvidia-smi -q -d ECC
    examples:
      - 'RuntimeError: CUDA error: uncorrectable ECC error encountered'
    near_misses:
      - 'RuntimeError: CUDA error: unknown error'

  - id: cuda/libdevice
    category: gpu-setup
    blame: environment
    when:
      message: libdevice not found at|Can't find libdevice directory
    cause: >-
      XLA compiles GPU kernels at run time and needs `nvvm/libdevice` from the CUDA toolkit, which it did
      not find.
    fix: Set `XLA_FLAGS=--xla_gpu_cuda_data_dir=DIR`, where `DIR` is the CUDA folder that contains `nvvm`.
    tried: XLA_FLAGS=.?--xla_gpu_cuda_data_dir=/(usr|opt|home)
    examples:
      - 'InternalError: libdevice not found at ./libdevice.10.bc'
    near_misses:
      - 'InternalError: Failed to create session.'

  - id: cuda/runtime-compiler-too-old
    category: gpu-setup
    blame: environment
    when:
      message:
        - 'nvrtc: error: invalid value for --gpu-architecture'
        - Value 'sm_\d+a?' is not defined for option 'gpu-name'
    cause: >-
      A kernel is compiled at run time for this GPU, by a CUDA compiler that does not know the card, usually
      because the card is newer. That compiler comes with the framework or with Triton, not with the driver.
    fix: >-
      Install a build whose CUDA covers the card: at least 11.8 for RTX 40 and 12.8 for RTX 50, but below 13
      for a V100 or older.
    examples:
      - 'RuntimeError: nvrtc: error: invalid value for --gpu-architecture (-arch)'
    near_misses:
      - 'RuntimeError: HIP error: invalid device function'

  - id: cuda/triton-no-driver
    category: gpu-setup
    blame: environment
    when:
      message: ^0 active drivers \(\[\]\)\. There should only be one
    assumes: nvidia
    cause: >-
      Triton found no usable GPU. Some packages start it on import, so this also stops programs on machines
      that are meant to use only the CPU.
    fix: >-
      Check that `torch.cuda.is_available()` is true. Without a GPU, uninstall `triton` or the package that
      imports it.
    examples:
      - 'RuntimeError: 0 active drivers ([]). There should only be one.'
    near_misses:
      - 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'

  - id: cuda/macos-library
    category: gpu-setup
    blame: environment
    when:
      message: 'Library not loaded: \S*/(?P<library>lib(cudart|cublas|cudnn|cufft|curand|cusolver)[.\d]*dylib)'
    assumes: nvidia
    cause: >-
      This GPU build needs exactly {library}; another version of that library does not stand in for it.
    fix: >-
      Install that version, or use the CPU build. If the file is already there, put its folder on
      `DYLD_LIBRARY_PATH`, which macOS drops for system programs and whatever they start.
    tried: '\bSIP\b|System Integrity Protection|/mac/cpu/|without (using )?(a |any )?gpu'
    examples:
      - 'ImportError: dlopen(/venv/ops.so, 10): Library not loaded: @rpath/libcudart.8.0.dylib'
    near_misses:
      - 'ImportError: dlopen(/venv/ops.so, 10): Library not loaded: @rpath/libomp.dylib'

  - id: cuda/ray-worker-without-gpu
    category: gpu-setup
    blame: unknown
    when:
      message: No CUDA GPUs are available|no CUDA-capable device is detected
      nearby: RayWorker|ray::|[/\\]ray[/\\]|ray_utils\.py
    comment: false
    cause: >-
      Ray sets `CUDA_VISIBLE_DEVICES` for each task or actor from the GPUs reserved for it, so one with none
      reserved sees none, even on a machine that has them.
    fix: >-
      Check `num_gpus` and the placement group of the actor that failed, and that `ray status` lists the
      GPUs.
    examples:
      - |
        Traceback (most recent call last):
          File "/venv/site-packages/ray/_private/worker.py", line 900, in get_objects
        RuntimeError: No CUDA GPUs are available
    near_misses:
      - 'RuntimeError: No CUDA GPUs are available'

  - id: cuda/no-amd-device
    category: gpu-setup
    blame: environment
    when:
      message: No HIP GPUs are available|hipErrorNoDevice|no ROCm-capable device is detected
    cause: >-
      This is a ROCm build, and it sees no AMD GPU. The card may be unsupported or another maker's, or the
      user or container may lack access to `/dev/kfd`.
    fix: >-
      Run `rocminfo` in the same environment, and check that the user is in the `render` and `video` groups.
      An NVIDIA card needs a CUDA build instead.
    examples:
      - 'RuntimeError: No HIP GPUs are available'
    near_misses:
      - 'RuntimeError: No XPU devices are available'
