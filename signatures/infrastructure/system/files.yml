# Operating systems and shells: files and permissions.
format: 1
rules:
  - id: system/disk-full
    category: filesystem
    blame: environment
    when:
      message: '(?i)no space left on device|not enough space on the disk|disk quota exceeded|running out of disk space|not enough free (disk )?space|insufficient disk space|database or disk is full'
    unless:
      runtime: python
      message: '(?i)inotify|watch|semget|shmget|create semaphores'
    fallback: true
    comment: false
    cause: >-
      A file system that the program writes to is out of space, inodes or quota. It may be the temporary
      folder or a container's own disk.
    fix: Find it with `df -h` and `df -i`, and free space or write elsewhere.
    tried: '\bdf -|(enough|plenty of) (free |disk )*space\b[^ ]|[GT]B (of )?free|(disk|drive) (is|was|gets|got) full'
    command: df -h
    examples:
      - 'Error: write /tmp/out.bin: no space left on device'
    near_misses:
      - |
        Error: shmget failed: No space left on device
      - 'Error: ENOSPC: System limit for number of file watchers reached'

  - id: system/file-watchers
    category: filesystem
    blame: environment
    when:
      message:
        - '(?i)System limit for number of file watchers reached|inotify (watch|instance) limit'
        - '(?i)OS file watch limit reached|configured user limit \(\d+\) on the number of inotify'
        - '(?i)watch \S+ ENOSPC'
    cause: Linux's limit on watched files is used up; the disk is not full.
    fix: >-
      Exclude large folders from watching, or raise `fs.inotify.max_user_watches` and
      `fs.inotify.max_user_instances` with `sysctl`.
    tried: 'max_user_(watches|instances)'
    examples:
      - 'Error: ENOSPC: System limit for number of file watchers reached, watch ''/app/src'''
      - |
        Error: OS file watch limit reached
    near_misses:
      - 'Error: ENOSPC: no space left on device, write'

  - id: system/open-files
    category: filesystem
    blame: environment
    when:
      message: '(?i)too many open files'
    unless:
      runtime: python
    fallback: true
    comment: false
    cause: >-
      The process reached its limit of open files and sockets. Either the limit is low for this workload, or
      descriptors are leaking.
    fix: >-
      Raise it with `ulimit -n`. If the count keeps growing over time, it is a leak. If creating a file
      watcher failed on Linux, the limit may be `fs.inotify.max_user_instances` instead.
    tried: 'ulimit|leak|descriptors|LimitNOFILE|(not|never) (get |being )?closed'
    command: ulimit -n
    examples:
      - 'Error: EMFILE: too many open files, open ''a.txt'''
    near_misses:
      - 'Error: ENOENT: no such file or directory, open ''a.txt'''

  - id: system/read-only
    category: filesystem
    blame: environment
    when:
      message: '(?i)read-only file system'
    unless:
      message: '\[Errno 30\]'
    fallback: true
    comment: false
    cause: >-
      The program writes to a location that is mounted read-only, as in many containers, sandboxes and system
      folders.
    fix: Point its output or cache at a writable folder.
    examples:
      - 'Error: EROFS: read-only file system, mkdir ''/cache'''
    near_misses:
      - 'Error: EEXIST: file already exists, mkdir ''/cache'''

  - id: system/file-locked
    category: filesystem
    blame: environment
    when:
      message: '(?i)EBUSY:? ?resource busy or locked|being used by another process'
    unless:
      runtime: python
    fallback: true
    comment: false
    cause: >-
      The file is held open elsewhere, often by another instance, an editor, a virus scanner or a handle that
      the program has not closed.
    fix: Close whatever holds it and retry.
    tried: '\b(re(boot|start)ed|closed)\b|(not|never|n.t) clos|still (open|running)'
    examples:
      - 'Error: EBUSY: resource busy or locked, unlink ''C:\app\out.db'''
    near_misses:
      - 'Error: EEXIST: file already exists, mkdir ''/cache'''

  - id: system/cross-device
    category: filesystem
    blame: project
    when:
      message: '(?i)cross-device link'
    unless:
      runtime: python
    fallback: true
    cause: >-
      The program renames or hard-links a file across two file systems, which the system cannot do. The
      temporary folder is often on a separate one.
    fix: As a workaround, keep both paths on one file system, for example by setting `TMPDIR`.
    tried: 'TMPDIR|(different|another|separate) (file ?system|partition|drive|mount|device)'
    examples:
      - 'Error: EXDEV: cross-device link not permitted, rename ''/tmp/a'' -> ''/data/a'''
    near_misses:
      - 'Error: EEXIST: file already exists, link ''/data/a'''

  - id: system/no-write-access
    category: filesystem
    blame: environment
    when:
      message: '(?i)(EACCES|mkdir|create|open|write).*permission denied.*[ ''"]/(usr|opt|etc|var|root)/|(mkdir|open|create|remove|copy|write)[\w ]{0,20} [''"‘]?/(usr|opt|etc|var|root)/\S+ \(?permission denied'
    unless:
      runtime: python
    fallback: true
    comment: false
    cause: >-
      The user that runs the program has no access to this path, which lies outside its home folder.
    fix: Use a location that the user owns, or have access granted to that one path.
    examples:
      - 'Error: EACCES: permission denied, mkdir ''/usr/local/lib/node_modules/shapes'''
    near_misses:
      - 'Error: EACCES: permission denied, open ''out.txt'''

  - id: system/script-not-executable
    category: filesystem
    blame: unknown
    when:
      message: '(^|[ /])((ba|z)?sh|make(\[\d+\])?): (line \d+: |\d+: )?(\./[\w./+-]*(\.sh|gradlew|mvnw|configure|\.AppImage)): Permission denied'
    cause: >-
      The script lacks its executable bit, which zip archives, downloads and commits made on Windows lose.
    fix: Set it with `chmod +x`; `sudo` does not help.
    tried: 'chmod'
    examples:
      - 'bash: ./gradlew: Permission denied'
    near_misses:
      - 'bash: ./out.txt: Permission denied'

  - id: system/text-file-busy
    category: filesystem
    blame: unknown
    when:
      message: '(?i)text file busy|\bETXTBSY\b'
    fallback: true
    comment: false
    cause: >-
      Linux does not let a program's file be written while it runs, or be started while it is open for
      writing.
    fix: Stop the running copy first, or write the new file under another name, close it and rename it.
    examples:
      - 'cp: cannot create regular file ''app'': Text file busy'
    near_misses:
      - 'rm: cannot remove ''mnt'': Device or resource busy'

  - id: system/no-symlinks
    category: filesystem
    blame: environment
    when:
      message: '(?i)(create symbolic link|\bsymlink\b).*(operation not supported|function not implemented|protocol error)'
    unless:
      runtime: python
    fallback: true
    comment: false
    cause: >-
      This file system has no symbolic links, as with FAT, exFAT and many shared folders of virtual machines.
    fix: Work in a folder on the system's own disk.
    examples:
      - 'ln: failed to create symbolic link ''libshapes.so'': Operation not supported'
    near_misses:
      - 'ln: failed to create symbolic link ''libshapes.so'': File exists'

  - id: system/symlink-privilege
    category: filesystem
    blame: environment
    when:
      message: '(?i)(sym\w* ?link.*required privilege is not held|code: 1314\b|os error 1314\b)|EPERM: operation not permitted, symlink .*[A-Z]:\\'
    unless:
      runtime: python
    cause: Windows lets ordinary users create symbolic links only in Developer Mode.
    fix: Turn on Developer Mode in Windows' settings.
    tried: 'developer mode'
    examples:
      - 'Error: symlink a.txt C:\app\b.txt: A required privilege is not held by the client.'
    near_misses:
      - 'Error: EEXIST: file already exists, symlink ''a'' -> ''C:\app\b'''

  - id: system/name-too-long
    category: filesystem
    blame: unknown
    when:
      message: '(?i)file ?name too long|ENAMETOOLONG: name too long'
    fallback: true
    comment: false
    cause: >-
      A file name or path exceeds the limit, which is usually 255 bytes a name, or 260 characters a path on
      Windows. It may be built from a title, or content was passed in place of a path.
    fix: >-
      Use a shorter name or folder.
    examples:
      - 'Error: ENAMETOOLONG: name too long, open ''notes.txt'''
    near_misses:
      - 'Error: EISDIR: illegal operation on a directory, read'

  - id: system/relative-path
    category: filesystem
    blame: unknown
    when:
      message:
        - '^[\w.-]{2,}[\w./\\-]* \((?:No such file or directory|The system cannot find the \w+ specified)\)'
        - '\bopen [\w.-]{2,}[\w./\\-]*: (?:no such file or directory|The system cannot find)'
        - '\[Errno 2\] No such file or directory: u?''(?:\.\.?|[\w-][\w.-]+)[/\\]'
        - '(?i)(?:failed to|could not|couldn''t|cannot|can''t|unable to) (?:open|read|load)(?: \w+){0,2}:? [''"‘]?(?:\.\.?|[\w-][\w.-]+)(?:[/\\][\w.+-]+)*[''"’]?: (?:\[Errno 2\] )?No such file'
        - '\((?:\.\.?|[\w-][\w.-]+)(?:/[\w.+-]+)*\): [Ff]ailed to open stream: No such file'
        - 'rb_sysopen - [\w.-]{2,}(?:[/ ]|$)'
    unless:
      message: 'C1083|working directory|shared object'
      frame: 'subprocess|shutil|Popen'
      nearby: 'bazel|subprocess|Popen'
    fallback: true
    comment: false
    cause: >-
      The path is relative, so it is looked up from the folder that the program was started in, and the file
      or its folder is not there.
    fix: >-
      Check that it exists, and start the program from the folder that it expects.
    examples:
      - |
        Exception in thread "main" java.io.FileNotFoundException: data/words.txt (No such file or directory)
        	at java.base/java.io.FileInputStream.open0(Native Method)
        	at java.base/java.io.FileInputStream.open(FileInputStream.java:216)
        	at java.base/java.io.FileInputStream.<init>(FileInputStream.java:157)
        	at java.base/java.io.FileInputStream.<init>(FileInputStream.java:111)
        	at java.base/java.io.FileReader.<init>(FileReader.java:60)
        	at Main.main(Main.java:3)
      - 'FileNotFoundError: [Errno 2] No such file or directory: ''./data/words.txt'''
      - 'Error: failed to open data/words.txt: No such file or directory'
    near_misses:
      - |
        Exception in thread "main" java.io.FileNotFoundException: /data/words.txt (No such file or directory)
        	at java.base/java.io.FileInputStream.open0(Native Method)
        	at java.base/java.io.FileInputStream.open(FileInputStream.java:216)
        	at java.base/java.io.FileInputStream.<init>(FileInputStream.java:157)
        	at java.base/java.io.FileInputStream.<init>(FileInputStream.java:111)
        	at java.base/java.io.FileReader.<init>(FileReader.java:60)
        	at Main.main(Main.java:3)

  - id: system/temporary-file-gone
    category: filesystem
    blame: unknown
    when:
      message:
        - '(?i)(?:/tmp/|/var/folders/|[/\\]Temp[/\\])\S+ \(?(?:no such file or directory|The system cannot find the (?:file|path) specified)'
        - '(?i)(?:no such file or directory|The system cannot find the (?:file|path) specified)[:,] (?:\w+ )?u?[''"]?[^''"]*(?:/tmp/|/var/folders/|[/\\]Temp[/\\])'
    unless:
      message: 'fork/exec|\bexec\b|shared object'
      top: 'execute_child'
    fallback: true
    comment: false
    cause: >-
      The missing path is in a temporary folder. It was cleaned up while still needed, or the step that should
      have made it failed earlier.
    fix: Look for an earlier error, and for a second process that uses the same folder.
    examples:
      - 'Error: open /tmp/job-1/out.txt: no such file or directory'
      - 'Error: ENOENT: no such file or directory, open ''/tmp/job-1/out.txt'''
    near_misses:
      - 'Error: open /tmp/job-1/out.txt: file exists'

  - id: system/path-from-elsewhere
    category: filesystem
    blame: unknown
    when:
      message:
        - '(?i)(?:^|[ ''"‘(])(?:~|/[\w.]+|[A-Z]:)[/\\]\S+ (?:[\w ]+stream: )?\(?(?:no such file or directory|The system cannot find the (?:file|path) specified)'
        - '(?i)(?:no such file or directory|The system cannot find the (?:file|path) specified)[:,] (?:\w+ )?u?[''"](?:/\w|[A-Z]:[/\\])'
        - 'No such file or directory @ \w+ - (?:/|[A-Z]:)'
        - 'Could not find (?:file|a part of the path) [''"](?:/|[A-Z]:)'
    unless:
      message: 'fork/exec|\bexec\b|shared object|/tmp/|/var/folders/|Temp[/\\]|node_modules|-packages|/bin/|\.h: |_MEI|\*|dial unix'
      top: 'execute_child'
      raised_in: reporter
    fallback: true
    comment: false
    cause: >-
      A full path, taken from a setting, a default or an earlier step, does not exist on this machine. When a
      file is being created, it is its folder that is missing.
    fix: Check which part of the path exists, and where the program gets it from.
    examples:
      - 'Error: open /srv/app/settings.yml: no such file or directory'
      - 'Error: ENOENT: no such file or directory, open ''/srv/app/settings.yml'''
      - 'Errno::ENOENT: No such file or directory @ rb_sysopen - /srv/app/a.txt'
    near_misses:
      - 'Error: open /srv/app/settings.yml: file exists'

  - id: system/wildcard-not-expanded
    category: filesystem
    blame: unknown
    when:
      message:
        - '(?i)no such file or directory[:,] (?:\w+ )?u?''[^'' ]*\*\.\w+'''
        - '\*\.\w+[''’]?: No such file or directory'
    fallback: true
    comment: false
    cause: >-
      The `*` reached the program as part of a file name. No file matches it, or nothing expanded it: Windows'
      shells do not, nor does a program that starts another without a shell.
    fix: Check that matching files exist, or name them one by one.
    tried: 'glob|wildcard|expan[ds]'
    examples:
      - 'Error: ENOENT: no such file or directory, open ''src/*.js'''
    near_misses:
      - 'Error: ENOENT: no such file or directory, open ''src/a.js'''

  - id: system/step-output-missing
    category: filesystem
    blame: unknown
    when:
      message: '(?:cannot (?:stat|access) \S+|^(?:\S*/)?(?:cp|mv|cat|sed|diff|e?grep|chmod|cd|tar): \S+|file (?:INSTALL|COPY) cannot find \S+) No such file'
    fallback: true
    comment: false
    cause: >-
      A script expects a file that an earlier step should have made or installed. That step failed or was
      skipped, or puts it elsewhere on this system.
    fix: Look for the first error further up, and check the folder that the script runs in.
    examples:
      - 'cp: cannot stat ''out/app'': No such file or directory'
    near_misses:
      - 'cp: cannot stat ''out/app'': Permission denied'

  - id: system/working-folder-gone
    category: filesystem
    blame: environment
    when:
      message: '(?i)\buv_cwd\b|getcwd(?:\(\) failed|: cannot access parent)|getwd: no such file|Unable to read current working directory: No such'
    fallback: true
    comment: false
    cause: >-
      The folder that the process runs in has been deleted. One that was made again under the same name does
      not count.
    fix: Change to that folder again, or to another, and rerun the command.
    tried: '\b(rmdir|delet(ed|ing)|remov(ed|ing))\b'
    examples:
      - 'fatal: Unable to read current working directory: No such file or directory'
      - 'Error: ENOENT: no such file or directory, uv_cwd'
    near_misses:
      - 'Error: ENOENT: no such file or directory, chdir ''out'''

  - id: system/access-denied
    category: filesystem
    blame: environment
    when:
      message:
        - '(?i)(?:\b(?:open|mkdir|remove|rename|unlink(?:at)?|l?stat|chmod)|(?:cannot|can''t|could not|couldn''t|failed to|unable to) (?:open|create|remove|write|read|save|access|make))\b.*(?:permission denied|access is denied)'
        - 'EACCES[:,] (?:permission denied, )?(?:open|mkdir|unlink|rename|rmdir|scandir|access|copyfile|symlink)'
        - '[/\\]\S+ \((?:Permission denied|Access is denied)\)'
        - 'Permission denied @ \w+'
        - '^(?:cp|mv|rm|touch|ln): .*Permission denied'
        - '\[Errno 13\] Permission denied: '
        - 'Permission denied \(os error 13\)|Access is denied\. \(os error 5\)'
    unless:
      runtime: python
      message: '(?i)socket|\bbind\b|publickey|/dev/|/proc/|for (table|schema|relation|database)|[ ''"‘]/(usr|opt|etc|var|root)/'
    fallback: true
    comment: false
    cause: >-
      The user that the program runs as may not use this path. Files left by a run with `sudo`, or mounted
      into a container that has another user, are the usual reason.
    fix: Check the owner of the path and of its folders, and correct that one path or use another.
    examples:
      - 'Error: open data/out.txt: permission denied'
      - 'Error: EACCES: permission denied, open ''out.txt'''
    near_misses:
      - 'Error: listen tcp :8080: bind: permission denied'

  - id: system/device-access
    category: filesystem
    blame: environment
    when:
      message:
        - '(?i)/dev/(?:tty(?:USB|ACM|S)\d|hidraw|video\d|kvm|dri/|input/|uinput|i2c|gpio|bus/usb)\S* .{0,20}permission denied'
        - '(?i)permission denied.{0,20}/dev/(?:tty(?:USB|ACM|S)\d|hidraw|video\d|kvm|dri/|input/|uinput|i2c|gpio|bus/usb)'
        - 'LIBUSB_ERROR_ACCESS'
    unless:
      nearby: '(?i)windows|macos|darwin|android'
    fallback: true
    cause: >-
      On Linux, a device belongs to a group, such as `dialout` for serial ports, or needs a udev rule before
      ordinary users may open it.
    fix: >-
      See its group with `ls -l`, add the user to that, and log in again. For a USB device, install its
      maker's udev rules.
    tried: 'udev|dialout|plugdev|usermod'
    examples:
      - 'Error: open /dev/ttyUSB0: permission denied'
    near_misses:
      - 'Error: open /dev/ttyUSB0: no such file or directory'

  - id: system/folder-for-file
    category: filesystem
    blame: unknown
    when:
      message: '(?i)EISDIR|kind: IsADirectory|Is a directory \(os error|: is a directory\b|\(Is a directory\)|Is a directory @'
    unless:
      runtime: python
    fallback: true
    comment: false
    cause: >-
      A folder stands where a file is expected. The file's name was empty or left off the path, or Docker made
      a folder for a mount whose source was missing.
    fix: Check what is at that path, and give the full file name.
    examples:
      - 'Error: read data: is a directory'
    near_misses:
      - 'Error: read data: bad file descriptor'

  - id: system/file-for-folder
    category: filesystem
    blame: unknown
    when:
      message: '(?i)ENOTDIR|kind: NotADirectory|Not a directory \(os error|(?::|\]) not a directory\b|\(Not a directory\)'
    fallback: true
    comment: false
    cause: >-
      One of the folders in this path is really a file, as `.git` is in a submodule or work tree, or an
      archive that the program runs from.
    fix: Check each part of the path.
    examples:
      - 'Error: open data.zip/a.txt: not a directory'
    near_misses:
      - 'Error: read data: bad file descriptor'

  - id: system/folder-not-empty
    category: filesystem
    blame: unknown
    when:
      message: '(?i)ENOTEMPTY|directory (?:is )?not empty'
    unless:
      runtime: python
    fallback: true
    comment: false
    cause: >-
      A folder could not be removed or replaced because files are still in it. Another process is writing
      there, or an interrupted run left it behind.
    fix: Stop other runs, move that folder aside and retry.
    examples:
      - 'Error: remove out: directory not empty'
    near_misses:
      - 'Error: remove out: device or resource busy'

  - id: system/already-there
    category: filesystem
    blame: unknown
    when:
      message: '(?i)\bEEXIST\b|kind: AlreadyExists|File exists \(os error 17|(?:mkdir|symlink|link|cannot create directory|symbolic link) .*: file exists|Cannot create a file when that file already exists|File exists @'
    unless:
      runtime: python
      message: '\.lock'
    fallback: true
    comment: false
    cause: >-
      The program creates this path without allowing for one that is already there, as after an interrupted
      run or when two run at once. A dangling symbolic link counts too.
    fix: Move it aside and retry.
    examples:
      - 'Error: mkdir out: file exists'
    near_misses:
      - 'Error: mkdir out: not permitted'

  - id: system/link-loop
    category: filesystem
    blame: unknown
    when:
      message: '(?i)too many levels of symbolic links|ELOOP: '
    fallback: true
    comment: false
    cause: >-
      A symbolic link on this path leads back to itself. That often comes from making a link with a relative
      target, which counts from the link's own folder.
    fix: Follow it with `namei` or `ls -l`, and make the link again.
    tried: 'loop|circular|recursive|to itself'
    examples:
      - 'Error: open lib/current: too many levels of symbolic links'
    near_misses:
      - 'Error: link a b: too many links'

  - id: system/storage-fault
    category: filesystem
    blame: environment
    when:
      message: '(?i)(?:read|write|open|sync|stat)\b.*: input/output error|EIO: i/o error|\[Errno 5\] Input/output error: |stale (?:NFS )?file handle|Structure needs cleaning|Transport endpoint is not connected: '
    unless:
      message: '/dev/(pt|tty|std)'
    fallback: true
    comment: false
    cause: >-
      The storage under this path failed: a network or removable drive went away, or the disk or its file
      system is damaged.
    fix: Check the system log and the mount, and try on a local disk.
    examples:
      - 'Error: read /mnt/data/a.bin: input/output error'
    near_misses:
      - 'Error: read /dev/ptmx: input/output error'

  - id: system/file-system-feature
    category: filesystem
    blame: environment
    when:
      message: '(?i)\b(?:flock|fcntl|lock\w*|mmap|fsync|f?chmod|f?chown|\w*xattr|fallocate|link|lmdb)\b.*(?:operation not supported|function not implemented|no locks available)|ENOTSUP: |\bENOLCK\b'
    unless:
      runtime: python
      message: '(?i)sym(bolic )?link'
    fallback: true
    comment: false
    cause: >-
      This file system probably lacks the operation. Locks, links, permissions and memory mapping are often
      missing on network shares, FAT drives and the shared folders of virtual machines.
    fix: Try with the data on the system's own disk.
    examples:
      - 'Error: flock data/db: operation not supported'
    near_misses:
      - 'Error: flock data/db: bad file descriptor'

  - id: system/windows-long-path
    category: filesystem
    blame: environment
    when:
      message:
        - '(?:No such file or directory|cannot find the path specified): u?''(?:[A-Z]:|~)\\[(-~]{260}'
        - '(?i)filename or extension is too long|specified path, file name, or both are too long|exceeds the OS max path limit'
    unless:
      message: 'error=206|WinError 206'
    cause: >-
      Windows limits a path to 260 characters unless long paths are enabled, and may report a longer one as
      missing.
    fix: Work in a folder with a short path, or enable long paths in Windows.
    tried: 'MAX_PATH|LongPaths|long.paths?\b|\b260.char'
    examples:
      - 'Error: The specified path, file name, or both are too long.'
    near_misses:
      - 'Error: The specified path is invalid.'

  - id: system/windows-file-name
    category: filesystem
    blame: unknown
    when:
      message: 'The filename, directory name, or volume label syntax is incorrect|Illegal char <.> at index|Illegal characters in path'
    unless:
      runtime: python
    fallback: true
    comment: false
    cause: >-
      The path holds a character that Windows forbids, such as `:`, `?`, `*`, a quote or a line break. Often a
      time, a URL or a second full path was joined into it.
    tried: 'colon|(invalid|illegal|special|forbidden) characters? (in|like|such)\b.*name'
    examples:
      - 'Error: open logs/12:30.txt: The filename, directory name, or volume label syntax is incorrect.'
    near_misses:
      - 'Error: open logs: The directory name is invalid.'

  - id: system/path-not-named
    category: filesystem
    blame: unknown
    when:
      message: '(?:No such file or directory|cannot find the (?:file|path) specified\.) \(os error [23]\)'
    unless:
      nearby: 'panicked|internal compiler error'
    fallback: true
    comment: false
    cause: >-
      A file, folder or program that the code takes for granted does not exist. Rust's I/O errors leave out
      the path, and a program that cannot be started gives the same one.
    fix: On Linux, `strace -f -e trace=file` shows which path it is.
    examples:
      - 'Error: No such file or directory (os error 2)'
    near_misses:
      - 'Error: No such device (os error 19)'

  - id: system/not-the-owner
    category: filesystem
    blame: environment
    when:
      message:
        - '(?i)\b(?:l?chown|chmod|chtimes|utime|changing (?:ownership|permissions) of|setFileMode)\b.*operation not permitted'
        - 'EPERM: operation not permitted, (?:l?chown|chmod|f?utime)'
    fallback: true
    comment: false
    cause: >-
      Only a file's owner may change its mode or times, and only root its owner. Network shares, FAT drives
      and rootless containers' mounts can refuse even them.
    fix: Run as the owner of those files, or keep them on the system's own disk.
    examples:
      - 'Error: chown /data: operation not permitted'
    near_misses:
      - 'Error: chown /data: invalid argument'
