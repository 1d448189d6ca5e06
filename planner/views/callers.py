from django.http import HttpRequest

from planner.access import Caller
from planner.models import User

VISITOR = "visitor"


def caller(request: HttpRequest) -> Caller:
    account = request.user if isinstance(request.user, User) else None
    # static/js/chosen.js keeps it.
    chosen = tuple(request.COOKIES.get("chosen", "").split("."))
    return Caller(account, request.session.get(VISITOR, ""), request.method not in ("GET", "HEAD"), chosen)
