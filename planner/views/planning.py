"""The planner page. Its address holds the whole question; htmx asks the same address for the parts that change."""

from typing import Any
from urllib.parse import urlencode, urlsplit

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.cache import patch_cache_control, patch_vary_headers
from django_htmx.http import push_url

from planner.core.errors import Refused, unknown
from planner.core.ground import Ground
from planner.core.itinerary import plan
from planner.core.rules.arcadia import ArcadiaRules
from planner.formats import drawing
from planner.forms.journey import Journey
from planner.forms.roster import Roster
from planner.views import itinerary as shown
from planner.views.htmx import wants_fragment

_KEYS = (*Journey.KEYS, *Roster.KEYS, "do")
_ADDED_BY_OTHER_SITES = ("utm_", "fbclid", "gclid")


def planner(request: HttpRequest, query: QueryDict, ground: Ground, page: dict[str, Any]) -> HttpResponse:
    hexmap, rules = ground.hexmap, ground.rules
    assert isinstance(rules, ArcadiaRules)
    journey, roster = Journey.from_query(query), Roster.from_query(query)
    command = query.get("do", "").split()
    context: dict[str, Any] = {"journey": journey, "command": command[0] if command else ""}
    itinerary = None
    try:
        context["journey_changed"] = journey.edit(command, hexmap)
        context["party_changed"] = roster.edit(command, rules)
        trip = journey.trip(hexmap, roster.party())
        rules.travellers(trip.party)
        if journey.has_both_ends:
            itinerary = plan(ground, trip)
            context["itinerary"] = shown.table(itinerary)
    except Refused as refusal:
        context["refusal"] = str(refusal)
    context["route"] = shown.overlay(journey, hexmap, itinerary)
    context |= _party_panel(roster, rules)

    if wants_fragment(request):
        response = render(request, "planner/update.html", context)
        address = urlencode(journey.query() + roster.query(), safe=",")
        if address != urlsplit(request.headers.get("HX-Current-URL", "")).query:
            push_url(response, f"{request.path}?{address}")
    else:
        suggestions = {hexmap.address(place.hex): hexmap.name_at(place.hex) for place in hexmap.places if place.name}
        context |= {"hexmap": hexmap, "suggestions": suggestions, "notices": _strange_keys(query), **page}
        response = render(request, "planner/page.html", context)
    patch_vary_headers(response, ["HX-Request", "HX-History-Restore-Request"])
    return response


def map_drawing(ground: Ground) -> HttpResponse:
    response = HttpResponse(drawing.write(ground.hexmap, ground.rules), content_type="application/octet-stream")
    patch_cache_control(response, private=True, no_cache=True)
    return response


def _party_panel(roster: Roster, rules: ArcadiaRules) -> dict[str, Any]:
    races = [name for name, kind in rules.kinds.items() if kind.role == "character"]
    animals = [name for name in rules.kinds if name not in races]
    members = [
        {
            "index": str(index),
            "typed": member,
            "burden": burden,
            "is_animal": member.kind in animals,
            "kinds": animals if member.kind in animals else races,
        }
        for index, (member, burden) in enumerate(zip(roster.members, roster.burdens(rules), strict=True))
    ]
    mounts = [member for member in members if member["is_animal"]]
    return {"members": members, "mounts": mounts, "free_burden": rules.free_burden}


def _strange_keys(query: QueryDict) -> list[str]:
    strange = [key for key in query if key not in _KEYS and not key.startswith(_ADDED_BY_OTHER_SITES)]
    return [f"Part of this link was not used. {unknown('key', key, _KEYS)}" for key in strange[:3]]
