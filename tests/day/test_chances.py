import json

import pytest

from planner import builtin
from planner.core.map.hexmap import MapTerrain
from planner.formats.rules import pasted_rules, rules_file
from tests.cast import Cast
from tests.day.switches import set_day
from tests.parties.sheet_pages import look
from tests.rules.editor import check_pages_work, row, rules, save, undo
from tests.table_top import words

OLD_SCHOOL = builtin.rules("old-school")


def page(cast):
    return words(look(cast.player, "rules", cast.campaign))


def on(ruleset, terrain):
    return ruleset.chances_on(MapTerrain(terrain))


@pytest.mark.parametrize(
    ("game", "headings", "hills", "food"),
    [
        ("old-school", "Lost, in 6", "hills book 2 forested", "on 1 or less on 1d6. book"),
        ("arcadia", "Lost, in 6", "hills 2 forested", "on 1 or less on 1d6. house"),
        ("5e", "Navigation DC Foraging DC", "hill terrain. book 10 book 15 forested", "its best Survival reaches"),
    ],
)
def test_the_rules_page_has_the_parts_that_are_on_in_the_games_terms(db, game, headings, hills, food):
    cast = Cast(game=game)
    assert "travelling day" not in page(cast)
    set_day(cast, "lost", "foraging")
    shown = page(cast)
    assert [part for part in (f"Terrain {headings} plains", hills, food) if part not in shown] == []
    assert "Encounter" not in shown


def test_figures_are_edited_and_follow_their_terrain(db):
    cast = Cast(game="old-school")
    set_day(cast, "lost", "foraging")
    assert "6 or less" in save(cast, ("chances", "hills", "lost_in_6"), "7").json()["message"]
    assert save(cast, ("day", "finds"), "lots").status_code == 422
    save(cast, ("chances", "hills", "lost_in_6"), "5")
    save(cast, ("day", "finds"), "2d4")
    row(cast, "rename", "terrains", "hills", name="downs")
    row(cast, "add", "terrains", name="fells", like="downs")
    row(cast, "rename", "terrains", "forest", name="woods")
    assert (
        on(rules(cast), "fells")
        == on(rules(cast), "downs")
        == on(OLD_SCHOOL, "hills").model_copy(update={"lost_in_6": 5})
    )
    assert all(part in page(cast) for part in ("downs 5", "fells 5", "woods book 2", "2d4 days’ food for one. house"))
    check_pages_work(cast)
    undo(cast)
    assert "forest" in rules(cast).chances


def test_a_pasted_terrain_has_the_chances_of_the_one_that_it_is_like():
    pasted, _ = pasted_rules.costs("Terrain\tFoot\nBlack swamp\t1/2", OLD_SCHOOL)
    assert on(pasted, "Black swamp") == on(OLD_SCHOOL, "swamp")


def test_a_file_has_its_games_figures_for_all_that_it_leaves_out():
    def read(**more):
        return rules_file.read(json.dumps(data | more).encode())

    data = json.loads(rules_file.write(OLD_SCHOOL))
    del data["day"], data["chances"]
    for table in ("terrains", "costs"):
        data[table] |= {"crags": data[table]["mountains"], "downs": data[table].pop("hills")}
    data["terrains"]["downs"]["was"] = "hills"
    assert read().day == OLD_SCHOOL.day
    assert [on(read(), name) for name in ("downs", "crags")] == [
        on(OLD_SCHOOL, name) for name in ("hills", "mountains")
    ]
    partial = read(chances={"peaks": {"lost_in_6": 6}})
    assert (on(partial, "peaks").lost_in_6, on(partial, "peaks").sees_further, on(partial, "sea").lost_in_6) == (
        6,
        2,
        0,
    )
    assert "hills" not in read(chances={"hills": {"lost_in_6": 6}}).chances
