"""A stand-in on loopback for a browser's push service, and for a group chat's webhook."""

import base64
import json
import os
import queue
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from dicehall.web.notifications.web_push import TEST_PORT_VARIABLE


def _text(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


class Inbox:
    """It answers with `status`, and only while `answering` is set."""

    def __init__(self, url):
        self.url, self.status, self.location, self.headers = url, 201, None, None
        self.messages, self.answering = queue.Queue(), threading.Event()
        self.answering.set()

    def read(self, body):
        return json.loads(body)

    def next(self, seconds=30):
        return self.messages.get(timeout=seconds)

    def rest(self):
        return [self.messages.get() for _ in range(self.messages.qsize())]


class Phone(Inbox):
    """Its messages are decrypted: `title`, `body`, `url`, `tag` and `lang`."""

    def __init__(self, url):
        super().__init__(url)
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {"endpoint": url, "keys": {"p256dh": _text(point), "auth": _text(self._auth)}}

    def read(self, body):
        return json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth))

    def install(self, context):
        """A Playwright context's pages subscribe here, and never with the browser's own service."""
        context.add_init_script(f"""
            Object.defineProperty(Notification, "permission", {{ get: () => "granted" }});
            Notification.requestPermission = async () => "granted";
            PushManager.prototype.subscribe = async () => ({json.dumps(self.subscription)});
        """)


class PushService:
    """A hall accepts its endpoints if it is started with `environment` among its variables."""

    def __enter__(self):
        inboxes = self._inboxes = {}

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                inbox = inboxes[self.path]
                status, inbox.headers = inbox.status, self.headers
                inbox.messages.put(inbox.read(self.rfile.read(int(self.headers["content-length"]))))
                inbox.answering.wait()
                self.send_response(status)
                if inbox.location:
                    self.send_header("location", inbox.location)
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.environment = {TEST_PORT_VARIABLE: str(self._server.server_port)}
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        for inbox in self._inboxes.values():
            inbox.answering.set()
        self._server.shutdown()
        self._server.server_close()

    def phone(self):
        return self._add(Phone, "http")

    def chat(self):
        """Its `url` is an Apprise address, and each message's text is under `message`."""
        (chat := self._add(Inbox, "json")).status = 200
        return chat

    def _add(self, kind, scheme):
        path = f"/secret-{len(self._inboxes)}"
        self._inboxes[path] = kind(f"{scheme}://127.0.0.1:{self._server.server_port}{path}")
        return self._inboxes[path]
