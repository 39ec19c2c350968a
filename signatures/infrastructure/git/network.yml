# Git: the network.
format: 1
rules:
  - id: git/push-protected
    category: network
    blame: environment
    when:
      message: 'protected branch hook declined|GH006: Protected branch|not allowed to (force )?push code to (a )?protected branch'
    comment: false
    cause: The server protects this branch, and these credentials may not push to it directly.
    fix: Push to another branch and open a pull request.
    examples:
      - 'remote: error: GH006: Protected branch update failed for refs/heads/main.'
    near_misses:
      - 'error: failed to push some refs to ''origin'''

  - id: git/no-credentials
    category: network
    blame: environment
    when:
      message: 'could not read (Username|Password) for ''|terminal prompts disabled'
    cause: >-
      The server asked for a login, and Git had no stored credentials and no terminal to ask on. Hosts also
      ask when the repository is private or its URL is mistyped.
    fix: Check the URL, and set up a credential helper or token for this environment.
    examples:
      - 'fatal: could not read Username for ''https://example.org'': terminal prompts disabled'
    near_misses:
      - 'fatal: could not read log file ''a'': No such file or directory'

  - id: git/login-refused
    category: network
    blame: environment
    when:
      message: 'Authentication failed for ''http|Support for password authentication was removed|Invalid username or (password|token)|HTTP Basic: Access denied|too many redirects or authentication replays'
      nearby: '(?i)git'
    unless:
      message: '^Invalid username or'
    cause: >-
      The server rejected Git's credentials. A stored token may have expired or lack access, and most hosts no
      longer accept an account's password.
    fix: Replace the stored credential with a current access token, or use an SSH URL.
    examples:
      - |
        $ git push
        fatal: Authentication failed for 'https://example.org/team/app.git/'
    near_misses:
      - 'error: Authentication failed for user admin'

  - id: git/repository-not-found
    category: network
    blame: unknown
    when:
      message: '(remote|ERROR): Repository not found|^Repository not found\.|repository ''https?://[^'']+'' not found'
    comment: false
    cause: >-
      The host shows no repository at that address to these credentials. A private repository looks the same
      as one that is mistyped, moved or deleted.
    fix: Open the URL in a browser, and check which account or token Git uses.
    examples:
      - 'fatal: repository ''https://example.org/team/app.git/'' not found'
    near_misses:
      - 'fatal: remote origin already exists.'

  - id: git/plain-protocol
    category: network
    blame: environment
    when:
      message: 'unauthenticated git protocol on port 9418 is no longer supported|unable to connect to github\.com'
    cause: >-
      The address starts with `git://`, a protocol that GitHub switched off in 2022 and that firewalls often
      block.
    fix: Change it to `https://`, also in `.gitmodules` and lock files.
    examples:
      - |
        fatal: unable to connect to github.com:
        github.com[0: 192.0.2.1]: errno=Connection timed out
    near_misses:
      - 'fatal: unable to access ''https://github.com/team/app/'': Could not resolve proxy'

  - id: git/transfer-cut
    category: network
    blame: environment
    when:
      message: 'RPC failed; (curl (18|56|92)|result=(18|56))|^early EOF|fatal: early EOF|unexpected disconnect while reading sideband packet|index-pack failed|invalid index-pack output'
    cause: >-
      The connection broke in the middle of the transfer, as happens with large repositories over slow links
      or proxies.
    fix: Retry, or fetch less at once with `--depth 1`.
    examples:
      - |
        error: RPC failed; curl 18 transfer closed with outstanding read data remaining
        fatal: early EOF
    near_misses:
      - 'error: RPC failed; HTTP 400'

  - id: git/lfs-quota
    category: network
    blame: environment
    when:
      message: 'over its data quota|exceeded its LFS budget'
    cause: >-
      The repository's owner has used up the host's Git LFS allowance, so large files cannot be downloaded.
    fix: Only the owner can lift that. `GIT_LFS_SKIP_SMUDGE=1` clones everything else.
    examples:
      - 'error: batch response: This repository is over its data quota.'
    near_misses:
      - 'error: batch response: Rate limit exceeded'

  - id: git/ssh-host-unknown
    category: network
    blame: environment
    when:
      message: 'Host key verification failed|Could not read from remote repository|not found in known_hosts'
      nearby: 'Host key verification failed|not found in known_hosts'
    unless:
      nearby: 'HOST IDENTIFICATION HAS CHANGED'
    cause: >-
      SSH has no trusted key for this server, and could not ask about it, as in CI, a container or a
      background job.
    fix: >-
      Compare the server's fingerprint with the one that its operator publishes, and add the key to that
      user's `known_hosts`.
    examples:
      - |
        Host key verification failed.
        fatal: Could not read from remote repository.
    near_misses:
      - 'fatal: Could not read from remote repository.'

  - id: git/ssh-host-changed
    category: network
    blame: environment
    when:
      message: 'Host key verification failed|Could not read from remote repository|Host key for server .* does not match|HOST IDENTIFICATION HAS CHANGED'
      nearby: 'HOST IDENTIFICATION HAS CHANGED|Host key for server .* does not match'
    cause: >-
      The server's key differs from the stored one. It was reinstalled or changed its keys, or something else
      is answering in its place.
    fix: Confirm the new fingerprint with its operator before you replace the entry in `known_hosts`.
    examples:
      - |
        WARNING: REMOTE HOST IDENTIFICATION HAS CHANGED!
        Host key verification failed.
        fatal: Could not read from remote repository.
    near_misses:
      - 'fatal: Could not read from remote repository.'

  - id: git/ssh-algorithms
    category: network
    blame: environment
    when:
      message: 'no matching (host key type|key exchange method|cipher|MAC) found|Could not read from remote repository|Algorithm negotiation fail|Incompatible ssh (peer|server)'
      nearby: 'no matching (host key type|key exchange method|cipher|MAC) found|Algorithm negotiation fail|Incompatible ssh (peer|server)'
    cause: >-
      The SSH client and server have no algorithm in common, usually because one is old and offers only those
      that the other has retired.
    fix: Update the older of the two.
    examples:
      - |
        Unable to negotiate with 192.0.2.1 port 22: no matching host key type found. Their offer: ssh-rsa
        fatal: Could not read from remote repository.
    near_misses:
      - 'fatal: Could not read from remote repository.'

  - id: git/annex-content-elsewhere
    category: network
    blame: unknown
    when:
      message: 'Try making some of these repositories available|Unable to access these remotes|No other repository is known to contain the file|Maybe (add|enable) some of these (git|special) remotes'
    comment: false
    cause: >-
      The file's content is in none of the remotes that git-annex can use from here. A plain Git host keeps
      only the links, and a special remote has to be enabled in each clone.
    fix: >-
      `git annex whereis FILE` shows where it is. Add that repository as a remote, or run `git annex
      enableremote`.
    tried: 'annex whereis|enableremote'
    examples:
      - '[ERROR  ] not available; Unable to access these remotes: backup'
    near_misses:
      - '[ERROR  ] not available'

  - id: git/ssh-key
    category: network
    blame: environment
    when:
      message:
        - 'Permission denied \(publickey|Could not read from remote repository'
        - 'ssh: unable to authenticate, attempted methods \[none publickey\]'
      nearby: 'Permission denied \(publickey|ssh: unable to authenticate'
    unless:
      nearby:
        - 'UNPROTECTED PRIVATE KEY FILE|are too open'
        - '--- FAIL: Test'
    comment: false
    cause: >-
      The SSH server accepted none of the keys offered. Hosts such as GitHub want a key even for a public
      repository, and `sudo`, containers and CI do not see the user's keys.
    fix: Load a key that has access, or use an HTTPS URL for a public repository.
    tried: 'ssh-add|ssh -T|ssh-agent'
    examples:
      - |
        git@example.org: Permission denied (publickey).
        fatal: Could not read from remote repository.
      - 'git@example.org: Permission denied (publickey).'
    near_misses:
      - 'Error: open key.pem: Permission denied'

  - id: git/no-push-access
    category: network
    blame: environment
    when:
      message: 'returned error: 403|Permission to \S+ denied to|Could not read from remote repository'
      nearby: 'Permission to \S+ denied to|Write access to repository not granted'
    cause: >-
      The login worked, but that account or token lacks this access to the repository. Git may be using
      another account's stored credentials; in GitHub Actions, the token may be read-only.
    fix: Check the account that the message names, and the token's permissions.
    examples:
      - |
        remote: Permission to shop/cart.git denied to someone.
        fatal: unable to access 'https://example.org/shop/cart.git/': The requested URL returned error: 403
    near_misses:
      - 'curl: (22) The requested URL returned error: 403'
