"""A terrain that the rules lack, as a map file declares it and as a stored map lists it."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from planner.core.fields import Name, Positive, Record
from planner.core.hexmap import MapTerrain, Traits
from planner.core.rules.parts import Colour

_IMPASSABLE = "impassable"
_Cost = Annotated[Positive | None, BeforeValidator(lambda cost: None if cost == _IMPASSABLE else cost)]


class Declaration(Record):
    like: Name
    colour: Colour | None = None
    glyph: Name | None = None
    water: bool | None = None
    costs: dict[Name, _Cost] = Field({})

    def terrain(self, name: str) -> MapTerrain:
        own = Traits(self.colour, self.glyph, self.water, tuple(sorted(self.costs.items())))
        return MapTerrain(name, self.like, own=None if own == Traits() else own)


def declaration(terrain: MapTerrain) -> dict[str, Any]:
    own = terrain.own or Traits()
    costs = {column: cost or _IMPASSABLE for column, cost in own.costs}
    parts = {"like": terrain.like, "colour": own.colour, "glyph": own.glyph, "water": own.water, "costs": costs or None}
    return {key: value for key, value in parts.items() if value is not None}


def to_entry(terrain: MapTerrain) -> list[Any]:
    """[name, like]; with traits of its own, `like` is the whole declaration."""
    return [terrain.name, declaration(terrain) if terrain.own else terrain.like]


def from_entry(entry: list[Any]) -> MapTerrain:
    name, like = entry
    return Declaration.model_validate(like).terrain(name) if isinstance(like, dict) else MapTerrain(name, like)
