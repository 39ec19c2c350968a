# Networks: sockets, names and connections.
format: 1
rules:
  - id: network/port-privileged
    category: network
    blame: environment
    when:
      message: '(?i)listen (tcp[46]?|udp) \S*:(53|80|443): bind: permission denied|listen EACCES:? (permission denied )?\S*:(80|443)\b|bind\(\) to \S+:(80|443) failed \(13'
    cause: Ports below 1024 are reserved for privileged processes.
    fix: Listen on a higher port, or grant the program `CAP_NET_BIND_SERVICE` on Linux.
    tried: 'setcap|NET_BIND_SERVICE'
    examples:
      - 'Error: listen tcp :80: bind: permission denied'
    near_misses:
      - 'Error: listen tcp :80: bind: address already in use'

  - id: network/port-reserved
    category: network
    blame: environment
    when:
      message: '(?i)access a socket in a way forbidden by its access permissions'
      nearby: '(?i)bind|listen'
    unless:
      runtime: python
    cause: >-
      On Windows, this usually means that the port is held exclusively or lies in a range reserved by Hyper-V
      or WSL.
    fix: >-
      Choose another port; `netsh interface ipv4 show excludedportrange protocol=tcp` lists the reserved ones.
    tried: 'excludedportrange|winnat'
    examples:
      - 'Error: listen tcp 127.0.0.1:50000: bind: An attempt was made to access a socket in a way forbidden by its access permissions.'
    near_misses:
      - 'Error: dial tcp 192.0.2.1:443: connectex: An attempt was made to access a socket in a way forbidden by its access permissions.'

  - id: network/address-not-local
    category: network
    blame: environment
    when:
      message: '(?i)\bbind\b.*(cannot|can.t) assign requested address|listen EADDRNOTAVAIL|bind: The requested address is not valid'
    fallback: true
    comment: false
    cause: >-
      The program tries to listen on an address that this machine or container does not have, such as a
      router's public address, or IPv6 where that is off.
    fix: Listen on the address of a local interface; `ip address` lists them.
    examples:
      - 'Error: listen tcp 192.0.2.1:8080: bind: cannot assign requested address'
    near_misses:
      - 'Error: dial tcp 192.0.2.1:80: connect: cannot assign requested address'

  - id: network/port-in-use
    category: network
    blame: unknown
    when:
      message: '(?i)address already in use|EADDRINUSE|Only one usage of each socket address|port is already allocated|Port \d+ (is|was) already in use'
    unless:
      runtime: python
      nearby: '(?i)torch|nccl|--- FAIL'
    fallback: true
    comment: false
    cause: >-
      Something still holds this port: another service, an earlier instance of the program, or one of its own
      child processes.
    fix: Stop that process or choose another port; `lsof -i :PORT` or `netstat -ano` shows which it is.
    tried: '\b(lsof|netstat|fuser|zombie|SO_REUSE\w+)\b|(another|different|other) port|chang\w+ the port|(still|it''s|already) (running|bound)|(start|run)\w* (something|two|a second|another)'
    examples:
      - 'Error: listen EADDRINUSE: address already in use :::3000'
    near_misses:
      - 'Error: connect ECONNREFUSED 127.0.0.1:3000'

  - id: network/refused
    category: network
    blame: environment
    when:
      message: '(?i)connection refused|ECONNREFUSED|actively refused it|ERR_CONNECTION_REFUSED|积极拒绝|拒绝连接'
    unless:
      message: '\[(Errno|WinError) (111|61|10061)\]|proxyconnect|tunneling socket'
    fallback: true
    comment: false
    cause: >-
      Nothing accepts connections at that address: the service is not running yet, has stopped, or listens
      elsewhere.
    fix: Check that it is up and on that address. In a container, `localhost` is the container itself.
    examples:
      - 'Error: connect ECONNREFUSED 127.0.0.1:3000'
    near_misses:
      - 'Error: listen EADDRINUSE: address already in use :::3000'

  - id: network/service-down
    category: network
    blame: environment
    when:
      message:
        - '(?i)(ECONNREFUSED |dial tcp |connecti\w+ to (Redis (on|at) )?)(127\.0\.0\.1|localhost|\[::1\]):(?P<port>\d+)'
        - '(?i)"(localhost|127\.0\.0\.1)".{0,20} port (?P<port>\d+) failed'
      nearby: '(?i)refused'
    unless:
      runtime: python
    lookup:
      service:
        key: port
        table:
          '3306': MySQL
          '5432': PostgreSQL
          '5672': RabbitMQ
          '6379': Redis
          '9092': Kafka
          '9200': Elasticsearch
          '11211': Memcached
          '11434': Ollama
          '27017': MongoDB
    cause: >-
      Nothing listens on local port `{port}`, where `{service}` normally does. It is not running, or runs in
      another container, which `localhost` does not reach.
    fix: Start it, or set the host to where it runs; in Docker Compose, that is the service's name.
    tried: '\bis (up and )?running\b[^?]*$'
    examples:
      - 'Error: connect ECONNREFUSED 127.0.0.1:5432'
      - 'Error: dial tcp 127.0.0.1:6379: connect: connection refused'
    near_misses:
      - 'Error: connect ECONNREFUSED 127.0.0.1:3000'

  - id: network/localhost-ipv6
    category: network
    blame: environment
    when:
      message: 'ECONNREFUSED ::1:\d+'
    unless:
      message: '127\.0\.0\.1'
    cause: >-
      `localhost` resolved to the IPv6 address, which Node 17 and later may try first, and nothing listens
      there.
    fix: If the service is running, connect to `127.0.0.1` instead.
    tried: 'ipv4first|autoSelectFamily|IPv6'
    examples:
      - 'Error: connect ECONNREFUSED ::1:5432'
    near_misses:
      - 'Error: connect ECONNREFUSED 127.0.0.1:5432'

  - id: network/name-lookup
    category: network
    blame: environment
    when:
      message: '(?i)getaddrinfo:? (ENOTFOUND|EAI_AGAIN|failed)|no such host\b|(could not|couldn''t|unable to) resolve host|Name or service not known|Temporary failure in name resolution|nodename nor servname|Failed host lookup|unknown node or service|No address associated with hostname|ERR_NAME_NOT_RESOLVED|failed to lookup address|dial tcp: lookup |remote name could not be resolved|DNS resolution failed'
    unless:
      message: '\[(Errno|WinError) -?\d+\]'
      nearby: 'sudo: unable to resolve'
    fallback: true
    comment: false
    cause: >-
      The host name did not resolve. It is mistyped or holds more than a name, or DNS is not reachable from
      here.
    fix: Check the name, and the DNS and proxy settings of this machine or container.
    examples:
      - 'Error: getaddrinfo ENOTFOUND api.example.org'
    near_misses:
      - 'Error: no such hosted zone was found'
      - 'Error: connect ECONNREFUSED 127.0.0.1:5432'

  - id: network/unreachable
    category: network
    blame: environment
    when:
      message: '(?i)connect ETIMEDOUT|dial tcp \S+ (i/o timeout|connect: (connection|operation) timed out)|no route to host|network is unreachable|connect(ion)? timed out|connect time.?out|Failed to connect to .*timed out|E(HOST|NET)UNREACH|connected party did not properly respond|ERR_CONNECTION_TIMED_OUT|host is (down|unreachable)'
    unless:
      message: '\[(Errno|WinError) -?\d+\]'
    fallback: true
    comment: false
    cause: >-
      No connection to the host could be made at all, which points to a wrong address, a firewall or a missing
      route or proxy.
    fix: Test the address and port from the same machine, and set the proxy if the network needs one.
    examples:
      - 'Error: connect ETIMEDOUT 192.0.2.1:443'
    near_misses:
      - 'Error: the query timed out after 30 s'

  - id: network/reset
    category: network
    blame: unknown
    when:
      message:
        - '(?i)\bECONNRESET|socket hang up|connection (was )?reset by peer|forcibly closed by the remote host|Connection was reset|ERR_CONNECTION_(RESET|CLOSED)|Empty reply from server|(write|read) tcp \S+ .*broken pipe|(Get|Post|Put|Head) \\?"?https?://\S+ (unexpected )?EOF|server sent GOAWAY|connection closed before message completed|other side closed|connection was aborted by the software'
        - 'unexpected end of stream on |^Server disconnected|transport is closing|error reading from server: EOF'
    unless:
      message: '\[(Errno|WinError) -?\d+\]'
      runtime: jvm
    fallback: true
    comment: false
    cause: >-
      The other end, or a proxy in between, closed the connection abruptly, as on an idle time-out or a
      restart.
    fix: Look in that side's log for the same moment, and retry requests that are safe to repeat.
    examples:
      - 'Error: read ECONNRESET'
      - 'Error: read tcp 192.0.2.1:5000->192.0.2.2:443: read: connection reset by peer'
    near_misses:
      - 'Error: connect ECONNREFUSED 127.0.0.1:5432'

  - id: network/slow-answer
    category: network
    blame: unknown
    when:
      message:
        - '(?i)read timed out|response timeout for|timeout awaiting response headers|Headers Timeout Error|Operation timed out after \d+ milli|Operation too slow|read operation timed out|handshake operation timed out|TLS handshake timeout|Client\.Timeout exceeded|timeout of \d+ms exceeded$|ESOCKETTIMEDOUT|cURL error 28|Net::(?:Read|Open)Timeout|read tcp \S+ i/o timeout|Connection to \S+ timed out|HttpClient\.Timeout of'
        - 'urlopen error timed out|request canceled while waiting for connection'
    fallback: true
    comment: false
    cause: >-
      The other side did not answer within the time limit: it is slow or overloaded, or a proxy or firewall
      holds up the traffic.
    fix: >-
      Try the same request with another tool from this machine, and raise the time-out if it is merely slow.
    examples:
      - 'requests.exceptions.ReadTimeout: HTTPSConnectionPool(host=''example.com'', port=443): Read timed out. (read timeout=10)'
    near_misses:
      - 'TimeoutError: the lock was not released'

  - id: network/transfer-cut-short
    category: network
    blame: unknown
    when:
      message: 'IncompleteRead\(|retrieval incomplete: got only|Premature end of Content-Length|peer closed connection without sending complete|transfer closed with \d+ bytes'
    fallback: true
    comment: false
    cause: >-
      The connection ended before the whole answer had arrived, as happens on an unsteady link or through a
      proxy.
    fix: >-
      Try again, and delete any partial download first.
    examples:
      - |
        Traceback (most recent call last):
          File "main.py", line 8, in <module>
            data = response.read()
        http.client.IncompleteRead: IncompleteRead(100 bytes read, 900 more expected)
    near_misses:
      - 'EOFError: Ran out of input'

  - id: network/bind-denied
    category: network
    blame: environment
    when:
      message: '(?i)\bbind\b[^/]{0,40}permission denied|listen EACCES'
    unless:
      message: 'listen unix'
    fallback: true
    comment: false
    cause: >-
      The system does not let this process listen there. The port is below 1024 or reserved, or a sandbox or
      security policy forbids it.
    fix: Try a port above 1024, and check the policy that the process runs under.
    examples:
      - 'Error: listen tcp :8080: bind: permission denied'
    near_misses:
      - 'Error: listen tcp :8080: bind: invalid argument'

  - id: network/no-connection
    category: network
    blame: environment
    when:
      message:
        - '(?i)(?:couldn''t|could not|cannot|can''t|unable to|failed to) (?:connect|establish (?:a )?connection) to [^:]{0,30}:? ?[''"(]?(?:\w+://)?[\w.-]+(?::| port )\d{2,5}\b'
        - '(?i)Couldn''t connect to server|Unable to connect to the remote server|failed to connect to all addresses|All connection attempts failed'
    unless:
      message: '(?i)refused|timed out|resolve|proxy|certificate|SSL|Errno'
    fallback: true
    comment: false
    cause: >-
      The client got no working connection to that address. The service is not running or not ready, listens
      on another address or port, or a firewall is in the way.
    fix: Check from the same machine that the port is open, and read the service's own log.
    examples:
      - 'Error: could not connect to db.example.org:5000'
    near_misses:
      - 'Error: could not connect to the signal'

  - id: network/no-ipv6
    category: network
    blame: environment
    when:
      message: '(?i)address family not supported|EAFNOSUPPORT'
    fallback: true
    cause: >-
      The program opens an IPv6 socket, and IPv6 is most likely turned off on this machine or in its
      container.
    fix: Set it to use an IPv4 address, such as `127.0.0.1` in place of `::1`.
    tried: 'IPv6'
    examples:
      - 'Error: listen tcp [::1]:8080: socket: address family not supported by protocol'
    near_misses:
      - 'Error: listen tcp [::1]:8080: socket: invalid argument'

  - id: network/other-protocol
    category: network
    blame: unknown
    when:
      message: '(?i)malformed HTTP (?:response|status code)|Parse Error: Expected HTTP/|got a bad status line|Received HTTP/0\.9 when not allowed|Client sent an HTTP request to an HTTPS server|plain HTTP request was sent to HTTPS port'
    fallback: true
    comment: false
    cause: >-
      The two sides do not speak the same protocol. Usually the port expects TLS or gRPC and got plain HTTP,
      or belongs to another service.
    fix: Check the scheme and the port.
    examples:
      - 'curl: (1) Received HTTP/0.9 when not allowed'
    near_misses:
      - 'Error: malformed JSON response'

  - id: network/socket-file-missing
    category: network
    blame: environment
    when:
      message: 'dial unix \S+ connect: no such file|connect ENOENT \S+'
    fallback: true
    comment: false
    cause: >-
      The service's socket file is not there: it is not running, keeps the socket elsewhere, or the socket is
      not mounted into this container.
    fix: Start the service, and compare the path with the one in its settings.
    examples:
      - 'Error: dial unix /run/app.sock: connect: no such file or directory'
    near_misses:
      - 'Error: dial unix /run/app.sock: connect: invalid argument'

  - id: network/closed-here
    category: network
    blame: unknown
    when:
      message: 'use of closed network connection'
    fallback: true
    comment: false
    cause: >-
      This program closed the connection itself while another goroutine was still using it, usually after a
      time-out, an earlier error or during shutdown.
    fix: Look for the error that came just before.
    examples:
      - 'Error: write tcp 192.0.2.1:5000->192.0.2.2:443: use of closed network connection'
    near_misses:
      - 'Error: write tcp 192.0.2.1:5000: invalid argument'

  - id: network/not-pem
    category: data-format
    blame: environment
    when:
      message: 'failed to find any PEM data|PEM routines.*no start line|PEM_read_bio:no start line'
    fallback: true
    cause: >-
      What was given as a certificate or key is not PEM text. It is empty, in a binary format, a path in place
      of the contents, or has lost its line breaks.
    fix: Check that it begins with a `-----BEGIN` line of the right kind.
    examples:
      - 'tls: failed to find any PEM data in certificate input'
    near_misses:
      - 'Error: tls: internal error'

  - id: network/address-form
    category: invalid-argument
    blame: unknown
    when:
      message: 'missing port in address|too many colons in address'
    fallback: true
    comment: false
    cause: The address must be `host:port`, with no scheme, and with brackets around an IPv6 host.
    examples:
      - 'Error: listen tcp: address 8080: missing port in address'
    near_misses:
      - 'Error: listen tcp: address 99999: invalid port'

  - id: network/header-value
    category: invalid-argument
    blame: unknown
    when:
      message: 'invalid header field value|Invalid character in header content|is not a legal HTTP header value'
    fallback: true
    comment: false
    cause: >-
      A header's value has a character that HTTP forbids, most often a line break at the end of a token read
      from a file or secret.
    fix: Trim the value, and encode any other special characters.
    examples:
      - 'Error: net/http: invalid header field value for "Authorization"'
    near_misses:
      - 'Error: net/http: request canceled'

  - id: network/ssh-no-connection
    category: network
    blame: environment
    when:
      message: 'ssh: connect to host \S+ port \d+: |Could not read from remote repository'
      nearby: 'ssh: connect to host \S+ port \d+: '
    cause: >-
      SSH could not reach the server, so keys and access rights have played no part yet. The host or port is
      wrong, the server is down, or the network blocks SSH.
    fix: Test with `ssh -v`. For Git, an HTTPS URL usually gets through where port 22 does not.
    examples:
      - |
        ssh: connect to host example.org port 22: Connection timed out
        fatal: Could not read from remote repository.
      - 'ssh: connect to host example.org port 22: Connection refused'
    near_misses:
      - 'fatal: Could not read from remote repository.'

  - id: network/ssh-host-name
    category: network
    blame: environment
    when:
      message: 'ssh: Could not resolve hostname|Could not read from remote repository'
      nearby: 'ssh: Could not resolve hostname'
    unless:
      nearby: 'Could not resolve hostname localhost\b'
    cause: >-
      SSH cannot look up that host. DNS is failing, the name is an alias from another user's SSH settings, or
      a path or URL with a colon was taken for a host.
    fix: Check the name that the message shows.
    examples:
      - |
        ssh: Could not resolve hostname shapes: Name or service not known
        fatal: Could not read from remote repository.
    near_misses:
      - 'fatal: Could not read from remote repository.'
      - |
        ssh: Could not resolve hostname localhost: Temporary failure in name resolution
        fatal: Could not read from remote repository.

  - id: network/ssh-dropped
    category: network
    blame: environment
    when:
      message: '(kex|ssh)_exchange_identification: |Could not read from remote repository'
      nearby: '(kex|ssh)_exchange_identification: '
    cause: >-
      The connection was dropped before SSH's greeting. A proxy, VPN or firewall cut it, or the server is
      still starting or limits new connections.
    fix: Try again, and from another network.
    examples:
      - |
        kex_exchange_identification: Connection closed by remote host
        fatal: Could not read from remote repository.
    near_misses:
      - 'fatal: Could not read from remote repository.'
