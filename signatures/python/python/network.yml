# Python: the network.
format: 1
rules:
  - id: python/port-in-use
    category: network
    blame: environment
    when:
      runtime: python
      type: [OSError, error]
      message:
        - '(?i)address already in use'
        - '\[(?:Errno|WinError) 10048\]'
    comment: false
    cause: Another process is listening on that port, often an earlier run that is still alive.
    fix: Stop that process, or choose another port.
    tried: '(?:another|different|other|changed the) port|\b(?:netstat|lsof)\b'
    examples:
      - 'OSError: [Errno 98] Address already in use'
    near_misses:
      - 'OSError: [Errno 99] Cannot assign requested address'

  - id: python/windows-reserved-port
    category: network
    blame: environment
    when:
      type: [OSError, PermissionError, error]
      message: '\[(?:Errno|WinError) 10013\]'
      nearby: '\.bind\(|attempting to bind'
    advice_from: 'network/port-reserved'
    examples:
      - |
        Traceback (most recent call last):
          File "/app/main.py", line 8, in <module>
            server.bind((host, port))
        OSError: [WinError 10013] An attempt was made to access a socket in a way forbidden by its access permissions
    near_misses:
      - 'OSError: [WinError 10013] An attempt was made to access a socket'

  - id: python/bind-address
    category: network
    blame: environment
    when:
      type: [OSError, error]
      message: '(?i)\[(?:Errno 99|Errno 49|WinError 10049)\]'
      nearby: '\.bind\(|attempting to bind'
    cause: >-
      The server is told to listen on an address that none of this machine's interfaces has, such as a public
      address behind NAT or the host's address inside a container.
    fix: Listen on one of this machine's own addresses, such as `127.0.0.1`.
    examples:
      - |
        Traceback (most recent call last):
          File "/app/main.py", line 8, in <module>
            server.bind((host, port))
        OSError: [Errno 99] Cannot assign requested address
    near_misses:
      - 'OSError: [Errno 99] Cannot assign requested address'

  - id: python/refused
    category: network
    blame: environment
    when:
      message: '\[(?:Errno|WinError) (?:111|61|10061)\]'
    unless:
      message: 'No data available'
    fallback: true
    cause: >-
      Nothing is listening at that address and port. The service is not running, has crashed or is not ready
      yet, or the address is wrong.
    fix: Check the service's own log and its port. Inside a container, `localhost` is the container itself.
    tried: '(?:server|service|daemon) (?:is|was) (?:up|running|started)|(?:crash|di)ed\b'
    examples:
      - 'ConnectionRefusedError: [Errno 111] Connection refused'
    near_misses:
      - 'OSError: [Errno 11] Resource temporarily unavailable'

  - id: python/name-lookup
    category: network
    blame: environment
    when:
      message: '\[(?:Errno|WinError) (?:-[235]|8|1100[14])\] (?:Name or service|Temporary failure in name|No address assoc|nodename nor|getaddrinfo)'
    cause: >-
      The host's name could not be resolved: it is misspelt, or this machine is offline, has no working DNS
      or needs a proxy.
    fix: Check the name, and whether this machine or container can reach it with another tool.
    tried: '\boffline\b|no internet|without internet|air.?gap'
    examples:
      - |
        Traceback (most recent call last):
          File "main.py", line 8, in <module>
        socket.gaierror: [Errno -2] Name or service not known
      - 'URLError: <urlopen error [Errno 11001] getaddrinfo failed>'
    near_misses:
      - 'OSError: [Errno 8] Exec format error'

  - id: python/unreachable
    category: network
    blame: environment
    when:
      message: '\[(?:Errno|WinError) (?:110\] Connection timed|60\] Operation timed|10060\]|101\] Network is|113\] No route)'
    comment: false
    cause: >-
      The host could not be reached, or stopped answering. That usually points to a firewall, a missing proxy
      setting, a blocked site or an unsteady line.
    fix: >-
      Try again, and test the address with another tool from the same machine. If your network needs a proxy,
      set `HTTPS_PROXY` and `HTTP_PROXY`.
    tried: '\boffline\b|no internet|without internet|air.?gap|https?_proxy'
    examples:
      - 'URLError: <urlopen error [Errno 110] Connection timed out>'
    near_misses:
      - 'OSError: [Errno 11] Resource temporarily unavailable'

  - id: python/proxy
    category: network
    blame: environment
    when:
      message: '(?:Cannot|Unable to) connect to proxy|Tunnel connection failed: '
    cause: >-
      The request went to a proxy, which could not be reached or refused it. Python takes the proxy from the
      environment or the system's settings.
    fix: Check `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`.
    examples:
      - 'ProxyError: HTTPSConnectionPool(host=''example.org'', port=443): Max retries exceeded (Caused by ProxyError(''Unable to connect to proxy''))'
    near_misses:
      - 'ValueError: proxy has no scheme'

  - id: python/untrusted-certificate
    category: network
    blame: environment
    when:
      message: CERTIFICATE_VERIFY_FAILED
    unless:
      message: 'has expired|mismatch'
    cause: >-
      Python could not trace the server's certificate to an authority that it trusts. Its store of
      authorities may be missing or old, or a company proxy signs the traffic.
    fix: >-
      Point `SSL_CERT_FILE` (or `REQUESTS_CA_BUNDLE`) to a current bundle with your organisation's authority
      in it. With python.org's macOS installer, run `Install Certificates.command`.
    tried: 'SSL_CERT_FILE|CA_BUNDLE|Install Certificates|cert\w* .{0,40}(?:up.to.date|outdated)|self.signed cert\w* (?:on|for)'
    examples:
      - 'ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: self-signed certificate (_ssl.c:1006)'
    near_misses:
      - 'SSLError: [SSL: BAD_LENGTH] bad length'

  - id: python/expired-certificate
    category: network
    blame: environment
    when:
      message: 'CERTIFICATE_VERIFY_FAILED.*certificate has expired'
    cause: >-
      The server's certificate has expired, or seems to because this machine's clock or its store of
      authorities is out of date.
    fix: >-
      Check the clock and update `certifi` or the system's certificates; if it persists, tell the server's
      owner.
    examples:
      - 'SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: certificate has expired (_ssl.c:1006)'
    near_misses:
      - 'ValueError: the token has expired'

  - id: python/certificate-name
    category: network
    blame: environment
    when:
      message: 'CERTIFICATE_VERIFY_FAILED.*(?:Hostname|IP address) mismatch'
    comment: false
    cause: The server's certificate is for another name than the one in the address.
    fix: Connect by a name that the certificate lists.
    examples:
      - 'ssl.SSLCertVerificationError: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: Hostname mismatch, certificate is not valid for ''other''. (_ssl.c:1006)'
    near_misses:
      - 'ValueError: Hostname mismatch'

  - id: python/tls-to-plain-port
    category: network
    blame: environment
    when:
      message: 'SSL: WRONG_VERSION_NUMBER'
    cause: >-
      The other side did not answer in TLS. Usually `https://` is used for a port or a proxy that speaks
      plain HTTP.
    fix: >-
      Check the scheme and port of the address. If `HTTPS_PROXY` is set, its value usually has to start with
      `http://`, even for HTTPS sites.
    examples:
      - 'ssl.SSLError: [SSL: WRONG_VERSION_NUMBER] wrong version number (_ssl.c:1006)'
    near_misses:
      - 'SSLError: [SSL: BAD_LENGTH] bad length'

  - id: python/rate-limited
    category: network
    blame: environment
    when:
      type: [HTTPError, HTTPStatusError, ClientResponseError]
      message: '429 Client Error|HTTP Error 429|''429 Too Many'
    comment: false
    cause: The server is limiting requests from this address or account, which others may share.
    fix: Wait, then send fewer requests; signing in often raises the limit.
    examples:
      - 'HTTPError: HTTP Error 429: Too Many Requests'
    near_misses:
      - 'HTTPError: HTTP Error 500: Internal Server Error'

  - id: python/credentials-refused
    category: network
    blame: environment
    when:
      type: [HTTPError, HTTPStatusError, ClientResponseError]
      message: '401 Client Error|HTTP Error 401|''401 Unauth'
    fallback: true
    comment: false
    cause: The request had no credentials, or ones that are wrong or have expired.
    fix: Check that this process sees a current token for that server. Please do not post the token here.
    examples:
      - 'HTTPError: 401 Client Error: Unauthorized for url: https://example.org/api'
    near_misses:
      - 'HTTPError: HTTP Error 500: Internal Server Error'

  - id: python/connection-dropped
    category: network
    blame: unknown
    when:
      message: 'Remote end closed connection without response|\[(?:Errno|WinError) (?:104|54|10054)\] (?:Connection reset|An existing)'
    unless:
      frame: multiprocessing
    fallback: true
    comment: false
    cause: >-
      The other side, or a proxy or firewall on the way, dropped the connection. A server that crashed or
      restarted does this too.
    fix: Try again; if the server is yours, read its log from that moment.
    examples:
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.11/http/client.py", line 294, in _read_status
            raise RemoteDisconnected("Remote end closed connection without"
        http.client.RemoteDisconnected: Remote end closed connection without response
    near_misses:
      - 'OSError: [Errno 54] Exchange full'

  - id: python/socket-timeout
    category: network
    blame: unknown
    when:
      type: [timeout, TimeoutError]
      message: '^timed out'
    unless:
      message: '^timed out (?:waiting|after|while)'
    fallback: true
    comment: false
    advice_from: 'network/slow-answer'
    examples:
      - |
        Traceback (most recent call last):
          File "app.py", line 2, in <module>
            a,b=socket.socketpair();a.settimeout(.1);a.recv(1)
        socket.timeout: timed out
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.11/http/client.py", line 286, in _read_status
            line = str(self.fp.readline(_MAXLINE + 1), "iso-8859-1")
          File "/usr/lib/python3.11/socket.py", line 706, in readinto
            return self._sock.recv_into(b)
        TimeoutError: timed out
    near_misses:
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.11/subprocess.py", line 1264, in wait
            return self._wait(timeout=timeout)
          File "/usr/lib/python3.11/subprocess.py", line 2038, in _wait
            raise TimeoutExpired(self.args, timeout)
        subprocess.TimeoutExpired: Command '['sleep', '2']' timed out after 0.09998593399996025 seconds

  - id: python/aiohttp-timeout
    category: network
    blame: unknown
    when:
      type: [TimeoutError, ServerTimeoutError, SocketTimeoutError, ConnectionTimeoutError]
      top: '/aiohttp/(?:helpers|client\w*|streams|connector)\.py'
    fallback: true
    comment: false
    advice_from: 'network/slow-answer'
    examples:
      - |
        Traceback (most recent call last):
          File "/srv/venv/lib/python3.11/site-packages/aiohttp/client_reqrep.py", line 740, in start
            with self._timer:
          File "/srv/venv/lib/python3.11/site-packages/aiohttp/helpers.py", line 759, in __exit__
            raise asyncio.TimeoutError from exc_val
        TimeoutError
    near_misses:
      - |
        Traceback (most recent call last):
          File "/usr/lib/python3.11/asyncio/base_events.py", line 653, in run_until_complete
            return future.result()
          File "/usr/lib/python3.11/asyncio/tasks.py", line 502, in wait_for
            raise exceptions.TimeoutError() from exc
        TimeoutError

  - id: python/raw-socket
    category: network
    blame: environment
    when:
      type: [PermissionError, OSError, error]
      message: '\[Errno 1\] Operation not permitted'
      nearby: 'SOCK_RAW|[AP]F_PACKET'
    cause: Raw sockets need privileges that this process does not have.
    fix: If you trust the program, give it the `CAP_NET_RAW` capability or run it as root.
    examples:
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/app.py", line 4, in <module>
            s=socket.socket(socket.AF_INET,socket.SOCK_RAW,1)
          File "/usr/lib/python3.11/socket.py", line 232, in __init__
            _socket.socket.__init__(self, family, type, proto, fileno)
        PermissionError: [Errno 1] Operation not permitted
    near_misses:
      - |
        Traceback (most recent call last):
          File "/home/ana/shop/app.py", line 1, in <module>
            for i in range(10**6): print(i)
        BrokenPipeError: [Errno 32] Broken pipe
