"""The book's sums, and the house's."""

from fractions import Fraction

import pytest

from planner.core.errors import Refused
from planner.core.travel.itinerary_text import ItineraryText
from tests.making import RULES, along, hexmap, journey, mover


def mp(the_map, *party):
    """What an unburdened human spends, or the first of the party."""
    itinerary = journey(the_map, *party)
    share = sum(itinerary.costs.prices[stride.kind][0].share for day in itinerary.days for stride in day.strides)
    return share * itinerary.costs.travellers[0].daily_mp


@pytest.mark.parametrize(
    ("load", "percent", "daily_mp", "penalty"),
    [("0", 0, 50, 0), ("6.11", 50, 50, 0), ("6.12", 51, 49, 1), ("12", 100, 25, 50)],
)
def test_burden_lowers_daily_mp(load, percent, daily_mp, penalty):
    human = mover(load=load, strength_bonus=2)
    burden = RULES.burden(human, [human])
    assert (burden.percent, burden.daily_mp, burden.action_penalty) == (percent, daily_mp, penalty)


def test_a_riders_load_goes_to_the_mount_and_the_rider_has_no_say():
    rider, horse = mover("halfling", 14, rides="Horse"), mover("horse", 1)
    (traveller,) = RULES.travellers([rider, horse])
    assert (traveller.name, traveller.daily_mp) == ("Horse", 60)


@pytest.mark.parametrize(
    ("letter", "way", "cost"),
    [
        ("f", "road", 11),
        ("f", "trail", 12),
        ("f", "path", 14),
        ("m", "road", 15),
        ("M", "trail", 25),
        ("~", "path", 40),
    ],
)
def test_a_way_eases_a_step_up_to_its_cap(letter, way, cost):
    assert mp(hexmap("." + letter, ways=[along(way, 0, 1)])) == cost


def test_a_way_helps_only_along_its_own_link():
    assert mp(hexmap(".ff", ways=[along("road", 1, 2)])) == 15 + 11


def test_a_link_keeps_the_better_way_and_a_side_the_harder_barrier():
    assert mp(hexmap(".f", ways=[along("path", 0, 1), along("road", 0, 1), along("trail", 0, 1)])) == 11
    with pytest.raises(Refused, match="wall"):
        mp(hexmap("..", barriers=[{"kind": kind, "between": [[0, 0], [1, 0]]} for kind in ("wall", "stream")]))


def test_crossings_are_paid_off_a_way_and_after_scaling():
    water = {"rivers": [{"hexes": [[1, 0]]}], "barriers": [{"kind": "stream", "between": [[0, 0], [1, 0]]}]}
    assert mp(hexmap("..", **water)) == 20
    assert mp(hexmap("..", size="2 mi", **water)) == 14
    assert mp(hexmap("..", ways=[along("road", 0, 1)], **water)) == 7


@pytest.mark.parametrize("flow", [[[0, 0], [1, 0]], [[1, 0], [0, 0]]])
def test_following_a_river_is_no_crossing(flow):
    assert mp(hexmap("..", rivers=[{"hexes": flow}])) == 10


def test_a_cart_uses_only_roads():
    cart = [mover(rides="Cart"), mover("cart")]
    assert mp(hexmap("..", ways=[along("trail", 0, 1)]), *cart) == 15
    assert mp(hexmap(".f", ways=[along("road", 0, 1)]), *cart) == 15


def test_a_ferry_goes_sixty_miles_a_day():
    assert journey(hexmap(".~~.", ways=[along("ferry", 0, 3)])).clock == Fraction(15, 60)


def test_a_terrain_of_the_maps_own_is_priced_like_another():
    assert mp(hexmap(".x", legend={".": "plains", "x": "sludge"}, terrains={"sludge": {"like": "swamp"}})) == 30


def test_the_sums_read_as_the_book_would_work_them():
    the_map = hexmap(".fm.", ways=[along("road", 0, 1)], rivers=[{"hexes": [[2, 0]]}])
    itinerary = journey(the_map, mover("elf", name="Sael"), mover("dwarf", name="Bryn"))
    account, day = ItineraryText(itinerary), itinerary.days[0]
    assert [step.sums for step in account.steps(day)] == [
        ["Sael: forest 10, by road 7; 53 of 60 MP left", "Bryn: forest 20, by road 14; 31 of 45 MP left"],
        ["Sael: mountains 35, river +5 = 40; 13 of 60 MP left", "Bryn: mountains 18, river +5 = 23; 8 of 45 MP left"],
    ]
    assert account.ending(day) == "Bryn ends the day: the step to 3,0 costs 10 MP, with 8 of 45 MP left."


@pytest.mark.parametrize(
    ("party", "message"),
    [
        ([mover("horse")], "no character"),
        ([mover(), mover()], "Two in the party are called “Human”"),
        ([mover("dwraf")], "Did you mean “dwarf”"),
        ([mover(rides="Hors"), mover("horse")], "Did you mean “Horse”"),
        ([mover(rides="Horse"), mover("elf", rides="Horse"), mover("horse")], "Horse has 1 seat, but 2 riders"),
        ([mover(rides="Elf"), mover("elf")], "Elf has 0 seats"),
        ([mover(rides="Human")], "Human has 0 seats"),
        ([mover(), mover("pony", rides="Cart"), mover("cart")], "Pony cannot ride Cart"),
        ([mover(load="12.01", strength_bonus=2)], "Human is overloaded by 0.01 ENC"),
        ([mover(load=10, rides="Pony"), mover("pony", 5)], "Pony is overloaded by 1 ENC"),
        ([mover(strength_bonus=-10, rides="Pony"), mover("pony")], "max ENC of 0"),
        ([mover(name=f"M{number}") for number in range(51)], "the most is 50"),
    ],
)
def test_a_party_that_cannot_set_out_is_refused(party, message):
    with pytest.raises(Refused, match=message):
        RULES.travellers(party)


def test_every_book_value_names_a_figure_of_the_ruleset():
    for path in RULES.book:
        value = RULES
        for part in path.split("."):
            value = (
                value[int(part) if part.isdigit() else part]
                if isinstance(value, dict | tuple)
                else getattr(value, part)
            )
        assert value
    assert "kinds.elf.base_mp" in RULES.book
    assert "kinds.horse.base_mp" not in RULES.book
