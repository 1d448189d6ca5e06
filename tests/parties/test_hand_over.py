import pytest

from tests.parties.sheet_pages import carried, give, refusal, send


@pytest.mark.parametrize(("count", "left"), [(2, {"Torch": 3}), (5, {})])
def test_a_request_sent_twice_hands_over_once(cast, count, left):
    torches = give(cast.ash, "Torch", 5)
    give(cast.sael, "Torch", 1)
    first, second = (
        send(cast.player, "hand-over", cast.ash, torches, seen=5, count=count, to=cast.sael.id) for _ in range(2)
    )
    assert not refusal(first)
    assert refusal(second)
    assert (carried(cast.ash), carried(cast.sael)) == (left, {"Torch": 1 + count})
    assert cast.sael.changes.last().text == f"Took {count} × Torch from Ash"


@pytest.mark.parametrize(
    ("count", "taker", "cause"),
    [(6, "mule", "only 5"), (0, "mule", "1 or more"), (1, "corvin", "this party"), (1, "ash", "someone else")],
)
def test_a_refusal_moves_nothing_and_keeps_the_count(cast, count, taker, cause):
    torches = give(cast.ash, "Torch", 5)
    response = send(cast.gm, "hand-over", cast.ash, torches, seen=5, count=count, to=getattr(cast, taker).id)
    assert cause in refusal(response)
    assert f'name="count" value="{count}"' in response.text
    assert carried(cast.ash) == {"Torch": 5}
