"""Every lookup of a stored object on behalf of a request, with the check of who may have it."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.utils import timezone

from planner.models import VisitorMap

VISITOR = "visitor"


class Gone(Http404):
    """Not found, with a message that is fit to show."""


def visitor_maps(request: HttpRequest) -> QuerySet[VisitorMap]:
    return _unexpired().filter(visitor=request.session.get(VISITOR, "")).order_by("-expires")


def visitor_map(request: HttpRequest, map_id: UUID) -> VisitorMap:
    found = _unexpired().filter(id=map_id).first()
    if found is None:
        raise Gone("This map is no longer kept. If it was yours, open its file again.")
    if found.visitor != request.session.get(VISITOR):
        raise PermissionDenied(
            "This map is private. It can be seen only in the browser that opened it. Ask its owner for the file."
        )
    return found


def _unexpired() -> QuerySet[VisitorMap]:
    return VisitorMap.objects.filter(expires__gt=timezone.now()).defer("packed_file")
