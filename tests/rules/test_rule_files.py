import json
from io import StringIO

from django.core.management import call_command
from django.urls import reverse

from planner import builtin
from planner.core.map.hexmap import MapTerrain
from planner.formats.maps import map_file
from planner.formats.reading import Corrections
from planner.services.campaigns.lifecycle import create_campaign
from tests.cast import as_user
from tests.maps.imports.hands import Review
from tests.rules.editor import check_pages_work, exported, mark_in, row, rules, save, terrains, upload, url


def test_a_paste_is_saved_only_as_it_was_previewed(cast):
    gm, address, typed = as_user(cast.gm), url(cast, "paste-rules"), {"text": "\tHuman\nForest\t30"}
    preview = gm.post(address, typed)
    assert "Cost of forest for human: 15 → 30" in preview.text
    save(cast, ("costs", "forest", "human"), "16")
    again = gm.post(address, typed | {"confirms": mark_in(preview)})
    assert rules(cast).costs["forest"]["human"] == 16
    save(cast, ("turn_days",), "5")
    gm.post(address, typed | {"confirms": mark_in(again)})
    assert (rules(cast).costs["forest"]["human"], rules(cast).turn_days) == (30, 5)


def test_an_import_asks_about_what_is_in_use(cast):
    file = exported(cast)
    del file["terrains"]["forest"], file["costs"]["forest"], file["kinds"]["mule"]
    assert "Choose what replaces it" in upload(cast, file, **{"terrains:forest": "jungle"}).text
    assert upload(cast, file, **{"terrains:forest": "jungle", "kinds:mule": "pony"}).status_code == 302
    assert "jungle" in terrains(cast.map)
    check_pages_work(cast)


def test_plan_takes_the_exported_rules_and_the_downloaded_map(cast, tmp_path):
    def planned(**more):
        trip = {
            "map": "map.json",
            "party": [{"name": "A", "kind": "human"}],
            "stops": [{"at": [3, 1]}, {"at": [4, 1]}],
        }
        (tmp_path / "trip.json").write_text(json.dumps(trip | more))
        call_command("plan", tmp_path / "trip.json", stdout=(out := StringIO()))
        return out.getvalue()

    row(cast, "rename", "terrains", "forest", name="thorns")
    (tmp_path / "map.json").write_bytes(download(cast).content)
    before = planned()
    save(cast, ("costs", "thorns", "human"), "120")
    (tmp_path / "rules.json").write_text(json.dumps(exported(cast)))
    by_the_rules = planned(rules="rules.json")
    (tmp_path / "map.json").write_bytes(download(cast).content)
    assert before != by_the_rules == planned()


def download(cast, user=None):
    return as_user(user or cast.gm).get(reverse("export-map", args=[cast.map.id]), {"file": "json"})


def test_a_map_takes_its_terrains_and_secrets_to_another_campaign(cast):
    row(cast, "add", "terrains", name="lava", like="volcanic")
    save(cast, ("terrains", "lava", "colour"), "#ff3300")
    save(cast, ("costs", "lava", "elf"), "")
    row(cast, "remove", "terrains", "forest", replacement="lava")
    assert download(cast, cast.player).status_code == 404
    file = download(cast)
    assert file["Content-Disposition"] == 'attachment; filename="the-vale.json"'
    read = map_file.read(file.content, builtin.rules().terrains, Corrections()).hexmap
    assert (len(read.secrets), map_file.write(read).content.count(b"#ff3300")) == (2, 1)

    other, gm = create_campaign("Other", "arcadia", cast.gm), as_user(cast.gm)
    gm.post(reverse("remove-rule-row", args=[other.id], query={"name": "mountains"}))
    Review(gm, reverse("add-map", args=[other.id]), file.content, source="file").finish()
    there = terrains(other.maps.get())
    assert "mountains" in there
    assert set(builtin.rules().traits(there["lava"]).costs) == set(rules(cast).traits(MapTerrain("lava")).costs)
    assert builtin.rules().look(there["lava"]).colour == "#ff3300"
