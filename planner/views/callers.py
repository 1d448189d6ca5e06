from django.http import HttpRequest

from planner.access import Caller
from planner.models import User

VISITOR = "visitor"


def caller(request: HttpRequest) -> Caller:
    account = request.user if isinstance(request.user, User) else None
    return Caller(account, request.session.get(VISITOR, ""), is_writing=request.method not in ("GET", "HEAD"))
