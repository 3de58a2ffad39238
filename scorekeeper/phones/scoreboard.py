"""A web server in the background, with one game's page at one secret path."""

import logging
import secrets
from contextlib import AbstractContextManager
from pathlib import Path
from threading import Event, Thread
from wsgiref.types import StartResponse, WSGIEnvironment

from waitress import create_server, wasyncore  # type: ignore[import-untyped]

from ..core.page import Block
from . import network
from .live_page import security_policy
from .watcher import Watcher

# Waitress would otherwise log its warnings to the terminal, in the middle of a hand.
logging.getLogger("waitress").addHandler(logging.NullHandler())
logging.getLogger("waitress").propagate = False

# The secret may be typed with a television's remote, so it has no capitals and no look-alikes.
_SECRET_LETTERS, _SECRET_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 10
_LIMITS = {
    "max_request_header_size": 32_768,
    "max_request_body_size": 1,
    "connection_limit": 100,  # well below macOS's 256 open files, so a game can always be saved
    "channel_timeout": 10,  # seconds of silence before a connection is dropped
    "cleanup_interval": 2,
}


class Scoreboard(AbstractContextManager["Scoreboard"]):
    """Serves a game's page from when it is made until it is closed."""

    def __init__(self, path: Path, host: str | None = None, port: int | None = None) -> None:
        self._watcher = Watcher(path)
        self._secret = "".join(secrets.choice(_SECRET_LETTERS) for _ in range(_SECRET_LENGTH))
        listener = network.listening_socket(host or network.EVERYWHERE, port)
        self._address, self._port = listener.getsockname()[:2]
        self._sockets: dict[int, object] = {}
        self._waitress = create_server(self._reply, self._sockets, sockets=[listener], **_LIMITS)
        self._closing = Event()
        self._thread = Thread(target=self._serve, daemon=True)
        self._thread.start()

    def invitation(self) -> list[Block]:
        """The link and its QR code, for the networks that this computer is on now."""
        return network.invitation(self._address, self._port, self._secret)

    @property
    def link(self) -> str:
        return network.links(self._address, self._port, self._secret)[0]

    def follow(self, path: Path) -> None:
        """Show another game at the same link."""
        self._watcher.follow(path)

    def close(self) -> None:
        if not self._closing.is_set():
            self._closing.set()
            self._waitress.pull_trigger()
            self._thread.join()
            self._waitress.task_dispatcher.shutdown(timeout=1)
            wasyncore.close_all(self._sockets, ignore_all=True)

    def __exit__(self, *_: object) -> None:
        self.close()

    def _serve(self) -> None:
        """Waitress's own loop can be stopped only by Ctrl-C, so this turns it a step at a time."""
        while not self._closing.is_set():
            wasyncore.loop(timeout=1, map=self._sockets, count=1)

    def _reply(self, request: WSGIEnvironment, start: StartResponse) -> list[bytes]:
        headers = {
            "Allow": "GET, HEAD",
            "Cache-Control": "no-store",
            "Content-Security-Policy": security_policy(),
            "Content-Type": "text/html; charset=utf-8",
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
        }
        if not secrets.compare_digest(request["PATH_INFO"].encode(), f"/{self._secret}".encode()):
            status, body = "404 Not Found", b"There is nothing here. Check the link.\n"
        elif request["REQUEST_METHOD"] not in ("GET", "HEAD"):
            status, body = "405 Method Not Allowed", b"This page can only be read.\n"
        else:
            html, headers["ETag"] = self._watcher.latest()
            unchanged = request.get("HTTP_IF_NONE_MATCH") == headers["ETag"]
            status, body = ("304 Not Modified", b"") if unchanged else ("200 OK", html)
        start(status, [*headers.items(), ("Content-Length", str(len(body)))])
        return [] if request["REQUEST_METHOD"] == "HEAD" else [body]
