"""A map's hexes as a GM's key lists them. For GMs only."""

from planner.core.cache import MAPS, as_records
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import HexMap, Place
from planner.core.map.stranded import Reach, check_reach
from planner.core.map.walkers import one_of_each_race
from planner.core.rules.ruleset import Ruleset
from planner.core.text.searching import search_form


def hexes_matching(truth: HexMap, typed: str) -> list[Hex]:
    """The hex with that number, even if it is blank; and then, in their order, the keyed ones that have every word."""
    at, words = truth.numbering.parse(typed), search_form(typed).split()
    found = [keyed for keyed, text in _index(truth) if keyed != at and all(word in text for word in words)]
    return [at, *found] if at and at in truth.grid else found


@MAPS.keeps(lambda reach: sum(map(as_records, reach)))
def reach_of(truth: HexMap, rules: Ruleset) -> Reach:
    return check_reach(truth, rules, one_of_each_race(rules))


@MAPS.keeps(as_records)
def _index(truth: HexMap) -> list[tuple[Hex, str]]:
    def text(at: Hex) -> str:
        terrain = truth.terrain_at(at)
        return " ".join([terrain.name if terrain else "void", truth.region_at(at), *map(_words, truth.places_at(at))])

    return [(at, search_form(text(at))) for at in sorted({place.hex for place in truth.places})]


def _words(place: Place) -> str:
    marks = {
        "secret": place.is_a_secret,
        "rumour": place.rumour,
        "landmark": place.landmark,
        "cleared": place.cleared,
    }
    return " ".join([place.name, place.kind, place.notes, place.gm_notes, *filter(marks.get, marks)])
