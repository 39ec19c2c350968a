# Lua: errors that fit no other file of this folder.
format: 1
rules:
  - id: lua/yield-across-c
    category: concurrency
    blame: unknown
    when:
      message: 'attempt to yield across (a )?(metamethod/)?C-call boundary|attempt to yield from outside a coroutine'
    comment: false
    cause: >-
      A function that waits by yielding was called where Lua cannot suspend: outside a coroutine, or under a C
      function such as `require` or `table.sort`.
    fix: Call it from a coroutine, and not while a module is loading.
    examples:
      - |
        lua5.4: attempt to yield from outside a coroutine
        stack traceback:
        	[C]: in function 'coroutine.yield'
    near_misses:
      - 'lua: main.lua:1: cannot resume dead coroutine'

  - id: lua/file-not-opened
    category: filesystem
    blame: unknown
    when:
      runtime: lua
      message: 'attempt to index (a nil value \()?(local|global) ''(f|fd|fh|fp|file)'''
    cause: >-
      `io.open` probably failed: it returns `nil` and a message when the file is missing or not permitted.
    fix: Wrap it as `assert(io.open(...))` to see the reason.
    examples:
      - |
        lua5.4: main.lua:1: attempt to index a nil value (local 'file')
        stack traceback:
        	main.lua:1: in main chunk
    near_misses:
      - 'lua: main.lua:1: attempt to index a nil value (local ''state'')'

  - id: lua/endless-recursion
    category: recursion
    blame: unknown
    when:
      runtime: lua
      message: '^(C )?stack overflow'
    fallback: true
    comment: false
    cause: >-
      A function keeps calling itself, often through a wrapper installed twice, a metamethod, or a table that
      contains itself.
    fix: The frames that repeat show the loop.
    examples:
      - 'E5108: Error executing lua init.lua:42: stack overflow'
    near_misses:
      - 'E5108: Error executing lua init.lua:42: stack is empty'

  - id: lua/not-json
    category: data-format
    blame: unknown
    when:
      runtime: lua
      message: 'Expected (value|object key string|comma or \w+ end|the end) but found (T_\w+|invalid token) at character'
    comment: false
    cause: >-
      The text is not strict JSON. At character 1 it is empty or something else, such as an error message;
      later on, comments and trailing commas are the usual reason.
    fix: Look at the file or output that is being decoded.
    examples:
      - |
        Error detected while processing /app/init.lua:
        E5113: Error while calling lua chunk: /app/init.lua:1: Expected value but found T_END at character 1
        stack traceback:
        	[C]: in function 'decode'
    near_misses:
      - 'E5108: Error executing lua init.lua:1: Expected lua string'

  - id: lua/not-lua-source
    category: data-format
    blame: unknown
    when:
      message: 'unexpected symbol near ''(<\\(239|194|226)>|char\((239|194|226)\))'
    cause: >-
      The line holds a character that is not ASCII outside a string: a typographic quote or no-break space
      from a web page, or a byte-order mark.
    fix: Retype that line, and save the file as UTF-8 without the mark.
    examples:
      - 'lua5.4: main.lua:1: unexpected symbol near ''<\226>'''
    near_misses:
      - 'lua: main.lua:1: unexpected symbol near ''/'''

  - id: lua/pattern-characters
    category: invalid-argument
    blame: unknown
    when:
      runtime: lua
      message: 'malformed pattern \(|invalid (pattern )?capture|unfinished capture|invalid use of ''%'' in replacement'
    cause: >-
      Text such as a file name is used as a Lua pattern or replacement, in which `%`, `[` and `(` have a
      meaning.
    fix: Escape them with `%`, or search with `string.find(text, part, 1, true)`.
    examples:
      - |
        lua5.4: main.lua:1: malformed pattern (missing ']')
        stack traceback:
        	[C]: in function 'string.find'
    near_misses:
      - 'lua: main.lua:1: malformed number near ''1x'''

  - id: lua/sort-order
    category: invalid-argument
    blame: unknown
    when:
      message: 'invalid order function for sorting'
    cause: >-
      The comparison given to `table.sort` contradicts itself, typically by using `<=` and so returning true
      for equal elements.
    fix: Use a strict `<`.
    examples:
      - |
        lua5.4: main.lua:1: invalid order function for sorting
        stack traceback:
        	[C]: in function 'table.sort'
    near_misses:
      - 'lua: main.lua:1: attempt to compare nil with number'

  - id: lua/module-returns-nothing
    category: type-mismatch
    blame: unknown
    when:
      runtime: [lua, other]
      message: attempt to index a boolean value
      nearby: require
    comment: false
    cause: >-
      `require` gives `true` for a file that returns nothing, so probably a module lacks its `return`, or
      another file of the same name hides it.
    fix: Check which file is loaded, and that it returns its table.
    examples:
      - |
        lua: main.lua:1: attempt to index a boolean value
        stack traceback:
        	main.lua:1: in main chunk
        	[C]: in function 'require'
    near_misses:
      - |
        lua: main.lua:3: attempt to index a number value
        stack traceback:
        	main.lua:3: in main chunk

  - id: lua/fraction-for-integer
    category: type-mismatch
    blame: unknown
    when:
      message: 'number has no integer representation'
    comment: false
    cause: >-
      Since Lua 5.3, `%d`, bit operations and many functions reject a number with a fraction, which older
      versions rounded. `/` always gives a float.
    fix: Use `math.floor` or `//`.
    examples:
      - |
        lua5.4: main.lua:1: bad argument #2 to 'format' (number has no integer representation)
        stack traceback:
        	[C]: in function 'string.format'
    near_misses:
      - 'lua: main.lua:1: bad argument #2 to ''format'' (number expected, got nil)'

  - id: lua/module-not-found
    category: missing-dependency
    blame: unknown
    when:
      runtime: [lua, other]
      message: 'module ''(?P<module>[\w./-]+)'' not found:'
    unless:
      message: 'module ''[^'']*\.\.|module ''\.'
    comment: false
    cause: >-
      `{module}` is on none of the searched paths. Its plugin or rock is not installed or not yet loaded, the
      installed version has no such module, or the file lies outside those paths (in Neovim, outside a `lua`
      folder).
    fix: Compare the paths listed with where the file is, and check that its plugin loads first.
    examples:
      - |
        lua5.4: main.lua:1: module 'shapes' not found:
        	no field package.preload['shapes']
        	no file '/usr/local/share/lua/5.4/shapes.lua'
        	no file '/usr/local/share/lua/5.4/shapes/init.lua'
        	no file '/usr/local/lib/lua/5.4/shapes.lua'
        	no file '/usr/local/lib/lua/5.4/shapes/init.lua'
        	no file '/usr/share/lua/5.4/shapes.lua'
        	no file '/usr/share/lua/5.4/shapes/init.lua'
        	no file './shapes.lua'
        	no file './shapes/init.lua'
        	no file '/usr/local/lib/lua/5.4/shapes.so'
    near_misses:
      - |
        lua: main.lua:3: attempt to call a nil value (global 'shapes')
        stack traceback:
        	main.lua:3: in main chunk

  - id: lua/require-loop
    category: missing-dependency
    blame: unknown
    when:
      runtime: [lua, other]
      message: 'loop or previous error loading module ''(?P<module>[^'']+)'''
    cause: >-
      `{module}` already failed to load once, or two modules require each other.
    fix: Restart, and look at the first error that appears.
    examples:
      - |
        luajit: ./a.lua:1: loop or previous error loading module 'a'
        stack traceback:
        	[C]: in function 'require'
        	./a.lua:1: in main chunk
        	[C]: in function 'require'
        	main.lua:1: in main chunk
        	[C]: at 0x56550b2382c0
    near_misses:
      - |
        lua: main.lua:3: module 'a' not found:
        stack traceback:
        	main.lua:3: in main chunk

  - id: lua/dot-for-colon
    category: null-reference
    blame: caller
    when:
      runtime: [lua, other]
      message: 'attempt to index (a nil value \(local ''self''\)|local ''self'' \(a nil value\))'
    cause: >-
      A method was called without its object, with `.` in place of `:`, or was passed on as a bare callback.
    fix: >-
      Call it as `object:method()`. As a callback, pass a function that makes that call.
    examples:
      - |
        lua5.4: main.lua:1: attempt to index a nil value (local 'self')
        stack traceback:
        	main.lua:1: in field 'f'
        	main.lua:1: in main chunk
        	[C]: in ?
    near_misses:
      - |
        lua: main.lua:3: attempt to index a nil value (local 'shelf')
        stack traceback:
        	main.lua:3: in main chunk

  - id: lua/global-missing
    category: null-reference
    blame: unknown
    when:
      message:
        - 'attempt to (?:call|index) global ''(?P<name>\w+)'' \(a nil'
        - 'attempt to (?:call|index) a nil value \(global ''(?P<name>\w+)'''
    fallback: true
    comment: false
    cause: >-
      No global {name} exists here: it is misspelt, is `local` to another scope, or what defines it has not
      loaded or is not in this version.
    fix: >-
      Check the spelling, and look for an earlier error in the file that defines it.
    examples:
      - |
        lua5.4: main.lua:1: attempt to index a nil value (global 'shapes')
        stack traceback:
        	main.lua:1: in main chunk
        	[C]: in ?
    near_misses:
      - |
        lua5.4: main.lua:1: closed
        stack traceback:
        	[C]: in function 'error'
        	main.lua:1: in main chunk
        	[C]: in ?

  - id: lua/field-absent
    category: null-reference
    blame: unknown
    when:
      runtime: [lua, other]
      message:
        - 'attempt to (?:index|concatenate|get length of|perform arithmetic on) field ''(?P<name>\w+)'' \(a nil'
        - 'attempt to (?:index|concatenate|get length of|perform arithmetic on) a nil value \(field ''(?P<name>\w+)'''
    fallback: true
    comment: false
    cause: >-
      The code counts on a field `{name}` that this table does not have. It is optional in the data or
      settings that the table comes from, or is filled in by a set-up step that has not run.
    examples:
      - |
        lua: main.lua:1: attempt to concatenate a nil value (field 'title')
        stack traceback:
        	main.lua:1: in main chunk
    near_misses:
      - |
        lua: main.lua:1: attempt to concatenate a table value (field 'title')
        stack traceback:
        	main.lua:1: in main chunk

  - id: lua/nil-for-argument
    category: null-reference
    blame: unknown
    when:
      runtime: [lua, other]
      message: 'bad argument #\d to ''\w+'' \((?:table|string|number) expected, got (?:nil|no value)'
    fallback: true
    comment: false
    cause: >-
      A value that the code takes for granted is `nil`. Lua gives that silently for a missing key or a call
      that failed, so the fault lies where the value was obtained.
    examples:
      - |
        lua: main.lua:1: bad argument #1 to 'ipairs' (table expected, got nil)
        stack traceback:
        	main.lua:1: in main chunk
    near_misses:
      - |
        lua: main.lua:1: bad argument #2 to 'insert' (position out of bounds)
        stack traceback:
        	main.lua:1: in main chunk
