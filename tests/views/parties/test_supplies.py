from django.urls import reverse

from tests.cast import as_user
from tests.play import order, resolve, settle
from tests.sheet_desk import carried, fresh, give, look, refusal, send


def mark(user, item, value, seen=""):
    return send(user, "change-item", item.sheet, item, field="supply", seen=seen, value=value)


def poll(user, party, version):
    return as_user(user).get(reverse("sheets", args=[party.id]), {"version": version}, headers={"HX-Request": "true"})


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


def test_a_poll_is_empty_until_a_turn_eats_the_stack_up(cast):
    settle(cast, has_supplies=True)
    give(cast.ash, "Rations, 1 day", 2)
    version = look(cast.player, "sheets", cast.party).context["version"]
    give(cast.corvin, "Rope")
    assert poll(cast.player, cast.party, version).status_code == 204
    order(cast.party, cast.player, nights=2)
    resolve(cast.party, cast.gm)
    assert 'data-field="count" data-saved="0"' in poll(cast.player, cast.party, version).text
    assert carried(cast.ash) == {"Rations, 1 day": 0}
    assert poll(cast.rival, cast.party, version).status_code == 404
