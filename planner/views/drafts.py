"""One party's play-by-post draft: narrating it on the desk, or opening it to change the ruling."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from planner import access
from planner.core.errors import Refused
from planner.forms.by_post import NarrationForm
from planner.forms.rulings import RulingForm
from planner.models import Party
from planner.queries.by_post import standing_of
from planner.queries.drafts import draft_of, narration_mark, result_of, ruling_mark, ruling_of
from planner.services import drafts
from planner.services.sheets import Overtaken
from planner.views.by_post import desk_url
from planner.views.htmx import go_to, wants_fragment
from planner.views.resolving import preview_context


@require_POST
def narrate(request: HttpRequest, party_id: str) -> HttpResponse:
    _, party = access.party(request, party_id, gm=True)
    form = NarrationForm(request.POST)
    context: dict[str, Any] = {"form": form, "seen": request.POST.get("seen", "")}
    try:
        if form.is_valid():
            typed = form.cleaned_data
            try:
                draft = drafts.narrate(party, typed["narration"], typed["over"] or typed["seen"])
                context |= {"seen": narration_mark(draft), "is_saved": True}
            except Overtaken:
                draft = draft_of(party)
                context |= {"over": narration_mark(draft), "theirs": ruling_of(draft).narration}
                raise
    except Refused as refusal:
        form.add_error(None, str(refusal))
    return render(request, "by_post/narration_state.html", context)


@require_safe
def page(request: HttpRequest, party_id: str) -> HttpResponse:
    return _preview(request, *access.party(request, party_id, gm=True), None)


@require_POST
def preview(request: HttpRequest, party_id: str) -> HttpResponse:
    return _preview(request, *access.party(request, party_id, gm=True), request.POST)


@require_POST
def save(request: HttpRequest, party_id: str) -> HttpResponse:
    seat, party = access.party(request, party_id, gm=True)
    try:
        context = _context(party, request.POST)
        if context["form"].errors:
            return _preview(request, seat, party, request.POST)
        if context["seen"] != request.POST.get("seen"):
            notice = "The party, its sheets or the map have changed. Check this again."
            return _preview(request, seat, party, request.POST, notice=notice)
        drafts.rule(party, context["ruling"], request.POST.get("began", ""))
    except Overtaken as refusal:
        return _preview(request, seat, party, request.POST, overtaken=str(refusal))
    except Refused:
        return _preview(request, seat, party, request.POST)
    messages.success(request, f"Saved the draft of {party.name}.")
    return go_to(request, f"{desk_url(seat.campaign)}#draft-{party.id}")


def _context(party: Party, typed: QueryDict | None) -> dict[str, Any]:
    standing, draft = standing_of(party), draft_of(party)
    saved = ruling_of(draft)
    context = preview_context(RulingForm(typed, saved), lambda ruling: result_of(standing, ruling).outcome, saved)
    return context | {"standing": standing, "seen": standing.basis, "saved": saved, "mark": ruling_mark(draft)}


def _preview(
    request: HttpRequest, seat: access.Seat, party: Party, typed: QueryDict | None, **warnings: str
) -> HttpResponse:
    try:
        context = _context(party, typed)
    except Refused as refusal:
        context = {"refusal": str(refusal), "form": RulingForm(typed), "route": {}}
    # A GM who has been shown the other's ruling may then save over it.
    began = context.get("mark") if typed is None or "overtaken" in warnings else typed.get("began", "")
    context |= {"seat": seat, "party": party, "tab": "by-post", "began": began, **warnings}
    return render(request, "by_post/draft_update.html" if wants_fragment(request) else "by_post/draft.html", context)
