# Git: errors that fit no other file of this folder.
format: 1
rules:
  - id: git/file-transport
    category: unsupported
    blame: environment
    when:
      message: 'transport ''file'' not allowed'
    cause: >-
      Since its security releases of October 2022, Git does not clone submodules from local paths by default.
    fix: Give the submodule an HTTPS or SSH URL.
    examples:
      - 'fatal: transport ''file'' not allowed'
    near_misses:
      - 'fatal: transport ''ext'' not allowed'

  - id: git/patch-rejected
    category: build
    blame: unknown
    when:
      message: 'patch does not apply|Hunk #\d+ FAILED|Reversed \(or previously applied\) patch'
    fallback: true
    comment: false
    cause: >-
      The files are not the ones that the patch was made for: they are of another version, are already
      patched, or have had their line endings converted.
    fix: Start again from clean sources of the expected version.
    examples:
      - 'error: main.c: patch does not apply'
    near_misses:
      - 'error: unrecognized input'

  - id: git/tool-missing
    category: missing-dependency
    blame: environment
    when:
      message:
        - '''(?P<tool>lfs|annex)'' is not a git command'
        - 'git-(?P<tool>lfs|annex)( filter-process)?: (\d: git-\w+: |command )?not found'
    comment: false
    cause: >-
      The repository needs `git-{tool}`, which is a separate program and is not on the `PATH` that Git sees.
    fix: Install it, also on the server if the error comes from there.
    examples:
      - 'error: git: ''lfs'' is not a git command. See ''git --help''.'
    near_misses:
      - 'error: git: ''stats'' is not a git command. See ''git --help''.'

  - id: git/annex-not-on-remote
    category: missing-dependency
    blame: unknown
    when:
      message: 'cannot determine uuid for|Failed to get annex\.uuid configuration of repository|not usable by git-annex'
    fallback: true
    comment: false
    cause: >-
      git-annex got no answer from its counterpart on that remote. It is a plain Git host, could not be
      reached, or has no `git-annex-shell` on the `PATH` of SSH commands.
    fix: If it should hold file content, correct that, then run `git annex enableremote` with its name.
    examples:
      - 'git-annex: cannot determine uuid for origin'
    near_misses:
      - 'fatal: cannot determine the remote'

  - id: git/annex-version
    category: version-mismatch
    blame: environment
    when:
      message: 'is at unsupported version \d+|Repository version \d+ is not supported'
    unless:
      message: 'Automatic upgrade failed'
    cause: >-
      The installed git-annex does not support this repository's format, which is too new or too old for it.
    fix: >-
      Compare `git config annex.version` with the versions that `git annex version` lists. Update git-annex if
      the repository is newer; if it is older, run `git annex upgrade`.
    examples:
      - '[ERROR  ] git-annex: Repository /app is at unsupported version 99. Upgrade git-annex.'
    near_misses:
      - '[ERROR  ] unsupported version of the index'
      - 'RuntimeError: Repository /data/set is at unsupported version 6. Automatic upgrade failed!'

  - id: git/too-old
    category: version-mismatch
    blame: environment
    when:
      message:
        - 'unknown option .(show-current|initial-branch|also-filter-submodules|filter=)'
        - '''(switch|restore|sparse-checkout|worktree|maintenance)'' is not a git command'
      nearby: '\bgit\b'
    cause: This Git is older than the option or command that is used.
    fix: Install a current Git, and check which one is first on the `PATH`.
    examples:
      - |
        error: unknown option `show-current'
        usage: git branch [<options>]
    near_misses:
      - |
        error: unknown option `recurse-submodules'
        usage: git status [<options>]
      - |
        error: unknown option `colour-me'
        usage: git branch [<options>]

  - id: git/lock-held
    category: concurrency
    blame: environment
    when:
      message: 'Unable to create ''[^'']*\.lock'': File exists|could not lock config file \S+ File exists|Another git process seems to be running|the index is locked; this might be due'
    comment: false
    cause: >-
      Another Git process was changing the repository at the same moment, or one was killed and left its lock
      file behind.
    fix: Run the commands one after another. If no Git process is running, delete the `.lock` file.
    tried: 'concurren|parallel|\brace\b|(delet|remov)ed .*lock'
    examples:
      - 'fatal: Unable to create ''/app/o/.git/index.lock'': File exists.'
    near_misses:
      - 'fatal: Unable to create ''/app/.git/index.lock'': Permission denied'

  - id: git/push-behind
    category: concurrency
    blame: unknown
    when:
      message: '\[rejected\].*\((fetch first|non-fast-forward)\)|Updates were rejected because the (remote contains|tip of your)|failed to push some refs|cannot push non-fastforwardable'
      nearby: '\((fetch first|non-fast-forward)\)|Updates were rejected because the (remote contains|tip of your)|non-fastforwardable'
    comment: false
    cause: >-
      The remote branch has commits that the local one lacks: someone else pushed first, or local history was
      rewritten.
    fix: Fetch and merge or rebase, then push again.
    examples:
      - |
        To /app/s
         ! [rejected]        main -> main (fetch first)
        error: failed to push some refs to '/app/s'
        hint: Updates were rejected because the remote contains work that you do not
    near_misses:
      - 'error: failed to push some refs to ''origin'''

  - id: git/ref-moved
    category: concurrency
    blame: unknown
    when:
      message: 'cannot lock ref ''[^'']+'': (ref \S+ )?is at \w+ but expected'
    comment: false
    cause: >-
      Another Git process moved the ref at the same time, or two branch names differ only in case on a file
      system that ignores it.
    fix: Try again. If it stays, look for two such names.
    examples:
      - 'error: cannot lock ref ''refs/remotes/origin/topic'': is at 1a2b3c4 but expected 5d6e7f8'
    near_misses:
      - 'fatal: a branch named ''topic'' already exists'

  - id: git/index-damaged
    category: data-format
    blame: environment
    when:
      message: 'index file smaller than expected|index file corrupt|bad index file sha1 signature'
    cause: >-
      Git cannot read an index file: it is empty or damaged.
    fix: >-
      Move the index aside. For `.git/index`, `git reset` then rebuilds it without touching your files; staged
      changes have to be added again.
    examples:
      - 'fatal: .git/index: index file smaller than expected'
    near_misses:
      - 'fatal: unable to write new index file'

  - id: git/object-damaged
    category: data-format
    blame: environment
    when:
      message: 'object file \S+ is empty|loose object [0-9a-f]+ \(stored in .*\) is corrupt|packed object [0-9a-f]+ .* is corrupt'
    cause: >-
      A file in the repository's object store is damaged, typically after a power cut, a full disk or a
      file-synchronising service.
    fix: Keep a copy of your work, and clone afresh; `git fsck` lists the damage.
    examples:
      - 'fatal: loose object 5a712768b4dbeb1a74bf4c0b13f227922927f07e (stored in .git/objects/5a/712768b4dbeb1a74bf4c0b13f227922927f07e) is corrupt'
    near_misses:
      - 'fatal: object name is empty'

  - id: git/submodule-not-listed
    category: data-format
    blame: unknown
    when:
      message: '[Nn]o (submodule mapping found in \.gitmodules|url found for submodule path)'
    comment: false
    cause: >-
      The repository records a submodule that `.gitmodules` does not describe. Usually a nested repository was
      added with `git add`, or a submodule was only half removed.
    fix: >-
      Drop the entry with `git rm --cached PATH`, and add it again with `git submodule add` if it is wanted.
    examples:
      - 'fatal: No url found for submodule path ''lib'' in .gitmodules'
    near_misses:
      - 'fatal: No url configured'

  - id: git/annex-checksum
    category: data-format
    blame: unknown
    when:
      message: '[Vv]erification of content failed'
    cause: >-
      What arrived does not have the size or checksum that git-annex recorded. The file changed at its source,
      or the server sent an error page in its place.
    fix: Fetch the source by hand and look at it; `git annex whereis FILE` shows where it comes from.
    examples:
      - '[ERROR  ] verification of content failed'
    near_misses:
      - '[ERROR  ] verification of signature failed'
