from django.conf import settings
from django.core.management import call_command
from django.core.management.base import CommandError
from django.db import OperationalError

from planner.core.errors import unknown
from planner.models import User


def open_database() -> None:
    """Bring it up to date, or say why it cannot be reached."""
    if not settings.DATA_DIR.is_dir():
        raise CommandError(f"{settings.DATA_DIR} is not a folder, and cannot be made one. Set ARCADIA_DATA to another.")
    try:
        call_command("migrate", interactive=False, verbosity=0)
    except OperationalError as error:
        raise CommandError(f"The database cannot be opened: {error}") from None


def user_named(name: str) -> User:
    if user := User.objects.named(name).filter(is_active=True).first():
        return user
    raise CommandError(unknown("user", name, User.objects.filter(is_active=True).values_list("username", flat=True)))
