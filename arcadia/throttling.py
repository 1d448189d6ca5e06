from collections.abc import Mapping
from unicodedata import combining, normalize

from django.http import HttpRequest


def folded_username(request: HttpRequest, credentials: Mapping[str, str] | None) -> str:
    """What failed log-ins are counted under: the same for every spelling that leads to one account."""
    typed = (credentials or request.POST).get("username") or ""
    return "".join(letter for letter in normalize("NFKD", typed).upper() if not combining(letter))
