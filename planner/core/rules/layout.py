"""A game's rules as tables and single values, in its own words. The rules page and the editor are laid out by it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from planner.core.rules.parts import WAYS, Words


class Single(NamedTuple):
    label: str
    help: str = ""


@dataclass
class RuleTable:
    """The rows of a ruleset's `source`. `columns` has a heading for each field; if it is empty, the cost columns do."""

    source: str
    title: str
    lead: str
    row_heading: str
    columns: dict[str, str] = field(default_factory=dict)
    of_characters: bool | None = None
    row_names: Mapping[str, str] = field(default_factory=dict)


@dataclass
class RulesLayout:
    """What every game has, to which each mechanic adds its own. Keys are paths, joined by dots.

    `fields` names a row's field in a sentence, where its key would not do. `widgets` and `choices` say how a field is
    typed, where it is not a whole number. `parts` has the tables and groups of each page that has no template.
    """

    pages: dict[str, str]
    groups: dict[str, dict[str, Single]]
    tables: dict[str, RuleTable]
    fields: dict[str, str]
    parts: dict[str, list[str]] = field(default_factory=dict)
    widgets: dict[str, str] = field(default_factory=dict)
    choices: dict[str, dict[str, str]] = field(default_factory=dict)
    # For each list that is edited as a whole, the label of a value at a path in it.
    list_labels: dict[str, Callable[[tuple[str, ...]], str]] = field(default_factory=dict)
    # The columns that mean nothing while loads are off.
    load_fields: set[str] = field(default_factory=lambda: {"load"})
    cost: str = ""
    cost_unit: str = ""
    cost_example: str = ""
    column_aliases: dict[str, str] = field(default_factory=dict)

    @property
    def singles(self) -> dict[str, Single]:
        return {key: single for group in self.groups.values() for key, single in group.items()}

    def add_page(self, key: str, title: str, *parts: str) -> None:
        last = {name: self.pages.pop(name) for name in ("equipment", "words")}
        self.pages |= {key: title} | last
        self.parts.setdefault(key, []).extend(parts)

    def add_to_kinds(self, columns: dict[str, str], *tables: str) -> None:
        """At the left of the races' table, the mounts', or both."""
        self.fields |= columns
        for name in tables or ("races", "mounts"):
            self.tables[name].columns = columns | self.tables[name].columns


CROSSING = "For a stream or a river, off a way."


def common_layout(words: Words) -> RulesLayout:
    uses = {way: way.capitalize() for way in WAYS}
    looks = {"colour": "Colour", "glyph": "Glyph", "water": "Water", "calm": "Calm", "description": "Description"}
    items = {"load": f"{words.load_unit} of one", "price": "Price", "supply": "A day’s supply of"}
    chances = {
        "lost_in_6": "Lost, in 6",
        "encounter_in_6": "Encounter, in 6",
        "sees_further": "Sees further",
        "seen_further": "Seen further",
    }
    race, mount = words.race_in_full.capitalize(), words.mount.capitalize()
    return RulesLayout(
        pages={
            "costs": "Ground",
            "terrains": "Terrains",
            "kinds": f"Characters and {words.mount}s",
            "travel": "Days, roads and water",
            "day": "The travelling day",
            "equipment": "Equipment",
            "words": "Words",
        },
        parts={"words": ["words"], "day": ["day", "chances"]},
        groups={
            "days": {
                "leftover": Single("Leftover time"),
                "turn_days": Single("Days in a turn"),
                "rest_every": Single("Days of travel before a rest", "Empty for none. A party may ask to rest sooner."),
                "has_loads": Single("Loads count", "Without them, nobody is slowed or overloaded."),
                "unexplored_like": Single("Guess for unexplored ground"),
            },
            "words": {
                "name": Single("The name of the rules"),
                "words.load_unit": Single("The unit of load", "Such as lb or slots. Changing it converts no figure."),
                "words.race": Single("The word for a character’s kind", "On a sheet, such as ancestry."),
                "words.race_in_full": Single("The word for a character’s kind, in a sentence", "It follows “a”."),
                "words.mount": Single("The word for what is ridden", "Such as steed or vehicle."),
                "words.a_carrier": Single("The words for one who is no character", "Such as “an animal or a cart”."),
                "words.carriers": Single("The words for all who are no characters", "Such as “animals and carts”."),
            },
            "day": {
                "day.foraging_in_6": Single("Chance in 6 of finding food", "On each day of travel."),
                "day.finds": Single("Days’ food that is found", "Dice, such as 1d6. A day’s food feeds one."),
                "day.lost_hours": Single("Hours that getting lost costs", "Dice. Used if it only costs hours."),
            },
            "crossings": {},
            "water": {
                "ferry_range": Single("A ferry’s range in a day", "Each range is in miles, km or hexes."),
                "ship_range": Single("A ship’s range in a day"),
                "canoe_range": Single("A canoe’s range in a day, on calm water"),
                "downstream_range": Single("A canoe’s range in a day, downstream"),
                "upstream_range": Single("A canoe’s range in a day, upstream"),
            },
        },
        tables={
            "terrains": RuleTable("terrains", "Terrains", "A canoe can cross water that is calm.", "Terrain", looks),
            "races": RuleTable("kinds", "Characters", "", race, dict(uses), of_characters=True),
            "mounts": RuleTable("kinds", words.carriers.capitalize(), "", mount, {"seats": "Seats"} | uses, False),
            "chances": RuleTable(
                "chances",
                "By terrain",
                "“Sees further” is the hexes that a terrain adds to the sight of a party that stands on it."
                " “Seen further” is how many hexes further off the terrain itself can be made out.",
                "Terrain",
                chances,
            ),
            "equipment": RuleTable(
                "equipment",
                "Equipment",
                "Sheets pick from this list. What is on a sheet already stays as it is.",
                "Item",
                items,
            ),
        },
        fields={"water": "Water mark", "calm": "Calm mark", "load": words.load_unit, "column": "Cost column"}
        | {"lost_in_6": "Getting-lost chance", "encounter_in_6": "Encounter chance"}
        | {"sees_further": "Further sight", "seen_further": "Further visibility"}
        | {way: f"{name} use" for way, name in uses.items()},
        widgets={"colour": "colour", "load": "decimal"}
        | dict.fromkeys(
            ("name", "hex_size", "description", "price", "finds", "lost_hours", *Words.model_fields), "text"
        )
        | {f"{boat}_range": "text" for boat in ("ferry", "ship", "canoe", "downstream", "upstream")}
        | dict.fromkeys(("water", "calm", "has_loads", *WAYS), "tick"),
        choices={"leftover": {"lost": "Lost at night", "carried": "Carried into the next day"}},
    )


def add_column_choice(layout: RulesLayout, heading: str, explained: str) -> None:
    """Each kind goes by one of the columns of the terrain table."""
    for table in (layout.tables["races"], layout.tables["mounts"]):
        uses = {way: table.columns.pop(way) for way in WAYS}
        table.columns |= {"column": heading} | uses
    layout.tables["races"].lead += f" “{heading}” is the column of {explained}."
