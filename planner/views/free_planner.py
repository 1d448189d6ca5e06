"""The planner for a party that is typed in, and may start anywhere on a map that is seen whole."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict

from planner.core.ground import Ground
from planner.core.party import Mover
from planner.core.rules.arcadia import ArcadiaRules
from planner.forms.journey import Journey
from planner.forms.roster import Roster
from planner.views.planning import answer, respond


def free_planner(
    request: HttpRequest,
    query: QueryDict,
    ground: Ground,
    template: str,
    page: dict[str, Any],
    banners: Sequence[dict[str, Any]] = (),
) -> HttpResponse:
    rules, roster = ground.rules, Roster.from_query(query)
    assert isinstance(rules, ArcadiaRules)

    def edited_party() -> tuple[Mover, ...]:
        page["party_changed"] = roster.edit(query.get("do", "").split(), rules)
        return roster.party()

    answered = answer(query, ground, Journey.from_query(query), edited_party)
    answered.context |= page | _party_panel(roster, rules)
    answered.context["route"]["parties"] = banners
    return respond(request, answered, template, roster.query())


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
