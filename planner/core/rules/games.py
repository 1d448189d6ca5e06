from planner.core.rules.arcadia import ArcadiaRules
from planner.core.rules.rogue_planet import RoguePlanetRules
from planner.core.rules.ruleset import Ruleset

# By the `system` that a ruleset file names.
SYSTEMS: dict[str, type[Ruleset]] = {"arcadia": ArcadiaRules, "rogue-planet": RoguePlanetRules}
