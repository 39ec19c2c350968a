# Lua: Neovim's API and plugins.
format: 1
rules:
  - id: lua/nvim-lsp-field
    category: null-reference
    blame: unknown
    when:
      runtime: [lua, other]
      message: 'attempt to index (a nil value \()?(field|local) ''(?P<field>range|start|textEdit|selectionRange|targetRange|textDocument)'''
      nearby: '(?i)vim/lsp|language server'
    comment: false
    cause: >-
      A language server's message probably has no `{field}` where the code expects one. The server breaks the
      protocol, or the code misses an optional form.
    fix: Update the server and Neovim.
    ask: the server's name and its response, from the LSP log
    examples:
      - 'Error executing lua: /usr/share/nvim/runtime/lua/vim/lsp/util.lua:9: attempt to index field ''range'' (a nil value)'
    near_misses:
      - |
        lua: main.lua:3: attempt to index field 'range' (a nil value)
        stack traceback:
        	main.lua:3: in main chunk

  - id: lua/nvim-fast-context
    category: concurrency
    blame: unknown
    when:
      runtime: [lua, other]
      message: 'must not be called in a (lua loop callback|fast event context)'
    comment: false
    cause: Most of Neovim's API cannot be called from a libuv callback.
    fix: Defer the call with `vim.schedule`.
    examples:
      - |
        Error executing luv callback:
        /app/init.lua:3: E5560: nvim_echo must not be called in a lua loop callback
    near_misses:
      - |
        lua: main.lua:3: the function must not be called twice
        stack traceback:
        	main.lua:3: in main chunk

  - id: lua/nvim-stale-handle
    category: lookup
    blame: unknown
    when:
      runtime: [lua, other]
      message: 'Invalid (buffer|window) id: \d+'
    comment: false
    cause: >-
      The code kept the id of a buffer or window that has since been closed, typically across a timer or
      scheduled callback.
    fix: It needs a check with `nvim_buf_is_valid` or `nvim_win_is_valid` first.
    tried: '_is_valid|after (the )?(buffer|window) (is |was )?(unload|clos|delet|wip)'
    examples:
      - |
        Error detected while processing command line:
        E5113: Error while calling lua chunk: main.lua:1: Invalid buffer id: 99
        stack traceback:
        	[C]: in function 'nvim_buf_get_name'
        	main.lua:1: in main chunk
      - |
        Error detected while processing /app/init.lua:
        E5113: Error while calling lua chunk: /app/init.lua:1: Invalid buffer id: 2
        stack traceback:
        	[C]: in function 'nvim_buf_line_count'
    near_misses:
      - |
        lua: main.lua:3: Invalid buffer name
        stack traceback:
        	main.lua:3: in main chunk

  - id: lua/nvim-window-size
    category: invalid-argument
    blame: unknown
    when:
      runtime: [lua, other]
      message:
        - '''(width|height)'' key must be a positive Integer'
        - 'Invalid ''(width|height)'': (expected positive Integer|Number is not integral)'
    comment: false
    cause: >-
      A floating window's size came out as zero or a fraction, as with empty content or a very small editor.
    fix: The size has to be rounded and kept at 1 or more.
    examples:
      - |
        Error detected while processing command line:
        E5113: Error while calling lua chunk: main.lua:1: 'width' key must be a positive Integer
        stack traceback:
        	[C]: in function 'nvim_open_win'
        	main.lua:1: in main chunk
      - |
        E5113: Lua chunk: main.lua:1: Invalid 'width': Number is not integral
        stack traceback:
        	[C]: in function 'nvim_open_win'
    near_misses:
      - |
        lua: main.lua:3: 'row' key is required
        stack traceback:
        	main.lua:3: in main chunk

  - id: lua/nvim-stale-position
    category: lookup
    blame: unknown
    when:
      runtime: lua
      message: 'Invalid ''(line|col|end_col|end_row|end_line|start_col|start_row)'': out of range|(line|col|end_col|end_row|Column) value outside range|Cursor position outside buffer|Invalid cursor (line|column)|Index out of bounds'
      nearby: 'nvim_(buf|win)_|n?vim/|Error executing|E5\d\d\d'
    comment: false
    cause: >-
      The position lies outside the buffer. It was probably computed before the text changed, as with a late
      reply from a language server, or mixes positions counted from 0 and from 1.
    fix: The caller has to clamp it to the buffer's present size.
    tried: 'clamp|strict ?= ?false|off.by.one|out of (date|sync)|stale'
    examples:
      - |
        Error detected while processing /app/init.lua:
        E5113: Error while calling lua chunk: /app/init.lua:1: Cursor position outside buffer
        stack traceback:
        	[C]: in function 'nvim_win_set_cursor'
    near_misses:
      - 'E5108: Error executing lua init.lua:1: Invalid buffer id: 7'

  - id: lua/nvim-text-locked
    category: invalid-argument
    blame: unknown
    when:
      runtime: lua
      message: 'E565: Not allowed to change|E523: Not allowed here|E5?78: Not allowed to change text here'
    comment: false
    cause: >-
      The code changes a buffer or window at a moment when Neovim forbids it, as in an expression mapping, a
      completion function or a redraw callback.
    fix: Defer the change with `vim.schedule`.
    examples:
      - |
        Error detected while processing /app/init.lua:
        E5113: Error while calling lua chunk: /app/init.lua:1: Vim(normal):E5108: Error executing lua: /app/init.lua:1: E523: Not allowed here
        stack traceback:
        	[C]: in function 'nvim_buf_set_lines'
    near_misses:
      - 'E5108: Error executing lua init.lua:1: Vim:E21: Cannot make changes'

  - id: lua/nvim-command-window
    category: invalid-argument
    blame: unknown
    when:
      runtime: lua
      message: 'E11: Invalid in command-line window'
    comment: false
    cause: >-
      Code tried to switch windows while the command-line window (`q:`) was open, where that is forbidden.
    fix: It has to skip that step when `vim.fn.getcmdwintype()` is not empty.
    tried: 'cmdwin'
    examples:
      - 'E5108: Error executing lua init.lua:1: E11: Invalid in command-line window; <CR> executes, CTRL-C quits'
    near_misses:
      - 'E5108: Error executing lua init.lua:1: Vim:E36: Not enough room'

  - id: lua/nvim-not-modifiable
    category: invalid-argument
    blame: unknown
    when:
      runtime: lua
      message: 'Buffer is not ''modifiable''|E21: Cannot make changes'
    comment: false
    cause: >-
      The code writes to a read-only buffer, such as a help page, terminal or plugin panel. Often it acts on
      the current buffer after the focus has moved.
    fix: It has to name the intended buffer, or check `vim.bo.modifiable` first.
    tried: '(non-?|un|no|not )modifiable'
    examples:
      - |
        Error detected while processing /app/init.lua:
        E5113: Error while calling lua chunk: /app/init.lua:1: Buffer is not 'modifiable'
        stack traceback:
        	[C]: in function 'nvim_buf_set_lines'
    near_misses:
      - 'E5108: Error executing lua init.lua:1: Invalid buffer id: 7'

  - id: lua/nvim-newlines
    category: invalid-argument
    blame: unknown
    when:
      message: 'String cannot contain newlines|''replacement string'' item contains newlines'
    comment: false
    cause: >-
      Buffer lines are passed as a list with one string for each, and one of these holds a line break, as
      multi-line messages from tools and servers do.
    fix: Split it with `vim.split(text, "\n")`.
    examples:
      - |
        Error detected while processing /app/init.lua:
        E5113: Error while calling lua chunk: /app/init.lua:1: String cannot contain newlines
        stack traceback:
        	[C]: in function 'nvim_buf_set_lines'
    near_misses:
      - 'E5108: Error executing lua init.lua:1: Buffer is not ''modifiable'''

  - id: lua/nvim-no-mapping
    category: lookup
    blame: unknown
    when:
      runtime: lua
      message: 'E31: No such mapping'
    comment: false
    cause: >-
      No mapping has exactly these keys, mode and scope at that moment. It may be local to a buffer, not yet
      created or already removed; built-in keys are not mappings.
    fix: Check with `:verbose map`, and pass the same `buffer` as when it was set.
    examples:
      - |
        Error detected while processing /app/init.lua:
        E5113: Error while calling lua chunk: vim/keymap.lua:137: E31: No such mapping
        stack traceback:
        	[C]: in function 'nvim_del_keymap'
    near_misses:
      - 'E5108: Error executing lua init.lua:1: Vim:E36: Not enough room'

  - id: lua/nvim-command-missing
    category: lookup
    blame: unknown
    when:
      message:
        - 'E492: Not an editor command: +:?(?P<name>[A-Z]\w+)'
        - 'E117: Unknown function: (?P<name>\w+#[\w#]+)'
    comment: false
    cause: >-
      `{name}` would come from a plugin or runtime script, which is not installed, is loaded later than this
      call, or has dropped it.
    fix: Load the plugin first, and check its documentation for the name.
    examples:
      - |
        Error detected while processing /app/init.lua:
        E5113: Error while calling lua chunk: /app/init.lua:1: Vim:E492: Not an editor command: Shapes
        stack traceback:
        	[C]: in function 'cmd'
    near_misses:
      - 'E5108: Error executing lua init.lua:1: Vim:E492: Not an editor command: wqq'

  - id: lua/nvim-colour-scheme
    category: missing-dependency
    blame: environment
    when:
      message: 'E185: Cannot find color scheme ''(?P<name>[^'']+)'''
    cause: >-
      No plugin on the runtime path provides `{name}` at this point. It is not installed yet, or is loaded
      lazily or after this line.
    fix: Set the colour scheme after its plugin has loaded.
    examples:
      - |
        Error detected while processing /app/init.lua:
        E5113: Error while calling lua chunk: /app/init.lua:1: Vim(colorscheme):E185: Cannot find color scheme 'shapes'
        stack traceback:
        	[C]: in function 'cmd'
    near_misses:
      - 'E5108: Error executing lua init.lua:1: Vim:E36: Not enough room'

  - id: lua/nvim-program-missing
    category: missing-dependency
    blame: environment
    when:
      message: 'Spawning language server with cmd: .* failed|E475: Invalid value for argument cmd: ''[^'']+'' is not executable|E903: Process failed to start: no such file'
    cause: >-
      The program was not found or could not be started. Neovim's `PATH` can differ from a shell's, as when it
      is started from the desktop or before a tool installer has added its folder.
    fix: Check with `:echo exepath('NAME')`. On Windows, a `.cmd` wrapper needs its extension.
    tried:
      - 'exepath|\.cmd\b'
      - 'cmd: [`''{" ]*(/|[A-Z]:)|no such file or directory: "(/|[A-Z]:)|absolute path'
    examples:
      - |
        Error detected while processing /app/init.lua:
        E5113: Error while calling lua chunk: Vim:E475: Invalid value for argument cmd: 'shapes' is not executable
        stack traceback:
        	[C]: in function 'jobstart'
    near_misses:
      - 'E5108: Error executing lua init.lua:1: Vim:E475: Invalid argument: cmd'

  - id: lua/nvim-mapping-called
    category: null-reference
    blame: caller
    when:
      message: 'rhs: expected (string\|function|function\|string), got nil'
    cause: >-
      The mapping's action is `nil`. The function was called with `()` where it should be passed, or its name
      does not exist in this version.
    fix: Pass the function itself, or wrap the call in `function() ... end`.
    examples:
      - |
        Error detected while processing /app/init.lua:
        E5113: Error while calling lua chunk: vim/keymap.lua:52: rhs: expected string|function, got nil
        stack traceback:
        	[C]: in function 'error'
    near_misses:
      - 'E5108: Error executing lua init.lua:1: lhs: expected string, got nil'

  - id: lua/nvim-swap-file
    category: concurrency
    blame: environment
    when:
      runtime: lua
      message: 'E325: ATTENTION'
    comment: false
    cause: >-
      The file has a swap file, from another running Neovim or a crash, and the prompt about it became an
      error because a script opened the file.
    fix: Close the other instance, or open the file with `:edit` once to recover or delete the swap file.
    examples:
      - 'E5108: Error executing lua init.lua:1: Vim(edit):E325: ATTENTION'
    near_misses:
      - 'E5108: Error executing lua init.lua:1: Vim(edit):E37: No write since last change'

  - id: lua/nvim-buffer-name
    category: invalid-argument
    blame: unknown
    when:
      runtime: lua
      message: 'E95: Buffer with this name already exists|Failed to rename buffer'
    comment: false
    cause: Another buffer has this name, probably one from an earlier run that was closed but not wiped.
    fix: Reuse it, or remove it with `:bwipeout` first; `:ls!` shows it.
    examples:
      - |
        Error detected while processing /app/init.lua:
        E5113: Error while calling lua chunk: /app/init.lua:1: Failed to rename buffer
        stack traceback:
        	[C]: in function 'nvim_buf_set_name'
    near_misses:
      - 'E5108: Error executing lua init.lua:1: Invalid buffer id: 7'

  - id: lua/nvim-mixed-table
    category: type-mismatch
    blame: unknown
    when:
      message: 'Cannot convert given [Ll]ua (table|type)|Couldn''t convert lua value'
    unless:
      message: 'table should either have'
    comment: false
    cause: >-
      A value passed from Lua to Vimscript has no form there. A table must be either a list without gaps or
      have only string keys.
    fix: Remove the gaps or mixed keys, or keep the value on the Lua side.
    examples:
      - |
        Error detected while processing /app/init.lua:
        E5100: Cannot convert given lua table: table should either have a sequence of positive integer keys or contain only string keys
        E5113: Error while calling lua chunk: /app/init.lua:1: Couldn't convert lua value
        stack traceback:
    near_misses:
      - 'E5108: Error executing lua init.lua:1: Invalid buffer id: 7'

  - id: lua/nvim-argument-form
    category: type-mismatch
    blame: unknown
    when:
      runtime: [lua, other]
      message: '^(?P<name>\w+): expected [\w|]+, got (?:table|string|number|boolean|function)\b'
      nearby: 'vim'
    fallback: true
    comment: false
    cause: >-
      Neovim's check of `{name}` failed. If the calling code used to work, it was written for a version in
      which this function took other arguments.
    fix: Compare the call with `:help` for this version, and update the plugin that makes it.
    examples:
      - |
        lua: main.lua:1: enable: expected boolean, got table
        stack traceback:
        	main.lua:1: in main chunk
        	vim/shared.lua:1: in function 'validate'
    near_misses:
      - |
        lua: main.lua:1: enable: expected boolean, got nil
        stack traceback:
        	main.lua:1: in main chunk

  - id: lua/nvim-history-file
    category: data-format
    blame: environment
    when:
      message: 'E576: .*ShaDa|E575: .*ShaDa|E138: All \S+ files exist'
    cause: >-
      Neovim's ShaDa file, which holds history and marks, is damaged or has left-over temporary copies.
    fix: >-
      Move the files in its `shada` folder aside; only history, marks and registers are lost. If the error
      comes back, something is still writing bad files.
    tried: '(delet|remov)\w+ .*shada|corrupt'
    examples:
      - 'E576: Error while reading ShaDa file: last entry specified that it occupies 9 bytes, but file ended earlier'
    near_misses:
      - 'E577: Illegal register name'

  - id: lua/nvim-state-folder
    category: filesystem
    blame: environment
    when:
      message: 'E(886|739): (Failed to|Cannot) create directory \S*\.(local|cache)\b.*permission denied'
    cause: >-
      A folder in your home directory is not writable for you. Often it belongs to root, because a program
      that ran under `sudo` made it.
    fix: Look at the owners with `ls -ld ~/.local ~/.local/* ~/.cache`, and take them back with `chown`.
    tried: 'chown|read.only|no home'
    examples:
      - 'E886: Failed to create directory /home/a/.local/state/nvim for writing ShaDa file: permission denied'
    near_misses:
      - 'E739: Cannot create directory /srv/notes: permission denied'

  - id: lua/nvim-provider
    category: missing-dependency
    blame: environment
    when:
      message: 'E319: No "python3" provider found'
    unless:
      nearby: 'test session starts|\btest_\w+\.py:\d'
    cause: >-
      Neovim found no Python that has the `pynvim` package, or the provider is switched off. Setting
      `g:loaded_python3_provider` does that, even to 1.
    fix: >-
      Leave that variable unset, install `pynvim`, and point `g:python3_host_prog` at the Python that has it.
    examples:
      - 'E319: No "python3" provider found. Run ":checkhealth vim.provider"'
    near_misses:
      - 'E319: The command is not available in this version'
      - |
        tests/test_host.py:12: in test_eval
        NvimError: Vim(python3):E319: No "python3" provider found.

  - id: lua/nvim-shell-options
    category: invalid-argument
    blame: environment
    when:
      message: 'E(485: Can.t read file|40: Can.t open errorfile|282: Cannot read from) '
      nearby: '(?i)\b(nushell|pwsh|powershell|git.?bash)\b'
    cause: >-
      The shell's output never reached the temporary file. The default options that redirect it suit `sh` and
      `cmd.exe`, and another shell needs its own.
    fix: >-
      Set `shellcmdflag`, `shellredir` and `shellpipe` for your shell, as `:help shell-powershell` does for
      that one; or try `noshelltemp`, which uses pipes.
    tried: 'shell(redir|pipe|temp)'
    examples:
      - |
        With nushell:
        E485: Can't read file /tmp/nvim.a/1/0
    near_misses:
      - 'E485: Can''t read file /tmp/nvim.a/1/0'

  - id: lua/nvim-module-in-configuration
    category: missing-dependency
    blame: caller
    when:
      message: 'module ''(?P<module>[\w./-]+)'' not found:'
      frame: '(\.config|AppData/Local)/nvim/'
    unless:
      message: 'module ''vim\.'
      frame: '/(lazy|plugged|start|opt)/'
    cause: Your configuration requires `{module}`, which is not on `runtimepath` at that moment.
    fix: >-
      If it is a plugin's, install the plugin, and require it only after the plugin manager has loaded it. A
      module of your own belongs in the `lua` folder beside `init.lua`, and its name is case-sensitive.
    examples:
      - |
        E5113: Error while calling lua chunk: /home/a/.config/nvim/init.lua:3: module 'shapes' not found:
        stack traceback:
        	[C]: in function 'require'
        	/home/a/.config/nvim/init.lua:3: in main chunk
    near_misses:
      - 'E5108: Error executing lua init.lua:1: module ''shapes'' not found:'

  - id: lua/plugin-module-gone
    category: version-mismatch
    blame: unknown
    when:
      runtime: [lua, other]
      message: 'module ''(?P<module>[\w-]+\.[\w.-]+)'' not found:'
      nearby: '/(?:lazy|plugged|start|opt)/[\w.-]+/lua/\S+\.lua:\d+: module '''
    unless:
      message: 'module ''vim\.'
      nearby: 'lazy\.nvim/lua/\S+ module '''
    cause: >-
      One plugin requires `{module}`. If the plugin that provides it is installed, its version has probably
      moved or dropped that module, so the two no longer fit.
    fix: Update the plugin in the trace, or pin the other one to its previous release.
    tried: '\bpin(ned|ning)?\b|downgrad|breaking change'
    examples:
      - |
        E5108: Error executing lua /home/reporter/.local/share/nvim/lazy/shapes/lua/shapes/init.lua:4: module 'boxes.util' not found:
        	no field package.preload['boxes.util']
    near_misses:
      - |
        E5108: Error executing lua /home/reporter/.config/nvim/init.lua:4: module 'boxes.util' not found:
        	no field package.preload['boxes.util']
