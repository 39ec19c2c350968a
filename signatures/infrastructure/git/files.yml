# Git: files and permissions.
format: 1
rules:
  - id: git/clone-target-exists
    category: filesystem
    blame: unknown
    when:
      message: 'destination path ''[^'']+'' already exists and is not an empty directory'
    comment: false
    cause: >-
      Git clones only into a new or empty folder, and this one is probably left from an earlier or interrupted
      attempt.
    fix: Move it aside and retry.
    examples:
      - 'fatal: destination path ''o'' already exists and is not an empty directory.'
    near_misses:
      - 'fatal: destination exists, source=a, destination=b'

  - id: git/cannot-write
    category: filesystem
    blame: environment
    when:
      message: 'insufficient permission for adding an object to repository database|cannot open ''?\.git/FETCH_HEAD''?: Permission denied|Unable to create ''[^'']*\.lock'': Permission denied|could not create work tree dir .*Permission denied|could not lock config file \S+ Permission denied'
    unless:
      type: AssertionError
    cause: >-
      This user may not write there. Often Git was run once with `sudo` or from a container, and left files
      that belong to another user.
    fix: Correct the ownership of the repository, or work in a folder of your own.
    examples:
      - 'error: insufficient permission for adding an object to repository database .git/objects'
    near_misses:
      - 'fatal: Unable to create ''/app/.git/index.lock'': File exists.'

  - id: git/index-not-written
    category: filesystem
    blame: environment
    when:
      message: '[Uu]nable to write new[ _]index file'
    comment: false
    cause: >-
      Git could not replace its index. The disk or quota may be full, or on Windows another program has the
      file open.
    fix: Check the free space, and close other programs that use the repository.
    examples:
      - 'fatal: unable to write new index file'
    near_misses:
      - 'fatal: index file corrupt'

  - id: git/windows-path
    category: filesystem
    blame: environment
    when:
      message: '(unable to create file|cannot create directory at) .*Filename too long'
    cause: A path in the repository is longer than Windows allows by default.
    fix: Run `git config --global core.longpaths true`, or clone into a shorter folder.
    tried: 'longpaths'
    examples:
      - 'error: unable to create file docs/a/b/c.md: Filename too long'
    near_misses:
      - 'error: unable to create file a.md: Permission denied'

  - id: git/ssh-socket-path
    category: filesystem
    blame: environment
    when:
      message: 'too long for Unix domain socket|ControlPath (".*" )?too long'
    cause: A socket's whole path may be only about 100 bytes long, and this one lies in too deep a folder.
    fix: Put the socket in a folder with a shorter path; for SSH, that is the `ControlPath` setting.
    examples:
      - 'error: unix_listener: path "/app/cache/sockets/0a1b" too long for Unix domain socket'
    near_misses:
      - 'error: unable to create file a.md: Filename too long'

  - id: git/ownership
    category: filesystem
    blame: environment
    when:
      message: 'detected dubious ownership in repository|unsafe repository \('
    cause: >-
      Git refuses a repository that belongs to another user, as is common with container mounts and `sudo`.
    fix: Run Git as the folder's owner, or correct the ownership.
    tried: 'safe\.directory|chown'
    examples:
      - 'fatal: detected dubious ownership in repository at ''/app'''
    near_misses:
      - 'fatal: not a git repository'

  - id: git/not-a-checkout
    category: filesystem
    blame: environment
    when:
      message:
        - '(?i)not a git repository \(or any'
        - '^not in a git directory|can only be used inside a git repository|could not find repository (from|at) '''
    fallback: true
    cause: >-
      A Git command ran outside a checkout. A downloaded archive or a copy in a container has no `.git`
      folder.
    fix: >-
      Clone the repository with Git, and run it from there.
    tried: '\b(tarball|zip|archive)\b|outside (of )?(a |the )?(git )?repo'
    examples:
      - 'fatal: not a git repository (or any of the parent directories): .git'
      - 'fatal: not in a git directory'
    near_misses:
      - 'fatal: bad revision'

  - id: git/key-too-open
    category: filesystem
    blame: environment
    when:
      message: 'UNPROTECTED PRIVATE KEY FILE|Permissions 0\d+ for .* are too open|Permission denied \(publickey|Could not read from remote repository'
      nearby: 'UNPROTECTED PRIVATE KEY FILE|Permissions 0\d+ for .* are too open'
    cause: SSH ignored the key because other users can read its file.
    fix: Run `chmod 600` on it. On a Windows drive under WSL, copy it to the Linux home folder first.
    tried: 'chmod'
    examples:
      - |
        Permissions 0644 for 'key' are too open.
        Load key "key": bad permissions
        git@example.org: Permission denied (publickey).
    near_misses:
      - 'git@example.org: Permission denied (publickey).'

  - id: git/file-modes
    category: filesystem
    blame: environment
    when:
      message: 'Could not make \S+ writable by group|chmod on \S+ failed: Operation not permitted|could not set ''core\.filemode'''
    fallback: true
    cause: >-
      Git could not set permissions there. FAT, exFAT and NTFS mounts and many network shares do not allow
      that.
    fix: Keep the repository on the system's own disk.
    examples:
      - 'error: chmod on /mnt/usb/app/.git/config.lock failed: Operation not permitted'
    near_misses:
      - 'error: could not write config file /mnt/usb/app/.git/config'

  - id: git/name-invalid-on-windows
    category: filesystem
    blame: project
    when:
      message: '^invalid path |unable to checkout working tree'
      nearby: 'error: invalid path ''(?:[^'']*(?:[:?*"<>|]|\w[. ]''| /)|(?:[^'']*/)?(?i:aux|con|nul|prn)[./''])'
    fallback: true
    cause: The repository holds a file whose name Windows does not allow, so it cannot be checked out there.
    fix: Clone it under WSL until that file is renamed.
    tried: 'colon|renam'
    examples:
      - |
        error: invalid path 'logs/12:30.txt'
        fatal: unable to checkout working tree
    near_misses:
      - |
        error: invalid path '../a'
        fatal: unable to checkout working tree
