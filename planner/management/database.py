import errno
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import CommandError
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from arcadia.file_lock import locked
from planner.core.errors import unknown
from planner.management.backups import copy_sqlite, safety_copy
from planner.models import User

_MIGRATION_LOCK = int.from_bytes(b"Arcadia")


def open_database() -> None:
    """Bring it up to date, or say why it cannot be used. SQLite's file is copied before it is changed."""
    if not settings.DATA_DIR.is_dir():
        raise CommandError(f"{settings.DATA_DIR} is not a folder, and cannot be made one. Set ARCADIA_DATA to another.")
    with _opening(), _alone():
        _bring_up_to_date()
        # This changes nothing, but a database that is read-only refuses it.
        MigrationRecorder(connection).migration_qs.filter(id=0).update(name="")


def open_existing_database() -> None:
    """As `open_database`, but where there is none, none is made."""
    file: Path | None
    if connection.vendor == "sqlite":
        file = Path(connection.settings_dict["NAME"])
        absence = f"{settings.DATA_DIR} holds no database. Is ARCADIA_DATA set as for serve?"
    else:
        file, absence = None, "That database holds nothing of Arcadia's. Is DATABASE_URL set as for serve?"
    with _opening():
        # To connect to SQLite is to make its file.
        is_missing = file and not (file.is_file() and file.stat().st_size)
        if is_missing or not MigrationRecorder(connection).has_table():
            raise CommandError(absence)
        with _alone():
            _bring_up_to_date()


@contextmanager
def _opening() -> Iterator[None]:
    try:
        yield
    except (DatabaseError, sqlite3.Error, OSError) as error:
        if _is_read_only(error):
            raise CommandError(
                f"The database is read-only, so let this user write to {settings.DATA_DIR} and every file in it."
            ) from None
        raise CommandError(f"The database cannot be opened: {error}") from None


def _is_read_only(error: Exception) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.EACCES, errno.EROFS)
    return getattr(error.__cause__, "sqlite_errorname", "").startswith("SQLITE_READONLY")


def _bring_up_to_date() -> None:
    executor = MigrationExecutor(connection)
    applied, known = executor.loader.applied_migrations.keys(), executor.loader.graph.nodes.keys()
    if any(app == "planner" for app, _ in applied - known):
        raise CommandError("This database was last used by a newer Arcadia. Use that one, or restore a backup.")
    if known - applied:
        if applied and connection.vendor == "sqlite":
            copy_sqlite(copy := safety_copy("upgrade", ".sqlite3"))
            sys.stderr.write(f"Upgrading the database. A copy of it as it was is in {copy}\n")
        # Django can commit a migration before its record of it, and a stop between the two would be for good.
        with connection.constraint_checks_disabled(), transaction.atomic():
            call_command("migrate", interactive=False, verbosity=0)


@contextmanager
def _alone() -> Iterator[None]:
    """Of processes that start together, one migrates, and the others wait and then find it done."""
    if connection.vendor == "postgresql":
        connection.cursor().execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        try:
            yield
        finally:
            connection.cursor().execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])
    else:
        with locked(settings.DATA_DIR / "migration.lock"):
            yield


def user_named(name: str) -> User:
    if user := User.objects.named(name).filter(is_active=True).first():
        return user
    raise CommandError(unknown("user", name, User.objects.filter(is_active=True).values_list("username", flat=True)))
