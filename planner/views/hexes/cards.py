"""A hex's card, for each kind of reader."""

from collections.abc import Iterable
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from planner import access
from planner.access import Gone, Viewer
from planner.core.map.hexes import Hex, parse_hex
from planner.core.map.hexmap import HexMap
from planner.models import CampaignMap, LogLink, Party
from planner.queries.fog.knowledge import party_view
from planner.queries.hexes.cards import Card
from planner.queries.maps import public
from planner.queries.maps.true_maps import true_map
from planner.queries.rules.campaign_rules import rules_of
from planner.views.callers import caller
from planner.views.log.shared_log import by_link
from planner.views.planning.sample import ground_of


@require_safe
def of_party(request: HttpRequest, party_id: str) -> HttpResponse:
    _, party = access.party(caller(request), party_id)
    known, planner = party_view(party), reverse("party", args=[party.id])
    return _show(request, Card(known.map, known.rules, _asked_for(request, known.map), request.path, planner))


@require_safe
def of_map(request: HttpRequest, map_id: str) -> HttpResponse:
    viewer, stored = access.campaign_map(caller(request), map_id)
    party = next((party for party in viewer.parties if party.id == request.GET.get("party")), None)
    return _show(request, *gm_cards(viewer, stored, party, [_asked_for(request, true_map(stored))]))


def gm_cards(viewer: Viewer, stored: CampaignMap, party: Party | None, hexes: Iterable[Hex]) -> list[Card]:
    """For `hexes/card.html`. Secrets are revealed to the party or, with none, to everyone."""
    truth, rules = true_map(stored), rules_of(viewer.campaign)
    url = f"{reverse('map-hex', args=[stored.id])}?party={party.id if party else ''}"
    planner = reverse("campaign-map", args=[stored.id])
    return [Card(truth, rules, at, url, planner, is_start_free=True) for at in hexes if at in truth.grid]


@by_link
def of_link(request: HttpRequest, link: LogLink) -> HttpResponse:
    known = party_view(link.party)
    return _show(request, Card(known.map, known.rules, _asked_for(request, known.map), request.path))


@require_safe
def of_sample(request: HttpRequest) -> HttpResponse:
    ground = ground_of(request)
    at, game = _asked_for(request, ground.hexmap), f"?game={ground.rules.system}"
    return _show(request, Card(ground.hexmap, ground.rules, at, request.path + game, reverse("planner") + game, True))


@require_safe
def of_visitor_map(request: HttpRequest, map_id: UUID) -> HttpResponse:
    ground = public.visitor_ground(access.visitor_map(caller(request), map_id).id)
    at, planner = _asked_for(request, ground.hexmap), reverse("visitor-map", args=[map_id])
    return _show(request, Card(ground.hexmap, ground.rules, at, request.path, planner, is_start_free=True))


def _asked_for(request: HttpRequest, hexmap: HexMap) -> Hex:
    at = parse_hex(request.GET.get("at", "")[:40])
    if at is None or at not in hexmap.grid:
        raise Gone("That hex is not on this map.")
    return at


def _show(request: HttpRequest, card: Card) -> HttpResponse:
    return render(request, "hexes/card.html", {"card": card})
