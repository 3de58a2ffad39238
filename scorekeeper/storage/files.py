"""Reading a file within the size limit, and replacing one all at once."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from ..core.errors import Remedy, SaveError, ScorekeeperError, within
from ..core.limits import FILE_BYTES
from ..core.words import shorten

_LOCK_SECONDS = 10


def label(path: Path) -> str:
    return shorten(str(path), 200)


@contextmanager
def _reported(doing: str, kind: type[ScorekeeperError] = SaveError) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise kind(f"could not {doing}: {(error.strerror or str(error)).lower()}.") from error


def check_size(data: bytes) -> bytes:
    if len(data) > FILE_BYTES:
        raise ScorekeeperError(
            f"it is over {FILE_BYTES // 10**6} MB, the most that a game or record may be."
        )
    return data


def read_stream(stream: BinaryIO) -> bytes:
    return check_size(stream.read(FILE_BYTES + 1))


def read_bytes(path: Path, if_missing: Remedy | None = None) -> bytes:
    with _reported("read it", ScorekeeperError):
        if not path.exists():
            raise ScorekeeperError("there is no such file. Check the name.", remedy=if_missing)
        if path.is_dir():
            raise ScorekeeperError("this is a folder. Name a file in it.")
        with path.open("rb") as stream:
            return read_stream(stream)


def decode(data: bytes) -> str:
    with suppress(UnicodeDecodeError):
        if b"\0" not in data:
            return data.decode("utf-8-sig")
    raise ScorekeeperError("this is not UTF-8 text. If it is the right file, save it as UTF-8.")


def read_text(path: Path) -> str:
    with within(label(path)):
        return decode(read_bytes(path))


def sidecar(path: Path, ending: str) -> Path:
    """A hidden file beside the real one, so that every link to a game shares it."""
    real = Path(os.path.realpath(path))
    return real.parent / f".{real.name}.{ending}"


def check_writable(path: Path) -> None:
    """Replacing a file would get round its being read-only."""
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise SaveError("it is read-only, so nothing was saved. Make it writable, or use a copy.")


def replace_file(path: Path, data: bytes, like: Path | None = None) -> None:
    """Whatever happens, `path` holds the old bytes or the new, with the permissions of `like`."""
    real, temporary = Path(os.path.realpath(path)), sidecar(path, f"{os.urandom(4).hex()}.tmp")
    with _reported("save, so nothing was changed"):
        try:
            with temporary.open("xb") as stream:
                with suppress(FileNotFoundError):
                    temporary.chmod(stat.S_IMODE((like or real).stat().st_mode))
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            temporary.replace(real)
        finally:
            temporary.unlink(missing_ok=True)
    # Makes the rename itself survive a power cut, where the system can flush a folder.
    with suppress(OSError):
        folder = os.open(real.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout

    lock_path = sidecar(path, "lock")
    lock = FileLock(lock_path, timeout=_LOCK_SECONDS)
    with _reported("save in its folder, so nothing was changed"):
        if not lock_path.parent.is_dir():  # filelock would make it
            raise ScorekeeperError("there is no such folder. Check the name, or make the folder.")
        try:
            lock.acquire()
        except Timeout:
            raise SaveError("another scorekeeper is still saving it. Try again.") from None
    try:
        yield
    finally:
        # Safe while it is held: filelock makes a waiter retry if the file it locked is gone.
        with suppress(OSError):
            lock_path.unlink()
        lock.release()
