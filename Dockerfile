FROM python:3.13-slim

COPY pyproject.toml requirements.lock README.md LICENSE /opt/dicehall/
COPY src /opt/dicehall/src
RUN pip install --no-cache-dir --constraint /opt/dicehall/requirements.lock /opt/dicehall \
    && useradd --uid 1000 --home-dir /data dicehall \
    && install --directory --owner dicehall --mode 700 /data

USER dicehall
# Every command then finds the hall in /data/dicehall, and backups are written beside it.
ENV XDG_DATA_HOME=/data
WORKDIR /data
VOLUME /data

HEALTHCHECK --start-period=60s CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8765); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
# It listens on loopback, so run it with `--network host`.
CMD ["dicehall", "--no-browser", "--port", "8765"]
