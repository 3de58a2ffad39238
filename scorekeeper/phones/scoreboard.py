"""One game's page, served at a secret link."""

import secrets
from contextlib import AbstractContextManager
from http import HTTPStatus
from pathlib import Path

from ..core.page import Block
from . import network
from .server import Reply, Request, Server, page_reply, refused
from .watcher import Watcher

# The secret may be typed with a television's remote, so it has no capitals and no look-alikes.
_SECRET_LETTERS, _SECRET_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 10


def _new_secret() -> str:
    return "".join(secrets.choice(_SECRET_LETTERS) for _ in range(_SECRET_LENGTH))


def _is_for(request: Request, secret: str) -> bool:
    """A keyboard may add a capital to a typed link, and a browser a slash."""
    typed = request.path.lower().strip("/")
    return secrets.compare_digest(typed.encode(), secret.encode())


class Scoreboard(AbstractContextManager["Scoreboard"]):
    """Serves a game's page from when it is made until it is closed."""

    def __init__(self, path: Path, host: str | None = None, port: int | None = None) -> None:
        self._watcher = Watcher(path)
        self._secret = _new_secret()
        self.server = Server(self._answer, host, port)

    def invitation(self) -> list[Block]:
        """The link and its QR code, for the networks that this computer is on now."""
        return network.invitation(self.server.address, self.server.port, self._secret)

    @property
    def link(self) -> str:
        return network.links(self.server.address, self.server.port, self._secret)[0]

    def follow(self, path: Path) -> None:
        """Show another game at the same link."""
        self._watcher.follow(path)

    def close(self) -> None:
        self.server.close()

    def __exit__(self, *_: object) -> None:
        self.close()

    def _answer(self, request: Request) -> Reply:
        if not _is_for(request, self._secret):
            return refused(HTTPStatus.NOT_FOUND, "There is nothing here. Check the link.")
        if request.method not in ("GET", "HEAD"):
            return refused(HTTPStatus.METHOD_NOT_ALLOWED, "This page can only be read.")
        return page_reply(request, self._watcher.latest())
