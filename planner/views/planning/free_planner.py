"""The planner for a party that is typed in, and may start anywhere on a map that is seen whole."""

from collections.abc import Callable, Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict

from planner.core.day.odds import Conditions
from planner.core.day.settings import DaySettings
from planner.core.rules.ruleset import Ruleset
from planner.core.travel.party import Mover
from planner.core.travel.step_grid import StepGrid
from planner.forms.planning.roster import Roster, key_of, stats_of
from planner.forms.planning.trip import TripForm
from planner.models import Sheet
from planner.queries.parties.sheets import movers
from planner.queries.planning.odds import public_conditions
from planner.views.parties.figure_fields import FigureFields
from planner.views.planning import odds
from planner.views.planning.answering import answer, respond


def free_planner(
    request: HttpRequest,
    query: QueryDict,
    ground: StepGrid,
    template: str,
    page: dict[str, Any],
    parties: Mapping[str, object] | None = None,
    dice: tuple[DaySettings, Callable[[], Conditions]] | None = None,
) -> HttpResponse:
    """The page's `fixed_query` stays in the address, whatever is asked. `dice` are the conditions of the odds."""
    roster = Roster.from_query(query, ground.rules)

    def edited_party() -> tuple[Mover, ...]:
        page["party_changed"] = roster.edit(query.get("do", "").split())
        return roster.party()

    answered = answer(query, ground, TripForm.from_query(query), edited_party)
    answered.context |= page | _party_panel(roster)
    usual = public_conditions(ground.rules)
    answered.context |= odds.offer(*dice or (usual.settings, lambda: usual))
    answered.context["route"] |= parties or {}
    return respond(request, answered, template, [*page.get("fixed_query", ()), *roster.query()])


def beginning_with(query: QueryDict, start: str, rules: Ruleset, sheets: Callable[[], list[Sheet]]) -> QueryDict:
    """The question, with this start and these travellers unless it has its own."""
    query = query.copy()
    query.setdefault("from", start)
    if "name" not in query:
        for key, value in Roster.of_movers(movers(sheets()), rules).query():
            query.appendlist(key, value)
    return query


def _party_panel(roster: Roster) -> dict[str, Any]:
    rules = roster.rules
    carriers = {name: kind.role for name, kind in rules.kinds.items() if kind.role != "character"}
    members = []
    for index, (member, loaded) in enumerate(zip(roster.members, roster.burdens(), strict=True)):
        mover, burden = loaded or (None, None)
        is_mount = member.kind in carriers
        asked = rules.stats(member.kind) if is_mount else stats_of(rules)
        members.append(
            {
                "index": str(index),
                "typed": member,
                "figures": FigureFields.of(rules, [(stat, member.stats.get(key_of(stat), "")) for stat in asked]),
                # They are sent too, so that every key stands once for each member.
                "unasked_keys": [key_of(stat) for stat in stats_of(rules) if stat not in asked and rules.shows(stat)],
                "mover": mover,
                "burden": burden,
                "is_mount": is_mount,
                "kinds": list(carriers) if is_mount else rules.races,
            }
        )
    mounts = [member for member in members if member["is_mount"]]
    return {
        "members": members,
        "mounts": mounts,
        "mount_role": next(iter(carriers.values()), None),
        "rules": rules,
        "advice_news": roster.news,
    }
