"""A hex's card, for each kind of reader. An address may name several hexes, and gets a card for each."""

from collections.abc import Iterable, Sequence
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from planner import access
from planner.access import Gone, Viewer
from planner.core.map.hexes import Hex, parse_hex
from planner.core.map.hexmap import HexMap
from planner.core.travel.step_grid import StepGrid
from planner.models import CampaignMap, LogLink, Note, Party
from planner.queries.fog.audience import FogAudience
from planner.queries.fog.knowledge import party_view
from planner.queries.fog.telling import Teller
from planner.queries.hexes.cards import Card, Deck, notes_by_hex
from planner.queries.hexes.gm_cards import GmCard, lore_by_hex
from planner.queries.hexes.visits import visits_by_hex
from planner.queries.log.notes import visible_notes
from planner.queries.maps import public
from planner.queries.maps.true_maps import true_map
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.sharing.shares import Readership
from planner.views.callers import caller
from planner.views.log.shared_log import by_link
from planner.views.planning.sample import ground_of

MOST_CARDS = 50


@require_safe
def of_party(request: HttpRequest, party_id: str) -> HttpResponse:
    return _known_cards(request, *access.party(caller(request), party_id))


@by_link
def of_link(request: HttpRequest, link: LogLink) -> HttpResponse:
    return _known_cards(request, None, link.party)


@require_safe
def of_map(request: HttpRequest, map_id: str) -> HttpResponse:
    viewer, stored = access.campaign_map(caller(request), map_id)
    hexes = hexes_asked_for(request, true_map(stored))
    return _show(request, viewer, gm_cards(viewer, stored, chosen_party(request, viewer, stored), hexes))


@require_safe
def of_sample(request: HttpRequest) -> HttpResponse:
    ground = ground_of(request)
    game = f"?game={ground.rules.system}"
    return _public_cards(request, ground, request.path + game, reverse("planner") + game)


@require_safe
def of_visitor_map(request: HttpRequest, map_id: UUID) -> HttpResponse:
    ground = public.visitor_ground(access.visitor_map(caller(request), map_id).id)
    return _public_cards(request, ground, request.path, reverse("visitor-map", args=[map_id]))


def gm_cards(
    viewer: Viewer,
    stored: CampaignMap,
    party: Party | None,
    hexes: Iterable[Hex],
    *,
    is_for_paper: bool = False,
) -> list[GmCard]:
    """For `hexes/card.html`. Secrets are revealed to the party or, with none, to everyone."""
    audience = FogAudience(stored, party)
    truth, teller = audience.truth, Teller(audience)
    hexes = [at for at in hexes if at in truth.grid]
    notes = party.notes.all() if party else viewer.campaign.notes.all()
    deck = Deck(
        truth,
        rules_of(viewer.campaign),
        url=reverse("map-hex", args=[stored.id]) + audience.query,
        planner_url="" if is_for_paper else reverse("campaign-map", args=[stored.id]),
        is_start_free=True,
        topics="everything",
        party=party if party and party.map_id == stored.id else None,
        visits=visits_by_hex(Readership(viewer.campaign, [], is_gm=True), stored, hexes),
        shared_notes=_shared_notes(Readership(viewer.campaign, [party]), stored, hexes) if party else {},
        notes=notes_by_hex(notes.filter(map=stored), hexes),
        may_write=not (viewer.campaign.is_archived or is_for_paper),
    )
    lore = lore_by_hex(truth, hexes)
    return [GmCard(deck, at, teller, lore[at], viewer.parties) for at in hexes]


def chosen_party(request: HttpRequest, viewer: Viewer, stored: CampaignMap) -> Party | None:
    """A blank is everyone. With nothing said, it is the one in the header, if that is on this map."""
    if "party" not in request.GET:
        party = viewer.party_for_tabs
        return party if party and party.map_id == stored.id else None
    found = next((party for party in viewer.parties if party.id == request.GET["party"]), None)
    if request.GET["party"] and not found:
        raise Gone("That party is no longer in this campaign.")
    return found


def hexes_asked_for(request: HttpRequest, hexmap: HexMap) -> list[Hex]:
    asked = (parse_hex(text[:40]) for text in request.GET.getlist("at")[:MOST_CARDS])
    if hexes := [at for at in dict.fromkeys(asked) if at and at in hexmap.grid]:
        return hexes
    raise Gone("That hex is not on this map.")


def _known_cards(request: HttpRequest, viewer: Viewer | None, party: Party) -> HttpResponse:
    hexes = hexes_asked_for(request, party_view(party).map)
    return _show(request, viewer, known_cards(viewer, party, hexes, request.path))


def known_cards(viewer: Viewer | None, party: Party, hexes: Sequence[Hex], url: str) -> list[Card]:
    """With no viewer, for the read-only link."""
    known, readers = party_view(party), Readership(party.campaign, [party], gets_shares=bool(viewer))
    deck = Deck(
        known.map,
        known.rules,
        url=url,
        planner_url=reverse("party" if party.is_afield else "try-route", args=[party.id]) if viewer else "",
        topics="ground log shared",
        party=party,
        visits=visits_by_hex(readers, party.map, hexes),
        shared_notes=_shared_notes(readers, party.map, hexes),
        notes=notes_by_hex(visible_notes(party, viewer).filter(map=party.map_id), hexes),
        may_write=bool(viewer) and not party.campaign.is_archived,
    )
    return [Card(deck, at) for at in hexes]


def _shared_notes(readers: Readership, stored: CampaignMap, hexes: Sequence[Hex]) -> dict[Hex, list[Note]]:
    """Other parties' notes, but for those whose writers were lost and may have meant another hex."""
    return notes_by_hex(readers.notes.filter(map=stored, straying="").exclude(parties__in=readers.parties), hexes)


def _public_cards(request: HttpRequest, ground: StepGrid, url: str, planner_url: str) -> HttpResponse:
    deck = Deck(ground.hexmap, ground.rules, url, planner_url, is_start_free=True)
    return _show(request, None, [Card(deck, at) for at in hexes_asked_for(request, ground.hexmap)])


def _show(request: HttpRequest, viewer: Viewer | None, cards: Sequence[Card]) -> HttpResponse:
    return render(request, "hexes/cards.html", {"viewer": viewer, "cards": cards})
