"""Which parties come across one another in a turn."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from planner.core.map.hexes import Hex
from planner.core.turns.story import LoggedDay


class Spot(NamedTuple):
    """`day` is the day of the turn, since parties' own dates can differ."""

    turn: int
    day: int
    map: str
    hex: Hex


class Meeting(NamedTuple):
    """`parties` is everyone who was there. They all share the one tuple, so a crowd costs no more than its size."""

    spot: Spot
    parties: tuple[str, ...]

    def others(self, party: str, most: int) -> list[str]:
        return list(islice((other for other in self.parties if other != party), most))


class Presence(NamedTuple):
    party: str
    spot: Spot
    # Where the party was at that day's dawn.
    came_from: Hex


def visits(party: str, map_id: str, day: LoggedDay, day_of_turn: int) -> Iterator[Presence]:
    """A day includes the hex that it dawns on, so two parties that swap hexes always share one."""
    return (Presence(party, Spot(day.turn, day_of_turn, map_id, at), day.start) for at in (day.start, *day.entered))


def meetings(visits: Iterable[Presence]) -> dict[str, list[Meeting]]:
    """For each party that meets any: where it first finds itself in each different company, in order of days.

    Parties that were all together at dawn have not met that day, whether they stay, part or go on side by side.
    """
    present: dict[Spot, dict[str, Hex]] = defaultdict(dict)
    for party, spot, came_from in visits:
        present[spot].setdefault(party, came_from)
    days: dict[tuple[int, int], list[Spot]] = defaultdict(list)
    for spot, parties in present.items():
        if len(set(parties.values())) > 1:
            days[spot.turn, spot.day].append(spot)
    firsts: dict[tuple[int, frozenset[str]], Spot] = {}
    for day in sorted(days):
        for spot in days[day]:
            firsts.setdefault((spot.turn, frozenset(present[spot])), spot)
    found = defaultdict(list)
    for spot in firsts.values():
        meeting = Meeting(spot, tuple(present[spot]))
        for party in meeting.parties:
            found[party].append(meeting)
    return dict(found)
