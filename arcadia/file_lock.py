from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.files import locks


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """One process at a time. The file is only a lock, since Windows lets nobody else read a file that is locked."""
    with path.open("ab") as file:
        locks.lock(file, locks.LOCK_EX)
        yield
