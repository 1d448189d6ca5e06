"""The GM's fog page: the true map, veiled by what one audience knows, and the tools that move the veil."""

from base64 import b64encode
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from planner import access
from planner.core.errors import Refused
from planner.formats.maps import drawing as drawing_format
from planner.forms.fog import MAX_RADIUS, MAX_STROKE, ErrandForm, GroundForm, ReversalForm, RumourForm, cleaned
from planner.models import CampaignMap, Party, User
from planner.models.base import new_id
from planner.queries.day.lost import parties_to_draw
from planner.queries.fog.audience import FogAudience, hexes_in
from planner.queries.maps.true_maps import gm_ground
from planner.queries.rules.campaign_rules import rules_of
from planner.services.fog import fog_undo, revealing
from planner.views.callers import caller
from planner.views.htmx import refusal_notice
from planner.views.maps.picture_tiles import gm_source

PAGE_SIZE = 15

Chosen = TypeVar("Chosen", CampaignMap, Party)


def audience_of(request: HttpRequest, map_id: str) -> FogAudience:
    viewer, stored = access.campaign_map(caller(request), map_id)
    return FogAudience(stored, _chosen(request, "party", viewer.parties))


def _chosen(request: HttpRequest, key: str, rows: Iterable[Chosen]) -> Chosen | None:
    """A party that has gone must never be taken for none, which means everyone."""
    wanted = request.GET.get(key)
    found = next((row for row in rows if row.id == wanted), None)
    if wanted and not found:
        raise access.Gone(f"That {key} is no longer in this campaign.")
    return found


@require_safe
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id, gm=True)
    maps = viewer.maps
    party = viewer.party = _chosen(request, "party", viewer.parties)
    stored = _chosen(request, "map", maps) or (party.map if party else next(iter(maps), None))
    if stored is None:
        return render(request, "fog/no_map.html", {"viewer": viewer})
    audience, viewer.map = FogAudience(stored, party), stored
    context: dict[str, Any] = {
        "viewer": viewer,
        "card_url": f"{reverse('map-hex', args=[stored.id])}{audience.query}",
        "parties": sorted(viewer.parties, key=lambda one: one.name.casefold()),
        "audience": audience,
        "standing": _undo_state(audience, viewer.user),
        "form": RumourForm(),
        "max_stroke": MAX_STROKE,
        "max_radius": MAX_RADIUS,
    }
    return render(request, "fog/page.html", context)


@require_safe
def drawing(request: HttpRequest, map_id: str) -> HttpResponse:
    audience = audience_of(request, map_id)
    ground = gm_ground(audience.map, rules_of(audience.map.campaign))
    sight = audience.knowledge().on(audience.map.grid)
    content = drawing_format.write(ground.hexmap, ground.rules, sight, picture=gm_source(audience.map))
    return HttpResponse(content, content_type="application/octet-stream")


@require_safe
def undo_state(request: HttpRequest, map_id: str) -> HttpResponse:
    return JsonResponse(_undo_state(audience_of(request, map_id), caller(request).user))


def _undo_state(audience: FogAudience, user: User) -> dict[str, object]:
    """All that the page draws over the map's own drawing, and what this user's Undo and Redo would do."""
    stored = audience.map
    undo, redo = (audience.next_to_reverse(user, is_undo=is_undo) for is_undo in (True, False))
    parties = [party for party in stored.parties.on_the_map() if audience.party in (None, party)]
    return {
        "revision": stored.revision,
        "sight": b64encode(audience.knowledge().on(stored.grid).tobytes()).decode(),
        **parties_to_draw(parties),
        "undo": undo and audience.describe(undo),
        "redo": redo and audience.describe(redo),
    }


def answer(request: HttpRequest, map_id: str, work: Callable[[revealing.Errand], str]) -> HttpResponse:
    """To anything from the page's outbox. A refusal is a 422, and is final: sending the same again will not help."""
    audience, user = audience_of(request, map_id), caller(request).user
    try:
        said = revealing.once(
            revealing.Errand(audience, user, cleaned(ErrandForm(request.POST))["id"] or new_id()), work
        )
    except Refused as refusal:
        return refusal_notice(str(refusal))
    return JsonResponse({"said": said, **_undo_state(audience, user)})


@require_POST
def change_ground(request: HttpRequest, map_id: str) -> HttpResponse:
    def work(errand: revealing.Errand) -> str:
        form = GroundForm(request.POST)
        ground, which = form.ground(errand.audience.truth)
        return (revealing.hide_ground if form.cleaned_data["action"] == "hide" else revealing.reveal_ground)(
            errand, ground, which
        )

    return answer(request, map_id, work)


@require_POST
def undo_or_redo(request: HttpRequest, map_id: str) -> HttpResponse:
    def work(errand: revealing.Errand) -> str:
        return fog_undo.reverse(errand, is_undo=cleaned(ReversalForm(request.POST))["action"] == "undo")

    return answer(request, map_id, work)


@require_safe
def history(request: HttpRequest, map_id: str) -> HttpResponse:
    audience = audience_of(request, map_id)
    shown = Paginator(audience.changes(), PAGE_SIZE).get_page(request.GET.get("page"))
    changes = [(change, hexes_in(change)) for change in shown]
    return render(request, "fog/history.html", {"audience": audience, "page": shown, "changes": changes})
