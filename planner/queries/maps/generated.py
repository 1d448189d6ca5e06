from planner import builtin
from planner.core.cache import MAPS
from planner.core.generator.choices import Choices
from planner.core.generator.world import generate
from planner.core.map.hexmap import HexMap


@MAPS.keeps()
def generated_map(choices: Choices) -> HexMap:
    """Kept from the preview to its drawing and its adding. Any process can make it again from the choices."""
    return generate(choices, builtin.rules())
