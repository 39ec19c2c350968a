# Ruby: errors that fit no other file of this folder.
format: 1
rules:
  - id: ruby/fork-on-macos
    category: concurrency
    blame: environment
    when:
      message: 'may have been in progress in another thread when fork\(\) was called'
    cause: >-
      macOS stops a forked process that initialises an Objective-C class which its parent had not, as happens
      in workers that first use a system library after the fork.
    fix: Load that library before forking, or use threads or a start method without `fork`.
    examples:
      - 'Error: +[__NSCFConstantString initialize] may have been in progress in another thread when fork() was called.'
    near_misses:
      - 'Error: fork() failed'

  - id: ruby/libvips-format
    category: unsupported
    blame: environment
    when:
      message: 'Vips\w+: .* is not a known (file )?format|Could not open library ''(lib)?vips'
    comment: false
    cause: >-
      libvips, the default for image variants since Rails 7, is missing or cannot read this file: it was built
      without that format, or the file is no image.
    fix: Check `vips -l foreign`, and install a build that has the format.
    examples:
      - 'main.rb:1:in `<main>'': VipsForeignLoad: "a.heic" is not a known file format (Vips::Error)'
    near_misses:
      - 'main.rb:1:in `<main>'': VipsJpeg: Premature end of input file (Vips::Error)'

  - id: ruby/frozen-string
    category: invalid-argument
    blame: unknown
    when:
      runtime: [ruby, other]
      message: can't modify frozen String
    comment: false
    cause: >-
      The code changes a string in place that is frozen, often a literal in a file with
      `frozen_string_literal: true`.
    fix: Work on a copy, made with `dup` or unary `+`.
    examples:
      - 'main.rb:1:in `<main>'': can''t modify frozen String: "a" (FrozenError)'
    near_misses:
      - |
        /app/main.rb:3:in `run': can't modify frozen Array: [] (FrozenError)
        	from /app/main.rb:9:in `<main>'

  - id: ruby/endless-recursion
    category: recursion
    blame: unknown
    when:
      message: 'stack level too deep'
    fallback: true
    comment: false
    cause: >-
      Methods call each other without end. Typical reasons are serialising an object that refers to itself, a
      callback that triggers itself, or two gems that patch one method with `alias` and `prepend`.
    examples:
      - |
        main.rb:1:in `walk': stack level too deep (SystemStackError)
        	from main.rb:1:in `walk'
    near_misses:
      - 'main.rb:1:in `<main>'': closed (RuntimeError)'

  - id: ruby/native-extension
    category: build
    blame: environment
    when:
      runtime: [ruby, other]
      message: 'Failed to build gem native extension|An error occurred while installing \S+ \('
    comment: false
    cause: >-
      A gem could not be installed. Most often its C extension does not compile, for lack of a compiler or
      headers, or on a Ruby newer than the gem.
    fix: The first error in the output above it, or in `mkmf.log`, says which.
    examples:
      - 'An error occurred while installing pg (1.5.4), and Bundler cannot continue.'
    near_misses:
      - |
        /app/main.rb:3:in `run': An error occurred while saving (RuntimeError)
        	from /app/main.rb:9:in `<main>'

  - id: ruby/argument-count
    category: type-mismatch
    blame: unknown
    when:
      runtime: [ruby, other]
      type: ArgumentError
      message: 'wrong number of arguments \((given )?\d'
      raised_in: [library, project]
    unless:
      message: required keyword
    comment: false
    cause: >-
      The call does not fit the method in the top frame. Between gems, that often means that one changed a
      signature which the other calls or overrides, or Ruby 3's stricter keywords.
    fix: Check that the gems in the top two frames have versions that belong together.
    examples:
      - |
        /usr/lib/ruby/gems/3.1.0/gems/shapes-1.0/lib/shapes.rb:3:in `area': wrong number of arguments (given 2, expected 1) (ArgumentError)
        	from /app/main.rb:9:in `<main>'
    near_misses:
      - |
        /app/main.rb:3:in `run': wrong number of arguments (given 1, expected 0) (ArgumentError)
        	from /app/main.rb:9:in `<main>'

  - id: ruby/array-for-hash
    category: type-mismatch
    blame: unknown
    when:
      message: 'no implicit conversion of (?:Symbol|String) into Integer'
    fallback: true
    comment: false
    cause: >-
      Usually an array is indexed by name as if it were a hash, because the data is nested differently than
      expected. A count given as text does it too.
    fix: >-
      Inspect the value at that line.
    examples:
      - 'main.rb:1:in `<main>'': no implicit conversion of Symbol into Integer (TypeError)'
    near_misses:
      - 'main.rb:1:in `<main>'': closed (RuntimeError)'

  - id: ruby/gem-folder-not-writable
    category: filesystem
    blame: environment
    when:
      runtime: [ruby, other]
      type: FilePermissionError
    cause: >-
      This Ruby's gem folder belongs to the system or to another user.
    fix: >-
      Install with `--user-install`, or use a Ruby of your own from a version manager.
    examples:
      - |
        ERROR:  While executing gem ... (Gem::FilePermissionError)
            You don't have write permissions for the /var/lib/gems/3.1.0 directory.
    near_misses:
      - 'ERROR:  Could not find a valid gem ''shapes'' (>= 0) in any repository'

  - id: ruby/no-gemfile
    category: filesystem
    blame: caller
    when:
      message: 'Could not locate Gemfile'
    cause: >-
      Bundler looks for a Gemfile in the working directory and above it, so the command probably ran outside
      the project.
    fix: Change to the project's folder, or set `BUNDLE_GEMFILE`.
    examples:
      - '/usr/lib/ruby/gems/3.1.0/gems/bundler-2.3.15/lib/bundler.rb:301:in `rescue in root'': Could not locate Gemfile or .bundle/ directory (Bundler::GemfileNotFound)'
    near_misses:
      - 'Bundler::GemNotFound: Could not find rack-2.2.3 in any of the sources'

  - id: ruby/protected-folder
    category: filesystem
    blame: environment
    when:
      message: 'Operation not permitted( @ \w+)? - /usr/bin/|write permissions for the /usr/bin directory'
    cause: macOS protects `/usr/bin` even from root, and its own Ruby installs commands there.
    fix: Use a Ruby of your own, from Homebrew or a version manager.
    examples:
      - |
        ERROR:  While executing gem ... (Errno::EPERM)
            Operation not permitted - /usr/bin/shapes
    near_misses:
      - |
        ERROR:  While executing gem ... (Errno::EPERM)
            Operation not permitted - /srv/shapes

  - id: ruby/yaml-class
    category: data-format
    blame: unknown
    when:
      runtime: [ruby, other]
      message: 'Tried to (load|dump) unspecified class: (?P<class>[\w:]+)'
    cause: >-
      The YAML holds a `{class}`, and safe loading, the default since Psych 4 and in recent Rails, accepts
      only listed classes.
    fix: >-
      If that class is expected, add it to `permitted_classes` (in Rails, `yaml_column_permitted_classes`).
    examples:
      - |
        /usr/lib/ruby/3.1.0/psych/class_loader.rb:99:in `find': Tried to load unspecified class: Date (Psych::DisallowedClass)
        	from /usr/lib/ruby/3.1.0/psych/class_loader.rb:28:in `load'
        	from (eval):2:in `date'
        	from /usr/lib/ruby/3.1.0/psych/scalar_scanner.rb:59:in `tokenize'
        	from /usr/lib/ruby/3.1.0/psych/visitors/to_ruby.rb:65:in `deserialize'
        	from /usr/lib/ruby/3.1.0/psych/visitors/to_ruby.rb:128:in `visit_Psych_Nodes_Scalar'
        	from /usr/lib/ruby/3.1.0/psych/visitors/visitor.rb:30:in `visit'
        	from /usr/lib/ruby/3.1.0/psych/visitors/visitor.rb:6:in `accept'
        	from /usr/lib/ruby/3.1.0/psych/visitors/to_ruby.rb:35:in `accept'
        	from /usr/lib/ruby/3.1.0/psych/visitors/to_ruby.rb:318:in `visit_Psych_Nodes_Document'
        	from /usr/lib/ruby/3.1.0/psych/visitors/visitor.rb:30:in `visit'
    near_misses:
      - |
        /app/main.rb:3:in `run': Tried to load the order (RuntimeError)
        	from /app/main.rb:9:in `<main>'

  - id: ruby/ascii-locale
    category: data-format
    blame: environment
    when:
      runtime: [ruby, other]
      message: 'invalid byte sequence in US-ASCII|on US-ASCII'
    cause: Ruby is reading non-ASCII text as ASCII, usually because no UTF-8 locale is set.
    fix: Run it with `LANG=C.UTF-8`, and with `LC_ALL` unset.
    examples:
      - |
        main.rb:1:in `split': invalid byte sequence in US-ASCII (ArgumentError)
        	from main.rb:1:in `<main>'
    near_misses:
      - |
        /app/main.rb:3:in `run': invalid byte sequence in UTF-8 (ArgumentError)
        	from /app/main.rb:9:in `<main>'

  - id: ruby/mixed-encodings
    category: data-format
    blame: unknown
    when:
      runtime: [ruby, other]
      message: 'invalid byte sequence in UTF-8|incompatible character encodings: |from (ASCII-8BIT|BINARY \(ASCII-8BIT\)) to UTF-8'
    comment: false
    cause: >-
      A string's bytes do not fit the encoding that it is marked with, or binary data was mixed with text.
    fix: >-
      Set the real encoding where the data is read, with `force_encoding` or `encode`; `scrub` replaces bad
      bytes.
    examples:
      - |
        main.rb:1:in `split': invalid byte sequence in UTF-8 (ArgumentError)
        	from main.rb:1:in `<main>'
    near_misses:
      - |
        /app/main.rb:3:in `run': invalid byte sequence in US-ASCII (ArgumentError)
        	from /app/main.rb:9:in `<main>'

  - id: ruby/not-json
    category: data-format
    blame: unknown
    when:
      runtime: ruby
      message: 'unexpected (token at|character:?) ''<(!|html|\?xml)'
    fallback: true
    comment: false
    cause: The text given to the JSON parser is HTML or XML, typically a server's error or login page.
    fix: Check the response's status and body before parsing it.
    examples:
      - '/usr/lib/ruby/3.1.0/json/common.rb:216:in `parse'': 859: unexpected token at ''<html>'' (JSON::ParserError)'
    near_misses:
      - 'main.rb:1:in `parse'': unexpected token at ''{a'' (JSON::ParserError)'

  - id: ruby/yaml-syntax
    category: data-format
    blame: unknown
    when:
      runtime: [ruby, other]
      message: '(mapping values are not allowed|did not find expected|could not find expected|found character that cannot).* at line \d+ column \d+'
    fallback: true
    comment: false
    cause: >-
      The YAML is malformed at or just before that line, usually through uneven indentation, a tab, or an
      unquoted value with a colon in it.
    fix: Indent with spaces, and quote such values.
    examples:
      - |
        main.rb:1:in `parse': (shop.yml): mapping values are not allowed in this context at line 2 column 3 (Psych::SyntaxError)
    near_misses:
      - 'main.rb:1:in `<main>'': Could not find the order (RuntimeError)'
