"""What a GM does to one party."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from planner import access
from planner.forms.parties import DeleteForm, MergeForm, MoveForm, PlaceForm, RenameForm, SplitForm
from planner.models import Party, User
from planner.queries.parties import hex_number
from planner.services import corrections, parties, regrouping
from planner.views.form_pages import form_page
from planner.views.parties import entries

_FORMS = {
    "rename": RenameForm,
    "put": PlaceForm,
    "split": SplitForm,
    "move": MoveForm,
    "merge": MergeForm,
    "delete": DeleteForm,
}


@require_safe
def page(request: HttpRequest, party_id: str) -> HttpResponse:
    return render(request, "parties/manage.html", _context(*access.party(request, party_id, gm=True)))


def _context(seat: access.Seat, party: Party) -> dict[str, Any]:
    initial: dict[str, Any] = {"rename": {"name": party.name}, "put": {"map": party.map_id, "at": hex_number(party)}}
    forms = {name: form(seat.campaign, party, initial=initial.get(name)) for name, form in _FORMS.items()}
    return {"seat": seat, "party": party, "entry": entries(seat, [party])[0], "forms": forms, "tab": "parties"}


def _action(act: Callable[[Party, Any, User], tuple[str, str]]) -> Callable[[HttpRequest, str], HttpResponse]:
    """The view for the form of `act`'s own name. `act` gives the news, and the page to tell it on."""

    @require_POST
    @wraps(act)
    def view(request: HttpRequest, party_id: str) -> HttpResponse:
        seat, party = access.party(request, party_id, gm=True)
        context = _context(seat, party)
        form = context["forms"][act.__name__] = _FORMS[act.__name__](seat.campaign, party, data=request.POST)

        def save() -> str:
            news, url = act(party, form, seat.user)
            messages.success(request, news)
            return url

        return form_page(request, "parties/manage.html", context, form, save)

    return view


@_action
def rename(party: Party, form: RenameForm, gm: User) -> tuple[str, str]:
    parties.rename_party(party, form.cleaned_data["name"])
    return f"The party is now called {party.name}.", _page_of(party)


@_action
def put(party: Party, form: PlaceForm, gm: User) -> tuple[str, str]:
    corrections.put_party(party, form.cleaned_data["map"], form.hex(), gm)
    return f"The party now stands on hex {hex_number(party)} of {party.map.name}.", _page_of(party)


@_action
def split(party: Party, form: SplitForm, gm: User) -> tuple[str, str]:
    new = regrouping.split_party(party, form.cleaned_data["name"], form.sheet_ids(), gm)
    return f"Split {new.name} from {party.name}.", _page_of(new)


@_action
def move(party: Party, form: MoveForm, gm: User) -> tuple[str, str]:
    target = form.cleaned_data["target"]
    regrouping.move_sheets(party, target, form.sheet_ids(), gm)
    return f"Moved {', '.join(map(str, form.cleaned_data['sheets']))} to {target.name}.", _page_of(party)


@_action
def merge(party: Party, form: MergeForm, gm: User) -> tuple[str, str]:
    target = form.cleaned_data["target"]
    regrouping.merge_parties(party, target, gm)
    return f"Merged {party.name} into {target.name}.", _page_of(target)


@_action
def delete(party: Party, form: DeleteForm, gm: User) -> tuple[str, str]:
    parties.delete_party(party)
    return f"Deleted {party.name}.", reverse("parties", args=[party.campaign_id])


def _page_of(party: Party) -> str:
    return reverse("manage-party", args=[party.id])
