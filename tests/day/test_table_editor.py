"""A GM's tables: the editor, Undo, what players may know, and files."""

import json
import re
from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.urls import reverse

from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.queries.day.tables import tables_of, tables_on
from planner.services.campaigns.campaign_check import check_opens
from planner.services.campaigns.lifecycle import create_campaign
from planner.services.maps.adding import add_map
from planner.services.rules.amending import rename_row
from tests.cast import as_user, vale
from tests.making import map_json

HTMX = {"HX-Request": "true"}


class Editor:
    def __init__(self, campaign, user):
        self.campaign, self.client = campaign, as_user(user)

    def url(self, page, name=""):
        query = {"table": self.campaign.tables.get(name=name).id} if name else {}
        return reverse(page, args=[self.campaign.id], query=query)

    def open(self, name=""):
        """The address and the fields of the form, as a browser would send them."""
        form = self.client.get(url := self.url("edit-table", name)).context["form"]
        return url, {field.name: field.value() for field in form if field.value()}

    def save(self, opened, **typed):
        """What was said against it, if anything."""
        return self.client.post(opened[0], opened[1] | typed, headers=HTMX).text

    def delete(self, name):
        row = self.campaign.tables.get(name=name)
        return self.client.post(self.url("delete-table"), {"table": row.id, "version": row.version}, follow=True).text

    def undo(self):
        edit = self.client.get(self.url("tables")).context["undo"]["id"]
        assert self.client.post(self.url("undo-rules"), {"edit": edit, "page": "tables"}).url == self.url("tables")

    def take(self, content):
        def send(**more):
            return self.client.post(self.url("import-rules"), {"file": SimpleUploadedFile("r.json", content), **more})

        preview = send()
        if "mark" in preview.context:
            send(confirms=preview.context["mark"])
        return preview.text

    @property
    def tables(self):
        return {table.name: table for table in tables_of(self.campaign).tables}


@pytest.fixture
def gm(cast):
    return Editor(cast.campaign, cast.gm)


def test_a_pasted_table_shows_its_chances_rolls_and_applies_where_it_is_told(cast, gm):
    typed = {"rows": "The Barrow (2d6)\n2-6 1d1+2 <b>wights</b>\n7 [[Loot]]\n8+ 3d1 <b>wights</b>", "use": "encounters"}
    preview = gm.client.post(gm.url("preview-table"), typed | {"roll": "1"})
    assert re.findall(r"[\d.]+%", preview.text) == ["41.7%", "16.7%", "41.7%"]
    assert preview.context["roll"].result in ("3 <b>wights</b>", "[[Loot]]")
    assert "There is no table called “Loot” yet" in preview.text
    assert "<b>wights" not in preview.text
    assert "is not on The Vale" in gm.save(gm.open(), **typed, hexes="9999")
    assert gm.save(gm.open(), **typed, hexes="Barrow; 0101, 0102 0103", seasons="winter") == ""
    table = tables_on(cast.map).named("The Barrow")
    assert (table.use, table.seasons) == ("encounters", ("winter",))
    assert table.hexes == (Hex(2, 2), Hex(1, 1), Hex(1, 2), Hex(1, 3))
    assert tables_on(add_map(cast.campaign, vale())).named("The Barrow").use == "other"
    assert (gm.save(gm.open("The Barrow")), cast.campaign.rule_edits.count()) == ("", 1)
    row = cast.campaign.tables.get(name="Travellers")
    assert "1d8: " in gm.client.get(gm.url("tables"), {"roll": row.id}).text


def test_a_refused_table_keeps_what_was_typed(gm):
    before, (url, fields) = gm.tables, gm.open("Travellers")
    page = gm.client.post(url, fields | {"rows": "1-8 By way of [[Road]]"}).text
    assert "go round in a circle" in page
    assert "1-8 By way of [[Road]]</textarea>" in page
    assert gm.tables == before


def test_links_follow_a_rename_and_hold_back_a_deletion_and_undo_takes_all_back(gm):
    before = gm.tables
    assert gm.save(gm.open("Travellers"), name="Wayfarers") == ""
    assert gm.tables["Road"].links() == ["Wayfarers"]
    assert "“Wayfarers” is rolled from “Open country”, “Woods”" in gm.delete("Wayfarers")
    assert "“Road” is deleted" in gm.delete("Road")
    assert "Road" not in gm.tables
    gm.undo()
    gm.undo()
    assert gm.tables == before


def test_a_second_gm_is_warned_before_saving_over_the_first(gm):
    first, second = gm.open("Road"), gm.open("Road")
    assert gm.save(first, rows="1-8 Mine") == gm.save(first, rows="1-8 Mine") == ""
    refusal = gm.save(second, rows="1-8 Theirs")
    assert ("has been changed since" in refusal, "Mine" in refusal, gm.tables["Road"].rows[0].text) == (
        True,
        True,
        "Mine",
    )
    assert gm.save(second, rows="1-8 Theirs", version=re.search(r'name="version" value="(\d+)"', refusal)[1]) == ""
    gm.delete("Road")
    assert "has just deleted" in gm.save(second, rows="1-8 Again")
    assert gm.save(second, rows="1-8 Again", version=0) == ""
    assert gm.tables["Road"].rows[0].text == "Again"


def test_tables_follow_a_terrain_that_is_renamed(cast, gm):
    rename_row(cast.campaign, "terrains", "jungle", "rainforest", cast.gm)
    assert gm.tables["Jungle"].terrains == ("rainforest",)
    gm.delete("Jungle")
    gm.client.post(gm.url("add-usual-tables"))
    assert gm.tables["Jungle"].terrains == ("rainforest",)
    for _ in range(3):
        gm.undo()
    assert gm.tables["Jungle"].terrains == ("jungle",)


def test_players_get_the_general_weather_and_no_other_table(cast, gm):
    cast.campaign.day_settings = {"parts": ["weather"]}
    cast.campaign.save()
    cast.map.regions.create(name="Blight", code=1)
    assert gm.save(gm.open(), name="Doom", rows="1 Frogs", use="other") == ""
    assert gm.save(gm.open(), name="Ashfall", rows="1 Cinders", use="weather", regions="Blight") == ""
    assert gm.save(gm.open("Summer weather"), dice="", rows="1 Rain of [[Doom]], then [[Winter weather]]") == ""
    for page in ("rules", "export-rules"):
        text = as_user(cast.player).get(gm.url(page)).text
        assert "Rain of …, then [[Winter weather]]" in text
        assert not re.search("Doom|Frogs|Ashfall|Cinders|Blight|wolves", text)


def test_tables_go_out_and_in_with_the_rules(cast, gm):
    gm.save(gm.open(), name="Barrow", rows="-1 to 0 | Wight<br>King | hours 2", dice="d2-2", hexes="0202")
    gm.delete("Road")
    content = gm.client.get(gm.url("export-rules")).content
    other = Editor(create_campaign("Other", "arcadia", cast.gm), cast.gm)
    stored, before = add_map(other.campaign, vale()), other.tables
    data = json.loads(content)
    assert "Nothing would change" in other.take(json.dumps(data | {"tables": None}).encode())
    del data["tables"][0]["rows"][1]
    assert "In “Spring weather”: There is a gap after row 2" in other.take(json.dumps(data).encode())
    assert "Delete the table “Road”" in other.take(content)
    assert other.client.get(other.url("export-rules")).content == content
    assert other.tables["Barrow"].map == stored.id
    other.undo()
    assert other.tables == before


def test_a_campaign_with_a_damaged_table_is_not_opened(cast):
    check_opens(cast.campaign)
    cast.campaign.tables.filter(name="Travellers").update(rows=[{"low": 1, "high": 8, "text": "[[Road]]"}])
    with pytest.raises(Refused, match="circle"):
        check_opens(cast.campaign)


def test_a_trip_rolls_on_the_tables_of_its_ruleset_file(gm, tmp_path):
    def days():
        (tmp_path / "rules.json").write_bytes(gm.client.get(gm.url("export-rules")).content)
        call_command("plan", tmp_path / "trip.json", odds=3, json=True, stdout=(out := StringIO()))
        return list(map(int, json.loads(out.getvalue())["odds"]["days"]))

    (tmp_path / "map.json").write_bytes(map_json("." * 20))
    party, stops = [{"name": "Ash", "kind": "human"}], [{"at": [0, 0]}, {"at": [19, 0]}]
    trip = {"map": "map.json", "rules": "rules.json", "checks": ["weather"], "party": party, "stops": stops}
    (tmp_path / "trip.json").write_text(json.dumps(trip))
    gm.save(gm.open("Summer weather"), rows="2-12 Fair")
    (fair,) = days()
    gm.save(gm.open("Summer weather"), rows="2-12 Mud | speed 50%")
    assert days()[0] >= 2 * fair - 1 > fair
