"""What is on show at the table. All but `secrets_here` is made from what the party knows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import takewhile

from planner.core.fog.discovery import SecretPassed, secrets_passed
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import Barrier, HexMap, Way
from planner.core.travel.itinerary import Momentum
from planner.core.turns.story import Story
from planner.formats.packed import from_json
from planner.models import Entry, Party, Sheet
from planner.queries.day.settings import astray_of, true_hex
from planner.queries.fog.knowledge import knowledge_of
from planner.queries.maps.true_maps import true_map
from planner.queries.parties.sheets import movers
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.party_time import rewindable_entries

# Each with its key, as they lie on a number pad.
_POINTS = {
    "NW": ("North-west", "↖", "7"),
    "N": ("North", "↑", "8"),
    "NE": ("North-east", "↗", "9"),
    "W": ("West", "←", "4"),
    "E": ("East", "→", "6"),
    "SW": ("South-west", "↙", "1"),
    "S": ("South", "↓", "2"),
    "SE": ("South-east", "↘", "3"),
}
_POINTS_BY_SIDE = {True: ("SE", "NE", "N", "NW", "SW", "S"), False: ("E", "NE", "NW", "W", "SW", "SE")}


@dataclass(frozen=True)
class Exit:
    side: int
    point: str
    name: str
    arrow: str
    key: str
    hex: Hex
    # Empty where the party knows that the map ends.
    about: str
    # For a GM only: the way that a lost party would really go.
    really: str = ""


@dataclass(frozen=True)
class Stamina:
    name: str
    words: str
    percent: int | None = None


def exits(known: HexMap, here: Hex) -> Iterator[Exit]:
    """In reading order."""
    layout = known.grid.layout
    sides = _POINTS_BY_SIDE[layout.flat_topped]
    for point, (name, arrow, key) in _POINTS.items():
        if point in sides:
            side = sides.index(point)
            yield Exit(side, point, name, arrow, key, layout.neighbour(here, side), _beyond(known, here, side))


def _beyond(known: HexMap, here: Hex, side: int) -> str:
    there, slot = known.grid.layout.neighbour(here, side), (*known.grid.index(here), side)
    if (terrain := known.terrain_at(there)) is None:
        return ""
    way, barrier = int(known.ways[slot]), int(known.barriers[slot])
    parts = [barrier and Barrier(barrier).word, known.name_at(there), terrain.name, way and Way(way).word]
    return ", ".join(part for part in parts if part)


def stamina(party: Party, sheets: Sequence[Sheet], momentum: Momentum) -> list[Stamina]:
    """Refuses a party that cannot set out."""
    members = movers(sheets)
    walkers = {walker.name: walker for walker in rules_of(party.campaign).travellers(members, party.mode)}

    def of_walker(name: str) -> Stamina:
        left = 1 - momentum.spent.get(name, max(momentum.spent.values(), default=Fraction(0)))
        return Stamina(name, walkers[name].remainder(left), round(100 * left))

    return [Stamina(one.name, f"Riding {one.rides}") if one.rides else of_walker(one.name) for one in members]


def latest_moves(party: Party) -> list[Story]:
    """The moves of the last day that was played, the newest first; none if anything else has happened since."""
    entries = rewindable_entries(party)
    last = entries.first()
    if last is None:
        return []
    that_day = takewhile(lambda entry: entry.kind == Entry.Kind.TABLE, entries.filter(day=last.day).defer("before"))
    return [from_json(Story, entry.story) for entry in that_day]


def trail(moves: Sequence[Story]) -> list[Hex]:
    """Once a party has found that it was lost, the way that it really went."""
    path: list[Hex] = []
    for story in reversed(moves):
        for trails in story.trails if path else ():
            earlier = trails.true[: len(trails.true) - sum(len(day.entered) for day in story.days)][-len(path) :]
            path[len(path) - len(earlier) :] = earlier
        for day in story.days[-1:]:
            path += day.entered if path else (day.start, *day.entered)
    return path


def weather(party: Party) -> str:
    """Of the last day that dawned, though the party may have split or merged since."""
    entries = party.entries.filter(day=party.day, day_count__gt=0, is_rewound=False)
    story = entries.order_by("created").values_list("story", flat=True).last()
    return next((day.weather for day in reversed(from_json(Story, story or {}).days)), "")


def secrets_here(party: Party) -> list[SecretPassed]:
    """For a GM only."""
    truth, knowledge = true_map(party.map), knowledge_of(party.map, party)
    if astray := astray_of(party):
        knowledge = knowledge.plus(astray.learned.knowledge(truth, rules_of(party.campaign)))
    return list(secrets_passed(truth, knowledge, [true_hex(party)], party.campaign.sight_radius))
