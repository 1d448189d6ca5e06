"""The list beside the fog page's map: places, secrets and rumours, and telling an audience of them."""

from collections.abc import Callable
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from planner.core.fields import MAX_NAME
from planner.core.fog.afar import is_sighted
from planner.core.fog.knowledge import Fact, Knowledge
from planner.core.fog.lore import Lore, lore_of
from planner.core.fog.secret_ground import in_view
from planner.forms.fog import RumourForm, TellForm, cleaned
from planner.queries.fog.audience import Audience
from planner.services.fog import revealing
from planner.views.fog.fog_page import PAGE_SIZE, answer, audience_of

_FILTERS: dict[str, Callable[[Lore], bool]] = {
    "secrets": lambda lore: lore.is_secret and not lore.is_only_a_rumour,
    "notes": lambda lore: bool(lore.gm_notes),
    "rumours": lambda lore: lore.is_only_a_rumour,
}
_BUTTONS = {
    Fact.REVEALED: ("Reveal", "Take back"),
    Fact.RUMOUR: ("Tell as a rumour", "Take back rumour"),
    Fact.GM_NOTES: ("Share notes", "Take back notes"),
}


@require_safe
def listing(request: HttpRequest, map_id: str) -> HttpResponse:
    audience, text = audience_of(request, map_id), request.GET.get("q", "")[:MAX_NAME]
    everything = lore_of(audience.truth)
    chosen = filter(_FILTERS.get(request.GET.get("only", "")), everything)
    found = [lore for lore in chosen if lore.matches(text, audience.truth.numbering)]
    page = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    known, own = audience.knowledge(), audience.own_knowledge()
    if not audience.map.campaign.has_fog:
        known = in_view(audience.truth, known.without_fog(audience.truth.grid))
    rows = [_row(lore, audience, known, own) for lore in page]
    context = {"audience": audience, "page": page, "rows": rows, "map_has_any": bool(everything)}
    return render(request, "fog/secrets.html", context)


def _row(lore: Lore, audience: Audience, known: Knowledge, own: Knowledge) -> dict[str, Any]:
    told, told_itself = lore.told(known.facts), lore.told(own.facts)
    in_sight = not lore.is_secret and known.has_seen(lore.hexes[0])
    is_known = in_sight or Fact.REVEALED in told

    def phrase(fact: Fact, words: str) -> str:
        return words if fact in told_itself else f"{words} (common knowledge)"

    if Fact.REVEALED in told:
        state = phrase(Fact.REVEALED, "Revealed")
    elif in_sight:
        state = "In plain sight"
    elif any(place.id == lore.id and is_sighted(place, known) for place in audience.truth.places):
        state = "Seen from afar"
    elif any(place.rumour and place.id == lore.id for place in audience.truth.places):
        state = "Heard of by every party"
    else:
        state = phrase(Fact.RUMOUR, "Rumoured") if Fact.RUMOUR in told else "Unknown"
    if Fact.GM_NOTES in told:
        state += phrase(Fact.GM_NOTES, ", with your notes" if is_known else "; notes follow once it is known")
    buttons = [
        {"fact": fact, "takes_back": fact in told_itself, "text": _BUTTONS[fact][fact in told_itself]}
        for fact in lore.facts
        if fact in told_itself or not (fact in told or (fact is Fact.RUMOUR and is_known))
    ]
    return {"lore": lore, "state": state, "is_known": is_known, "buttons": buttons}


@require_POST
def tell(request: HttpRequest, map_id: str) -> HttpResponse:
    def work(errand: revealing.Errand) -> str:
        given = cleaned(TellForm(request.POST))
        return revealing.tell(errand, given["about"], Fact(given["fact"]), take_back=given["action"] == "take-back")

    return answer(request, map_id, work)


@require_POST
def add_rumour(request: HttpRequest, map_id: str) -> HttpResponse:
    def work(errand: revealing.Errand) -> str:
        given = cleaned(RumourForm(request.POST))
        return revealing.add_rumour(errand, given["name"], errand.audience.truth.find(given["at"]))

    return answer(request, map_id, work)


@require_POST
def delete_rumour(request: HttpRequest, map_id: str, place_id: str) -> HttpResponse:
    return answer(request, map_id, lambda errand: revealing.delete_rumour(errand, place_id))
