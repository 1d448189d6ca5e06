"""What a GM sets right by hand, and rewinding."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import escape
from django.views.decorators.http import require_safe

from planner import access
from planner.core.errors import Refused
from planner.core.text.figures import counted
from planner.forms.turns.corrections import DateForm, GrantForm, PositionForm, RewindForm, SupplyForm
from planner.models import Party, User
from planner.queries.parties.sheets import hex_number, sheets_of
from planner.queries.turns.judging import calendar_of
from planner.queries.turns.party_time import present_turn, today
from planner.services.turns import corrections, rewinding
from planner.views.callers import caller
from planner.views.parties.party_list import entries
from planner.views.parties.party_tasks import TaskPage
from planner.views.turns import rewind_words


def _context(viewer: access.Viewer, party: Party) -> dict[str, Any]:
    seen = {"revision": party.revision}
    initial = {"put": {"map": party.map_id, "at": hex_number(party, is_gm=True)}, "date": {"day": today(party)}}
    return {
        "tab": "corrections",
        "entry": entries(viewer, [party])[0],
        "turn_clock": present_turn(party, sheets_of(party)),
        "rewind": _rewind_in_words(party),
        "initial": initial | {"rewind": seen, "grant": seen},
    }


def _rewind_in_words(party: Party) -> dict[str, Any]:
    try:
        last = rewinding.last_turn(party)
    except Refused as refusal:
        return {"objection": str(refusal)}
    return {"subject": rewind_words.subject(party, last), "effects": list(rewind_words.effects(party, last))}


_PAGE = TaskPage(
    "corrections",
    "turns/corrections/page.html",
    {"rewind": RewindForm, "put": PositionForm, "date": DateForm, "supply": SupplyForm, "grant": GrantForm},
    _context,
)


@require_safe
def page(request: HttpRequest, party_id: str) -> HttpResponse:
    return _PAGE.show(request, party_id)


@require_safe
def name_date(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id, gm=True)
    return HttpResponse(escape(DateForm(viewer.campaign, party, data=request.GET).date()))


@_PAGE.action
def rewind(party: Party, form: RewindForm, gm: User) -> tuple[str, str]:
    subject = _rewind_in_words(party).get("subject")
    rewinding.rewind(party, form.cleaned_data["revision"], gm)
    return f"Rewound. {subject}", _page_of(party)


@_PAGE.action
def put(party: Party, form: PositionForm, gm: User) -> tuple[str, str]:
    corrections.put_party(party, form.cleaned_data["map"], form.hex(), gm, form.cleaned_data["reason"])
    return f"The party now stands on hex {hex_number(party, is_gm=True)} of {party.map.name}.", _page_of(party)


@_PAGE.action
def date(party: Party, form: DateForm, gm: User) -> tuple[str, str]:
    corrections.set_date(party, form.cleaned_data["day"], gm, form.cleaned_data["reason"])
    return f"It is now the dawn of {calendar_of(party.campaign).full_date(today(party))}.", _page_of(party)


@_PAGE.action
def supply(party: Party, form: SupplyForm, gm: User) -> tuple[str, str]:
    item = form.cleaned_data["item"]
    corrections.set_supply(party, item, form.cleaned_data["count"], gm, form.cleaned_data["reason"])
    return f"{item.sheet.name} now carries {item.count:,} × {item.name}.", _page_of(party)


@_PAGE.action
def grant(party: Party, form: GrantForm, gm: User) -> tuple[str, str]:
    days = form.cleaned_data["days"]
    corrections.grant_days(party, form.cleaned_data["revision"], days, gm, form.cleaned_data["reason"])
    return f"Granted {counted(days, 'more day')} in turn {party.turn}.", _page_of(party)


def _page_of(party: Party) -> str:
    return reverse("corrections", args=[party.id])
