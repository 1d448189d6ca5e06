"""Where a [[link]] in a log leads, for one reader."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from planner.core.map.hexes import Hex
from planner.core.map.hexmap import HexMap
from planner.formats.prose import Link
from planner.models import Party
from planner.queries.fog.knowledge import party_view
from planner.queries.hexes.cards import link_on


@dataclass
class HexLinks:
    """`read_map` gives the map as the reader knows it. Most pages have no link, and never ask for it."""

    map_id: str
    read_map: Callable[[], HexMap]
    near: Hex

    @classmethod
    def of(cls, party: Party) -> "HexLinks":
        return cls(party.map_id, lambda: party_view(party).map, party.hex)

    @cached_property
    def _hexmap(self) -> HexMap:
        return self.read_map()

    def link_to(self, target: str) -> Link | None:
        return link_on(self._hexmap, self.near, target)
