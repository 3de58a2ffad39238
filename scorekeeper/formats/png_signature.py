"""A mark in each PNG that scorekeeper draws, by which it knows that it may replace the file."""

import os
import zlib
from pathlib import Path

_HEADER_BYTES = 33  # every PNG opens with 8 fixed bytes, and then a header chunk of 25


def _chunk(kind: bytes, data: bytes) -> bytes:
    return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)


# The chunk's name is private, and its last capital tells an editor to drop it on changing the
# picture. So a picture that somebody has drawn on is theirs, and is not replaced.
_SIGNATURE = _chunk(b"skPR", b"scorekeeper")


def signed(png: bytes) -> bytes:
    return png[:_HEADER_BYTES] + _SIGNATURE + png[_HEADER_BYTES:]


def is_signed(path: Path) -> bool:
    if not os.path.isfile(path):  # opening a pipe would wait for ever
        return False
    try:
        with path.open("rb") as stream:
            stream.seek(_HEADER_BYTES)
            return stream.read(len(_SIGNATURE)) == _SIGNATURE
    except OSError:
        return False
