"""A hex's card. It shows all that is in the map that it is made from, so a player's is made from the party's own."""

from dataclasses import dataclass

from planner.core.map.hexes import Hex
from planner.core.map.hexmap import HexMap, Place
from planner.core.map.survey import Feature, features_at
from planner.core.rules.parts import Terrain
from planner.core.rules.ruleset import Ruleset


@dataclass
class Card:
    """`url` is where this card, and any other of its map, is fetched. With no `planner_url`, nobody goes anywhere."""

    hexmap: HexMap
    rules: Ruleset
    hex: Hex
    url: str
    planner_url: str = ""
    is_start_free: bool = False

    @property
    def key(self) -> str:
        return f"{self.hex.column},{self.hex.row}"

    @property
    def id(self) -> str:
        return f"hex-{self.hex.column}_{self.hex.row}"

    @property
    def number(self) -> str:
        return self.hexmap.numbering.label(self.hex)

    @property
    def name(self) -> str:
        return self.hexmap.name_at(self.hex)

    @property
    def is_unexplored(self) -> bool:
        terrain = self.hexmap.terrain_at(self.hex)
        return bool(terrain and terrain.is_guess)

    @property
    def terrain(self) -> tuple[str, Terrain] | None:
        terrain = self.hexmap.terrain_at(self.hex)
        return (terrain.name, self.rules.look(terrain)) if terrain and not terrain.is_guess else None

    @property
    def features(self) -> list[Feature]:
        return features_at(self.hexmap, self.hex)

    @property
    def places(self) -> list[Place]:
        return self.hexmap.places_at(self.hex)
