"""A web server in the background, with one page at one secret path."""

import logging
import secrets
import socket
from collections.abc import Callable
from functools import partial
from threading import Event, Thread
from wsgiref.types import StartResponse, WSGIEnvironment

from waitress import create_server, wasyncore  # type: ignore[import-untyped]

from .live_page import LivePage, security_policy

# Waitress would otherwise log its warnings to the terminal, in the middle of a hand.
logging.getLogger("waitress").addHandler(logging.NullHandler())
logging.getLogger("waitress").propagate = False

_LIMITS = {
    "max_request_header_size": 32_768,
    "max_request_body_size": 1,
    "connection_limit": 100,  # well below macOS's 256 open files, so a game can always be saved
    "channel_timeout": 10,  # seconds of silence before a connection is dropped
    "cleanup_interval": 2,
}


def _reply(
    secret: str, latest: Callable[[], LivePage], request: WSGIEnvironment, start: StartResponse
) -> list[bytes]:
    headers = {
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Security-Policy": security_policy(),
        "Cache-Control": "no-store",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    if not secrets.compare_digest(request["PATH_INFO"].encode(), f"/{secret}".encode()):
        status, body = "404 Not Found", b"There is nothing here. Check the link.\n"
    elif request["REQUEST_METHOD"] not in ("GET", "HEAD"):
        status, body = "405 Method Not Allowed", b"This page can only be read.\n"
        headers["Allow"] = "GET, HEAD"
    else:
        page = latest()
        headers |= {"Content-Type": "text/html; charset=utf-8", "ETag": page.version}
        unchanged = request.get("HTTP_IF_NONE_MATCH") == page.version
        status, body = ("304 Not Modified", b"") if unchanged else ("200 OK", page.html)
    start(status, [*headers.items(), ("Content-Length", str(len(body)))])
    return [] if request["REQUEST_METHOD"] == "HEAD" else [body]


class Server:
    def __init__(self, listener: socket.socket, secret: str, latest: Callable[[], LivePage]):
        self.address, self.port = listener.getsockname()[:2]
        self._sockets: dict[int, object] = {}
        self._waitress = create_server(
            partial(_reply, secret, latest), self._sockets, sockets=[listener], **_LIMITS
        )
        self._closing = Event()
        self._thread = Thread(target=self._serve, daemon=True)
        self._thread.start()

    def _serve(self) -> None:
        """Waitress's own loop can be stopped only by Ctrl-C, so this turns it a step at a time."""
        while not self._closing.is_set():
            wasyncore.loop(timeout=1, map=self._sockets, count=1)

    def close(self) -> None:
        if not self._closing.is_set():
            self._closing.set()
            self._waitress.pull_trigger()
            self._thread.join()
            self._waitress.task_dispatcher.shutdown(timeout=1)
            wasyncore.close_all(self._sockets, ignore_all=True)
