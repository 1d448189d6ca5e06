from decimal import Decimal

import pytest

from planner.models import Item
from planner.queries.parties.sheets import movers, sheets_of
from planner.services.parties.sheets import add_sheet, delete_sheet
from tests.parties.sheet_pages import carried, fresh, look
from tests.play import settle
from tests.table_top import correct, move, wait, words


@pytest.fixture(autouse=True)
def food(cast):
    settle(cast, has_supplies=True)
    return Item.objects.create(sheet=cast.ash, name="Rations", count=20, load=Decimal("0.25"), supply="food")


def load_of_ash(cast):
    return movers(sheets_of(cast.party))[0].load


def test_each_eats_for_the_days_that_they_were_there(cast):
    wait(cast.gm, cast.party, 6)
    assert carried(cast.ash) == {"Rations": 8}
    add_sheet(cast.party, "Tam", "human", cast.player, cast.player)
    assert "Food for 2 more days" in words(look(cast.gm, "table", cast.party))
    wait(cast.gm, cast.party, 1)
    assert carried(cast.ash) == {"Rations": 5}


def test_the_log_sums_the_meals_of_a_sitting_and_each_day_says_what_was_left(cast, food):
    wait(cast.gm, cast.party, 2)
    Item.objects.filter(id=food.id).update(count=31)
    wait(cast.gm, cast.party, 2)
    move(cast.gm, cast.party, "undo")
    whole = "The party used 6 rations of food, and has 29 left."
    page, export = (words(look(cast.player, name, cast.party)) for name in ("log", "export-log"))
    assert (page.count(whole), export.count(whole), export.count("of food")) == (1, 1, 1)
    assert "Day 2: The party used 2 rations of food, and has 16 left." in page


def test_one_who_leaves_has_eaten(cast):
    wait(cast.gm, cast.party, 3)
    delete_sheet(fresh(cast.sael), cast.gm)
    wait(cast.gm, cast.party, 4)
    assert carried(cast.ash) == {"Rations": 10}


def test_a_corrected_count_pays_for_no_earlier_day(cast, food):
    wait(cast.gm, cast.party, 6)
    correct(cast.gm, "correct-supply", cast.party, item=food.id, count=30)
    wait(cast.gm, cast.party, 1)
    assert carried(cast.ash) == {"Rations": 28}


def test_meals_weigh_until_the_turn_ends_and_an_undo_puts_them_back(cast):
    loads = []
    for _ in range(8):
        wait(cast.gm, cast.party, 1)
        loads.append(load_of_ash(cast))
    assert loads == [5] * 6 + [Decimal("1.5")] * 2
    for _ in range(2):
        move(cast.gm, cast.party, "undo")
    assert (carried(cast.ash), load_of_ash(cast)) == ({"Rations": 8}, 5)
    assert "3 ENC of food eaten in this turn" in words(look(cast.player, "sheets", cast.party))


def test_meals_that_were_owed_before_an_upgrade_are_taken_with_the_next(cast):
    cast.campaign.parties.filter(id=cast.party.id).update(days_unfed=3)
    wait(cast.gm, cast.party, 1)
    assert (carried(cast.ash), fresh(cast.party).days_unfed) == ({"Rations": 12}, 0)
