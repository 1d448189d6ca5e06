"""What a GM does to one party."""

from django.urls import reverse

from planner.forms.parties.management import DeleteForm, MergeForm, MoveForm, RenameForm, SplitForm
from planner.models import Party, User
from planner.services.parties import management, regrouping
from planner.views.parties.manage_page import action, page_of


@action
def rename(party: Party, form: RenameForm, gm: User) -> tuple[str, str]:
    management.rename_party(party, form.cleaned_data["name"])
    return f"The party is now called {party.name}.", page_of(party)


@action
def split(party: Party, form: SplitForm, gm: User) -> tuple[str, str]:
    new, news = regrouping.split_party(party, form.cleaned_data["name"], form.sheet_ids(), gm)
    return " ".join([f"Split {new.name} from {party.name}.", *news]), page_of(new)


@action
def move(party: Party, form: MoveForm, gm: User) -> tuple[str, str]:
    target = form.cleaned_data["target"]
    news = regrouping.move_sheets(party, target, form.sheet_ids(), gm)
    moved = ", ".join(map(str, form.cleaned_data["sheets"]))
    return " ".join([f"Moved {moved} to {target.name}.", *news]), page_of(party)


@action
def merge(party: Party, form: MergeForm, gm: User) -> tuple[str, str]:
    target = form.cleaned_data["target"]
    news = regrouping.merge_parties(party, target, gm)
    return " ".join([f"Merged {party.name} into {target.name}.", *news]), page_of(target)


@action
def delete(party: Party, form: DeleteForm, gm: User) -> tuple[str, str]:
    management.delete_party(party)
    return f"Deleted {party.name}.", reverse("parties", args=[party.campaign_id])
