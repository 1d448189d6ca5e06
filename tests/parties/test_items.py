from decimal import Decimal

import pytest

from planner.models import Item
from tests.parties.sheet_pages import carried, fresh, give, refusal, send


def test_an_item_comes_from_the_list_or_is_typed(cast):
    send(cast.player, "add-item", cast.ash, name="torch", count="3")
    send(cast.player, "add-item", cast.ash, name="Idol", load="1,25")
    assert list(cast.ash.items.values_list("name", "count", "load")) == [
        ("Torch", 3, Decimal("0.15")),
        ("Idol", 1, Decimal("1.25")),
    ]


def test_one_form_sent_twice_adds_once_and_the_next_adds_to_the_stack(cast):
    for once in ("first", "first", "second"):
        send(cast.player, "add-item", cast.ash, name="Torch", once=once)
    assert carried(cast.ash) == {"Torch": 2}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"name": "Idol"}, "type its ENC"),
        ({"name": "Idol", "load": "0.001"}, "two decimals"),
        ({"name": "Idol", "load": "-1"}, "0 or more"),
        ({"name": "Idol", "load": "NaN"}, "must be a number"),
        ({"name": "Torch", "count": "9" * 30}, "or less"),
        ({"name": "\0"}, "empty"),
    ],
)
def test_nonsense_is_refused(cast, typed, cause):
    assert cause in refusal(send(cast.player, "add-item", cast.ash, **typed))
    assert carried(cast.ash) == {}


def test_a_sheet_and_a_stack_have_their_limits(cast):
    Item.objects.bulk_create(Item(sheet=cast.ash, name=str(n), count=1_000_000, load=0) for n in range(100))
    assert "100 different items" in refusal(send(cast.player, "add-item", cast.ash, name="Torch"))
    assert "1,000,000" in refusal(send(cast.player, "add-item", cast.ash, name="7", load="0"))
    assert cast.ash.changes.count() == 1


def test_an_item_changes_only_over_the_value_that_was_seen(cast):
    rope = give(cast.mule, "Rope")
    send(cast.player, "change-item", cast.mule, rope, field="load", seen="1", value="1,5")
    late = send(cast.teammate, "change-item", cast.mule, rope, field="load", seen="1", value="2")
    assert "“1.5”" in refusal(late)
    assert fresh(rope).load == Decimal("1.5")
    assert cast.mule.changes.last().text == "ENC of Rope: 1 → 1.5"


def test_removing_takes_only_the_stack_that_was_seen(cast):
    rope = give(cast.ash, "Rope", 2)
    assert "now has 2" in refusal(send(cast.player, "delete-item", cast.ash, rope, seen=1))
    assert not refusal(send(cast.player, "delete-item", cast.ash, rope, seen=2))
    assert "no longer has" in refusal(send(cast.player, "delete-item", cast.ash, rope, seen=2))


def test_a_teammates_items_are_out_of_reach(cast):
    bow = give(cast.sael, "Bow")
    assert send(cast.player, "add-item", cast.sael, name="Torch").status_code == 403
    for action in ("change-item", "delete-item", "hand-over"):
        typed = {"field": "count", "seen": 1, "value": 0, "count": 1, "to": cast.mule.id}
        assert send(cast.player, action, cast.sael, bow, **typed).status_code == 403
        assert "no longer has" in refusal(send(cast.player, action, cast.ash, bow, **typed))
    assert carried(cast.sael) == {"Bow": 1}
