"""A map's places as a GM's key lists them. For GMs only."""

from planner.core.cache import MAPS, as_records
from planner.core.map.hexmap import HexMap, Place
from planner.core.map.stranded import Reach, check_reach
from planner.core.map.walkers import one_of_each_race
from planner.core.rules.ruleset import Ruleset
from planner.core.text.searching import search_form


def places_matching(truth: HexMap, typed: str) -> list[Place]:
    """In the order of their hexes: those on the hex with that number, and those that have every word."""
    at, words = truth.numbering.parse(typed), search_form(typed).split()
    return [place for place, text in _index(truth) if place.hex == at or all(word in text for word in words)]


@MAPS.keeps(lambda reach: sum(map(as_records, reach)))
def reach_of(truth: HexMap, rules: Ruleset) -> Reach:
    return check_reach(truth, rules, one_of_each_race(rules))


def terrain_under(truth: HexMap, place: Place) -> str:
    terrain = truth.terrain_at(place.hex)
    return terrain.name if terrain else "void"


@MAPS.keeps(as_records)
def _index(truth: HexMap) -> list[tuple[Place, str]]:
    def text(place: Place) -> str:
        marks = "secret " * place.secret + "rumour " * place.rumour + "landmark" * bool(place.landmark)
        return f"{place.name} {place.kind} {terrain_under(truth, place)} {place.notes} {place.gm_notes} {marks}"

    places = sorted(truth.places, key=lambda place: (place.hex, place.name, place.id))
    return [(place, search_form(text(place))) for place in places]
