"""What a GM sets right by hand, and rewinding."""

from django.http import HttpRequest, HttpResponse
from django.utils.html import escape
from django.views.decorators.http import require_safe

from planner import access
from planner.core.text.figures import counted
from planner.forms.turns.corrections import DateForm, GrantForm, PositionForm, RewindForm, SupplyForm
from planner.models import Party, User
from planner.queries.parties.sheets import hex_number
from planner.queries.turns.judging import calendar_of
from planner.queries.turns.party_time import today
from planner.services.turns import corrections, rewinding
from planner.views.callers import caller
from planner.views.parties.manage_page import action, page_of
from planner.views.turns.rewind_words import next_rewind


@require_safe
def name_date(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id, gm=True)
    return HttpResponse(escape(DateForm(viewer.campaign, party, data=request.GET).date()))


@action
def rewind(party: Party, form: RewindForm, gm: User) -> tuple[str, str]:
    subject = next_rewind(party).get("subject")
    rewinding.rewind(party, form.cleaned_data["revision"], gm)
    return f"Rewound. {subject}", page_of(party)


@action
def put(party: Party, form: PositionForm, gm: User) -> tuple[str, str]:
    corrections.put_party(party, form.cleaned_data["map"], form.hex(), gm, form.cleaned_data["reason"])
    return f"The party now stands on hex {hex_number(party, is_gm=True)} of {party.map.name}.", page_of(party)


@action
def date(party: Party, form: DateForm, gm: User) -> tuple[str, str]:
    corrections.set_date(party, form.cleaned_data["day"], gm, form.cleaned_data["reason"])
    return f"It is now the dawn of {calendar_of(party.campaign).full_date(today(party))}.", page_of(party)


@action
def supply(party: Party, form: SupplyForm, gm: User) -> tuple[str, str]:
    item = form.cleaned_data["item"]
    corrections.set_supply(party, item, form.cleaned_data["count"], gm, form.cleaned_data["reason"])
    return f"{item.sheet.name} now carries {item.count:,} × {item.name}.", page_of(party)


@action
def grant(party: Party, form: GrantForm, gm: User) -> tuple[str, str]:
    days = form.cleaned_data["days"]
    corrections.grant_days(party, form.cleaned_data["revision"], days, gm, form.cleaned_data["reason"])
    return f"The party has {counted(days, 'more day')} in turn {party.turn}.", page_of(party)
