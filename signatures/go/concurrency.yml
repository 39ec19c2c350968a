# Go: threads, tasks and processes.
format: 1
rules:
  - id: go/concurrent-map
    category: concurrency
    blame: unknown
    when:
      runtime: [go, other]
      message: 'concurrent map (writes|read and map write|iteration and map write)'
    comment: always
    unless:
      frame: '(^|/)cmd/(compile|link|asm|internal|go)\b|/src/cmd/'
    cause: >-
      Several goroutines use one map while at least one writes to it, and Go's maps are not safe for that.
    fix: >-
      Every access needs a lock, reads too. A run of a build made with `-race` shows both sides.
    tried: '\b(rw)?mutex\b[^).]|sync\.Map|-race\b|\brac(e|y)\b|concurrently|thread.?safe|\block(s|ing)\b'
    examples:
      - |
        fatal error: concurrent map writes

        goroutine 1 [running]:
        main.main()
        	/app/main.go:2 +0x71

        goroutine 5 [runnable]:
        main.main.func1()
        	/app/main.go:2 +0x2e
        created by main.main
        	/app/main.go:2 +0x5b
    near_misses:
      - |
        panic: assignment to entry in nil map

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/map-damaged
    category: concurrency
    blame: unknown
    when:
      runtime: go
      message: 'overflow is not nil|evacuation not done|bad map state|unexpected fault|illegal instruction'
      top: '^(runtime\.)?(map(assign|access|iter|delete)|evacuate|hashGrow|growWork|hash_(insert|grow))'
    unless:
      frame: '(^|/)cmd/(compile|link|asm|internal|go)\b|/src/cmd/'
      nearby: 'go version devel|(all|make|run)\.(bash|bat)|build\.golang\.org|go-build-log'
    comment: always
    cause: >-
      The crash is inside Go's code for maps. Most often a map was used by two goroutines while one wrote to
      it; `unsafe`, cgo or a bug in Go can damage one too.
    fix: A run of a build made with `-race` shows both sides of such a race.
    tried: '\s-race\b|`-race|race.detector|\b(no|any|without) (data )?races?\b|no concurrency|bisect|escape analysis|package main|play\.golang|go\.dev/play'
    link: https://go.dev/doc/articles/race_detector
    examples:
      - |
        fatal error: bad map state

        goroutine 9 [running]:
        runtime.evacuate(0x4a1b20, 0xc000074180, 0x3)
        	/usr/local/go/src/runtime/map.go:1190 +0x4a5
    near_misses:
      - |
        panic: bad map state

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/shared-value
    category: concurrency
    blame: unknown
    when:
      runtime: go
      message: 'slice bounds out of range|index out of range'
      top: '^(bufio\.\(\*(Reader|Writer)\)|bytes\.\(\*Buffer\)|math/rand\.\(\*rngSource\))\.'
    cause: >-
      This panic is in a value of the standard library that is not safe for concurrent use. Its state hardly
      ever goes wrong unless two goroutines use it at once, perhaps through a connection or body that holds it.
    fix: A run of a build made with `-race` shows both of them.
    tried: '\s-race\b|`-race|race.detector|\b(no|any|without) (data )?races?\b|concurrent'
    link: https://go.dev/doc/articles/race_detector
    examples:
      - |
        panic: runtime error: slice bounds out of range [4120:4096]

        goroutine 9 [running]:
        bufio.(*Reader).Read(0xc000074180, {0xc000100000, 0x200, 0x200})
        	/usr/local/go/src/bufio/bufio.go:250 +0x33d
    near_misses:
      - |
        panic: runtime error: slice bounds out of range [4120:4096]

        goroutine 9 [running]:
        main.read(0xc000074180)
        	/app/main.go:25 +0x33d

  - id: go/closed-channel
    category: concurrency
    blame: unknown
    when:
      runtime: go
      message: 'send on closed channel|close of closed channel'
    comment: false
    cause: >-
      A channel was closed while other code could still send on it or close it, typically in a race during
      shutdown.
    fix: Let one owner close it, once all senders have finished.
    examples:
      - |
        panic: send on closed channel

        goroutine 1 [running]:
        main.main()
        	/app/main.go:2 +0x45
    near_misses:
      - |
        panic: close of nil channel

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/deadlock
    category: concurrency
    blame: unknown
    when:
      runtime: go
      message: all goroutines are asleep
    comment: false
    cause: >-
      Every goroutine waits for a channel, lock or `WaitGroup` that no running code will release. The state in
      each goroutine's heading says which.
    examples:
      - |
        fatal error: all goroutines are asleep - deadlock!

        goroutine 1 [chan send]:
        main.main()
        	/app/main.go:2 +0x31
    near_misses:
      - |
        panic: send on closed channel

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/wait-group
    category: concurrency
    blame: unknown
    when:
      runtime: go
      message: 'negative WaitGroup counter|WaitGroup (is reused before|misuse)'
    comment: false
    cause: >-
      `Add` and `Done` are out of step: `Done` ran too often, or `Add` ran after the goroutine or the `Wait`
      had started.
    fix: Call `Add` before starting each goroutine, and `Done` exactly once in it.
    examples:
      - |
        panic: sync: negative WaitGroup counter

        goroutine 1 [running]:
        sync.(*WaitGroup).Add(0x45ce80?, 0xc0000061a0?)
        	/usr/lib/go-1.19/src/sync/waitgroup.go:83 +0xda
        sync.(*WaitGroup).Done(...)
        	/usr/lib/go-1.19/src/sync/waitgroup.go:108
        main.main()
        	/app/main.go:3 +0x31
    near_misses:
      - |
        panic: sync: unlock of unlocked mutex

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/data-race
    category: concurrency
    blame: unknown
    when:
      runtime: go
      message: '^DATA RACE'
    comment: false
    cause: The two stacks access the same memory without synchronisation, and at least one writes.
    examples:
      - |
        WARNING: DATA RACE
        Write at 0x00c000012345 by goroutine 7:
          main.main.func1()
              /app/main.go:8 +0x44
    near_misses:
      - |
        panic: closed

        goroutine 1 [running]:
        main.main()
        	/app/main.go:5 +0x1d

  - id: go/coverage-race
    category: concurrency
    blame: environment
    when:
      runtime: go
      message: '^DATA RACE'
      nearby: 'covermode[= ](count|set)'
    cause: In this mode the coverage counters are not synchronised, so the race detector reports them too.
    fix: Use `-covermode=atomic` together with `-race`.
    examples:
      - |
        $ go test -race -covermode=count
        WARNING: DATA RACE
        Write at 0x00c000012345 by goroutine 7:
          main.main.func1()
              /app/main.go:8 +0x44
    near_misses:
      - |
        $ go test -race -covermode=atomic
        WARNING: DATA RACE
        Write at 0x00c000012345 by goroutine 7:
          main.main.func1()
              /app/main.go:8 +0x44

  - id: go/unlocked-twice
    category: concurrency
    blame: unknown
    when:
      runtime: go
      message: 'sync: R?[Uu]nlock of unlocked'
    fallback: true
    comment: false
    cause: >-
      A lock was released twice, as by an explicit `Unlock` and a deferred one, or the struct that holds it
      was copied or replaced in between.
    examples:
      - |
        fatal error: sync: unlock of unlocked mutex

        goroutine 1 [running]:
        main.main()
        	/app/main.go:3 +0x1d
    near_misses:
      - |
        panic: sync: inconsistent state

        goroutine 1 [running]:
        main.main()
        	/app/main.go:3 +0x1d

  - id: go/test-hangs
    category: concurrency
    blame: unknown
    when:
      runtime: go
      message: 'test timed out after \d'
    fallback: true
    comment: false
    cause: The package's tests ran past the limit of `go test`. They are slow, or one of them waits for ever.
    fix: The goroutine dump shows where each is waiting.
    examples:
      - 'panic: test timed out after 10m0s'
    near_misses:
      - 'panic: timed out'
