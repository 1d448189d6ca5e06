import pytest

from planner.services.parties.regrouping import split_party
from tests.cast import Cast
from tests.parties.sheet_pages import fresh, look, refusal, send
from tests.play import order, resolve, settle
from tests.table_top import correct

pytestmark = pytest.mark.django_db


def priced(sheet):
    return sorted(sheet.items.values_list("count", "price"))


def test_a_price_comes_from_the_list_is_edited_and_goes_with_the_item():
    cast = Cast(game="5e")
    send(cast.player, "add-item", cast.ash, name="torch", count="5")
    send(cast.teammate, "add-item", cast.sael, name="Torch")
    torches = cast.ash.items.get()
    assert torches.price == "1 cp"
    assert "200" in refusal(send(cast.player, "change-item", cast.ash, torches, field="price", value="x" * 201))
    send(cast.player, "change-item", cast.ash, torches, field="price", seen="1 cp", value=" 3 sp ")
    send(cast.player, "hand-over", cast.ash, torches, seen=5, count=2, to=cast.sael.id)
    split_party(cast.party, "Scouts", [cast.sael.id], cast.gm)
    assert (priced(cast.ash), priced(cast.sael)) == ([(3, "3 sp")], [(1, "1 cp"), (2, "3 sp")])


def test_food_that_a_rewind_gives_back_has_its_price():
    cast = Cast(game="5e")
    settle(cast, has_supplies=True)
    send(cast.player, "add-item", cast.ash, name="Rations, 1 day", count="2")
    order(cast.party, cast.player, nights=1)
    resolve(cast.party, cast.gm)
    send(cast.player, "delete-item", cast.ash, cast.ash.items.get(), seen=0)
    assert priced(cast.ash) == []
    correct(cast.gm, "rewind", cast.party)
    assert priced(cast.ash) == [(2, "5 sp")]


def test_with_loads_off_an_item_needs_no_load_and_food_is_still_counted():
    cast = Cast(game="custom")
    settle(cast, has_supplies=True)
    assert not refusal(send(cast.player, "add-item", cast.ash, name="A strange idol"))
    send(cast.player, "add-item", cast.ash, name="Rations, 1 day", count="6")
    assert cast.ash.items.count() == 2
    assert "Food lasts <b>3 days" in look(cast.player, "sheets", fresh(cast.party)).text
