"""What in a campaign relies on its rules' terrains and kinds. For GMs only."""

from collections import defaultdict
from dataclasses import dataclass

from planner.core.map.hexmap import MapTerrain
from planner.core.rules.ruleset import Ruleset
from planner.models import Campaign, Sheet
from planner.queries.maps.true_maps import listed_terrains
from planner.queries.rules.campaign_rules import rules_of

_MOST_NAMED = 4


@dataclass(frozen=True)
class RuleUse:
    """A row of the rules that cannot go unless one of `choices` takes over."""

    table: str
    name: str
    users: str
    choices: list[str]


def uses(campaign: Campaign, new: Ruleset) -> list[RuleUse]:
    """A map uses all that it lists, since an undo can bring back what was painted over."""
    rules, users = rules_of(campaign), defaultdict[tuple[str, str], dict[str, None]](dict)
    for stored in campaign.maps.all():
        for terrain in listed_terrains(stored):
            if terrain.name in rules.terrains or terrain.name not in new.terrains:
                model = rules.name_for(terrain)
                users["terrains", model][f"the map {stored}" if model == terrain.name else terrain.name] = None
    for kind, name, party in Sheet.objects.filter(party__campaign=campaign).values_list("kind", "name", "party__name"):
        users["kinds", kind][f"{name} of {party}"] = None
    return [RuleUse(*row, _listed(list(names)), _choices(rules, new, *row)) for row, names in users.items()]


def use_of(campaign: Campaign, table: str, name: str) -> RuleUse | None:
    rules = rules_of(campaign)
    found = next((use for use in uses(campaign, rules) if (use.table, use.name) == (table, name)), None)
    if (table, name) != ("terrains", rules.unexplored_like):
        return found
    users = f"{found.users + ', and by ' if found else ''}the guess for unexplored ground"
    return RuleUse(table, name, users, _choices(rules, rules, table, name))


def stranded(campaign: Campaign, new: Ruleset) -> list[RuleUse]:
    return [use for use in uses(campaign, new) if use.name not in getattr(new, use.table)]


def own_terrains(campaign: Campaign) -> dict[str, MapTerrain]:
    """Those of its maps that the rules lack."""
    known = rules_of(campaign).terrains
    listed = (terrain for stored in campaign.maps.all() for terrain in listed_terrains(stored))
    return {terrain.name: terrain for terrain in listed if terrain.name not in known}


def _choices(rules: Ruleset, new: Ruleset, table: str, name: str) -> list[str]:
    if table == "terrains":
        return [other for other in new.terrains if other != name]
    is_race = rules.kinds[name].role == "character"
    return [other for other, kind in new.kinds.items() if other != name and (kind.role == "character") == is_race]


def _listed(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
