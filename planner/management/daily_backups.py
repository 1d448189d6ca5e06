"""The backups that `serve` makes of SQLite by itself."""

import logging
import shutil
import time
from pathlib import Path
from threading import Thread
from zipfile import BadZipFile, ZipFile

from django.conf import settings
from django.db import connection
from django.utils import timezone

from arcadia.file_lock import locked
from planner.management.backups import UNFINISHED, back_up
from planner.models import User

KEPT = 5
SPARE_BYTES = 500 * 1024 * 1024
_LOOK_EVERY = 60 * 60
_log = logging.getLogger(__name__)


def start() -> None:
    if connection.vendor == "sqlite":
        Thread(target=_keep_backing_up, daemon=True).start()


def back_up_for_today() -> None:
    # A database that has been emptied must not push out the backups of a full one.
    if not User.objects.exists():
        return
    folder: Path = settings.DATA_DIR / "backups" / "daily"
    folder.mkdir(parents=True, exist_ok=True)
    with locked(settings.DATA_DIR / "backup.lock"):
        today = folder / f"arcadia-{timezone.now():%Y-%m-%d}.zip"
        if today.exists():
            return
        for interrupted in folder.glob(f"{UNFINISHED}*"):
            shutil.rmtree(interrupted)
        if shutil.disk_usage(folder).free < _database_bytes() + SPARE_BYTES:
            _log.error("Today's backup must wait, because the disk that holds %s is nearly full.", folder)
            return
        earlier = sorted(folder.glob("arcadia-????-??-??.zip"))
        back_up(today)
        # Nor must the quiet days between two games push out the days of play.
        if earlier and _checksums(earlier[-1]) == _checksums(today):
            earlier.pop().unlink()
        for old in earlier[: 1 - KEPT]:
            old.unlink()


def _keep_backing_up() -> None:
    while True:
        try:
            back_up_for_today()
        except Exception as error:
            _log.error("Today's backup failed, and will be tried again in an hour: %s", error)
        finally:
            connection.close()
        time.sleep(_LOOK_EVERY)


def _database_bytes() -> int:
    with connection.cursor() as cursor:
        return int(
            cursor.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()[0]
        )


def _checksums(backup: Path) -> dict[str, int] | None:
    """Of its tables. The manifest, which comes first, holds the time."""
    try:
        with ZipFile(backup) as archive:
            return {part.filename: part.CRC for part in archive.infolist()[1:]}
    except BadZipFile:
        return None
