from base64 import b64encode

from django.template import Library
from django.utils.crypto import salted_hmac

from planner.models import User

register = Library()


@register.filter
def unsent_key(user: User) -> str:
    """What the user's browser enciphers their unsent text with. It outlasts a change of password."""
    identity = f"{user.id} {user.date_joined.timestamp():.0f}"
    return b64encode(salted_hmac("arcadia.unsent", identity, algorithm="sha256").digest()).decode()
