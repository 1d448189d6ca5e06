"""Manage: a GM's page of several forms about one party, each of which is posted to an address of its own."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from planner import access
from planner.forms.parties.management import CampaignForm, DeleteForm, MergeForm, MoveForm, RenameForm, SplitForm
from planner.forms.turns.corrections import DateForm, GrantForm, PositionForm, RewindForm, SupplyForm
from planner.models import Party, User
from planner.queries.parties.sheets import hex_number, sheets_of
from planner.queries.turns.party_time import present_turn, today
from planner.services.log.entries import AlreadyDone
from planner.views.callers import caller
from planner.views.form_pages import form_page
from planner.views.parties.party_list import entries
from planner.views.turns.rewind_words import next_rewind

_TEMPLATE = "parties/manage.html"
_FORMS: dict[str, type[CampaignForm]] = {
    "rewind": RewindForm,
    "put": PositionForm,
    "date": DateForm,
    "supply": SupplyForm,
    "grant": GrantForm,
    "rename": RenameForm,
    "split": SplitForm,
    "move": MoveForm,
    "merge": MergeForm,
    "delete": DeleteForm,
}


@require_safe
def page(request: HttpRequest, party_id: str) -> HttpResponse:
    return render(request, _TEMPLATE, _context(*access.party(caller(request), party_id, gm=True)))


@require_safe
def former_address(request: HttpRequest, party_id: str) -> HttpResponse:
    return redirect(page_of(access.party(caller(request), party_id, gm=True)[1]))


def page_of(party: Party) -> str:
    return reverse("manage-party", args=[party.id])


def action(act: Callable[[Party, Any, User], tuple[str, str]]) -> Callable[[HttpRequest, str], HttpResponse]:
    """The view for the form of `act`'s own name. `act` gives the news, and the page to tell it on."""

    @require_POST
    @wraps(act)
    def view(request: HttpRequest, party_id: str) -> HttpResponse:
        viewer, party = access.party(caller(request), party_id, gm=True)
        context = _context(viewer, party)
        form = context["forms"][act.__name__] = _FORMS[act.__name__](viewer.campaign, party, data=request.POST)

        def save() -> str:
            try:
                news, url = act(party, form, viewer.user)
            except AlreadyDone as refusal:
                # The page is out of date, so it must be drawn again before its form is of any use.
                messages.error(request, str(refusal))
                return page_of(party)
            messages.success(request, news)
            return url

        return form_page(request, _TEMPLATE, context, form, save)

    return view


def _context(viewer: access.Viewer, party: Party) -> dict[str, Any]:
    initial = {
        "revision": party.revision,
        "map": party.map_id,
        "at": hex_number(party, is_gm=True),
        "day": today(party),
    }
    forms = {name: form(viewer.campaign, party, initial=dict(initial)) for name, form in _FORMS.items()}
    forms["rename"].initial = {"name": party.name}
    return {
        "viewer": viewer,
        "party": party,
        "forms": forms,
        "entry": entries(viewer, [party])[0],
        "turn_clock": present_turn(party, sheets_of(party)),
        "rewind": next_rewind(party),
    }
