"""Stand-ins for a party, where a tool asks what anyone could do on foot."""

from planner.core.party import Mover
from planner.core.rules.arcadia import ArcadiaRules
from planner.core.rules.ruleset import Traveller


def one_of_each_race(rules: ArcadiaRules) -> list[Traveller]:
    """Unburdened, and in the ruleset's order."""
    races = [name for name, kind in rules.kinds.items() if kind.role == "character"]
    return [rules.travellers([Mover(race, race)])[0] for race in races]
