"""Meals and finds change loads on the same nights, whether a journey is resolved or stepped at the table."""

from dataclasses import replace
from decimal import Decimal
from random import Random

import pytest

from planner.core.day.settings import DaySettings, Part
from planner.core.map.hexes import Hex
from planner.core.turns import resolving as moves
from planner.models import Campaign, Item, Party, RollChoice
from planner.queries.day.day_sheet import rolls_of
from planner.queries.turns.judging import open_orders
from planner.services.day.settings import change_day_settings
from planner.services.turns import live_play, orders, resolving, rewinding
from tests.cast import Cast
from tests.making import hexmap
from tests.parties.sheet_pages import carried
from tests.play import order, resolve, settle

pytestmark = pytest.mark.django_db
GOAL = 27


def laden(seed, has_turns):
    """Ash has just too much for a band, until a few days' meals are gone."""
    dice, cast = Random(seed), Cast(hexmap("." * 30, size="6 mi"), (0, 0), (0, 0), "old-school", has_dice=True)
    Campaign.objects.update(dice_secret=str(seed))
    Party.objects.update(dice_key="fixed")
    change_day_settings(cast.campaign, DaySettings((Part.ENCOUNTERS, Part.FORAGING)), cast.gm)
    settle(cast, has_fog=False, has_supplies=True, has_turns=has_turns)
    Item.objects.create(sheet=cast.ash, name="Rations", count=40, load=Decimal(10), supply="food")
    Item.objects.create(sheet=cast.ash, name="Gear", load=Decimal(dice.randint(201, 230)))
    for day in dice.sample(range(1, 12), 2):
        RollChoice.objects.create(campaign=cast.campaign, party=cast.party, day=day, purpose="foraging", total=1)
    return cast


def what_happened(cast):
    party = cast.party
    rolls = [replace(roll, steps=0) for entry in party.entries.filter(is_rewound=False) for roll in rolls_of(entry)]
    return party.hex, party.day, rolls, list(map(carried, party.sheets.all()))


@pytest.mark.parametrize(("seed", "has_turns", "days_before"), [(0, False, 0), (1, False, 3), (2, True, 0)])
def test_a_journey_that_crosses_a_load_band_is_the_same_either_way(seed, has_turns, days_before):
    cast = laden(seed, has_turns)
    party, gm = cast.party, cast.gm
    for _ in range(days_before):
        resolving.play(party, party.revision, moves.wait_a_day, gm)
    planned, turns = order(party, gm, (GOAL, 0)), 0
    while open_orders(party):
        if turns:
            orders.send_again(party, party.revision, "", gm)
        resolve(party, gm)
        turns += 1
    resolved = what_happened(cast)
    assert party.day - days_before < len(planned.days), "A lighter load never told."

    for _ in range(turns):
        rewinding.rewind(party, party.revision, gm)
    for column in range(1, GOAL + 1):
        live_play.step(party, party.revision, Hex(column, 0), gm)
    resolving.play(party, party.revision, moves.camp, gm)
    assert what_happened(cast) == resolved
