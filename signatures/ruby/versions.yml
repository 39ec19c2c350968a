# Ruby: versions that do not fit together.
format: 1
rules:
  - id: ruby/already-activated
    category: version-mismatch
    blame: environment
    when:
      runtime: [ruby, other]
      message: 'already activated (?P<gem>[a-z][\w-]*?)[- ]\d'
    cause: One version of `{gem}` was loaded before something asked for another.
    fix: Run through `bundle exec`, and align the version in the Gemfile with the one required.
    examples:
      - |
        /app/main.rb:3:in `run': You have already activated rake 13.0.6, but your Gemfile requires rake 12.3.3. (Gem::LoadError)
        	from /app/main.rb:9:in `<main>'
      - '/usr/lib/ruby/vendor_ruby/rubygems/specification.rb:2238:in `check_version_conflict'': can''t activate bundler-2.3.7, already activated bundler-2.3.15 (Gem::LoadError)'
    near_misses:
      - |
        /app/main.rb:3:in `run': the account is already activated (RuntimeError)
        	from /app/main.rb:9:in `<main>'

  - id: ruby/version-conflict
    category: version-mismatch
    blame: environment
    when:
      runtime: [ruby, other]
      message:
        - 'Bundler could not find compatible versions|Could not find compatible versions'
        - 'Unable to activate \S+ because \S+ conflicts with|Unable to resolve dependency: '
    unless:
      message: 'for pod'
    cause: The Gemfile, the lock file and the gems' own requirements leave no common version of a dependency.
    fix: >-
      Update the gems named together with `bundle update`, or loosen the constraint that excludes the others.
    examples:
      - 'Bundler could not find compatible versions for gem "rack":'
      - |
        main.rb:1:in `<main>': Unable to activate shapes-1.0, because sizes-2.0 conflicts with sizes (~> 1.0) (Gem::ConflictError)
    near_misses:
      - |
        /app/main.rb:3:in `run': Could not find the order (RuntimeError)
        	from /app/main.rb:9:in `<main>'

  - id: ruby/ruby-version
    category: version-mismatch
    blame: environment
    when:
      runtime: [ruby, other]
      message: 'Your Ruby version is \S+ but your Gemfile specified|requires [Rr]uby version [<>~]'
    comment: false
    cause: The Ruby in use is not one that the Gemfile or a gem accepts.
    fix: Switch to the version named, with your version manager.
    command: ruby -v
    examples:
      - |
        /app/main.rb:3:in `run': Your Ruby version is 3.1.2, but your Gemfile specified 3.3.0 (Bundler::RubyVersionMismatch)
        	from /app/main.rb:9:in `<main>'
    near_misses:
      - |
        /app/main.rb:3:in `run': Your version is unknown (RuntimeError)
        	from /app/main.rb:9:in `<main>'

  - id: ruby/bundler-version
    category: version-mismatch
    blame: environment
    when:
      runtime: [ruby, other]
      message: 'can''t find gem bundler \(|Could not find ''bundler'' \('
    comment: false
    cause: The lock file asks for a Bundler version that is not installed.
    fix: Install the version under `BUNDLED WITH` in `Gemfile.lock`, with `gem install bundler -v`.
    examples:
      - |
        /app/main.rb:3:in `run': can't find gem bundler (>= 0.a) with executable bundle (Gem::GemNotFoundException)
        	from /app/main.rb:9:in `<main>'
    near_misses:
      - |
        /app/main.rb:3:in `run': can't find gem rake (>= 0.a) with executable rake (Gem::GemNotFoundException)
        	from /app/main.rb:9:in `<main>'

  - id: ruby/removed-method
    category: version-mismatch
    blame: environment
    when:
      runtime: [ruby, other]
      message:
        - 'undefined method [`''](exists\?'' for (class )?(File|Dir)|(un)?taint(ed\?)?'' for|(escape|encode|unescape|decode)'' for (module )?URI)|uninitialized constant (\w+::)*(Fixnum|Bignum)'
        - 'undefined method [`'']new'' for (class )?BigDecimal|undefined method [`'']=~'' for (an instance of|#<|\d|true|false|\[)|undefined method [`'']iterator\?'
    cause: The code uses something that newer Rubies have removed.
    fix: Update the gem that makes the call, or use the Ruby version that it was written for.
    examples:
      - |
        main.rb:1:in `<main>': undefined method `escape' for URI:Module (NoMethodError)

        require "uri"; URI.escape("a b")
                          ^^^^^^^
      - 'main.rb:1:in `<main>'': undefined method `new'' for BigDecimal:Class (NoMethodError)'
    near_misses:
      - |
        /app/main.rb:3:in `run': undefined method `exists?' for an instance of Cart (NoMethodError)
        	from /app/main.rb:9:in `<main>'

  - id: ruby/keyword-arguments
    category: version-mismatch
    blame: unknown
    when:
      runtime: [ruby, other]
      message: 'wrong number of arguments \(given \d+, expected \d+; required keywords?: '
    cause: >-
      A hash or plain value was passed where the method takes keywords. Since Ruby 3, a trailing hash is no
      longer turned into them.
    fix: Pass it with `**`, or update the gem that makes the call.
    examples:
      - |
        main.rb:1:in `area': wrong number of arguments (given 1, expected 0; required keyword: width) (ArgumentError)
        	from main.rb:1:in `<main>'
    near_misses:
      - |
        /app/main.rb:3:in `run': wrong number of arguments (given 1, expected 0) (ArgumentError)
        	from /app/main.rb:9:in `<main>'

  - id: ruby/method-missing-in-other-gem
    category: version-mismatch
    blame: environment
    when:
      runtime: [ruby, other]
      message: 'undefined method [`''](?P<method>[\w?!=\[\]]+)'' for (an instance of |class |module |#<)?(?P<owner>[A-Z]\w+)::'
      library: (?P<user>.+)
    unless:
      message: 'RSpec::|Minitest::'
    differ: [owner, user]
    fallback: true
    cause: >-
      `{user}` calls `{method}` on an object from `{owner}` that has no such method, so their versions may not
      belong together.
    fix: >-
      Check that the installed `{user}` supports this version of `{owner}`.
    tried: '\bbisect|\bregression\b|introduced (by|in)\b'
    command: bundle list
    examples:
      - |
        /usr/lib/ruby/gems/3.1.0/gems/plotting-1.0/lib/plotting.rb:3:in `draw': undefined method `area' for #<Shapes::Circle:0x0001> (NoMethodError)
        	from /app/main.rb:9:in `<main>'
    near_misses:
      - |
        /app/main.rb:3:in `run': undefined method `area' for nil:NilClass (NoMethodError)
        	from /app/main.rb:9:in `<main>'

  - id: ruby/yaml-aliases
    category: version-mismatch
    blame: environment
    when:
      runtime: [ruby, other]
      type: [BadAlias, AliasesNotEnabled]
    cause: >-
      Psych 4, which came with Ruby 3.1, no longer follows YAML aliases in `YAML.load` by default. An alias
      whose anchor is missing or misspelt can give the same error.
    fix: >-
      Update the gem that reads the file, or pass `aliases: true` for a file that you trust.
    examples:
      - |
        /usr/lib/ruby/3.1.0/psych/visitors/to_ruby.rb:430:in `visit_Psych_Nodes_Alias': Unknown alias: x (Psych::BadAlias)
        	from /usr/lib/ruby/3.1.0/psych/visitors/visitor.rb:30:in `visit'
        	from /usr/lib/ruby/3.1.0/psych/visitors/visitor.rb:6:in `accept'
        	from /usr/lib/ruby/3.1.0/psych/visitors/to_ruby.rb:35:in `accept'
        	from /usr/lib/ruby/3.1.0/psych/visitors/to_ruby.rb:345:in `block in revive_hash'
        	from /usr/lib/ruby/3.1.0/psych/visitors/to_ruby.rb:343:in `each'
        	from /usr/lib/ruby/3.1.0/psych/visitors/to_ruby.rb:343:in `each_slice'
        	from /usr/lib/ruby/3.1.0/psych/visitors/to_ruby.rb:343:in `revive_hash'
        	from /usr/lib/ruby/3.1.0/psych/visitors/to_ruby.rb:167:in `visit_Psych_Nodes_Mapping'
        	from /usr/lib/ruby/3.1.0/psych/visitors/visitor.rb:30:in `visit'
        	from /usr/lib/ruby/3.1.0/psych/visitors/visitor.rb:6:in `accept'
    near_misses:
      - |
        /app/main.rb:3:in `run': the alias is taken (RuntimeError)
        	from /app/main.rb:9:in `<main>'

  - id: ruby/adapter-version
    category: version-mismatch
    blame: environment
    when:
      message:
        - 'Error loading the ''\w+'' Active Record adapter.*can''t activate (?P<gem>\w+) \('
        - 'can''t activate (?P<gem>sqlite3|mysql2|pg) \('
    cause: >-
      Each Rails release accepts only a range of `{gem}` versions, and the bundle has one outside it, usually
      a newer one.
    fix: Put the range from the message on that gem's line in the Gemfile, or update Rails.
    examples:
      - 'main.rb:1:in `<main>'': Error loading the ''sqlite3'' Active Record adapter. Missing a gem it depends on? can''t activate sqlite3 (~> 1.4), already activated sqlite3-2.0.0. (LoadError)'
    near_misses:
      - 'main.rb:1:in `<main>'': can''t activate rack (~> 2.2), already activated rack-3.0.0. (Gem::LoadError)'

  - id: ruby/lockfile-platform
    category: version-mismatch
    blame: environment
    when:
      message: 'Your bundle only supports platforms .* but your local platform is (?P<platform>[\w-]+)'
    cause: >-
      `Gemfile.lock` was resolved on another kind of system, and does not list `{platform}`.
    fix: Add that platform with `bundle lock --add-platform`, and commit the lock file.
    tried: '(ran|tried) .*add-platform'
    examples:
      - 'Bundler::ProductionError: Your bundle only supports platforms ["arm64-darwin-22"] but your local platform is x86_64-linux.'
    near_misses:
      - 'Bundler::GemNotFound: Your bundle is locked to rack (2.2.3)'

  - id: ruby/lockfile-frozen
    category: version-mismatch
    blame: environment
    when:
      message: 'You are trying to install in deployment mode after changing|lockfile can''t be updated because (frozen|deployment) mode is set'
    cause: >-
      The Gemfile or a gemspec changed after `Gemfile.lock` was written, and this installation may not update
      the lock file.
    fix: Run `bundle install` on a development machine, and commit `Gemfile.lock`.
    examples:
      - '/usr/lib/ruby/gems/3.1.0/gems/bundler-2.3.15/lib/bundler/definition.rb:398:in `ensure_equivalent_gemfile_and_lockfile'': You are trying to install in deployment mode after changing (Bundler::ProductionError)'
    near_misses:
      - 'Bundler::GemfileNotFound: Could not locate Gemfile'

  - id: ruby/extension-for-other-ruby
    category: version-mismatch
    blame: environment
    when:
      message: 'incompatible library version - |linked to incompatible \S*libruby|libruby\S*: cannot open shared object|Library not loaded: \S*libruby|cannot load such file -- (\w+/)?\d\.\d/\w+'
    cause: A gem's native extension was built for another version of Ruby than the one that is running.
    fix: >-
      Rebuild with `bundle pristine` or `gem pristine --all`. A precompiled gem needs a release that supports
      this Ruby.
    examples:
      - 'main.rb:1:in `require'': incompatible library version - /app/vendor/shapes.so (LoadError)'
    near_misses:
      - 'main.rb:1:in `require'': cannot load such file -- shapes (LoadError)'

  - id: ruby/keywords-unknown
    category: version-mismatch
    blame: unknown
    when:
      type: ArgumentError
      message: 'unknown keywords?: :?(?P<name>\w+)'
      raised_in: [library, project]
    fallback: true
    comment: false
    cause: >-
      The method in the top frame takes no `{name}` in the installed version. The caller may be written for a
      newer or older release of that gem or of Ruby.
    fix: Compare the call with that version's documentation, and update the calling gem.
    examples:
      - |
        /usr/lib/ruby/gems/3.1.0/gems/shapes-1.0.0/lib/shapes.rb:2:in `draw': unknown keyword: :fill (ArgumentError)
        	from main.rb:1:in `<main>'
    near_misses:
      - |
        /usr/lib/ruby/gems/3.1.0/gems/shapes-1.0.0/lib/shapes.rb:2:in `draw': missing keyword: :fill (ArgumentError)
        	from main.rb:1:in `<main>'

  - id: ruby/proc-without-block
    category: version-mismatch
    blame: environment
    when:
      message: 'tried to create Proc object without a block'
    cause: Ruby 3 no longer lets a bare `Proc.new` pick up the method's block, as older gems do.
    fix: Update the gem in the top frame, or take the block with `&block`.
    examples:
      - 'main.rb:1:in `new'': tried to create Proc object without a block (ArgumentError)'
    near_misses:
      - 'main.rb:1:in `wrap'': no block given (yield) (LocalJumpError)'
