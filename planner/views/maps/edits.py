"""The one address that the editor sends its changes to."""

from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_POST, require_safe

from planner import access
from planner.core.errors import Refused
from planner.core.map.editing.actions import Action
from planner.formats.maps import edit_request
from planner.models import CampaignMap, User
from planner.services.maps import editing
from planner.views.callers import caller

MAX_REQUEST_BYTES = 10 * 1024 * 1024


@require_POST
def submit(request: HttpRequest, map_id: str) -> JsonResponse:
    """A refusal is a 422, and is final: sending the same again will not help."""
    viewer, stored = access.campaign_map(caller(request), map_id)
    try:
        content = request.read(MAX_REQUEST_BYTES + 1)
        if len(content) > MAX_REQUEST_BYTES:
            raise Refused("That change is too large to save at once. Make it in parts.")
        asked = edit_request.read(content)
        if isinstance(asked.action, Action):
            text = editing.edit(stored, asked.id, asked.action, viewer.user)
        else:
            text = (editing.undo if asked.action.do == "undo" else editing.redo)(stored, asked.id, viewer.user)
    except Refused as refusal:
        return JsonResponse({"refusal": str(refusal)}, status=422)
    return JsonResponse({"text": text, **undo_state_of(stored, viewer.user)})


@require_safe
def undo_state(request: HttpRequest, map_id: str) -> JsonResponse:
    viewer, stored = access.campaign_map(caller(request), map_id)
    return JsonResponse(undo_state_of(stored, viewer.user))


def undo_state_of(stored: CampaignMap, user: User) -> dict[str, object]:
    """The map's revision, and what this user's Undo and Redo would do."""
    undo, redo = (editing.next_to_reverse(stored, user, is_undo=is_undo) for is_undo in (True, False))
    return {"revision": stored.revision, "undo": undo and undo.text, "redo": redo and redo.text}
