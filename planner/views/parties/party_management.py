"""What a GM does to one party."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from planner import access
from planner.forms.parties.management import DeleteForm, MergeForm, MoveForm, RenameForm, SplitForm
from planner.models import Party, User
from planner.services.parties import management, regrouping
from planner.views.parties.party_list import entries
from planner.views.parties.party_tasks import TaskPage


def _context(viewer: access.Viewer, party: Party) -> dict[str, Any]:
    return {"entry": entries(viewer, [party])[0], "tab": "parties", "initial": {"rename": {"name": party.name}}}


_PAGE = TaskPage(
    "manage-party",
    "parties/manage.html",
    {"rename": RenameForm, "split": SplitForm, "move": MoveForm, "merge": MergeForm, "delete": DeleteForm},
    _context,
)


@require_safe
def page(request: HttpRequest, party_id: str) -> HttpResponse:
    return _PAGE.show(request, party_id)


@_PAGE.action
def rename(party: Party, form: RenameForm, gm: User) -> tuple[str, str]:
    management.rename_party(party, form.cleaned_data["name"])
    return f"The party is now called {party.name}.", _page_of(party)


@_PAGE.action
def split(party: Party, form: SplitForm, gm: User) -> tuple[str, str]:
    new, news = regrouping.split_party(party, form.cleaned_data["name"], form.sheet_ids(), gm)
    return " ".join([f"Split {new.name} from {party.name}.", *news]), _page_of(new)


@_PAGE.action
def move(party: Party, form: MoveForm, gm: User) -> tuple[str, str]:
    target = form.cleaned_data["target"]
    news = regrouping.move_sheets(party, target, form.sheet_ids(), gm)
    moved = ", ".join(map(str, form.cleaned_data["sheets"]))
    return " ".join([f"Moved {moved} to {target.name}.", *news]), _page_of(party)


@_PAGE.action
def merge(party: Party, form: MergeForm, gm: User) -> tuple[str, str]:
    target = form.cleaned_data["target"]
    news = regrouping.merge_parties(party, target, gm)
    return " ".join([f"Merged {party.name} into {target.name}.", *news]), _page_of(target)


@_PAGE.action
def delete(party: Party, form: DeleteForm, gm: User) -> tuple[str, str]:
    management.delete_party(party)
    return f"Deleted {party.name}.", reverse("parties", args=[party.campaign_id])


def _page_of(party: Party) -> str:
    return reverse("manage-party", args=[party.id])
