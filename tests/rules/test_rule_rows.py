from planner import builtin
from planner.core.map.beginnings import blank_map
from planner.core.map.hexmap import MapTerrain
from planner.services.maps.adding import add_map
from tests.cast import as_user, vale
from tests.making import hexmap
from tests.rules.editor import check_pages_work, row, rules, terrains, url


def brambles(cast):
    own = {"legend": {"b": "bramble"}, "terrains": {"bramble": {"like": "forest"}}}
    return add_map(cast.campaign, hexmap("bb", **own))


def test_a_new_race_has_a_column_of_its_own(cast):
    row(cast, "add", "kinds", name="orc", like="dwarf", has_own_column="on")
    assert (rules(cast).kinds["orc"].column, rules(cast).costs["peaks"]) == ("orc", {"dwarf": 45, "orc": 45})
    assert "already have" in row(cast, "add", "kinds", name="ORC", like="elf").text
    assert as_user(cast.player).post(url(cast, "add-rule-row"), {"name": "a", "like": "sea"}).status_code == 403


def test_a_rename_follows_through(cast):
    other = brambles(cast)
    row(cast, "rename", "terrains", "forest", name="woods")
    row(cast, "rename", "terrains", "plains", name="steppe")
    row(cast, "rename", "kinds", "elf", name="fey")
    cast.sael.refresh_from_db()
    assert (cast.sael.kind, rules(cast).costs["woods"]["fey"], rules(cast).unexplored_like) == ("fey", 10, "steppe")
    assert {"woods", "steppe"} < set(terrains(cast.map))
    assert terrains(other)["bramble"].like == "woods"
    assert set(terrains(add_map(cast.campaign, vale()))) == set(terrains(cast.map))
    check_pages_work(cast)


def test_removing_what_is_in_use_needs_a_replacement(cast):
    listed = len(cast.map.terrains)
    assert "the map The Vale" in row(cast, "remove", "terrains", "forest").text
    assert "valid choice" in row(cast, "remove", "kinds", "elf", replacement="horse").text
    row(cast, "remove", "terrains", "forest", replacement="mountains")
    row(cast, "remove", "kinds", "elf", replacement="dwarf")
    row(cast, "remove", "kinds", "camel")
    cast.sael.refresh_from_db()
    assert (cast.sael.kind, {"elf", "camel"} & set(rules(cast).kinds)) == ("dwarf", set())
    assert "forest" not in terrains(cast.map)
    assert len(cast.map.terrains) == listed
    check_pages_work(cast)


def test_a_new_map_keeps_a_terrain_that_the_rules_have_dropped(cast):
    row(cast, "remove", "terrains", "plains", replacement="desert")
    plains = terrains(add_map(cast.campaign, blank_map(vale().grid, vale().size)))["plains"]
    assert set(rules(cast).traits(plains).costs) == set(builtin.rules().traits(MapTerrain("plains")).costs)
    check_pages_work(cast)


def test_a_maps_own_terrain_is_in_the_rules_only_once_the_gm_asks(cast):
    other = brambles(cast)
    assert "of its own" in row(cast, "add", "terrains", name="Bramble", like="sea").text
    assert "bramble" not in as_user(cast.player).get(url(cast, "rules")).text
    as_user(cast.gm).post(url(cast, "adopt-terrain"), {"name": "bramble"})
    assert rules(cast).costs["bramble"] == rules(cast).costs["forest"]
    assert terrains(other) == {"bramble": MapTerrain("bramble")}
