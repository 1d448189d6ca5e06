"""When a day's encounter checks fall, and what comes of one in a hex."""

from dataclasses import replace
from typing import NamedTuple

from planner.core.day.checks import InSix
from planner.core.day.dice import dice
from planner.core.day.rolls import Due, Purpose, Roll
from planner.core.day.tables import Use, Whereabouts
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import HexMap, Place, Way
from planner.core.rules.ruleset import Ruleset
from planner.core.turns.situation import TurnSituation

DAWN = 6
SETTLEMENTS = {"city", "town", "village", "port", "castle", "inn"}


class Timed(NamedTuple):
    hours_after_dawn: int
    number: int

    @classmethod
    def at(cls, hour_by_the_clock: int, number: int) -> "Timed":
        return cls((hour_by_the_clock - DAWN) % 24, number)

    @property
    def time(self) -> str:
        return f"{(DAWN + self.hours_after_dawn) % 24:02}:00"


def is_settlement(place: Place) -> bool:
    return place.kind.casefold() in SETTLEMENTS


def encounter_check(hexmap: HexMap, rules: Ruleset, at: Hex) -> InSix | None:
    """A hex with a settlement has none."""
    terrain = hexmap.terrain_at(at)
    if terrain is None or any(map(is_settlement, hexmap.places_at(at))):
        return None
    return InSix(rules.chances_on(terrain).encounter_in_6)


def time_check(situation: TurnSituation, day: int, number: int) -> tuple[Timed, Roll]:
    """The die gives the hour by the clock."""
    roll = situation.roller.roll(Due(day, Purpose.TIME, str(number)), dice("1d24"))
    timed = Timed.at(roll.total, number)
    return timed, replace(roll, result=f"The encounter check falls at {timed.time}.", time=timed.time)


def check_for_encounter(situation: TurnSituation, day: int, timed: Timed, at: Hex) -> list[Roll]:
    """The check, and then the encounter if there is one."""
    roller = situation.roller
    if not (chance := encounter_check(situation.truth, situation.rules, at)):
        return []
    check, is_met = roller.check(Due(day, Purpose.CHECK, str(timed.number)), chance)
    rolls = [replace(check, result="There is an encounter." if is_met else "There is no encounter.")]
    if is_met:
        due = Due(day, Purpose.ENCOUNTER, str(timed.number))
        if table := situation.tables.that_applies(Use.ENCOUNTERS, _whereabouts(situation, day, at)):
            rolls.append(roller.on_table(due, table, situation.tables))
        else:
            no_table = "No encounter table applies here, so what the party meets is for you to say."
            rolls.append(replace(roller.roll(due, dice("1d1")), working="", result=no_table))
    return [replace(roll, hex=at, time=timed.time) for roll in rolls]


def _whereabouts(situation: TurnSituation, day: int, at: Hex) -> Whereabouts:
    hexmap, rules = situation.underfoot.hexmap, situation.rules
    terrain, index = hexmap.terrain_at(at), hexmap.grid.index(at)
    assert terrain is not None
    name = rules.name_for(terrain)
    ways = [Way(way).word for way in sorted(set(hexmap.ways[index].tolist())) if way]
    return Whereabouts(
        season=situation.season_on(day),
        region=situation.truth.region_at(at),
        hex=at,
        ways=ways + ["river"] * bool(hexmap.rivers[index]),
        terrains=(terrain.name, name, rules.terrains[name].was or name),
    )
