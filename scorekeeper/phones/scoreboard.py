"""What a front end holds while the score is shared: the server, and the way to its page."""

import secrets
from pathlib import Path
from typing import Self

import segno

from ..reports.page import Block, Paragraph, QrCode, quiet, strong
from . import network
from .server import Server
from .watcher import Watcher

# The secret may be typed with a television's remote, so it has no capitals and no look-alikes.
_SECRET_LETTERS, _SECRET_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 10
_QR_MARGIN = 2  # squares: with more, the code and its link would not fit in 24 rows


class Scoreboard:
    """Serves a game's page in the background, from when it is made until it is closed."""

    def __init__(self, path: Path, host: str | None = None, port: int | None = None) -> None:
        self._host, self._port = host, port
        self._secret = "".join(secrets.choice(_SECRET_LETTERS) for _ in range(_SECRET_LENGTH))
        self._watcher = Watcher(path)
        self._server = self._serve()

    def _serve(self) -> Server:
        listener = network.listening_socket(self._host or network.default_host(), self._port)
        return Server(listener, self._secret, self._watcher.latest)

    def follow(self, path: Path) -> None:
        """Show another game at the same link."""
        self._watcher.follow(path)

    def close(self) -> None:
        self._server.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def links(self) -> list[str]:
        """One for each address, the likeliest first."""
        hosts = network.reached_at(self._server.address)
        return [f"http://{host}:{self._server.port}/{self._secret}" for host in hosts]

    @property
    def link(self) -> str:
        return self.links[0]

    def invitation(self) -> list[Block]:
        """The link and its QR code, for the networks that this computer is on now."""
        if not self._host and network.default_host() != self._server.address:
            self._server.close()
            self._server = self._serve()
        if self._host or network.addresses():
            return invitation_to(*self.links)
        return [
            strong("There is no network, so only this computer can open the link."),
            Paragraph(self.link),
            Paragraph("For phones, join a Wi-Fi network or a hotspot, and ask again."),
        ]


def invitation_to(link: str, *others: str) -> list[Block]:
    alone = link.startswith(("http://127.", "http://[::1]"))
    page: list[Block] = [
        strong(
            "Only this computer can open this link." if alone else "Scan this, on the same Wi-Fi."
        ),
        QrCode(link, [list(row) for row in segno.make_qr(link).matrix_iter(border=_QR_MARGIN)]),
    ]
    if others:
        page += [quiet("If it does not open, try:"), *map(Paragraph, others)]
    return page
