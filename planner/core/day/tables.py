"""Tables to roll on, and which of them applies."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from random import Random

from planner.core.day.dice import dice
from planner.core.day.settings import Season
from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import folded
from planner.core.text.figures import counted

LINK = re.compile(r"\[\[([^\[\]\n]+)\]\]")
DICE_IN_TEXT = re.compile(r"(?<![\w/=#.])\d{0,4}[dD](?:\d{1,5}|%)(?: ?[+−-] ?(?:\d{0,4}[dD])?\d{1,4}\b)*(?![\w/])")
_ROLLED = re.compile(f"{LINK.pattern}|{DICE_IN_TEXT.pattern}")
MAX_SPEED = 400


class Use(StrEnum):
    WEATHER = "weather"
    ENCOUNTERS = "encounters"
    # It is rolled by hand, or from another table.
    OTHER = "other"


@dataclass(frozen=True)
class Effect:
    """`speed` is in percent, `hours` are taken from the day, and `sight` is the most hexes that can be seen."""

    speed: int = 100
    hours: int = 0
    sight: int | None = None

    def changes(self) -> dict[str, int]:
        return {key: value for key, value in vars(self).items() if value != getattr(Effect, key)}

    @property
    def in_words(self) -> str:
        sentences = {
            "speed": f"The party goes at {self.speed}% of its speed." if self.speed else "The party cannot travel.",
            "hours": f"It takes {counted(self.hours, 'hour')} from the day.",
            "sight": f"Sight is cut to {counted(self.sight, 'hex', 'hexes') if self.sight else 'the hex itself'}.",
        }
        return " ".join(sentences[key] for key in self.changes())

    def plus(self, other: "Effect") -> "Effect":
        sights = [sight for sight in (self.sight, other.sight) if sight is not None]
        speed = min(self.speed * other.speed // 100, MAX_SPEED)
        return Effect(speed, self.hours + other.hours, min(sights, default=None))


@dataclass(frozen=True)
class TableRow:
    low: int
    high: int
    text: str
    effect: Effect = Effect()

    @property
    def range(self) -> str:
        if self.low == self.high:
            return str(self.low)
        return f"{self.low}{' to ' if self.low < 0 else '–'}{self.high}"


@dataclass(frozen=True)
class Table:
    """It applies where each of its lists that is not empty has a match. Its `hexes` are those of its `map`."""

    name: str
    dice: str
    rows: tuple[TableRow, ...]
    use: Use = Use.OTHER
    seasons: tuple[Season, ...] = ()
    hexes: tuple[Hex, ...] = ()
    regions: tuple[str, ...] = ()
    ways: tuple[str, ...] = ()
    terrains: tuple[str, ...] = ()
    map: str | None = None

    @property
    def is_public(self) -> bool:
        return self.use is Use.WEATHER and not self.regions

    @property
    def conditions(self) -> tuple[tuple[object, ...], ...]:
        return self.seasons, self.hexes, self.regions, self.ways, self.terrains

    def links(self) -> list[str]:
        return [name for row in self.rows for name in LINK.findall(row.text)]

    def relinked(self, text_for: Callable[[str], str]) -> "Table":
        """With each link replaced by the text for the name in it."""
        rows = (replace(row, text=LINK.sub(lambda link: text_for(link[1]), row.text)) for row in self.rows)
        return replace(self, rows=tuple(rows))

    def row_for(self, total: int) -> TableRow:
        """A total that a GM has typed may lie outside every row, and then has the nearest."""
        return min(self.rows, key=lambda row: max(row.low - total, total - row.high, 0))


@dataclass(frozen=True)
class Whereabouts:
    """`terrains` are the names that the ground goes by, the most particular first."""

    season: Season
    region: str = ""
    hex: Hex | None = None
    ways: Collection[str] = ()
    terrains: tuple[str, ...] = ()


@dataclass(frozen=True)
class Tables:
    """A set with no gap, overlap or circle."""

    tables: tuple[Table, ...] = ()
    _by_name: dict[str, Table] = field(default_factory=dict, compare=False, repr=False)

    def __post_init__(self) -> None:
        self._by_name.update((folded(table.name), table) for table in self.tables)

    def named(self, name: str) -> Table | None:
        return self._by_name.get(folded(name))

    def on_map(self, map: str) -> "Tables":
        """One that is for hexes of another map can still be rolled from a table that names it."""
        return Tables(
            tuple(replace(one, use=Use.OTHER) if one.hexes and one.map != map else one for one in self.tables)
        )

    def public(self) -> "Tables":
        """What players may know. A link to any other table does not even show its name."""
        shown = Tables(tuple(table for table in self.tables if table.is_public))
        return Tables(tuple(one.relinked(lambda to: f"[[{to}]]" if shown.named(to) else "…") for one in shown.tables))

    def that_applies(self, use: Use, where: Whereabouts) -> Table | None:
        """The most particular: by hex, then region, way, terrain and season. Of two that are alike, the later."""
        fits = ((_fit(table, where), table) for table in reversed(self.tables) if table.use is use)
        return max((pair for pair in fits if pair[0]), key=lambda pair: pair[0], default=((), None))[1]

    def read(self, row: TableRow, chance: Random) -> tuple[str, Effect]:
        """With its dice and its tables rolled."""
        effect = row.effect

        def rolled(match: re.Match[str]) -> str:
            nonlocal effect
            if match[1] is None:
                try:
                    return str(dice(match[0]).roll(chance))
                except Refused:
                    return match[0]
            if (table := self.named(match[1])) is None:
                return match[0]
            text, more = self.read(table.row_for(dice(table.dice).roll(chance)), chance)
            effect = effect.plus(more)
            return text

        return _ROLLED.sub(rolled, row.text), effect


def _fit(table: Table, where: Whereabouts) -> tuple[int, ...]:
    """Empty if it does not apply."""

    def rank(wanted: Collection[object], found: Iterable[object]) -> int:
        return next((100 - place for place, one in enumerate(found) if one in wanted), -1) if wanted else 0

    ranks = (
        rank(table.hexes, [where.hex]),
        rank([folded(region) for region in table.regions], [folded(where.region)]),
        rank(table.ways, where.ways),
        rank(table.terrains, where.terrains),
        rank(table.seasons, [where.season]),
    )
    return () if -1 in ranks else ranks
