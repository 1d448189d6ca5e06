"""What the table's screen shows. A GM's is private and has the truth; a player's has what the party knows."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.urls import reverse

from planner.access import Viewer
from planner.core.errors import Refused
from planner.core.map.hexes import SIDES, Hex
from planner.core.rules.parts import Option
from planner.core.travel.voyage import is_afloat
from planner.models import Party, Pointer
from planner.queries.day.day_sheet import table_sheet, time_of_day
from planner.queries.day.lost import parties_to_draw
from planner.queries.day.settings import astray_of, true_hex
from planner.queries.fog.knowledge import party_view
from planner.queries.hexes.cards import Card
from planner.queries.log.notes import visible_notes
from planner.queries.parties.sheets import sheets_of
from planner.queries.parties.supplies import days_in_hand, larders
from planner.queries.turns.display import pointer_of, told_in, told_since
from planner.queries.turns.live_play import Exit, exits, latest_moves, secrets_here, stamina, trail, weather
from planner.queries.turns.party_time import present_turn
from planner.queries.turns.turn_states import why_closed
from planner.templatetags.mechanics import chosen_in
from planner.views.hexes.cards import gm_cards, known_cards

_USUAL_RESTS = range(1, 15)
_MOST_NOTES = 3
_GIST = 300

Context = dict[str, Any]


def table_context(viewer: Viewer, party: Party) -> Context:
    view, sheets, moves = party_view(party), sheets_of(party), latest_moves(party)
    known, turn_clock, walked = view.map, present_turn(party, sheets), trail(moves)
    momentum, pointer = turn_clock.momentum, pointer_of(party)
    notes = visible_notes(party, viewer).filter(day__gte=party.day, is_rewound=False).select_related("author")
    options = view.rules.options.values()
    told = told_in(moves, party.day)
    context = {
        "viewer": viewer,
        "party": party,
        "turn_clock": turn_clock,
        "why_watching": _why_watching(viewer, party),
        "place": known.describe(party.hex),
        "is_afloat": is_afloat(view.ground, party.hex),
        "options": options,
        "going": [*filter(None, [party.boat and f"with a {party.boat}", *(_chosen(one, party) for one in options)])],
        "exits": list(exits(known, party.hex)),
        "is_flat_topped": known.grid.layout.flat_topped,
        "last": moves[0] if moves else None,
        "told": told + told_since(party, told),
        "weather": weather(party),
        "notes": list(notes.order_by("-created")[:_MOST_NOTES])[::-1],
        "trail": [known.describe(at) for at in walked],
        "heading_for": momentum.heading_for and known.describe(momentum.heading_for),
        "percent_paid": int(100 * momentum.paid),
        "supplies": days_in_hand(party, sheets),
        "stacks": [item for _, _, items in larders(party, sheets) for item in items],
        "rules_rest_every": view.rules.rest_every,
        "rests": sorted({*_USUAL_RESTS, party.rest_every or 1}),
        "scene": {"here": party.hex, "believed": party.hex, "trail": walked, "pointer": pointer and pointer.hex},
    }
    context |= _for_a_gm(viewer, party, context, pointer) if viewer.is_gm else _for_a_player(viewer, party)
    try:
        left = stamina(party, sheets, momentum)
        time = time_of_day(party) if viewer.is_gm and turn_clock.is_mid_day and sheets else ""
    except Refused as refusal:
        return context | {"hindrance": str(refusal)}
    least = min((one for one in left if one.percent is not None), key=lambda one: one.percent or 0, default=None)
    return context | {"stamina": left, "least_stamina": least, "time_of_day": time}


def _chosen(option: Option, party: Party) -> str:
    return option.choices[chosen_in(option, party.options)].phrase


def _why_watching(viewer: Viewer, party: Party) -> str:
    """Empty for one who may move the party."""
    if viewer.campaign.is_archived:
        return "This campaign is archived, so the party stays where it is."
    if not party.is_afield:
        return "The party is at home."
    if viewer.is_gm:
        return ""
    return why_closed(party) if viewer.campaign.players_step else "You are watching. The GM moves the party."


def _for_a_player(viewer: Viewer, party: Party) -> Context:
    card_url = reverse("party-hex", args=[party.id])
    cards = known_cards(viewer, party, _around(party, party.hex), card_url)
    return {"drawing_url": reverse("party-drawing", args=[party.id]), "card_url": card_url, "cards": _headed(cards)}


def _for_a_gm(viewer: Viewer, party: Party, shared: Context, pointer: Pointer | None) -> Context:
    here, astray, day_sheet = true_hex(party), astray_of(party), table_sheet(party)
    cards, secrets = gm_cards(viewer, party.map, party, _around(party, here)), secrets_here(party)
    waiting = [line.id for line in day_sheet.encounters if line.roll.awaits_gm]
    points = {way.side: way.point for way in shared["exits"]}
    scene = {
        "map": party.map_id,
        "here": here,
        "trail": [] if astray else shared["scene"]["trail"],
        "pointer": pointer and pointer.true_hex,
        "lost": parties_to_draw([party])["lost"],
        "encounter": " ".join(waiting),
    }
    return {
        "drawing_url": f"{reverse('fog-drawing', args=[party.map_id])}?party={party.id}",
        "card_url": cards[0].deck.url,
        "cards": _headed(cards),
        "secrets": secrets,
        "secret_keys": {"{},{}".format(*secret.hex) for secret in secrets},
        "day_sheet": day_sheet,
        "has_encounter": bool(waiting),
        "exits": [
            replace(way, really=points[(way.side + astray.side) % 6]) if astray else way for way in shared["exits"]
        ],
        "scene": shared["scene"] | scene,
    }


def _around(party: Party, here: Hex) -> list[Hex]:
    grid = party.map.grid
    return [at for at in (here, *(grid.layout.neighbour(here, side) for side in SIDES)) if at in grid]


def _headed(cards: Sequence[Card]) -> list[Context]:
    """The first card, and then its neighbours' in reading order, each with its direction and what lies that way."""
    here, *others = cards
    beside = {card.hex: card for card in others}
    ways = (way for way in exits(here.deck.hexmap, here.hex) if way.about and way.hex in beside)
    return [{"card": here}, *(_neighbour(beside[way.hex], way) for way in ways)]


def _neighbour(card: Card, way: Exit) -> Context:
    texts = (text for place in card.places for text in (place.notes, place.gm_notes) if text)
    return {"card": card, "point": way.point, "about": way.about, "gist": next(texts, "")[:_GIST]}
