"""The list beside the fog page's map: places, secrets and rumours, and telling an audience of them."""

from collections.abc import Callable

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from planner.core.fields import MAX_NAME
from planner.core.fog.knowledge import Fact
from planner.core.fog.lore import Lore, lore_of
from planner.forms.fog import RumourForm, TellForm, cleaned
from planner.queries.fog.telling import Teller
from planner.services.fog import revealing
from planner.views.fog.fog_page import PAGE_SIZE, answer, audience_of

_FILTERS: dict[str, Callable[[Lore], bool]] = {
    "secrets": lambda lore: lore.is_secret and not lore.is_only_a_rumour,
    "notes": lambda lore: bool(lore.gm_notes),
    "rumours": lambda lore: lore.is_only_a_rumour,
}


@require_safe
def listing(request: HttpRequest, map_id: str) -> HttpResponse:
    audience, text = audience_of(request, map_id), request.GET.get("q", "")[:MAX_NAME]
    everything = lore_of(audience.truth)
    chosen = filter(_FILTERS.get(request.GET.get("only", "")), everything)
    found = [lore for lore in chosen if lore.matches(text, audience.truth.numbering)]
    page = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    rows = list(map(Teller(audience).telling, page))
    context = {"audience": audience, "page": page, "rows": rows, "map_has_any": bool(everything)}
    return render(request, "fog/secrets.html", context)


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
