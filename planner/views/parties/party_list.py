"""The list of a campaign's parties, and making a new one."""

from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Prefetch, prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from planner import access
from planner.forms.parties.management import HomeForm, NewPartyForm
from planner.models import Party, Sheet
from planner.queries.day.settings import true_hex
from planner.queries.parties.sheets import hex_number, places_at
from planner.services.parties import expeditions
from planner.services.parties.management import create_named_party
from planner.views.callers import caller
from planner.views.form_pages import form_page

_TEMPLATE = "parties/list.html"
_PAST_A_PAGE = 20


@dataclass(frozen=True)
class PartyRow:
    party: Party
    position: str
    is_own: bool


@require_safe
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    return render(request, _TEMPLATE, _context(request, access.viewer(caller(request), campaign_id)))


@require_POST
def create(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id, gm=True)
    form = NewPartyForm(viewer.campaign, data=request.POST)

    def save() -> str:
        party = create_named_party(form.cleaned_data["map"], form.cleaned_data["name"], form.hex(), viewer.user)
        messages.success(request, f"{party.name} is ready.")
        return reverse("sheets", args=[party.id])

    return form_page(request, _TEMPLATE, _context(request, viewer) | {"party_form": form}, form, save)


@require_POST
def make_home(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id, gm=True)
    form = HomeForm(viewer.campaign, data=request.POST)

    def save() -> str:
        home = expeditions.make_home(form.cleaned_data["map"], form.cleaned_data["name"], form.hex(), viewer.user)
        return home.get_absolute_url()

    return form_page(request, _TEMPLATE, _context(request, viewer) | {"home_form": form}, form, save)


def _context(request: HttpRequest, viewer: access.Viewer) -> dict[str, Any]:
    rows = entries(viewer, viewer.visible_parties)
    return {
        "viewer": viewer,
        "entries": sorted(rows, key=lambda row: (not row.is_own, not row.party.is_home, row.party.name.casefold())),
        "party_form": NewPartyForm(viewer.campaign),
        "home_form": None if any(row.party.is_home for row in rows) else HomeForm(viewer.campaign),
        "past": Paginator(viewer.past_expeditions, _PAST_A_PAGE).get_page(request.GET.get("page")),
    }


def entries(viewer: access.Viewer, parties: list[Party]) -> list[PartyRow]:
    """A player is told a hex's number, but neither what is there nor the name of its map."""
    prefetch_related_objects(parties, Prefetch("sheets", Sheet.objects.select_related("owner")))
    places = places_at(parties) if viewer.is_gm else {}
    own_maps = set() if viewer.is_gm else {party.map_id for party in viewer.parties}

    def position(party: Party) -> str:
        place, number = places.get((party.map_id, true_hex(party))), hex_number(party, is_gm=viewer.is_gm)
        where = f"{place} ({number})" if place else f"Hex {number}"
        if viewer.is_gm:
            return f"{where}, {party.map.name}"
        return where if party.map_id in own_maps else f"{where}, on another map"

    return [PartyRow(party, position(party), viewer.acts_for(party)) for party in parties]
