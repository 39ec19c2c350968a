FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/tracetriage \
    && /opt/tracetriage/bin/pip install --no-cache-dir --constraint constraints.txt '.[ocr]'
# The first run writes the caches of rules and patterns, which the image's user could not.
RUN printf '%s\n' \
    '{"body": "Traceback (most recent call last):\n  File \"a.py\", line 1, in f\nValueError: x"}' \
    '{"title": "Error", "body": "I get this error:\n```\ncannot open the till\n```"}' \
    | /opt/tracetriage/bin/tracetriage analyze --jsonl - >/dev/null

# The pinned wheels, headless OpenCV included, need no library that this image lacks.
FROM python:3.11-slim-bookworm
RUN apt-get update \
    && apt-get install --yes --no-install-recommends git \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /data --shell /usr/sbin/nologin tracetriage \
    && install -d -o tracetriage -g tracetriage -m 700 /data /clones
COPY --from=build /opt/tracetriage /opt/tracetriage
ENV PATH=/opt/tracetriage/bin:$PATH
USER 10001:10001

# The SQLite database and the stored credentials are in the working directory.
WORKDIR /data
VOLUME /data

# Copies of the repositories' code. They are a cache, and need no backup.
ENV TRACETRIAGE_CLONES_DIR=/clones
VOLUME /clones

EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["tracetriage"]
CMD ["serve", "--host", "0.0.0.0"]
