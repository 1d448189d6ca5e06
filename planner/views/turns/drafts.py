"""One party's play-by-post draft: narrating it on the front page, or opening it to change the ruling."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from planner import access
from planner.core.errors import Refused
from planner.forms.turns.by_post import NarrationForm
from planner.forms.turns.ruling_case import RulingCase
from planner.models import Party
from planner.queries.turns.by_post import turn_status_of
from planner.queries.turns.drafts import (
    course_mark,
    draft_of,
    narration_mark,
    result_of,
    ruling_mark,
    ruling_of,
    ruling_to_keep,
)
from planner.services.parties.sheets import Overtaken
from planner.services.turns import drafts
from planner.views.callers import caller
from planner.views.htmx import go_to
from planner.views.turns.ruling_page import RulingPage


@require_POST
def narrate(request: HttpRequest, party_id: str) -> HttpResponse:
    _, party = access.party(caller(request), party_id, gm=True)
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
    return render(request, "turns/by_post/narration_state.html", context)


def _case(party: Party) -> RulingCase:
    turn_status, draft = turn_status_of(party), draft_of(party)
    return RulingCase(
        lambda ruling: result_of(turn_status, ruling).outcome,
        turn_status.basis,
        course_mark(turn_status.orders),
        ruling_to_keep(draft, turn_status.orders),
        {"turn_status": turn_status, "saved": ruling_of(draft), "began": ruling_mark(draft)},
    )


_PAGE = RulingPage(_case, "turns/by_post/draft.html", "turns/by_post/draft_update.html")


@require_safe
def page(request: HttpRequest, party_id: str) -> HttpResponse:
    return _PAGE.show(request, *access.party(caller(request), party_id, gm=True))


@require_POST
def preview(request: HttpRequest, party_id: str) -> HttpResponse:
    return _PAGE.show(request, *access.party(caller(request), party_id, gm=True), began=request.POST.get("began", ""))


@require_POST
def save(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id, gm=True)
    began = request.POST.get("began", "")
    try:
        if (ruling := _case(party).agreed_ruling(request.POST)) is None:
            return _PAGE.show(request, viewer, party, began=began)
        drafts.rule(party, ruling, began)
    except Overtaken as refusal:
        # `began` is renewed: a GM who has been shown the other's ruling may then save over it.
        return _PAGE.show(request, viewer, party, overtaken=str(refusal))
    except Refused:
        return _PAGE.show(request, viewer, party, began=began)
    messages.success(request, f"Saved the draft of {party.name}.")
    return go_to(request, f"{viewer.campaign.get_absolute_url()}#draft-{party.id}")
