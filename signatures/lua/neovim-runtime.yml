# Lua: Neovim's releases, runtime files, Tree-sitter and language servers.
format: 1
rules:
  - id: lua/nvim-runtime-files
    category: missing-dependency
    blame: environment
    when:
      runtime: [lua, other]
      message: 'module ''(?P<module>vim\.[\w.]+)'' not found'
    comment: false
    cause: >-
      `{module}` would be part of Neovim's own runtime files. They are missing or from another version than
      the binary, or the calling code expects another Neovim.
    fix: Check `$VIMRUNTIME` and the version, and reinstall Neovim after removing the old runtime folder.
    tried: 'appimage|fail\w* to package|(clean|fresh) (install|build)|distclean|\bVIMRUNTIME='
    command: 'nvim --version'
    examples:
      - |
        lua: main.lua:3: module 'vim.health' not found:
        stack traceback:
        	main.lua:3: in main chunk
    near_misses:
      - |
        lua: main.lua:3: module 'vimtex.core' not found:
        stack traceback:
        	main.lua:3: in main chunk

  - id: lua/nvim-mixed-runtime
    category: version-mismatch
    blame: environment
    when:
      message: 'attempt to call (a nil value \()?field ''(?P<name>\w+)''( \(a nil|\))'
      nearby: 'nvim[/\\]runtime[/\\]lua[/\\]\S+\.lua:\d+: attempt to call (a nil value \()?field'
    unless:
      message: '''(callback|handler|cb|fn|on_\w+)'''
    cause: >-
      One of Neovim's runtime files calls `{name}`, which the rest of this installation does not have. Most
      often, files of two versions are mixed, because installing over an older Neovim leaves some behind.
    fix: >-
      Remove the installed `nvim/runtime` folder, and the `luac` folder in `stdpath('cache')`, and install
      Neovim again.
    tried: '(clean|fresh) (install|build)|distclean|typo|should be|renamed'
    examples:
      - 'E5108: Error executing lua /usr/local/share/nvim/runtime/lua/vim/shapes.lua:9: attempt to call field ''outline'' (a nil value)'
    near_misses:
      - 'E5108: Error executing lua /app/init.lua:9: attempt to call field ''outline'' (a nil value)'

  - id: lua/nvim-runtime-not-found
    category: missing-dependency
    blame: environment
    when:
      message: 'E484: Can.t open file \S*nvim\S*[/\\]syntax[/\\]syntax\.vim'
    cause: >-
      Neovim does not find its runtime files. The binary was run or copied without them, or `VIM` or
      `VIMRUNTIME` is set to another folder.
    fix: >-
      Unset those variables, and install the whole of Neovim, with its `share` folder. To run a build without
      installing it, set `VIMRUNTIME` to the source's `runtime` folder.
    tried: 'permissions?\b|chmod'
    examples:
      - "E484: Can't open file /usr/local/share/nvim/syntax/syntax.vim"
    near_misses:
      - "E484: Can't open file /app/notes.vim"

  - id: lua/nvim-runtime-of-vim
    category: version-mismatch
    blame: environment
    when:
      message: 'E480: No match: 9script|E492: Not an editor command: vim9script|E488: Trailing characters: Vim support file'
    cause: >-
      A Vim9 script is being loaded, which only Vim 9 can run. If it is one of Vim's own runtime files, `VIM`
      or `VIMRUNTIME` probably points at a Vim installation.
    fix: Unset those variables for Neovim. A plugin that is written in Vim9 script works only in Vim.
    examples:
      - 'E480: No match: 9script'
    near_misses:
      - 'E480: No match: shapes'

  - id: lua/nvim-predicate-twice
    category: version-mismatch
    blame: environment
    when:
      message: 'Over ?riding (existing )?(predicate|directive) (?P<name>[\w-]+[?!])'
    cause: >-
      Something registers `{name}` for Tree-sitter queries, but this Neovim has it already. That is usually an
      old copy of nvim-treesitter, or of another plugin.
    fix: >-
      Update your plugins, look for a second copy on `runtimepath`, and delete the `luac` folder in
      `stdpath('cache')`.
    examples:
      - 'E5108: Error executing lua init.lua:1: Overriding existing predicate has-parent?'
    near_misses:
      - 'E5108: Error executing lua init.lua:1: No handler found'

  - id: lua/nvim-scanner-crash
    category: native-crash
    blame: upstream
    when:
      runtime: native
      top: 'tree_sitter_\w+_external_scanner_|\b(de)?serialize \S*scanner\.c'
    comment: always
    cause: >-
      The crash is in the hand-written scanner of a Tree-sitter grammar. That C code belongs to the language's
      parser, not to the program that loads it.
    fix: Update that parser. If it still crashes, its own repository needs the file that causes it.
    tried: '(?:bug|crash|issue) (is )?in (the )?tree-sitter-\w+|upstream'
    examples:
      - |
        Program received signal SIGSEGV, Segmentation fault.
        #0  0x00007ffff7a1 in tree_sitter_shapes_external_scanner_scan (payload=0x0) at src/scanner.c:40
        #1  0x00005555555a in ts_parser__lex (self=0x5555) at lib/src/parser.c:500
    near_misses:
      - |
        Program received signal SIGSEGV, Segmentation fault.
        #0  0x00005555555a in ts_parser__lex (self=0x5555) at lib/src/parser.c:500
        #1  0x00005555555b in main () at main.c:5

  - id: lua/nvim-system-library-crash
    category: native-crash
    blame: environment
    when:
      runtime: native
      top: '/lib(?P<library>luajit|luv|uv|tree-sitter|vterm)(-5\.1)?\.(so|\d\S*dylib)'
      nearby: '\bnvim\b'
    cause: >-
      The trace ends inside this system's own `{library}` library, which can be another version than Neovim is
      tested with.
    fix: >-
      Try an official release from Neovim's releases page, which has its own copy built in. That tells a fault
      of the package from one of Neovim.
    tried: 'appimage|tarball|official (release|build|binar)'
    examples:
      - |
        $ gdb nvim
        Program received signal SIGSEGV, Segmentation fault.
        #0  0x00007ffff7a1 in lua_rawgeti () from /usr/lib/libluajit-5.1.so.2
        #1  0x00005555555a in main () at main.c:5
    near_misses:
      - |
        $ gdb nvim
        Program received signal SIGSEGV, Segmentation fault.
        #0  0x00005555555a in draw () at screen.c:9
        #1  0x00005555555b in main () at main.c:5

  - id: lua/nvim-server-refuses-start
    category: other
    blame: upstream
    when:
      message: 'RPC\[Error\] code_name = InternalError, message = "Request initialize failed'
    comment: false
    cause: >-
      This text is the language server's own reply: it failed while starting up. Usually the server lacks a
      setting or something in the project, or cannot use the root folder that it was given.
    fix: >-
      Update the server, and compare `init_options` and `root_dir` with what its documentation asks for.
      `:checkhealth vim.lsp` shows where the log is.
    examples:
      - 'E5108: Error executing lua init.lua:1: RPC[Error] code_name = InternalError, message = "Request initialize failed with message: no workspace"'
    near_misses:
      - 'E5108: Error executing lua init.lua:1: RPC[Error] code_name = MethodNotFound, message = "Unhandled method"'

  - id: lua/nvim-json-null
    category: null-reference
    blame: unknown
    when:
      runtime: [lua, other]
      message: 'a userdata value|expected,? (table, )?got (userdata|vim\.NIL)'
      nearby: '(?i)lsp|json|vim\.NIL'
    comment: false
    cause: >-
      A JSON `null`, as from a language server, probably arrived as `vim.NIL`, which is not `nil` and counts
      as true.
    fix: That field needs a check against `vim.NIL`.
    tried: 'vim\.NIL.*(nil|null|check)'
    ask: the server's name and its response, from the LSP log
    examples:
      - 'Error executing lua: /usr/share/nvim/runtime/lua/vim/lsp/util.lua:9: bad argument #1 to ''ipairs'' (table expected, got userdata)'
    near_misses:
      - |
        lua: main.lua:3: attempt to index a userdata value
        stack traceback:
        	main.lua:3: in main chunk

  - id: lua/nvim-too-old
    category: version-mismatch
    blame: environment
    when:
      runtime: [lua, other]
      message: 'attempt to (call|index) (a nil value \()?field ''(?P<name>nvim_\w+|uv|joinpath|get_clients|islist|inlay_hint|hl|keymap|iter|system|snippet|fs|loader|pack|version|diagnostic|filetype|list_contains|tbl_get|isarray|ringbuf|base64|get_lang|inline_completion)'''
      nearby: '(?i)n(eo)?vim|\bE5\d\d\d:'
    unless:
      message: 'a (table|string|function|boolean|number) value'
      raised_in: project
    cause: >-
      The code uses `{name}`, which this Neovim does not have. It was written for another release, usually a
      newer one, or the runtime files do not match the binary.
    fix: >-
      Upgrade Neovim, or go by this release's own `:help`: the documentation on the web describes the
      development version. After an upgrade, `:checkhealth` shows whether old runtime files are left.
    command: 'nvim --version'
    examples:
      - |
        Error detected while processing command line:
        E5113: Error while calling lua chunk: main.lua:1: attempt to call field 'nvim_get_hl' (a nil value)
        stack traceback:
        	main.lua:1: in main chunk
      - |
        Error detected while processing /app/init.lua:
        E5113: Error while calling lua chunk: /app/init.lua:1: attempt to index field 'uv' (a nil value)
        stack traceback:
        	/app/init.lua:1: in main chunk
    near_misses:
      - |
        lua: main.lua:3: attempt to call field 'total' (a nil value)
        stack traceback:
        	main.lua:3: in main chunk

  - id: lua/nvim-function-replaced
    category: version-mismatch
    blame: environment
    when:
      message:
        - 'attempt to call (a nil value \()?field ''(?P<name>\w+)'''
        - 'E117: Unknown function: (?P<name>health#report_\w+)'
      nearby: '(?i)n(eo)?vim|\bE5\d\d\d:'
    lookup:
      successor:
        key: name
        table:
          formatting: vim.lsp.buf.format
          formatting_sync: vim.lsp.buf.format
          range_formatting: vim.lsp.buf.format
          range_code_action: vim.lsp.buf.code_action
          show_line_diagnostics: vim.diagnostic.open_float
          get_query: vim.treesitter.query.get
          parse_query: vim.treesitter.query.parse
          set_query: vim.treesitter.query.set
          report_start: vim.health.start
          health#report_start: vim.health.start
    cause: >-
      The code calls `{name}`, which current Neovim releases no longer have. It was written for an older one.
    fix: Update the plugin that makes the call. In your own configuration, use `{successor}`.
    examples:
      - 'E5108: Error executing lua init.lua:1: attempt to call field ''formatting_sync'' (a nil value)'
    near_misses:
      - 'E5108: Error executing lua init.lua:1: attempt to call field ''outline'' (a nil value)'

  - id: lua/nvim-lsp-config-too-new
    category: version-mismatch
    blame: environment
    when:
      message: 'attempt to (call|index) field ''(config|enable)'' \(a nil'
      nearby: 'vim\.lsp\.(config|enable)|[/\\]lsp\w*([/\\]init)?\.lua:\d+: attempt to'
    cause: >-
      `vim.lsp.config` and `vim.lsp.enable` came with Neovim 0.11, so the one that runs here is probably
      older.
    fix: Check `:version` inside it, as an older `nvim` may come first on the `PATH`, and upgrade.
    examples:
      - 'E5113: Error while calling lua chunk: /app/lua/lsp.lua:1: attempt to call field ''enable'' (a nil value)'
    near_misses:
      - 'E5113: Error while calling lua chunk: /app/lua/theme.lua:1: attempt to call field ''enable'' (a nil value)'

  - id: lua/nvim-parser-mismatch
    category: version-mismatch
    blame: environment
    when:
      runtime: [lua, other]
      message: '(?i)invalid (node type|field|structure)|Impossible pattern'
      nearby: '(?i)tree.?sitter|Query error at \d'
    comment: always
    cause: >-
      A Tree-sitter query and the parser that was loaded come from different versions. Often one was updated
      without the other, or a second copy comes first on the runtime path.
    fix: >-
      Run `:TSUpdate` if you use nvim-treesitter, and look for duplicates with `:echo
      nvim_get_runtime_file('parser/*', 1)`.
    tried: '(ran|tried|after|did) .*TSUpdate|after updating .*parser'
    examples:
      - 'Error executing lua: /usr/share/nvim/runtime/lua/vim/treesitter/query.lua:9: Query error at 2:3. Invalid node type "shape"'
    near_misses:
      - |
        lua: main.lua:3: invalid field name
        stack traceback:
        	main.lua:3: in main chunk

  - id: lua/nvim-no-parser
    category: missing-dependency
    blame: environment
    when:
      runtime: [lua, other]
      message:
        - '(?i)no parser for ''\w+'' language|no parser for language "'
        - '(?i)Parser could not be created for buffer'
    comment: always
    cause: >-
      Neovim could not load a Tree-sitter parser for this language. Those for `vimdoc`, `lua`, `vim`, `c`,
      `query` and `markdown` come with Neovim; if it is one of them, the package left it out or its folder is
      not on `runtimepath`.
    fix: >-
      `:checkhealth vim.treesitter` lists the parsers that are found. If a bundled one is missing under `nvim
      --clean` too, try an official release and tell whoever made your package; if not, your configuration
      hides it.
    command: :checkhealth vim.treesitter
    examples:
      - 'Error executing lua: /usr/share/nvim/runtime/lua/vim/treesitter/language.lua:9: no parser for ''shapes'' language'
      - |
        E5113: Lua chunk: main.lua:1: No parser for language "shapes"
        stack traceback:
        	main.lua:1: in main chunk
    near_misses:
      - |
        lua: main.lua:3: the parser stopped at line 3
        stack traceback:
        	main.lua:3: in main chunk

  - id: lua/nvim-parser-abi
    category: version-mismatch
    blame: environment
    when:
      message: 'ABI version mismatch for \S+ supported between|uv_dlopen: .*(parser|\.so)|uv_dlsym: .*tree_sitter_'
    cause: >-
      The Tree-sitter parser cannot be loaded by this Neovim. It was built for another version or processor,
      or the build is incomplete.
    fix: Rebuild the parser with `:TSInstall!`, or update Neovim if the parser is the newer one.
    examples:
      - 'E5108: Error executing lua init.lua:1: ABI version mismatch for /app/parser/c.so: supported between 13 and 14, found 15'
    near_misses:
      - 'E5108: Error executing lua init.lua:1: no parser for ''c'' language'

  - id: lua/nvim-query-handler
    category: version-mismatch
    blame: environment
    when:
      runtime: lua
      message: 'No handler for (?P<name>[\w-]+[?!])'
    cause: >-
      A Tree-sitter query uses `{name}`, which nothing has registered. The query comes from a plugin that is
      not loaded, or that is written for another Neovim.
    fix: Update Neovim and the plugin that supplies the query, and load it before the file opens.
    examples:
      - 'E5108: Error executing lua init.lua:1: No handler for set-lang-from-info-string!'
    near_misses:
      - 'E5108: Error executing lua init.lua:1: No handler found'

  - id: lua/nvim-node-list
    category: version-mismatch
    blame: environment
    when:
      message: 'attempt to call (method|a nil value \(method) ''(range|start|type|parent|end_)'''
      nearby: '(?i)tree.?sitter'
      frame: '/(lazy|plugged|pack/[\w-]+/(start|opt))/'
    cause: >-
      The value is not a Tree-sitter node. Often it is a list of them: since Neovim 0.11, a query match gives
      a list for each capture, and code written for earlier versions expects a single node.
    fix: Update the plugin in the trace, to a branch that supports this Neovim.
    examples:
      - |
        E5108: Error executing lua /usr/share/nvim/runtime/lua/vim/treesitter.lua:196: attempt to call method 'range' (a nil value)
        stack traceback:
        	/usr/share/nvim/runtime/lua/vim/treesitter.lua:196: in function 'get_range'
        	/app/nvim/lazy/shapes/lua/shapes.lua:8: in function 'outline'
    near_misses:
      - 'E5108: Error executing lua /usr/share/nvim/runtime/lua/vim/treesitter.lua:196: attempt to call method ''range'' (a nil value)'
      - 'E5108: Error executing lua init.lua:1: attempt to call method ''range'' (a nil value)'

  - id: lua/nvim-node-missing
    category: null-reference
    blame: unknown
    when:
      message: 'attempt to index (a nil value \()?local ''(node|node_or_range|tree|root|parser)'''
      nearby: '(?i)tree.?sitter'
    comment: false
    cause: >-
      Tree-sitter gave no node or tree here. That happens before the buffer has been parsed, where it has no
      parser, and for an optional capture that matched nothing.
    fix: The caller has to parse first, and allow for `nil`.
    examples:
      - 'E5108: Error executing lua /usr/share/nvim/runtime/lua/vim/treesitter.lua:180: attempt to index local ''node'' (a nil value)'
    near_misses:
      - 'E5108: Error executing lua init.lua:1: attempt to index local ''node'' (a nil value)'

  - id: lua/nvim-option-version
    category: version-mismatch
    blame: unknown
    when:
      runtime: lua
      message: '(?i)(invalid key:? ''?|unknown option ''|invalid option name:? ''|Invalid ''event'': ''|No such event: |Invalid event name:? ''?)(?P<name>[a-z_]+)(''|$| stack)'
      nearby: 'nvim|E5\d\d\d|Error executing'
    cause: >-
      This Neovim does not know `{name}`. Unless it is misspelt, it belongs to a newer or older version than
      the one running.
    fix: Look it up with `:help`, and compare with the version that the plugin or configuration needs.
    examples:
      - |
        Error detected while processing /app/init.lua:
        E5113: Error while calling lua chunk: /app/init.lua:1: invalid key: footer
        stack traceback:
        	[C]: in function 'nvim_open_win'
    near_misses:
      - 'E5108: Error executing lua init.lua:1: Invalid key: 21'

  - id: lua/nvim-uri
    category: invalid-argument
    blame: unknown
    when:
      message: 'URI must contain a scheme'
    comment: false
    cause: >-
      A plain path or an unusual address arrived where a URI such as `file:///…` is required, usually from a
      language server or from code that skipped `vim.uri_from_fname`.
    fix: Update the server and the plugin; `vim.lsp.set_log_level("debug")` shows which one sends it.
    examples:
      - |
        Error detected while processing /app/init.lua:
        E5113: Error while calling lua chunk: /usr/share/nvim/runtime/lua/vim/uri.lua:105: URI must contain a scheme: /app/a.txt
        stack traceback:
        	[C]: in function 'assert'
    near_misses:
      - 'E5108: Error executing lua init.lua:1: Invalid buffer id: 7'

  - id: lua/nvim-server-output
    category: data-format
    blame: upstream
    when:
      runtime: lua
      message: 'Content-Length not found in header|invalid header line'
    comment: always
    cause: >-
      The language server, or a script that starts it, wrote something other than protocol messages to its
      standard output.
    fix: Run its command by hand, and send banners and logs to standard error.
    tried: '(writes?|prints?|logs?) .*\bstdout'
    examples:
      - 'E5108: Error executing lua /usr/share/nvim/runtime/lua/vim/lsp/rpc.lua:33: Content-Length not found in header: starting'
    near_misses:
      - 'E5108: Error executing lua init.lua:1: Invalid buffer id: 7'

  - id: lua/nvim-file-returns-nothing
    category: type-mismatch
    blame: environment
    when:
      message: 'lsp[/\\][\w.-]+\.lua: not a table'
    cause: Neovim merges the tables that the files in `lsp` folders return, and this file returns none.
    fix: End it with `return` and the table, in place of calling `vim.lsp.config`.
    examples:
      - 'E5108: Error executing lua init.lua:1: /app/lsp/clangd.lua: not a table'
    near_misses:
      - 'E5108: Error executing lua init.lua:1: opts: not a table'

  - id: lua/nvim-cmd-not-a-table
    category: version-mismatch
    blame: environment
    when:
      runtime: [lua, other]
      message: 'attempt to index field ''cmd'' \(a function value'
    cause: Calls of the form `vim.cmd.name` need Neovim 0.8 or later.
    fix: Update Neovim.
    examples:
      - 'E5108: Error executing lua init.lua:2: attempt to index field ''cmd'' (a function value)'
    near_misses:
      - 'E5108: Error executing lua init.lua:2: attempt to index field ''cmd'' (a nil value)'
