from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from planner import access
from planner.core.errors import Refused
from planner.core.map.hexes import parse_hex
from planner.core.map.suggested_lines import suggest
from planner.core.map.walkers import one_of_each_race
from planner.queries.maps.true_maps import gm_ground
from planner.queries.rules.campaign_rules import rules_of
from planner.views.callers import caller


@require_safe
def suggest_line(request: HttpRequest, map_id: str) -> JsonResponse:
    viewer, stored = access.campaign_map(caller(request), map_id)
    rules = rules_of(viewer.campaign)
    start, end = (parse_hex(request.GET.get(key, "")) for key in ("from", "to"))
    try:
        if start is None or end is None:
            raise Refused("A line needs a hex at each end, such as 3,4.")
        hexes = suggest(gm_ground(stored, rules), one_of_each_race(rules), request.GET.get("kind", ""), start, end)
    except Refused as refusal:
        return JsonResponse({"refusal": str(refusal)}, status=422)
    return JsonResponse({"hexes": hexes})
