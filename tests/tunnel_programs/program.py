"""The process behind each stand-in. Its lines have the form of the real program's, other links and all."""

import asyncio
import json
import os
import re
import secrets
import signal
import ssl
import sys
import time
from contextlib import suppress
from itertools import cycle
from pathlib import Path

_INF = "2026-01-01T10:00:00Z INF"
_REGISTERED = f"{_INF} Registered tunnel connection connIndex=0 location=prg01 protocol=quic"
BANNERS = {
    "cloudflared": f"{_INF} Terms of Use (https://www.cloudflare.com/website-terms/)\n"
    f"{_INF} Requesting new quick Tunnel on trycloudflare.com...",
    "ssh": "Welcome to localhost.run!\r\n\r\nFor custom domains go to https://admin.localhost.run/\r\n"
    "https://localhost.run/docs/\r\n\r\nauthenticated as anonymous user\r",
    "tailscale": "",
}
ANNOUNCEMENTS = {
    "cloudflared": f"{_INF} |  https://{{host}}                |\n{_REGISTERED}",
    "ssh": "{host} tunneled with tls termination, https://{host}\r\n"
    "see https://localhost.run/docs/forever-free/\r\n\x1b[7m  \x1b[0m\r",
    "tailscale": "Available on the internet:\n\nhttps://{host}/\n|-- proxy http://127.0.0.1:{port}\n\n"
    "Press Ctrl+C to exit.",
}
APPROVAL = "https://login.tailscale.com/f/funnel?node=n1234CNTRL"
FIXED = "desk.tail1234.ts.net"
_EXPIRED = '2026-01-01T10:00:00Z ERR Register tunnel error error="Unauthorized: Tunnel not found"'


def new_host(name):
    word = secrets.token_hex(7)
    return {"cloudflared": f"quiet-{word}.trycloudflare.com", "ssh": f"{word}.lhr.life"}.get(name, FIXED)


def main(name, folder):
    asyncio.run(_run(name, Path(folder)))


async def _run(name, folder):
    settings = json.loads((folder / "settings.json").read_text())
    told = asyncio.Queue()
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, told.put_nowait, None)
    blips = cycle([f"{_INF} Retrying connection in up to 1s connIndex=0", _REGISTERED])
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR2, lambda: print(next(blips), flush=True))
    if settings["stubborn"]:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    with (folder / "starts.jsonl").open("a") as log:
        start = {"name": name, "pid": os.getpid(), "arguments": sys.argv[1:], "time": time.time()}
        log.write(json.dumps(start) + "\n")
    port = int(re.search(r"(?:127\.0\.0\.1:|funnel )(\d+)", " ".join(sys.argv[1:]))[1])
    output = sys.stderr if name == "cloudflared" else sys.stdout
    print(BANNERS[name], file=output, flush=True)
    if settings["fails"]:
        sys.exit(settings["fails"])
    if settings["held"]:
        if name == "tailscale":
            print(
                f"Funnel is not enabled on your tailnet.\nTo enable, visit:\n\n     {APPROVAL}\n", flush=True
            )
        await told.get()
    host = new_host(name)
    if settings["port"]:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(folder / "certificate.pem")
        await asyncio.start_server(
            lambda *visitor: _relay(*visitor, host, port), "127.0.0.1", settings["port"], ssl=context
        )
    while True:
        print(ANNOUNCEMENTS[name].format(host=host, port=port), file=output, flush=True)
        await told.get()
        host = new_host(name)
        if name == "cloudflared":
            print(_EXPIRED, file=output, flush=True)
            await asyncio.Future()


async def _relay(reader, writer, host, port):
    with suppress(OSError, EOFError):
        head = await reader.readuntil(b"\r\n\r\n")
        if f"\r\nhost: {host}\r\n".encode() in head.lower():
            from_hall, to_hall = await asyncio.open_connection("127.0.0.1", port)
            # One request a connection, so that each has its head checked and added to.
            head = re.sub(rb"(?im)^connection: keep-alive", b"Connection: close", head)
            to_hall.write(head[:-2] + b"X-Forwarded-Proto: https\r\n\r\n")
            await asyncio.gather(_copy(reader, to_hall), _copy(from_hall, writer))
        else:
            writer.write(b"HTTP/1.1 503 No tunnel here\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
    writer.close()


async def _copy(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()
