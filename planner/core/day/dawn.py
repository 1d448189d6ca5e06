"""The rolls that a day begins with."""

from collections.abc import Sequence
from dataclasses import replace

from planner.core.day.dice import dice
from planner.core.day.rolls import Due, Purpose, Roll
from planner.core.day.tables import Table, Use, Whereabouts
from planner.core.map.hexes import Hex
from planner.core.text.figures import counted
from planner.core.travel.party import Mover
from planner.core.turns.situation import TurnSituation


def weather_table(situation: TurnSituation, day: int, region: str) -> Table | None:
    return situation.tables.that_applies(Use.WEATHER, Whereabouts(situation.season_on(day), region))


def weather(situation: TurnSituation, day: int, believed: Hex) -> Roll | None:
    """Only a region that a table names has dice of its own, so that a border shows only where the GM made it matter."""
    region, roller = situation.truth.region_at(believed), situation.roller
    if not (table := weather_table(situation, day, region)):
        return None
    if not table.regions:
        return roller.on_table(Due(day, Purpose.WEATHER), table, situation.tables)
    # By its number, so that a new name brings no new weather.
    roller = roller.as_if_about(str(situation.truth.regions.names.index(region)))
    return roller.on_table(Due(day, Purpose.WEATHER, region), table, situation.tables)


def forage(situation: TurnSituation, party: Sequence[Mover], day: int, at: Hex) -> tuple[list[Roll], int]:
    """With how many days' food for one are found, on the ground that the party wakes on."""
    rules, roller = situation.rules, situation.roller
    if (terrain := situation.truth.terrain_at(at)) is None:
        return [], 0
    check, is_passed = roller.check(Due(day, Purpose.FORAGING), rules.foraging_check(terrain, party))
    if not is_passed:
        return [replace(check, result="The party finds no food.")], 0
    finds = roller.roll(Due(day, Purpose.FINDS), dice(rules.day.finds))
    found = 0 if finds.choice.is_dropped else max(finds.total, 0)
    amount = f"It would feed one of them for {counted(found, 'day')}." if found else "It is too little for a meal."
    return [replace(check, result="The party finds food."), replace(finds, result=amount)], found
