from collections.abc import Iterator, Sequence

from planner.core.rules.ruleset import DIETS
from planner.core.turns.supplies import Supply
from planner.models import Item, Party, Sheet
from planner.queries.rules.campaign_rules import rules_of


def larders(party: Party, sheets: Sequence[Sheet]) -> Iterator[tuple[Supply, list[Sheet], list[Item]]]:
    """For each supply that the party needs: who eats it, and the stacks of it that anyone carries."""
    rules = rules_of(party.campaign)
    for supply in Supply if party.campaign.has_supplies else ():
        eaters = [sheet for sheet in sheets if DIETS.get(rules.kinds[sheet.kind].role) is supply]
        if eaters:
            yield supply, eaters, [item for sheet in sheets for item in sheet.items.all() if item.supply == supply]


def days_in_hand(party: Party, sheets: Sequence[Sheet]) -> dict[Supply, int]:
    """How many more whole days each supply feeds everyone who eats it."""
    return {
        supply: max(sum(item.count for item in items) // len(eaters) - party.days_unfed, 0)
        for supply, eaters, items in larders(party, sheets)
    }
