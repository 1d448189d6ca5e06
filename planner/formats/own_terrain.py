"""A terrain that the rules lack, as a map file declares it and as a stored map lists it."""

from dataclasses import asdict
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from planner.core.errors import unknown
from planner.core.fields import Name, Positive, Record
from planner.core.hexmap import MapTerrain, Traits
from planner.core.rules.games import SYSTEMS
from planner.core.rules.parts import Colour

_IMPASSABLE = "impassable"
_Cost = Annotated[Positive | None, BeforeValidator(lambda cost: None if cost == _IMPASSABLE else cost)]


def _system(name: str) -> str:
    if name not in SYSTEMS:
        raise ValueError(unknown("system", name, SYSTEMS))
    return name


class Declaration(Record):
    like: Name
    colour: Colour | None = None
    glyph: Name | None = None
    water: bool | None = None
    calm: bool | None = None
    slippery: bool | None = None
    system: Annotated[Name, AfterValidator(_system)] = Traits.system
    costs: dict[Name, _Cost] = Field({})

    def terrain(self, name: str) -> MapTerrain:
        own = Traits(**self.model_dump(exclude={"like", "costs"}), costs=tuple(sorted(self.costs.items())))
        return MapTerrain(name, self.like, own=None if own == Traits() else own)


def declaration(terrain: MapTerrain) -> dict[str, Any]:
    own = terrain.own or Traits()
    costs = {column: cost or _IMPASSABLE for column, cost in own.costs}
    parts = {"like": terrain.like, **asdict(own), "system": own.system if costs else None, "costs": costs or None}
    return {key: value for key, value in parts.items() if value is not None}


def to_entry(terrain: MapTerrain) -> list[Any]:
    """[name, like]; with traits of its own, `like` is the whole declaration."""
    return [terrain.name, declaration(terrain) if terrain.own else terrain.like]


def from_entry(entry: list[Any]) -> MapTerrain:
    name, like = entry
    return Declaration.model_validate(like).terrain(name) if isinstance(like, dict) else MapTerrain(name, like)
