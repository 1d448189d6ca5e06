"""A party's sheets as one user sees them, which is also the answer to every change made to one."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from hashlib import blake2b
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django_htmx.http import retarget

from planner import access
from planner.core.errors import Refused
from planner.core.rules.parts import Loading
from planner.core.travel.party import Mover
from planner.forms.parties.sheets import ids_in
from planner.models import Party, Sheet
from planner.models.base import new_id
from planner.queries.parties.sheets import movers, sheets_of
from planner.queries.parties.supplies import days_in_hand
from planner.queries.rules.campaign_rules import rules_of
from planner.services.parties.sheets import Overtaken
from planner.views.callers import caller
from planner.views.htmx import wants_fragment
from planner.views.parties.figure_fields import FigureFields


@dataclass(frozen=True)
class SheetCard:
    """`burden` and `mover` are as they would be without the unticked items, whose load is `left_behind`."""

    sheet: Sheet
    figures: FigureFields
    burden: Loading
    mover: Mover
    left_behind: Decimal
    is_character: bool
    is_editable: bool
    mount: Sheet | None
    riders: list[Sheet]


@dataclass(frozen=True)
class DrawnCard:
    """It has no `html` if the page that asked is showing just that already."""

    sheet: Sheet
    digest: str
    html: str


def cards_context(request: HttpRequest, viewer: access.Viewer, party: Party) -> dict[str, Any]:
    """A player who has just joined names their sheet as `new`, and is shown that one alone."""
    asked = request.POST or request.GET
    context = _context(viewer, party, ids_in(asked, "without"))
    new = [card for card in context["cards"] if card.sheet.id == asked.get("new") and card.is_editable]
    context["newcomer"], shown = new[0].sheet if new else None, ids_in(asked, "shown")
    return context | {"drawn": [_drawn(request, context, card, shown) for card in new or context["cards"]]}


def _drawn(request: HttpRequest, context: dict[str, Any], card: SheetCard, shown: frozenset[str]) -> DrawnCard:
    html = render_to_string("parties/sheets/card.html", context | {"card": card, "sheet": card.sheet}, request)
    digest = blake2b(f"{card.sheet.id} {html.replace(context['once'], '')}".encode(), digest_size=6).hexdigest()
    return DrawnCard(card.sheet, digest, "" if digest in shown else html)


def _context(viewer: access.Viewer, party: Party, without: frozenset[str]) -> dict[str, Any]:
    rules, sheets = rules_of(viewer.campaign), sheets_of(party)
    stored, everyone = movers(sheets), movers(sheets, without)
    races, by_id = rules.races, {sheet.id: sheet for sheet in sheets}
    is_open = viewer.acts_for(party) and not viewer.campaign.is_archived
    cards = [
        SheetCard(
            sheet,
            figures=FigureFields.of(
                rules, [(stat, "" if value is None else str(value)) for stat, value in rules.figures_of(mover)]
            ),
            burden=rules.burden(mover, everyone),
            mover=mover,
            left_behind=rules.burden(laden, stored).load - rules.burden(mover, everyone).load,
            is_character=sheet.kind in races,
            is_editable=is_open and access.may_edit(viewer, sheet, rules),
            mount=by_id.get(sheet.rides_id or ""),
            riders=[rider for rider in sheets if rider.rides_id == sheet.id],
        )
        for sheet, laden, mover in zip(sheets, stored, everyone, strict=True)
    ]
    return {
        "viewer": viewer,
        "party": party,
        "rules": rules,
        "is_open": is_open,
        "cards": sorted(cards, key=lambda card: (not card.is_character, not card.is_editable)),
        "races": races,
        "carriers": [name for name in rules.kinds if name not in races],
        "mounts": [sheet for sheet in sheets if rules.kinds[sheet.kind].seats],
        "players": [row.user for row in viewer.campaign.memberships.select_related("user")] if viewer.is_gm else [],
        "supplies": days_in_hand(party, sheets),
        "without": without,
        "once": new_id(),
    }


def editable_sheet(request: HttpRequest, sheet_id: str) -> tuple[access.Viewer, Sheet]:
    viewer, sheet = access.sheet(caller(request), sheet_id)
    if not access.may_edit(viewer, sheet, rules_of(viewer.campaign)):
        raise PermissionDenied(f"{sheet.name} is not your character. Only their player or a GM can change the sheet.")
    return viewer, sheet


def attempt(request: HttpRequest, viewer: access.Viewer, change: Callable[[], object]) -> HttpResponse:
    try:
        change()
    except Refused as refusal:
        return fresh_cards(request, viewer, refusal)
    return fresh_cards(request, viewer)


def fresh_cards(request: HttpRequest, viewer: access.Viewer, refusal: Refused | None = None) -> HttpResponse:
    assert viewer.party
    if not wants_fragment(request):
        if refusal:
            messages.error(request, str(refusal))
        return redirect("sheets", viewer.party.id)
    outcome = {"refusal": refusal, "is_overtaken": isinstance(refusal, Overtaken)}
    context = cards_context(request, viewer, viewer.party)
    return retarget(render(request, "parties/sheets/answer.html", context | outcome), "#sheets")
