"""Each game's rules as tables and single values, in its own words. The rules page and the editor are laid out by it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, get_args

from planner.core.rules.parts import WayName
from planner.core.rules.rogue_planet import CATEGORY_NAMES

WAYS: tuple[str, ...] = get_args(WayName)


class Single(NamedTuple):
    label: str
    help: str = ""


@dataclass(frozen=True)
class Table:
    """The rows of a ruleset's `source`. `columns` has a heading for each field; if it is empty, the cost columns do."""

    source: str
    title: str
    lead: str
    row_heading: str
    columns: Mapping[str, str] = field(default_factory=dict)
    of_characters: bool | None = None
    row_names: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Wording:
    """Keys are paths, joined by dots. `fields` names a row's field in a sentence, where its key would not do."""

    pages: Mapping[str, str]
    groups: Mapping[str, Mapping[str, Single]]
    tables: Mapping[str, Table]
    fields: Mapping[str, str]
    cost: str
    cost_unit: str
    cost_example: str
    column_aliases: Mapping[str, str] = field(default_factory=dict)

    @property
    def singles(self) -> dict[str, Single]:
        return {key: single for group in self.groups.values() for key, single in group.items()}


_DAYS = {
    "turn_days": Single("Days in a turn"),
    "rest_every": Single("Days of travel before a rest", "Empty for none. A party may ask to rest sooner."),
    "unexplored_like": Single("Guess for unexplored ground"),
    "name": Single("The name of the rules"),
}
_WATER = {
    "ferry_range": Single("A ferry’s range in a day", "Each range is in mi or km."),
    "ship_range": Single("A ship’s range in a day"),
    "canoe_range": Single("A canoe’s range in a day, on calm water"),
    "downstream_range": Single("A canoe’s range in a day, downstream"),
    "upstream_range": Single("A canoe’s range in a day, upstream"),
}
_CROSSING = "For a stream or a river, off a way."
_USES = {way: way.capitalize() for way in WAYS}
_LOOKS = {"colour": "Colour", "glyph": "Glyph", "water": "Water", "calm": "Calm"}
_FIELDS = {"water": "Water mark", "calm": "Calm mark"} | {way: f"{name} use" for way, name in _USES.items()}


def _terrains(columns: Mapping[str, str], more: str = "") -> Table:
    return Table("terrains", "Terrains", f"A canoe can cross water that is calm.{more}", "Terrain", columns)


def _equipment(unit: str) -> Table:
    lead = "Sheets pick from this list. What is on a sheet already stays as it is."
    return Table("equipment", "Equipment", lead, "Item", {"load": f"{unit} of one", "supply": "A day’s supply of"})


_BASES, _PAYS = {"base_mp": "Base MP", "base_enc": "Base ENC"}, {"column": "Pays as"} | _USES
_ARCADIA = Wording(
    pages={
        "costs": "Costs",
        "terrains": "Terrains",
        "kinds": "Races and mounts",
        "travel": "Days, ways and water",
        "burden": "Burden",
        "equipment": "Equipment",
    },
    groups={
        "days": {"leftover": Single("Leftover MP"), **_DAYS}
        | {"hex_size": Single("Hex size that costs are for", "On a map of another scale, costs grow or shrink.")},
        "crossings": {"crossing_mp": Single("MP for a crossing", _CROSSING)},
        "water": _WATER,
    },
    tables={
        "costs": Table("costs", "MP to enter a hex", "An empty cell is impassable.", "Terrain"),
        "terrains": _terrains(_LOOKS),
        "races": Table("kinds", "Races", "“Pays as” is the column of terrain costs.", "Race", _BASES | _PAYS, True),
        "mounts": Table("kinds", "Mounts and carts", "", "Kind", _BASES | {"seats": "Seats"} | _PAYS, False),
        "ways": Table("ways", "Ways and crossings", "", "Way", {"percent": "Cost, %", "at_most": "MP at most"}),
        "equipment": _equipment("ENC"),
    },
    fields=_FIELDS | _BASES | {"at_most": "Top cost", "column": "Cost column", "load": "ENC"},
    cost="Cost of {terrain} for {column}",
    cost_unit="MP",
    cost_example="Terrain\tHuman\tElf\nForest\t15\t10\nPeaks\t\t",
)

_GOES = {"column": "Goes as"} | _USES
_SPEEDS = {f"speeds.{number}": name for number, name in enumerate(CATEGORY_NAMES.values())}
_ROGUE_PLANET = Wording(
    pages={
        "costs": "Ground",
        "terrains": "Terrains",
        "kinds": "People and vehicles",
        "travel": "Days, ways and water",
        "loads": "Loads and checks",
        "equipment": "Equipment",
    },
    groups={
        "days": {
            "day_seconds": Single("Seconds on the move in a day", "28800 is 8 hours."),
            "leftover": Single("Leftover time"),
            **_DAYS,
        },
        "crossings": {"crossing_seconds": Single("Seconds for a crossing", _CROSSING)},
        "water": _WATER,
        "loads": {"body": Single("A passenger’s body in kg", "Unless their sheet gives another.")},
        "checks": {
            "check_seconds.0": Single("Seconds between stamina checks at the top gait"),
            "check_seconds.1": Single("Seconds between stamina checks one gait below"),
            "check_seconds.2": Single("Seconds between stamina checks two gaits below", "Lower still, there are none."),
            "rest_seconds": Single("Seconds of rest after a failed check"),
            "slip_check_seconds": Single("Seconds between agility checks", "On slippery ground, off a way."),
        },
    },
    tables={
        "costs": Table("costs", "Percent of speed that the ground leaves", "0 or empty is impassable.", "Terrain"),
        "terrains": _terrains(_LOOKS | {"slippery": "Slippery"}, " Slippery ground calls for agility checks."),
        "races": Table("kinds", "People", "“Goes as” is the column of ground percentages.", "Kind", _GOES, True),
        "mounts": Table(
            "kinds",
            "Vehicles",
            "The four speeds are metres a combat turn, in each category of load.",
            "Vehicle",
            {"strength": "Strength", "seats": "Seats"} | _SPEEDS | _GOES,
            of_characters=False,
        ),
        "ways": Table(
            "ways",
            "Ways and crossings",
            "Along a way, the ground leaves at least this percent of speed.",
            "Way",
            {"foot": "Foot, %", "wheeled": "Wheeled, %"},
        ),
        "categories": Table(
            "categories",
            "Categories of load",
            "A load sets the top gait. The last category’s limit is the most that anyone can carry.",
            "Category and top gait",
            {
                "times_strength": "Up to, kg × strength",
                "metres": "Metres a combat turn",
                "per_adjustment": "Plus metres × agility adjustment",
            },
            row_names={gait: f"{name}: {gait}" for gait, name in CATEGORY_NAMES.items()},
        ),
        "equipment": _equipment("kg"),
    },
    fields=_FIELDS
    | {key: f"{name.capitalize()} speed" for key, name in _SPEEDS.items()}
    | {"times_strength": "Load limit", "per_adjustment": "Metres for agility", "load": "Weight in kg"}
    | {"foot": "Least percent on foot", "wheeled": "Least percent on wheels"}
    | {"column": "Ground column", "slippery": "Slippery mark"},
    cost="Percent of speed in {terrain}, {column}",
    cost_unit="%",
    cost_example="Terrain\tFoot\tWheeled\nForest\t70\t30\nSwamp\t30\t0",
    column_aliases={"on foot": "foot", "foot percent": "foot"}
    | dict.fromkeys(("wheels", "on wheels", "wheeled percent"), "wheeled"),
)


WORDINGS = {"arcadia": _ARCADIA, "rogue-planet": _ROGUE_PLANET}
