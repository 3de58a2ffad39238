"""One writer at a time."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.errors import SaveError
from .files import label, os_errors_reported, sidecar

if TYPE_CHECKING:
    from filelock import BaseFileLock

_LOCK_SECONDS = 10
_BUSY = "another scorekeeper is still saving it. Try again."
# What shares and unusual drives answer when asked for a lock.
_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL)


def _acquire(lock: "BaseFileLock", if_busy: str) -> "BaseFileLock":
    try:
        lock.acquire(_LOCK_SECONDS)
    except TimeoutError:
        raise SaveError(if_busy) from None
    return lock


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """By the system's lock, which a kill releases, or else by a file that marks the turn."""
    from filelock import FileLock, SoftFileLock

    lock_path, marker = sidecar(path, "lock"), sidecar(path, "turn.lock")
    with os_errors_reported("save in its folder, so nothing was changed"):
        if not lock_path.parent.is_dir():  # filelock would make it
            raise SaveError("there is no such folder. Check the name, or make the folder.")
        try:
            lock = _acquire(FileLock(lock_path, fallback_to_soft=False), _BUSY)
        except OSError as error:
            if error.errno not in _NO_LOCKS:
                raise
            with suppress(OSError):
                lock_path.unlink()
            lock = _acquire(SoftFileLock(marker), f"{_BUSY} If none is, delete {label(marker)}")
    try:
        yield
    finally:
        # Safe while it is held: filelock makes a waiter retry if the file it locked is gone.
        # Windows refuses, and there filelock removes the file itself.
        with suppress(OSError):
            lock_path.unlink()
        with suppress(OSError):  # what was saved stays saved
            lock.release()
