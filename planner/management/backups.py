"""Copies of everything, on disk. Each is whole or not there, and only its owner can read it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.db import connection
from django.utils import timezone

from planner.queries.campaigns.backup import write_backup

UNFINISHED = "unfinished-backup-"


def back_up(target: Path) -> None:
    with _replacing(target) as draft, draft.open("wb") as file:
        write_backup(file)


def copy_sqlite(target: Path) -> None:
    """Its tables may be older than the models, so it is copied as it stands, by SQLite itself."""
    connection.ensure_connection()
    with _replacing(target) as draft, closing(sqlite3.connect(draft)) as copy:
        connection.connection.backup(copy)


def safety_copy(occasion: str, suffix: str) -> Path:
    """A name in the data folder."""
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    return folder / f"before-{occasion}-{timezone.now():%Y%m%d-%H%M%S-%f}{suffix}"


@contextmanager
def _replacing(target: Path) -> Iterator[Path]:
    with TemporaryDirectory(prefix=UNFINISHED, dir=target.parent) as folder:
        draft = Path(folder) / "draft"
        draft.touch(0o600)
        yield draft
        _sync(draft, os.O_RDWR)
        draft.replace(target)
    if os.name == "posix":
        _sync(target.parent, os.O_RDONLY)


def _sync(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
