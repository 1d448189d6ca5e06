"""The rules page, the editor and the map tools in a Rogue Planet campaign."""

import json
import re
from fractions import Fraction
from html import unescape
from io import StringIO
from types import SimpleNamespace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.urls import reverse

from planner import builtin
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import MapTerrain
from planner.core.rules.rows import differences
from planner.core.rules.values import values
from planner.formats.rules import pasted_rules
from planner.models import User
from planner.services.campaigns.lifecycle import create_campaign
from planner.services.maps.adding import add_map
from planner.services.parties.management import create_party
from planner.services.parties.sheets import add_sheet
from tests.cast import as_user, vale
from tests.making import hexmap
from tests.maps.imports.hands import Review
from tests.rules.editor import check_pages_work, exported, row, rules, save, terrains, upload, url

GAME = builtin.rules("rogue-planet")


@pytest.fixture
def crew(db):
    gm = User.objects.create_user("referee")
    campaign = create_campaign("Landfall", "rogue-planet", gm)
    stored = add_map(campaign, vale())
    party = create_party(stored, "Survey One", Hex(1, 2), gm)
    add_sheet(party, "Vega", "person", None, gm)
    rover = add_sheet(party, "Mule", "rover", None, gm)
    return SimpleNamespace(gm=gm, campaign=campaign, map=stored, party=party, rover=rover)


def words(crew, name, **query):
    return " ".join(unescape(re.sub("<[^>]+>", " ", as_user(crew.gm).get(url(crew, name, **query)).text)).split())


def download(cast, stored):
    return as_user(cast.gm).get(reverse("export-map", args=[stored.id]), {"file": "json"}).content


def imported(cast, content):
    before = list(cast.campaign.maps.values_list("id", flat=True))
    Review(as_user(cast.gm), url(cast, "add-map"), content, source="file").finish()
    return cast.campaign.maps.exclude(id__in=before).get()


@pytest.mark.parametrize("game", builtin.GAMES)
def test_every_figure_has_a_field(db, game):
    gm = User.objects.create_user("referee")
    cast = SimpleNamespace(campaign=create_campaign("A", game, gm))
    client = as_user(gm)
    pages = "".join(client.get(url(cast, "edit-rules", page=page)).text for page in builtin.rules(game).layout.pages)
    shown = {tuple(json.loads(unescape(path))) for path in re.findall(r'data-path="(.+?)"', pages)}
    its = builtin.rules(game)
    idle = {
        "role",
        *(() if its.has_loads else its.layout.load_fields),
        *(() if "hours" in its.options else ["further"]),
    }
    idle |= set() if its.has_turns else {"turn_days"}
    left = {path for path in values(its).keys() - shown if path[-1] not in idle}
    assert left == {("kinds", race, "seats") for race in its.races}


def test_the_pages_speak_in_its_own_words(crew):
    page = words(crew, "rules")
    for part in ("forest 70 30", "lightly encumbered: jog book 4 book 20 book 1", "rover 250 5 120 90 60 25"):
        assert part in page
    assert "each 10 min. book" in page
    assert "Laser carbine book 2.5" in page
    page += "".join(words(crew, "edit-rules", page=name) for name in GAME.layout.pages)
    page += words(crew, "paste-rules", table="equipment") + words(crew, "add-rule-row", table="kinds")
    assert not re.findall(r"\b(?:MP|ENC|[Rr]aces?|[Mm]ounts?)\b", page)
    assert as_user(crew.gm).post(url(crew, "change-curve"), {"reset": "all"}).status_code == 422


def test_values_are_saved_or_refused_by_name(crew):
    for path, value, message in [
        (("costs", "forest", "wheeled"), "0", "Percent of speed in forest, wheeled is impassable"),
        (("costs", "forest", "foot"), "35%", "is 35."),
        (("kinds", "rover", "speeds", "1"), "0", "Lightly encumbered speed of rover must be 1 or more"),
        (("kinds", "rover", "strength"), "", "Strength of rover must be a whole number"),
        (("kinds", "rover", "column"), "foot", "Ground column of rover is foot"),
        (("categories", "jog", "times_strength"), "7", "greater load than the one before"),
        (("check_seconds", "1"), "300", "one gait below is 300"),
        (("equipment", "Flare", "load"), "0.125", "Weight in kg of Flare is 0.125"),
        (("canoe_range",), "30km", "is 30 km"),
    ]:
        assert message in save(crew, path, value).json()["message"]
    assert "each 5 min. house" in words(crew, "rules")
    for path in {(path[0], path[-1]): path for path in values(GAME)}.values():
        assert {save(crew, path, value).status_code for value in ("", "-1e999")} <= {200, 422}


def test_km_a_day_follow_an_edit(crew):
    save(crew, ("costs", "plains", "wheeled"), "0")
    save(crew, ("day_seconds",), "14400")
    # A shuffle is 0.5 m a second, and is never checked.
    assert re.search(r"plains 7\.2 \S+ \S+ – – – farmland", words(crew, "rules-effect"))


def test_vehicles_come_and_go(crew):
    row(crew, "rename", "kinds", "rover", name="wheeled")
    row(crew, "rename", "kinds", "wheeled", name="crawler")
    row(crew, "add", "kinds", name="buggy", like="bike")
    row(crew, "remove", "kinds", "crawler", replacement="buggy")
    crew.rover.refresh_from_db()
    assert crew.rover.kind == "buggy"
    check_pages_work(crew)
    crew.rover.delete()
    for name in ("bike", "buggy", "truck"):
        row(crew, "remove", "kinds", name)
    assert list(rules(crew).kinds) == ["person"]
    row(crew, "add", "kinds", name="hauler", like="truck")
    assert (rules(crew).kinds["hauler"].strength, rules(crew).costs) == (1200, GAME.costs)


def test_pasted_tables():
    new, remarks = pasted_rules.costs("Terrain\tOn foot\tWheeled %\nForest\t65%\t0\nIce\t0.4\t30 %", GAME)
    assert differences(GAME, new) == [
        "Percent of speed in forest, foot: 70 → 65",
        "Percent of speed in forest, wheeled: 30 → impassable",
    ]
    assert len(remarks) == 1
    new, remarks = pasted_rules.equipment("Item;Weight (kg)\nFlare;0,125 kg\nGrenade;2 ENC", GAME, replaces=False)
    assert (differences(GAME, new), len(remarks)) == (["Weight in kg of Flare: 0.2 → 0.125"], 1)
    assert "read as kg" in pasted_rules.equipment("Item,ENC\nFlare,1", GAME, replaces=False)[1][0]


def test_the_exported_file_is_planned_with_and_imported(crew, tmp_path):
    save(crew, ("categories", "walk", "metres"), "20")
    (tmp_path / "rules.json").write_text(json.dumps(file := exported(crew)))
    (tmp_path / "map.json").write_bytes(download(crew, crew.map))
    trip = {"map": "map.json", "rules": "rules.json", "stops": [{"at": [0, 0]}, {"at": [1, 0]}]}
    (tmp_path / "trip.json").write_text(json.dumps(trip | {"party": [{"name": "A", "kind": "person", "stamina": 20}]}))
    call_command("plan", tmp_path / "trip.json", "--json", stdout=(out := StringIO()))
    assert Fraction(json.loads(out.getvalue())["clock"]) == Fraction(4024, 28800)
    file["categories"]["walk"]["metres"] = 10
    upload(crew, file)
    assert rules(crew) == GAME


def test_the_other_games_rules_are_refused(crew, cast):
    for one, other, message in [
        (crew, cast, "holds rules for Lands of Arcadia, and this campaign plays Rogue Planet"),
        (cast, crew, "holds rules for Rogue Planet, and this campaign plays Lands of Arcadia"),
    ]:
        file = SimpleUploadedFile("rules.json", json.dumps(exported(other)).encode())
        assert message in as_user(one.gm).post(url(one, "import-rules"), {"file": file}).text


def test_a_terrain_keeps_its_figures_only_in_its_own_game(crew, cast):
    row(crew, "add", "terrains", name="glass", like="hills")
    save(crew, ("costs", "glass", "foot"), "5")
    save(crew, ("terrains", "glass", "slippery"), "yes")
    row(crew, "remove", "terrains", "forest", replacement="glass")
    file = download(crew, crew.map)
    row(cast, "add", "kinds", name="foot", like="human", has_own_column="on")
    glass = terrains(imported(cast, file))["glass"]
    assert rules(cast).cost(glass, "foot") == rules(cast).cost(MapTerrain(glass.like), "human") != 5
    assert (GAME.cost(glass, "foot"), GAME.is_slippery(glass)) == (5, True)

    row(cast, "add", "terrains", name="briars", like="plains")
    save(cast, ("costs", "briars", "foot"), "11")
    row(cast, "remove", "terrains", "forest", replacement="briars")
    briars = terrains(imported(crew, download(cast, cast.map)))["briars"]
    assert GAME.cost(briars, "foot") == GAME.cost(MapTerrain(briars.like), "foot") != 11


def test_a_maps_own_terrain_is_made_editable_as_it_is(crew):
    own = {"like": "sea", "calm": True, "slippery": True, "system": "rogue-planet", "costs": {"foot": 20}}
    add_map(crew.campaign, hexmap("bb", legend={"b": "brine"}, terrains={"brine": own}))
    as_user(crew.gm).post(url(crew, "adopt-terrain"), {"name": "brine"})
    brine = rules(crew).terrains["brine"]
    assert (brine.water, brine.calm, brine.slippery, rules(crew).costs["brine"]) == (True, True, True, {"foot": 20})


def test_the_map_tools_go_by_its_figures(crew):
    gm, line = as_user(crew.gm), {"kind": "road", "from": "3,1", "to": "6,1"}
    save(crew, ("costs", "forest", "foot"), "0")
    hexes = gm.get(reverse("suggest-line", args=[crew.map.id]), line).json()["hexes"]
    assert len(hexes) > 4
    for file in ("svg", "txt", "csv"):
        assert gm.get(reverse("export-map", args=[crew.map.id]), {"file": file}).status_code == 200
    ringed = add_map(
        crew.campaign, hexmap("..f.", places=[{"name": n, "hex": [x, 0]} for n, x in (("A", 0), ("B", 3))])
    )
    assert "Hemmed in by forest" in gm.get(reverse("check-reach", args=[ringed.id])).text


def test_a_generated_map_is_added(crew):
    gm, address = as_user(crew.gm), url(crew, "generate-map")
    shown = gm.get(address, {"seed": 7, "columns": 20, "rows": 14}, headers={"HX-Request": "true"}).context
    assert gm.get(gm.post(address, shown["kept"]).url).status_code == 200
    assert set(terrains(crew.campaign.maps.exclude(id=crew.map.id).get())) <= set(GAME.terrains)


def test_a_file_may_not_give_a_vehicle_a_column_of_its_own(crew):
    file = exported(crew)
    file["costs"]["forest"]["bike"] = 50
    typed = {"file": SimpleUploadedFile("rules.json", json.dumps(file).encode())}
    assert "cost column “bike”" in as_user(crew.gm).post(url(crew, "import-rules"), typed).text
