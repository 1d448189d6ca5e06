"""Tables as pages show them."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from planner.core.day.dice import dice
from planner.core.day.settings import Part
from planner.core.day.tables import Table, TableRow, Tables, Use
from planner.core.errors import quoted
from planner.core.map.hexes import Numbering
from planner.core.text.figures import listed
from planner.models import Campaign, CampaignMap, RollTable
from planner.queries.day.settings import day_settings_of
from planner.queries.day.tables import tables_known_to_players, tables_of


@dataclass
class ShownTable:
    """`among` has the tables that the viewer knows, and `map` is that of its hexes."""

    table: Table
    among: Tables
    map: CampaignMap | None = None
    stored: RollTable | None = None

    @cached_property
    def rows(self) -> list[tuple[TableRow, str]]:
        """Each with its chance."""
        chances = dice(self.table.dice).chances()

        def chance(row: TableRow) -> str:
            totals = range(max(row.low, least), min(row.high, most) + 1)
            share = sum((chances.get(total, 0) for total in totals), Fraction())
            return "under 0.1%" if share < 0.001 else f"{round(float(share * 100), 1):g}%"

        least, most = min(chances), max(chances)
        return [(row, chance(row)) for row in self.table.rows]

    @property
    def where(self) -> str:
        table = self.table
        if table.use is Use.OTHER:
            return "By hand, or from another table"
        hexes = listed([Numbering(self.map.numbering).label(at) for at in table.hexes]) if self.map else ""
        parts = [hexes and f"{hexes} of {self.map}", *map(listed, (table.regions, table.ways, table.terrains))]
        places = "Nowhere" if table.hexes and not self.map else "; ".join(filter(None, parts)) or "Anywhere"
        return f"{places}, in {listed(table.seasons)}" if table.seasons else places

    def warnings(self) -> Iterator[str]:
        table = self.table
        if lacking := dict.fromkeys(quoted(name) for name in table.links() if not self.among.named(name)):
            yield f"There is no table called {listed(lacking)} yet, so that is shown as it is written."
        if table.hexes and not self.map:
            yield "Its hexes are on a map that this campaign does not have. Choose their map."
        elif table.use is not Use.OTHER:
            rivals = [other for other in self.among.tables if other.use is table.use]
            alike = [other for other in rivals if _scope(other) == _scope(table)]
            if alike and alike[-1].name != table.name:
                yield f"{quoted(alike[-1].name)} applies in just the same places and is newer, so it is rolled instead."
            elif not any(table.conditions) and any(any(one.conditions) for one in rivals):
                yield "It names no season or place, so it is rolled only where no more particular table applies."


def _scope(table: Table) -> object:
    return table.map, list(map(set, table.conditions))


def shown_to_gm(campaign: Campaign) -> list[ShownTable]:
    tables, maps = tables_of(campaign), {stored.id: stored for stored in campaign.maps.all()}
    rows = {row.name: row for row in campaign.tables.defer("rows")}
    return [
        ShownTable(one, tables, maps.get(one.map or ""), rows[one.name]) for one in tables.tables if one.name in rows
    ]


def shown_to_all(campaign: Campaign) -> list[ShownTable]:
    """None, where no weather is rolled."""
    if Part.WEATHER not in day_settings_of(campaign).parts:
        return []
    tables = tables_known_to_players(campaign)
    return [ShownTable(table, tables) for table in tables.tables]
