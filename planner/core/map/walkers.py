"""Stand-ins for a party, where a tool asks what anyone could do on foot."""

from planner.core.rules.ruleset import Ruleset
from planner.core.rules.traveller import Traveller


def one_of_each_race(rules: Ruleset) -> list[Traveller]:
    """Unburdened, and in the ruleset's order."""
    return list(map(rules.unburdened, rules.races))
