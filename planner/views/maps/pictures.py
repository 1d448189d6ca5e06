"""A map's Picture page, and guessing terrain from the picture."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from planner import access
from planner.core.errors import Refused
from planner.core.map.hexmap import VOID
from planner.core.map.pictures.guessed_terrain import Guess, PaintGuess
from planner.core.text.figures import counted
from planner.formats.maps import drawing
from planner.formats.reading import MAX_FILE_BYTES, check_size
from planner.forms.maps.pictures import GuessForm, PictureAudienceForm, PictureUploadForm
from planner.models import CampaignMap
from planner.queries.maps.editor import palette_of
from planner.queries.maps.picture_guesses import guess_of
from planner.queries.maps.pictures import picture_of
from planner.queries.maps.true_maps import true_map
from planner.queries.rules.campaign_rules import rules_of
from planner.services.maps import editing, pictures
from planner.services.maps.picture_history import MAX_EARLIER
from planner.services.maps.workbench import check_parties_keep_ground
from planner.views.callers import caller
from planner.views.form_pages import form_page, objection, page_with_form, posted
from planner.views.htmx import go_to, refusal_notice
from planner.views.maps.map_history import undo_forms
from planner.views.maps.picture_imports import begin
from planner.views.maps.picture_tiles import whole_source


@page_with_form
def page(request: HttpRequest, map_id: str) -> HttpResponse:
    viewer, stored = access.campaign_map(caller(request), map_id)
    picture, is_showing = picture_of(stored), "shown" in request.POST
    initial = {"shown": picture.shown, "picture": picture.id} if picture else {}
    shown = PictureAudienceForm(request.POST if is_showing else None, initial=initial)
    upload = PictureUploadForm(None if is_showing else posted(request), request.FILES or None)

    def save() -> str:
        if is_showing:
            pictures.show(stored, shown.cleaned_data["shown"], shown.cleaned_data["picture"])
            messages.success(request, "Saved.")
            return request.path
        file = upload.cleaned_data["file"]
        check_size(file.size)
        return begin(request, file.read(), file.name, campaign=viewer.campaign, stored=stored)

    context = {"viewer": viewer, "map": stored, "picture": picture, "shown": shown, "upload": upload}
    context |= {"most_bytes": MAX_FILE_BYTES, "is_unpainted": not true_map(stored).terrains}
    context |= {"undo_forms": undo_forms(stored, viewer.user, "map-picture"), "most_earlier": MAX_EARLIER}
    return form_page(request, "maps/pictures/page.html", context, shown if is_showing else upload, save)


@require_POST
def remove(request: HttpRequest, map_id: str) -> HttpResponse:
    viewer, stored = access.campaign_map(caller(request), map_id)
    try:
        if text := pictures.remove(stored, viewer.user):
            messages.success(request, f"{text}. Undo brings it back.")
    except Refused as refusal:
        messages.error(request, str(refusal))
    return go_to(request, reverse("map-picture", args=[map_id]))


@page_with_form
def guess(request: HttpRequest, map_id: str) -> HttpResponse:
    viewer, stored = access.campaign_map(caller(request), map_id)
    form, picture = GuessForm(posted(request)), picture_of(stored)
    if picture is None:
        return go_to(request, reverse("map-picture", args=[map_id]))

    def save() -> str:
        action = PaintGuess(guess=_guess(stored, form))
        text = editing.edit(stored, form.cleaned_data["request_id"], action, viewer.user)
        messages.success(request, f"{text}. Undo takes it back." if text else "Nothing was changed.")
        return reverse("edit-map", args=[map_id])

    context = {
        "viewer": viewer,
        "map": stored,
        "terrains": palette_of(stored, rules_of(viewer.campaign)),
    }
    return form_page(request, "maps/pictures/guess.html", {**context, "picture": picture}, form, save)


@require_POST
def preview_guess(request: HttpRequest, map_id: str) -> HttpResponse:
    """The drawing of the map as the guess would leave it. Its header has a `summary` in words."""
    viewer, stored = access.campaign_map(caller(request), map_id)
    truth, picture = true_map(stored), picture_of(stored)
    try:
        guessed = _guess(stored, GuessForm(request.POST))
        hexmap = guessed.laid_on(truth)
    except Refused as refusal:
        return refusal_notice(str(refusal))
    summary = f"{counted(int(guessed.is_guessed.sum()), 'hex', 'hexes')} guessed."
    if left := int((~guessed.is_guessed & (truth.terrain == VOID)).sum()):
        summary += f" Left without terrain: {left:,}. Label one of each kind to fill them."
    if reason := objection(lambda: check_parties_keep_ground(stored, hexmap)):
        summary += f" {reason}"
    content = drawing.write(
        hexmap, rules_of(viewer.campaign), picture=picture and whole_source(picture), summary=summary
    )
    return HttpResponse(content, content_type="application/octet-stream")


def _guess(stored: CampaignMap, form: GuessForm) -> Guess:
    picture = picture_of(stored)
    if picture is None or not form.is_valid():
        raise Refused("This page is out of date. Reload it.")
    typed = form.cleaned_data
    return guess_of(
        stored, picture, form.labelled(), repaints=typed["repaints"], leaves_unlike=not typed["guesses_all"]
    )
