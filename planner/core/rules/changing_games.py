"""What a kind, a figure, a load and a terrain of one game become in another."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from planner.core.fields import MAX_NUMBER
from planner.core.map.hexmap import HexMap, MapTerrain
from planner.core.rules.fitting import portable
from planner.core.rules.load_units import converted
from planner.core.rules.rows import folded
from planner.core.rules.ruleset import OWN_SPEED, Ruleset


@dataclass(frozen=True)
class GameChange:
    old: Ruleset
    new: Ruleset

    def kind(self, name: str) -> str:
        """The nearest by its name, then its role, then its seats. A character stays one."""
        was = self.old.kinds[name]
        names = [folded(name), folded(was.was or name)]

        def distance(other: str) -> tuple[int, ...]:
            kind = self.new.kinds[other]
            return (
                (kind.role == "character") != (was.role == "character"),
                other not in names,
                not any(one.endswith(other) for one in names),
                kind.role != was.role,
                abs(kind.seats - was.seats),
            )

        return min(self.new.kinds, key=distance)

    def figures(self, figures: Mapping[str, str], new_kind: str) -> dict[str, str]:
        """Those that mean the same in both games, and that the new one allows."""
        units = {stat.key: stat.unit for stat in self.old.figures if stat.key != OWN_SPEED}
        return {
            stat.key: figures[stat.key]
            for stat in self.new.stats(new_kind)
            if stat.key in figures
            and units.get(stat.key) == stat.unit
            and stat.least <= Decimal(figures[stat.key]) <= stat.most
        }

    def load(self, item: str, load: Decimal) -> Decimal | None:
        """None if only someone who knows the item can tell."""
        unit, new_unit = self.old.load_unit, self.new.load_unit
        if unit != new_unit or not self.old.has_loads:
            for listed in self.new.equipment:
                if folded(listed.name) == folded(item):
                    return listed.load
        if not (load or self.old.has_loads):
            return None if self.new.has_loads else load
        found = converted(load, unit, new_unit) if load else load
        return found if found is None or found <= MAX_NUMBER else None

    def terrains(self, hexmap: HexMap, old_game: Ruleset) -> list[MapTerrain]:
        """In the same order. One that the new game lacks becomes the map's own, priced as the nearest that it has."""
        shared = {name: terrain for name, terrain in old_game.terrains.items() if name in self.new.terrains}
        carried = portable(hexmap, self.old, old_game.model_copy(update={"terrains": shared}))
        return [MapTerrain(one.name) if one.name in self.new.terrains else one for one in carried.terrains]
