"""Playing at the table, a hex at a time. Everyone is shown the party's own map, since a GM may be sharing a screen."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from planner import access
from planner.core.errors import Refused
from planner.core.map.hexes import parse_hex
from planner.core.travel.voyage import is_afloat
from planner.core.turns import resolving
from planner.forms.planning.travel_mode import typed_mode, typed_options
from planner.forms.typed import POSITIVE, number, revision_of
from planner.models import Party, User
from planner.queries.day.day_sheet import table_sheet, time_of_day
from planner.queries.day.lost import parties_to_draw
from planner.queries.fog.knowledge import party_view
from planner.queries.parties.sheets import sheets_of
from planner.queries.parties.supplies import days_in_hand
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.live_play import exits, latest_moves, secrets_here, stamina, trail, weather
from planner.queries.turns.party_time import present_turn
from planner.queries.turns.turn_states import PlayerAction, check_settings_allow, why_closed
from planner.services.turns import live_play, rewinding
from planner.services.turns.resolving import play
from planner.views.callers import caller
from planner.views.form_pages import objection

_USUAL_RESTS = range(1, 15)


@require_safe
def page(request: HttpRequest, party_id: str) -> HttpResponse:
    return render(request, "turns/live_play/page.html", _context(*_at_the_table(request, party_id)))


@require_safe
def panel(request: HttpRequest, party_id: str) -> HttpResponse:
    return render(request, "turns/live_play/panel.html", _context(*_at_the_table(request, party_id)))


@require_POST
def move(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = _at_the_table(request, party_id)
    refusal = objection(lambda: _make_move(party, request.POST, viewer.user))
    return render(
        request, "turns/live_play/panel.html", _context(*_at_the_table(request, party_id)) | {"refusal": refusal}
    )


def _at_the_table(request: HttpRequest, party_id: str) -> tuple[access.Viewer, Party]:
    viewer, party = access.party(caller(request), party_id)
    check_settings_allow(viewer.campaign, PlayerAction.MOVE, is_gm=viewer.is_gm)
    return viewer, party


def _make_move(party: Party, posted: QueryDict, by: User) -> None:
    revision, rest_every = revision_of(posted), posted.get("rest_every", "").strip()
    match posted.get("do"):
        case "step" if there := parse_hex(posted.get("to", "")):
            live_play.step(party, revision, there, by)
        case "camp":
            play(party, revision, resolving.camp, by)
        case "wait":
            play(party, revision, resolving.wait_a_day, by)
        case "undo":
            rewinding.undo_step(party, revision, by)
        case "rest":
            days = number(POSITIVE, rest_every, "The days between rests") if rest_every else None
            live_play.set_rest_rule(party, days, by)
        case "mode":
            live_play.set_mode(party, typed_mode(posted.get("boat", ""), typed_options(posted)), by)
        case _:
            raise Refused("Pick a hex next to the party.")


def _context(viewer: access.Viewer, party: Party) -> dict[str, Any]:
    view, sheets, moves = party_view(party), sheets_of(party), latest_moves(party)
    known = view.map
    turn_clock, ways_out, walked = present_turn(party, sheets), list(exits(known, party.hex)), trail(moves)
    momentum = turn_clock.momentum
    context = {
        "viewer": viewer,
        "party": party,
        "turn_clock": turn_clock,
        "why_closed": "" if viewer.is_gm else why_closed(party),
        "place": known.describe(party.hex),
        "is_afloat": is_afloat(view.ground, party.hex),
        "options": view.rules.options.values(),
        "exits": ways_out,
        "is_flat_topped": known.grid.layout.flat_topped,
        "last": moves[0] if moves else None,
        "weather": weather(moves),
        "day_sheet": table_sheet(party) if viewer.is_gm else None,
        "trail": [known.describe(at) for at in walked],
        "heading_for": momentum.heading_for and known.describe(momentum.heading_for),
        "percent_paid": int(100 * momentum.paid),
        "supplies": days_in_hand(party, sheets),
        "rules_rest_every": rules_of(viewer.campaign).rest_every,
        "rests": sorted({*_USUAL_RESTS, party.rest_every or 1}),
        "secrets": secrets_here(party) if viewer.is_gm else [],
        "lost": parties_to_draw([party])["lost"] if viewer.is_gm else [],
        "scene": {"here": party.hex, "exits": [way.hex for way in ways_out if way.about], "trail": walked},
    }
    try:
        time = time_of_day(party) if viewer.is_gm and turn_clock.is_mid_day and sheets else ""
        return context | {"stamina": stamina(party, sheets, momentum), "time_of_day": time}
    except Refused as refusal:
        return context | {"hindrance": str(refusal)}
