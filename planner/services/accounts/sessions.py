from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session

from planner.core.errors import Refused

MAX_SESSIONS = 100_000


def make_room_for_a_visitor() -> None:
    """An upload is the one way to a stored session without an account. Logging in is never refused for room."""
    delete_expired()
    if Session.objects.count() >= MAX_SESSIONS:
        raise Refused("This server has no room for more visitors just now. Try again in a few days.")


def delete_expired() -> None:
    SessionStore.clear_expired()
