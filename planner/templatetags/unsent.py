from django.template import Library
from django.utils.crypto import salted_hmac

from planner.models import User

register = Library()


@register.simple_tag
def unsent_shelf(user: User) -> dict[str, str]:
    """Where the user's browser keeps their unsent text, and what it enciphers it with. A new password keeps both."""
    identity = f"{user.id} {user.date_joined.timestamp():.0f}"
    digest = salted_hmac("arcadia.unsent", identity, algorithm="sha512").hexdigest()
    return {"name": digest[:12], "key": digest[-64:]}
