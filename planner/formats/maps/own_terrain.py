"""A terrain that the rules lack, as a map file declares it and as a stored map lists it."""

from dataclasses import asdict
from typing import Annotated, Any

from pydantic import AfterValidator, Field, PlainValidator, TypeAdapter

from planner.core.errors import unknown
from planner.core.fields import MAX_NAME, Name, Positive, Record, one_line
from planner.core.map.hexmap import Cost, MapTerrain, Traits
from planner.core.rules.parts import Colour, Description
from planner.formats.rules.game_files import GAMES

_IMPASSABLE = "impassable"


def _cost(cell: object) -> Cost | None:
    """Whether it suits its game is for the rules to say."""
    if isinstance(cell, str) and not cell.isdecimal():
        return None if cell == _IMPASSABLE else one_line(cell)[:MAX_NAME]
    return _WHOLE.validate_python(cell)


_WHOLE = TypeAdapter(Positive)
_Cost = Annotated[Cost | None, PlainValidator(_cost)]


def _system(name: str) -> str:
    if name not in GAMES:
        raise ValueError(unknown("system", name, GAMES))
    return name


class Declaration(Record):
    like: Name
    colour: Colour | None = None
    glyph: Name | None = None
    water: bool | None = None
    calm: bool | None = None
    slippery: bool | None = None
    carts: bool | None = None
    description: Description | None = None
    system: Annotated[Name, AfterValidator(_system)] = Traits.system
    costs: dict[Name, _Cost] = Field({})

    def terrain(self, name: str) -> MapTerrain:
        own = Traits(**self.model_dump(exclude={"like", "costs"}), costs=tuple(sorted(self.costs.items())))
        return MapTerrain(name, self.like, own=None if own == Traits() else own)


def declaration(terrain: MapTerrain) -> dict[str, Any]:
    own = terrain.own or Traits()
    costs = {column: cost or _IMPASSABLE for column, cost in own.costs}
    parts = {"like": terrain.like, **asdict(own), "system": own.system if costs else None, "costs": costs or None}
    return {key: value for key, value in parts.items() if value not in (None, "")}


def to_entry(terrain: MapTerrain) -> list[Any]:
    """[name, like]; with traits of its own, `like` is the whole declaration."""
    return [terrain.name, declaration(terrain) if terrain.own else terrain.like]


def from_entry(entry: list[Any]) -> MapTerrain:
    name, like = entry
    return Declaration.model_validate(like).terrain(name) if isinstance(like, dict) else MapTerrain(name, like)
