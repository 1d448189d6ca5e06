"""What is written on a card. A success has no content, and the card then fetches itself afresh."""

from collections.abc import Callable

from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from planner import access
from planner.core.errors import Refused
from planner.core.map.hexes import Numbering
from planner.forms.maps.key_text import KeyTextForm
from planner.forms.notes import NoteForm
from planner.queries.fog.knowledge import party_view
from planner.queries.maps.true_maps import true_map
from planner.services.log.notes import note_hex
from planner.services.maps import key_text
from planner.views.callers import caller
from planner.views.hexes.cards import hexes_asked_for
from planner.views.htmx import refusal_notice


@require_POST
def add_note(request: HttpRequest, party_id: str) -> HttpResponse:
    """A GM's card names a hex of the `true` map, which a lost party must not be told."""
    viewer, party = access.party(caller(request), party_id, gm="true" in request.GET)
    at, form = hexes_asked_for(request, party_view(party).map)[0], NoteForm(request.POST, viewer)

    def save() -> None:
        text, audience = form.cleaned_data["text"], form.cleaned_data["audience"]
        once, is_true = request.POST.get("once", ""), "true" in request.GET
        note_hex(party, Numbering.COMMA.label(at), text, audience, viewer.user, once, is_true=is_true)

    return _answer(request, form, save)


@require_POST
def write(request: HttpRequest, map_id: str) -> HttpResponse:
    viewer, stored = access.campaign_map(caller(request), map_id)
    at, form = hexes_asked_for(request, true_map(stored))[0], KeyTextForm(request.POST)
    return _answer(
        request, form, lambda: key_text.write(stored, at, _place_id(request), form.typed, form.seen, viewer.user)
    )


@require_POST
def mark_cleared(request: HttpRequest, map_id: str) -> HttpResponse:
    viewer, stored = access.campaign_map(caller(request), map_id)
    is_cleared = request.POST.get("cleared") == "yes"
    try:
        key_text.mark_cleared(stored, _place_id(request), is_cleared, viewer.user)
    except Refused as refusal:
        return refusal_notice(str(refusal))
    return HttpResponse(status=204)


def _place_id(request: HttpRequest) -> str:
    return request.GET.get("place", "").replace("\0", " ")


def _answer(request: HttpRequest, form: Form, save: Callable[[], object]) -> HttpResponse:
    theirs = {}
    if form.is_valid():
        try:
            save()
            return HttpResponse(status=204)
        except Refused as refusal:
            form.add_error(None, str(refusal))
            theirs = refusal.theirs if isinstance(refusal, key_text.KeyTextOvertaken) else {}
    return render(request, "hexes/refusal.html", {"form": form, "theirs": theirs})
