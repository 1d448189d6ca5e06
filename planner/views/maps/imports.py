"""The one way in for a map file: upload it, look it over and correct it, import it."""

from dataclasses import replace
from secrets import token_urlsafe
from typing import Any
from urllib.parse import urlencode
from zlib import crc32

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from planner import access
from planner.access import Gone
from planner.core.errors import Refused
from planner.core.fog.known_map import KnownMap, in_plain_sight
from planner.core.map.exposure import exposure
from planner.core.map.hexmap import HexMap
from planner.core.rules.ruleset import Ruleset
from planner.core.travel.step_grid import StepGrid
from planner.formats.maps.pictures import is_picture
from planner.formats.reading import MAX_FILE_BYTES, Reading
from planner.forms.maps.import_review import ReviewForm
from planner.forms.maps.map_upload import MapUploadForm
from planner.models import PendingImport
from planner.queries.hexes.cards import Card, Deck
from planner.queries.maps.import_effects import effects
from planner.queries.maps.imports import ImportChoices, first_reading, outcome, rules_for
from planner.services.accounts import sessions
from planner.services.maps import imports, visitor_maps
from planner.views.callers import VISITOR, caller
from planner.views.form_pages import form_page, objection, page_with_form, posted
from planner.views.hexes.cards import hexes_asked_for
from planner.views.htmx import go_to, wants_fragment
from planner.views.maps import picture_imports
from planner.views.planning.answering import map_drawing


def begin(request: HttpRequest, form: MapUploadForm, pending: PendingImport, *, may_skip: bool = False) -> str:
    """Where to go on to. `pending` is not saved yet, and says what the file is for."""
    files, choices = form.contents(), ImportChoices(name=form.cleaned_data.get("map_name", ""))
    filename, content = files[0]
    if is_picture(content):
        if pending.user is None:
            raise Refused(f"{filename} is a picture. To make a map from one, log in and start a campaign with it.")
        address = picture_imports.begin(request, content, filename, campaign=pending.campaign, stored=pending.map)
        typed = {"campaign_name": pending.campaign_name, "game": pending.game, "map_name": choices.name}
        return f"{address}&{urlencode(typed)}"
    reading = first_reading(pending, files)
    if pending.user is None and VISITOR not in request.session:
        sessions.make_room_for_a_visitor()
    # Set on every upload, so that the session lasts at least as long as the newest map.
    pending.uploader = request.session[VISITOR] = request.session.get(VISITOR) or token_urlsafe(32)
    if may_skip and _is_clean(reading):
        return visitor_maps.keep(pending.uploader, reading, pending.game).get_absolute_url()
    imports.keep(pending, files, replace(choices, lays_over=bool(pending.map and reading.columns)))
    return pending.get_absolute_url()


@page_with_form
def over_map(request: HttpRequest, map_id: str) -> HttpResponse:
    viewer, stored = access.campaign_map(caller(request), map_id)
    form = MapUploadForm(posted(request), request.FILES or None)
    pending = PendingImport(user=viewer.user, campaign=viewer.campaign, map=stored)
    context = {"viewer": viewer, "map": stored, "max_bytes": MAX_FILE_BYTES}
    return form_page(request, "maps/imports/over_map.html", context, form, lambda: begin(request, form, pending))


@page_with_form
def review(request: HttpRequest, import_id: str) -> HttpResponse:
    viewer, pending = access.pending_import(caller(request), import_id)
    if pending.imported_to:
        return go_to(request, pending.imported_to)
    try:
        sent = ReviewForm(posted(request), pending)
    except Refused as refusal:
        raise Gone(str(refusal)) from None
    if sent.is_valid():
        try:
            if "import" in request.POST:
                return go_to(request, _carry_out(request, pending, sent.choices()))
            imports.choose(pending, sent.choices())
        except Refused as refusal:
            sent.add_error(None, str(refusal))
    if sent.errors and wants_fragment(request):
        return render(request, "parts/form_errors.html", {"form": sent})
    form = ReviewForm(None, pending, request.POST.get("page"))
    context = {
        "viewer": viewer,
        "pending": pending,
        "card_url": reverse("import-hex", args=[pending.id]),
        "sent": sent,
        "form": form,
        "has_new_table": "page" in request.POST or form.part != sent.part,
        **_preview(pending, form.file),
    }
    return render(
        request, "maps/imports/update.html" if wants_fragment(request) else "maps/imports/review.html", context
    )


@require_safe
def drawing(request: HttpRequest, import_id: str) -> HttpResponse:
    hexmap, rules = _previewed(request, import_id)
    return map_drawing(StepGrid(hexmap, rules), hexmap.sight if isinstance(hexmap, KnownMap) else None)


@require_safe
def card(request: HttpRequest, import_id: str) -> HttpResponse:
    hexmap, rules = _previewed(request, import_id)
    deck = Deck(hexmap, rules, request.path + ("?as_players" if "as_players" in request.GET else ""), planner_url="")
    return render(request, "hexes/cards.html", {"cards": [Card(deck, at) for at in hexes_asked_for(request, hexmap)]})


def _previewed(request: HttpRequest, import_id: str) -> tuple[HexMap, Ruleset]:
    _, pending = access.pending_import(caller(request), import_id)
    if pending.imported_to:
        raise Gone("This file has been imported.")
    try:
        hexmap = outcome(pending, ImportChoices.parse(pending.choices)).hexmap
    except Refused as refusal:
        raise Gone(str(refusal)) from None
    rules = rules_for(pending)
    if "as_players" in request.GET:
        return in_plain_sight(hexmap, rules.unexplored_like), rules
    return hexmap.revealing(hexmap.secrets), rules


@require_POST
def cancel(request: HttpRequest, import_id: str) -> HttpResponse:
    _, pending = access.pending_import(caller(request), import_id)
    imports.cancel(pending)
    if pending.map_id:
        return go_to(request, reverse("import-over-map", args=[pending.map_id]))
    if pending.campaign_id:
        return go_to(request, reverse("add-map", args=[pending.campaign_id]))
    return go_to(request, reverse("new-campaign" if pending.user_id else "open-map"))


def _is_clean(reading: Reading) -> bool:
    """Whether nothing was guessed or left out."""
    is_as_named = all(row.guess == row.choice and row.name == row.choice.terrain for row in reading.terrains)
    return is_as_named and not (reading.remarks or reading.questions or reading.columns or reading.layers[1:])


def _preview(pending: PendingImport, file: Reading) -> dict[str, Any]:
    stored, choices, layout = pending.map, ImportChoices.parse(pending.choices), file.hexmap.grid.layout
    try:
        reading = outcome(pending, choices)
    except Refused as refusal:
        return {"objection": str(refusal)}
    version = crc32(f"{pending.choices} {stored and stored.revision}".encode())
    return {
        "hexmap": reading.hexmap,
        "place_count": sum(not place.is_bare_note for place in reading.hexmap.places),
        "remarks": reading.remarks,
        "exposure": list(exposure(reading.hexmap)),
        "effects": list(effects(stored, reading.hexmap, layout, lays_over=choices.lays_over)) if stored else [],
        "objection": objection(lambda: imports.check_fits(stored, reading.hexmap)) if stored else "",
        "drawing_url": f"{reverse('import-drawing', args=[pending.id])}?version={version}",
    }


def _carry_out(request: HttpRequest, pending: PendingImport, choices: ImportChoices) -> str:
    address = imports.carry_out(pending, choices)
    if pending.map:
        messages.success(request, f"{pending.filename} is imported. Undo takes it all back.")
    return address
