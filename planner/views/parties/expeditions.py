"""Home's page and a past expedition's, setting out, and coming home."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import reverse
from django.views.decorators.http import require_POST

from planner import access
from planner.access import Viewer
from planner.core.errors import Refused
from planner.forms.parties.management import SetOutForm
from planner.forms.typed import revision_of
from planner.models import Party
from planner.queries.turns.turn_states import PlayerAction, check_settings_allow
from planner.services.parties import expeditions
from planner.views.callers import caller
from planner.views.form_pages import form_page, objection, posted
from planner.views.htmx import go_to

_LATEST = 5


def home_page(request: HttpRequest, viewer: Viewer, party: Party) -> HttpResponse:
    """In place of the planner, for a party that goes nowhere."""
    form = SetOutForm(party, viewer.user, data=posted(request))

    def save() -> str:
        started = expeditions.set_out(party, form.cleaned_data["name"], form.sheet_ids(), viewer.user)
        return reverse("table", args=[started.id]) if viewer.is_gm else started.get_absolute_url()

    campaign = viewer.campaign
    context = {
        "viewer": viewer,
        "party": party,
        "home": next((one for one in viewer.parties if one.is_home), None),
        "may_set_out": not campaign.is_archived and (viewer.is_gm or campaign.players_set_out),
        "past": viewer.past_expeditions[:_LATEST],
        "plans": [(plan.name, QueryDict(plan.query).get("to")) for plan in party.plans.all()],
        "card_url": reverse("party-hex", args=[party.id]),
        "company": {"parties": [{"hex": party.hex, "name": party.name}]},
    }
    return form_page(request, "parties/home/page.html", context, form, save)


@require_POST
def set_out(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)
    check_settings_allow(viewer.campaign, PlayerAction.SET_OUT_OR_COME_HOME, is_gm=viewer.is_gm)
    return home_page(request, viewer, party)


@require_POST
def come_home(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)
    check_settings_allow(viewer.campaign, PlayerAction.SET_OUT_OR_COME_HOME, is_gm=viewer.is_gm)

    def come() -> None:
        if not expeditions.come_home(party, revision_of(request.POST), viewer.user):
            raise Refused(f"Home is not here: {party.name} was lost. It now knows where it really is.")

    return _back_to(request, party, objection(come))


@require_POST
def undo_homecoming(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id, gm=True)
    refusal = objection(lambda: expeditions.undo_homecoming(party, revision_of(request.POST), viewer.user))
    return _back_to(request, party, refusal)


def _back_to(request: HttpRequest, party: Party, refusal: str) -> HttpResponse:
    if refusal:
        messages.error(request, refusal)
    return go_to(request, party.get_absolute_url())
