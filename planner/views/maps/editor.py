"""The map editor, and what it reads. Its changes go to `edits`."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from planner import access
from planner.core.map.hexes import Numbering
from planner.core.map.hexmap import MAX_LANDMARK, Barrier, Way
from planner.formats.maps import drawing as drawing_format
from planner.queries.day.settings import true_hex
from planner.queries.maps.editor import notes_of, palette_of, records_of
from planner.queries.maps.pictures import picture_of
from planner.queries.maps.true_maps import true_map
from planner.queries.rules.campaign_rules import rules_of
from planner.views.callers import caller
from planner.views.maps.edits import undo_state_of
from planner.views.maps.picture_tiles import whole_source


@require_safe
def page(request: HttpRequest, map_id: str) -> HttpResponse:
    viewer, stored = access.campaign_map(caller(request), map_id)
    context = {
        "viewer": viewer,
        "map": stored,
        "ways": [kind.word for kind in Way],
        "barriers": [kind.word for kind in Barrier],
        "landmark_ranges": range(1, MAX_LANDMARK + 1),
        "opening": {
            "at": Numbering(stored.numbering).parse(request.GET.get("at", "")),
            "place": request.GET.get("place"),
        },
    }
    return render(request, "maps/editor/page.html", context)


@require_safe
def drawing(request: HttpRequest, map_id: str) -> HttpResponse:
    """The land alone. Places, labels and secrets come with their ids, from `records`."""
    viewer, stored = access.campaign_map(caller(request), map_id)
    land, picture = replace(true_map(stored), places=(), labels=()), picture_of(stored)
    content = drawing_format.write(land, rules_of(viewer.campaign), picture=picture and whole_source(picture))
    return HttpResponse(content, content_type="application/octet-stream")


@require_safe
def records(request: HttpRequest, map_id: str) -> JsonResponse:
    """All of them; or else the notes of one place."""
    viewer, stored = access.campaign_map(caller(request), map_id)
    if "place" in request.GET:
        return JsonResponse(notes_of(stored, request.GET["place"]))
    return JsonResponse(
        {
            "standing": undo_state_of(stored, viewer.user),
            "records": records_of(stored),
            "terrains": palette_of(stored, rules_of(viewer.campaign)),
            "parties": [{"hex": true_hex(party), "name": party.name} for party in stored.parties.on_the_map()],
        }
    )
