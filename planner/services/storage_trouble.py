"""Telling a full disk, or a database that is busy or away, from a fault in the program."""

import errno
import sqlite3
from enum import StrEnum

from django.db import InterfaceError, OperationalError


class Trouble(StrEnum):
    FULL = "The server's disk is full, or cannot be written to."
    BUSY = "The server's database is busy with other work."
    AWAY = "The server cannot reach its database."


_OF_SQLITE = {
    sqlite3.SQLITE_FULL: Trouble.FULL,
    sqlite3.SQLITE_IOERR: Trouble.FULL,
    sqlite3.SQLITE_READONLY: Trouble.FULL,
    sqlite3.SQLITE_BUSY: Trouble.BUSY,
    sqlite3.SQLITE_CANTOPEN: Trouble.AWAY,
}
# disk_full, lock_not_available, deadlock_detected and query_canceled
_OF_POSTGRES = {"53100": Trouble.FULL, "55P03": Trouble.BUSY, "40P01": Trouble.BUSY, "57014": Trouble.BUSY}


def trouble_behind(error: BaseException | None) -> Trouble | None:
    """Cleaning up after a failed write often fails too, so the errors that led to this one count as well."""
    if error is None:
        return None
    return trouble_behind(error.__cause__ or error.__context__) or _trouble_of(error)


def _trouble_of(error: BaseException) -> Trouble | None:
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return Trouble.FULL
    if not isinstance(error, OperationalError | InterfaceError):
        return None
    if isinstance(error.__cause__, sqlite3.Error):
        # The higher bits only say which call failed.
        return _OF_SQLITE.get(getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF)
    return _OF_POSTGRES.get(getattr(error.__cause__, "sqlstate", ""), Trouble.AWAY)
