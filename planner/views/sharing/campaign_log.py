"""The campaign log. A GM has it on the true map, and a player on their party's, or else on what everyone knows."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from planner import access
from planner.access import Viewer
from planner.core.fog.known_map import KnownMap
from planner.core.map.hexes import Hex
from planner.models import CampaignMap
from planner.queries.fog.knowledge import common_view, party_view
from planner.queries.hexes.links import HexLinks
from planner.queries.maps.true_maps import true_map
from planner.queries.sharing.campaign_log import common_map, page_of, trails_of
from planner.queries.sharing.shares import Readership
from planner.views.callers import caller
from planner.views.planning.answering import map_drawing


@require_safe
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id)
    viewer.party, readers = viewer.party_for_tabs, Readership.of(viewer)
    found, chapters = page_of(readers, request.GET.get("page", ""))
    context = {"viewer": viewer, "found": found, "chapters": chapters}
    return render(request, "sharing/campaign_log.html", context | _map(viewer, readers, request.GET.get("map")))


@require_safe
def drawing(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """For those with no party. A lost one could tell from it that the ground which it has shared is missing."""
    viewer = access.viewer(caller(request), campaign_id)
    if party := viewer.party_for_tabs:
        return redirect("party-drawing", party.id)
    stored = common_map(Readership(viewer.campaign, []))
    if stored is None:
        raise access.Gone("No map has been shared with everyone.")
    known = common_view(stored)
    return map_drawing(known.ground, known.map.sight)


def _map(viewer: Viewer, readers: Readership, asked_for: str | None) -> dict[str, Any]:
    stored: CampaignMap | None
    links = None
    if viewer.is_gm:
        maps = {one.id: one for one in viewer.maps}
        stored = maps.get(asked_for or "") or maps[viewer.map_for_tabs or ""]
        urls = reverse("campaign-map-drawing", args=[stored.id]), reverse("map-hex", args=[stored.id])
        is_shown: Callable[[Hex], bool] = stored.grid.__contains__
        links = HexLinks(stored.id, partial(true_map, stored), Hex(0, 0))
    elif party := viewer.party:
        stored, is_shown, links = party.map, _on(party_view(party).map), HexLinks.of(party)
        urls = reverse("party-drawing", args=[party.id]), reverse("party-hex", args=[party.id])
    elif stored := common_map(readers):
        urls, is_shown = (reverse("campaign-log-drawing", args=[viewer.campaign.id]), ""), _on(common_view(stored).map)
    else:
        return {}
    trails = [{"name": name, "ways": ways} for name, ways in trails_of(readers, stored, is_shown).items()]
    return {"drawing_url": urls[0], "card_url": urls[1], "trails": trails, "shown_map": stored, "links": links}


def _on(known: KnownMap) -> Callable[[Hex], bool]:
    return lambda at: at in known.grid and known.is_known(at)
