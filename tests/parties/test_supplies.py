from django.urls import reverse

from tests.cast import as_user
from tests.feed import OpenPage
from tests.parties.sheet_pages import carried, fresh, give, look, refusal, send
from tests.play import order, resolve, settle


def mark(user, item, value, seen=""):
    return send(user, "change-item", item.sheet, item, field="supply", seen=seen, value=value)


def test_listed_supplies_come_marked_even_while_supplies_are_off(cast):
    send(cast.player, "add-item", cast.ash, name="rations, 1 DAY", count=5)
    assert "Food" not in look(cast.player, "sheets", cast.party).text
    settle(cast, has_supplies=True)
    page = look(cast.player, "sheets", cast.party).text
    assert "Food lasts <b>2 days</b>" in page
    assert "Not enough fodder" in page


def test_a_mark_is_recorded_and_follows_the_item(cast):
    oats = give(cast.ash, "Oats", 2)
    assert mark(cast.teammate, oats, "fodder").status_code == 403
    mark(cast.player, oats, "fodder")
    assert cast.ash.changes.last().text == "Supply of Oats: none → fodder"
    give(cast.ash, "Oats", 1)
    send(cast.player, "hand-over", cast.ash, oats, seen=3, count=3, to=cast.mule.id)
    assert list(cast.mule.items.values_list("count", "supply")) == [(3, "fodder")]


def test_a_strange_or_overtaken_mark_is_refused(cast):
    oats = give(cast.ash, "Oats")
    assert "no supply “drink”" in refusal(mark(cast.player, oats, "drink"))
    assert "changed this to “none”" in refusal(mark(cast.player, oats, "food", seen="fodder"))
    assert fresh(oats).supply == ""


def test_an_open_page_hears_when_a_turn_eats_the_stack_up(cast):
    settle(cast, has_supplies=True)
    give(cast.ash, "Rations, 1 day", 2)
    page = OpenPage(as_user(cast.player), reverse("sheets", args=[cast.party.id]))
    order(cast.party, cast.player, nights=2)
    resolve(cast.party, cast.gm)
    assert page.changed() == {"sheets"}
    assert carried(cast.ash) == {"Rations, 1 day": 0}
