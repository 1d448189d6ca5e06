from planner import builtin
from planner.core.generator.choices import Choices, Climate
from planner.core.generator.world import generate
from planner.core.hexmap import HexMap


def generated(columns: int, rows: int) -> HexMap:
    """The same map on every run, with every kind of country in it."""
    return generate(Choices(1, columns, rows, climate=Climate.VARIED), builtin.rules())
