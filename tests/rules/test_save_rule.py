import pytest

from planner import builtin
from planner.core.map.hexes import Hex
from planner.core.rules.daily_range import daily_reach
from planner.core.rules.parts import GLYPHS
from planner.core.rules.values import values, with_value
from planner.core.travel.party import Mover
from planner.core.travel.planning import plan
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.trip import Stop, Trip
from planner.formats.maps.drawn.art import ART
from tests.cast import as_user
from tests.making import hexmap
from tests.play import order
from tests.rules.editor import rules, save, url

FOREST = ("costs", "forest", "human")


def test_only_a_gm_saves(cast):
    assert save(cast, FOREST, "40", user=cast.player).status_code == 403
    assert save(cast, FOREST, " 040 ").json()["stored"] == "40"
    save(cast, ("costs", "forest", "elf"), "")
    assert (rules(cast).costs["forest"]["human"], "elf" in rules(cast).costs["forest"]) == (40, False)


def test_a_value_is_not_saved_over_one_that_was_not_seen(cast):
    save(cast, FOREST, "40")
    late = save(cast, FOREST, "20", seen="15")
    assert (late.status_code, late.json()["stored"]) == (409, "40")
    assert save(cast, FOREST, "40", seen="15").status_code == 200


def test_what_is_refused_is_named_and_changes_nothing(cast):
    cast.ash.figures = {"strength_bonus": "-5"}
    cast.ash.rides = cast.mule
    cast.ash.save()
    before = rules(cast)
    for path, value, words in [
        (FOREST, "0", "Cost of forest for human must be 1 or more"),
        (FOREST, "9" * 5000, "whole number"),
        (("turn_days",), "8", "7 or less"),
        (("unexplored_like",), "sea", "must be land"),
        (("terrains", "plains", "water"), "yes", "must be land"),
        (("terrains", "plains", "colour"), "red", "like #a3bf84"),
        (("burden_curve", "0", "0"), "100", "rising burden"),
        (("equipment", "Sack", "load"), "0.001", "ENC of Sack"),
        (("kinds", "human", "base_enc"), "5", "The Lanterns. Ash"),
        (("kinds", "mule", "seats"), "0", "Nutmeg has 0 seats"),
        (("kinds", "mule", "role"), "character", "Nutmeg is"),
        (("costs", "moon", "human"), "5", "renamed or removed"),
    ]:
        assert words in save(cast, path, value).json()["message"]
    assert rules(cast) == before


def test_nonsense_in_any_sort_of_value_is_saved_or_refused(cast):
    for path in {(path[0], path[-1]): path for path in values(rules(cast))}.values():
        for value in ("", "NaN\0", "-1e999"):
            assert save(cast, path, value).status_code in (200, 422)


def test_a_changed_book_value_stands_out_until_it_is_reset(cast):
    def marks():
        page = as_user(cast.gm).get(url(cast, "edit-rules", page="travel")).text
        return page.count(' changed"'), as_user(cast.player).get(url(cast, "rules")).text.count("source book")

    _, books = marks()
    save(cast, ("leftover",), "carried")
    assert marks() == (1, books - 1)
    save(cast, ("leftover",), "lost")
    assert marks() == (0, books)


def test_a_race_finds_its_own_column_again(cast):
    save(cast, ("kinds", "elf", "column"), "human")
    save(cast, ("kinds", "elf", "column"), "elf")
    assert rules(cast) == builtin.rules()


@pytest.mark.parametrize(("asked", "first_rest"), [(None, 3), (5, 3), (1, 2)])
def test_the_stricter_rest_rule_holds(cast, asked, first_rest):
    save(cast, ("rest_every",), "2")
    days = order(cast.party, cast.player, (15, 0), (0, 5), rest_every=asked).days
    assert next(day.number for day in days if day.kind == "rest") == first_rest


@pytest.mark.parametrize(("leftover", "cost"), [("lost", 15), ("lost", 70), ("carried", 15), ("carried", 100)])
def test_miles_a_day_are_what_a_plan_takes(leftover, cost):
    changed = with_value(with_value(builtin.rules(), FOREST, str(cost)), ("leftover",), leftover)
    trip = Trip((Mover("A", "human"),), (Stop(Hex(0, 0)), Stop(Hex(30, 0))))
    days = plan(StepGrid(hexmap("f" * 31), changed), trip).days
    assert daily_reach(changed, changed.unburdened("human"), "forest", None) * len(days) == 150


def test_the_glyphs_on_offer_are_those_that_can_be_drawn():
    assert set(GLYPHS) == set(ART["glyphs"])


def test_points_of_the_curve_come_and_go(cast):
    gm, address = as_user(cast.gm), url(cast, "change-curve")
    gm.post(address, {"burden": "75", "percent": "90"})
    gm.post(address, {"remove": "100"})
    assert "whole number" in gm.post(address, {"burden": "lots", "percent": "1"}).text
    assert rules(cast).burden_curve == ((50, 100), (75, 90))
    gm.post(address, {"reset": "all"})
    assert rules(cast) == builtin.rules()
