"""The rules page and the editor, in the games that count a distance a day."""

import json
import re
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from planner import builtin
from planner.core.map.hexmap import MapTerrain
from planner.core.travel.travel_mode import TravelMode
from planner.formats.maps import map_file
from planner.formats.reading import Corrections
from planner.formats.rules import pasted_rules
from planner.queries.maps.true_maps import true_map
from planner.queries.parties.sheets import movers, sheets_of
from planner.queries.rules.campaign_rules import fitted_to
from planner.services.maps.adding import add_map
from tests.cast import Cast, as_user
from tests.log_desk import rewind
from tests.making import hexmap
from tests.mixed_rules import ruleset_file
from tests.play import order, resolve
from tests.rules.editor import check_pages_work, exported, row, rules, save, undo, upload, url

pytestmark = pytest.mark.django_db


def words(cast, name="rules", **query):
    page = as_user(cast.gm).get(url(cast, name, **query)).text
    return " ".join(unescape(re.sub("<[^>]+>", " ", page.partition("<main")[2] or page)).split())


def test_the_fifth_edition_is_told_with_its_sources_and_credit():
    page = words(cast := Cast(game="5e"))
    for part in (
        "8 hours of travel. book",
        "1 hour more. house",
        "normal book 24 book 3 book disadvantage on Stealth",
        "forest book normal",
        "arctic terrain. normal",
        "road book 1 trail 0",
        "DC 11 for the first such hour",
        "elephant book 1320 4",
        "Riding is no quicker",
        "Longsword 15 gp 3",
        "System Reference Document 5.2",
    ):
        assert part in page
    assert not re.findall(r"\b(?:MP|ENC|turns?)\b", page + words(cast, "edit-rules", page="travel"))


def test_old_school_is_told_in_bands_and_fractions():
    cast = Cast(game="old-school")
    for part in ("mule book 24 up to 2,000 12 up to 4,000 1", "desert book 2/3 book 1", "by 3/2, and puts a day"):
        assert part in words(cast)
    save(cast, ("kinds", "mule", "bands"), "20 to 2000")
    assert "mule 20 up to 2,000 1" in words(cast)


@pytest.mark.parametrize("game", builtin.GAMES)
def test_with_loads_off_the_page_says_nothing_of_them(game):
    cast = Cast(game=game)
    assert save(cast, ("has_loads",), "no").status_code == 200
    unit = rules(cast).load_unit
    assert not re.findall(rf"\b(?:[Ll]oads?|[Bb]urden|body|{unit})\b", words(cast))


def test_a_days_travel_is_in_the_games_own_unit():
    cast = Cast(game="custom")
    save(cast, ("speed_unit",), "hex")
    save(cast, ("kinds", "character", "speed"), "3")
    assert "Hexes a day" in words(cast, "edit-rules")
    assert "forest 2 24" in words(cast, "rules-effect")


def test_a_gm_changes_the_games_words():
    cast = Cast(game="5e")
    assert [save(cast, ("words", "load_unit"), typed).status_code for typed in ("", "x" * 300, "slots")] == [
        422,
        422,
        200,
    ]
    assert not re.findall(r"\blb\b", words(cast))
    assert [stat.unit for stat in rules(cast).figures if stat.key == "body"] == ["slots"]
    assert undo(cast).startswith("Undid: The unit of load: lb → slots")


@pytest.mark.parametrize("game", ["5e", "old-school", "custom"])
def test_rows_come_and_go_and_a_file_holds_them(game):
    cast = Cast(game=game)
    before = exported(cast)
    row(cast, "add", "terrains", name="bog", like="marsh")
    row(cast, "remove", "terrains", "forest", replacement="bog")
    row(cast, "add", "kinds", name="yak", like="mule")
    row(cast, "remove", "kinds", "mule", replacement="yak")
    row(cast, "rename", "kinds", "character", name="hero")
    row(cast, "add", "equipment", name="Fiddle", like="2")
    assert [sheet.kind for sheet in sheets_of(cast.party)] == ["hero", "hero", "yak"]
    check_pages_work(cast)
    changed = exported(cast)
    for _ in range(6):
        undo(cast)
    assert exported(cast) == before
    upload(cast, changed, **{"terrains:forest": "bog", "kinds:mule": "yak", "kinds:character": "hero"})
    assert exported(cast) == changed


def test_fractions_and_paces_are_pasted():
    shares, _ = pasted_rules.costs("Terrain\tSpeed\nForest\t¾\nHills\t50%\nSwamp\t0", builtin.rules("old-school"))
    assert [shares.costs[name].get("foot") for name in ("forest", "hills", "swamp")] == ["3/4", "1/2", None]
    paces, remarks = pasted_rules.costs("Terrain\tMaximum pace\nForest\tSlow\nHills\tbrisk", builtin.rules("5e"))
    assert [paces.costs[name]["foot"] for name in ("forest", "hills")] == ["slow", "normal"]
    assert "brisk" in remarks[0]


def test_equipment_is_pasted_as_a_book_prints_it():
    text = "Item\tWeight\tCost (gp)\nLute\t2 lb.\t35\nChalk\t—\t1 cp"
    pasted, _ = pasted_rules.equipment(text, builtin.rules("5e"), replaces=True)
    assert [(item.load, item.price) for item in pasted.equipment] == [(2, "35 gp"), (0, "1 cp")]
    pasted, remarks = pasted_rules.equipment("Item,Price\nLute,35 gp", builtin.rules("custom"), replaces=True)
    assert ([item.price for item in pasted.equipment], remarks) == (["35 gp"], [])


def test_choices_and_figures_that_the_rules_lose_block_nothing():
    cast, long_day = Cast(game="5e"), TravelMode(options={"pace": "fast", "hours": "12"})
    cast.ash.figures = {"exhaustion": "3", "own_speed": "1"}
    cast.ash.save()
    order(cast.party, cast.gm, (2, 2), mode=long_day)
    resolve(cast.party, cast.gm)
    order(cast.party, cast.gm, (3, 2), mode=long_day)
    plan = cast.party.plans.create(name="Dash", map=cast.map, query="to=5,2&pace=fast&hours=12")
    save(cast, ("most_hours",), "10")
    plan.refresh_from_db()
    assert plan.query == "to=5%2C2&pace=fast"
    cast.party.refresh_from_db()
    assert cast.party.options == {"pace": "fast"}
    file = ruleset_file(("daily-speed", "load-limit", "ground-shares")) | {"system": "5e", "figures": []}
    upload(cast, file)
    assert "paces" not in rules(cast).mechanics
    assert rules(cast).travellers(movers(sheets_of(cast.party)))[0].speed == 24
    for _ in range(2):
        cast.party.refresh_from_db()
        rewind(cast)
        check_pages_work(cast)
        resolve(cast.party, cast.gm)


def test_a_file_that_a_sheet_cannot_meet_is_refused_by_its_name():
    cast = Cast(game="5e")
    cast.ash.figures = {"exhaustion": "3"}
    cast.ash.save()
    file = exported(cast)
    file["figures"][2]["most"] = 2
    assert "Ash&#x27;s exhaustion is 3" in upload(cast, file).text
    file["kinds"]["mule"]["most_load"] = 0
    sent = {"file": SimpleUploadedFile("rules.json", json.dumps(file).encode())}
    assert "“mule” could not travel" in as_user(cast.gm).post(url(cast, "import-rules"), sent).text


@pytest.mark.parametrize("game", builtin.GAMES)
def test_a_terrain_goes_with_its_map_and_is_adopted_whole(game):
    cast = Cast(game=game)
    row(cast, "add", "terrains", name="meadow", like="plains")
    save(cast, ("terrains", "meadow", "description"), "Knee-deep <b>flowers</b>")
    row(cast, "remove", "terrains", "forest", replacement="meadow")
    assert "Knee-deep &lt;b&gt;flowers" in as_user(cast.player).get(url(cast, "rules")).text
    before = rules(cast)
    file = as_user(cast.gm).get(reverse("export-map", args=[cast.map.id]), {"file": "json"}).content
    for _ in range(3):
        undo(cast)
    add_map(cast.campaign, map_file.read(file, builtin.rules(game).terrains, Corrections()).hexmap)
    as_user(cast.gm).post(url(cast, "adopt-terrain"), {"name": "meadow"})
    assert rules(cast).terrains["meadow"] == before.terrains["meadow"]
    assert rules(cast).costs["meadow"] == before.costs["meadow"]


def test_a_player_reads_of_a_maps_own_terrain_only_once_it_is_seen():
    own = {"near": {"like": "heath", "description": "Ankle-deep"}, "far": {"like": "heath", "description": "Cursed"}}
    legend = {".": "plains", "n": "near", "f": "far"}
    cast = Cast(hexmap("n" + "." * 30 + "f", legend=legend, terrains=own), (0, 0), (1, 0), "5e")
    drawing = as_user(cast.player).get(reverse("party-drawing", args=[cast.party.id])).content
    assert (b"Ankle-deep" in drawing, b"Cursed" in drawing) == (True, False)


def test_a_campaign_from_before_mud_takes_a_map_that_has_it():
    cast, game = Cast(game="rogue-planet"), builtin.rules("rogue-planet")
    row(cast, "remove", "terrains", "mud")
    rules(cast)
    muddy = map_file.read(
        b'{"format": "arcadia-map", "version": 1, "legend": {"m": "mud"}, "rows": ["mm"]}', game.terrains, Corrections()
    ).hexmap
    (mud,) = true_map(add_map(cast.campaign, fitted_to(cast.campaign, muddy))).terrains
    assert "mud" not in rules(cast).terrains
    assert (rules(cast).traits(mud), rules(cast).is_slippery(mud)) == (
        game.traits(MapTerrain("mud")),
        game.terrains["mud"].slippery,
    )
