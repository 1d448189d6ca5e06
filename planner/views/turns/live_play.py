"""Playing at the table, a hex at a time. The party's players may always watch."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from planner import access
from planner.core.errors import Refused
from planner.core.fields import MAX_NUMBER
from planner.core.map.hexes import parse_hex
from planner.core.turns import resolving
from planner.forms.notes import NewNoteForm
from planner.forms.planning.travel_mode import typed_mode, typed_options
from planner.forms.turns.corrections import SupplyForm
from planner.forms.typed import POSITIVE, number, revision_of
from planner.models import Party, User
from planner.queries.turns.turn_states import PlayerAction, check_settings_allow
from planner.services.turns import corrections, display, live_play, rewinding
from planner.services.turns.resolving import play
from planner.views.callers import caller
from planner.views.form_pages import objection
from planner.views.htmx import go_to
from planner.views.links import site_of
from planner.views.turns.table_screen import table_context


@require_safe
def page(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)
    if not party.is_afield:
        return go_to(request, party.get_absolute_url())
    context = table_context(viewer, party) | {"note_form": NewNoteForm(None, viewer), "site": site_of(request)}
    return render(request, "turns/live_play/page.html", context)


@require_safe
def panel(request: HttpRequest, party_id: str) -> HttpResponse:
    return render(request, "turns/live_play/panel.html", table_context(*access.party(caller(request), party_id)))


@require_POST
def move(request: HttpRequest, party_id: str) -> HttpResponse:
    act = _FOR_GMS.get(request.POST.get("do", ""))
    viewer, party = access.party(caller(request), party_id, gm=bool(act))
    check_settings_allow(viewer.campaign, PlayerAction.MOVE, is_gm=viewer.is_gm)
    refusal = objection(lambda: (act or _make_move)(party, request.POST, viewer.user))
    context = table_context(*access.party(caller(request), party_id)) | {"refusal": refusal}
    return render(request, "turns/live_play/panel.html", context)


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


def _point(party: Party, posted: QueryDict, by: User) -> None:
    if not (at := parse_hex(posted.get("at", ""))):
        raise Refused("Pick a hex to point at.")
    display.point(party, at)


def _count_supply(party: Party, posted: QueryDict, by: User) -> None:
    form = SupplyForm(party.campaign, party, data=posted)
    if "count" in form.errors:
        raise Refused(f"A count is a whole number, from 0 to {MAX_NUMBER:,}.")
    if not form.is_valid():
        raise Refused("The party no longer carries that.")
    corrections.set_supply(party, form.cleaned_data["item"], form.cleaned_data["count"], by)


_FOR_GMS: dict[str, Callable[[Party, QueryDict, User], None]] = {
    "point": _point,
    "unpoint": lambda party, posted, by: display.stop_pointing(party),
    "supply": _count_supply,
}
