from django.db import IntegrityError, transaction

from planner.core.errors import Refused
from planner.models import User


def add_user(user: User, *, is_owner: bool = False) -> User:
    """Store a user whose password is already hashed, which is too slow to do inside a transaction."""
    user.is_superuser = is_owner
    try:
        with transaction.atomic():
            user.save()
    except IntegrityError:
        if is_owner and User.objects.has_owner():
            raise Refused("This server has just been given its owner, and there is only one.") from None
        raise Refused("Someone has just taken that username. If it was you, log in.") from None
    return user
