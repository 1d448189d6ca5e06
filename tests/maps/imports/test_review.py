import json
from datetime import timedelta
from io import BytesIO
from itertools import product

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from PIL import Image

from planner.core.map.hexes import Hex
from planner.core.map.hexmap import MapTerrain
from planner.models import Campaign, Membership, PendingFile, PendingImport, Role, VisitorMap
from planner.queries.maps.true_maps import true_map
from planner.services.maps import imports
from tests.cast import as_user
from tests.making import map_json
from tests.maps.imports.hands import Review

pytestmark = pytest.mark.django_db
ISLE = b"0101 zorblax\n0102 zorblax\n0103 firs\n0104 glim\n"


def adding(cast, content=ISLE, name="isle.txt", **fields):
    return Review(as_user(cast.gm), reverse("add-map", args=[cast.campaign.id]), content, name, source="file", **fields)


def added(cast):
    return true_map(cast.campaign.maps.exclude(id=cast.map.id).get())


def test_names_that_could_not_be_placed_come_first_and_are_never_silently_plains(cast):
    review = adding(cast)
    rows = [(name.row.name, name.row.count) for name in review.page.context["form"].names]
    assert rows == [("zorblax", 2), ("glim", 1), ("firs", 1)]
    assert "could not place 2 names" in review.page.text
    assert cast.campaign.maps.count() == 1
    review.finish()
    assert added(cast).terrain_at(Hex(1, 1)) == MapTerrain("zorblax", "plains")


def test_corrections_reach_the_preview_outlast_a_reload_and_are_imported(cast):
    review = adding(cast)
    terrains = {"zorblax": ("swamp", True), "firs": ("hills", False), "glim": ("", False)}
    review.send(terrains, size="6 km", layout="odd-r", numbering="L7", name="Isle of Zor")
    drawn = review.client.get(review.page.context["drawing_url"]).content
    assert (b'"odd-r"' in drawn, b'"hills"' in drawn, b"glim" in drawn) == (True, True, False)
    review.page = review.client.get(review.url)
    review.finish()
    isle = added(cast)
    assert (isle.name, str(isle.size), isle.grid.layout, isle.numbering) == ("Isle of Zor", "6 km", "odd-r", "L7")
    assert [isle.terrain_at(Hex(1, row)) for row in (2, 3, 4)] == [
        MapTerrain("zorblax", "swamp"),
        MapTerrain("hills"),
        None,
    ]


def test_a_correction_that_cannot_be_used_is_named_and_not_kept(cast):
    review = adding(cast, map_json("..", "..", ways=[{"kind": "road", "hexes": [[1, 0], [0, 1]]}]), "road.json")
    assert "a number and a unit" in review.finish(size="far").text
    assert "road.json: " in review.send(layout="even-r").text
    assert review.client.get(review.url).context["hexmap"].grid.layout == "odd-r"


def test_hundreds_of_names_are_corrected_a_page_at_a_time(cast):
    names = ["zq" + "".join(letters) for letters in product("bcdfghjklmnpqrtvwxz", repeat=2)]
    lines = [f"{1 + number // 20:02}{1 + number % 20:02} {name}" for number, name in enumerate(names)]
    review = adding(cast, "\n".join(lines).encode())
    assert "called “other”" in review.page.text
    review.send({names[0]: ("hills", False)}, page=7)
    review.finish({names[-1]: ("swamp", False)})
    assert [added(cast).terrain_at(at).name for at in (Hex(1, 1), Hex(1, 2), Hex(18, 20), Hex(19, 1))] == [
        "hills",
        names[1],
        "other plains",
        "swamp",
    ]


def test_a_retried_import_makes_one_campaign_and_keeps_no_file(cast):
    client = as_user(cast.stranger)
    address = client.post(
        "/campaigns/new/",
        {"name": "Far South", "game": "arcadia", "source": "file", "file": SimpleUploadedFile("isle.txt", ISLE)},
    ).url
    first, second = (client.post(address, {"import": 1}).url for _ in range(2))
    campaign = Campaign.objects.get(name="Far South")
    assert first == second == campaign.get_absolute_url()
    assert (campaign.maps.get().name, campaign.memberships.get().user) == ("isle", cast.stranger)
    assert not PendingFile.objects.exists()


def test_a_visitor_is_asked_only_if_something_was_guessed_or_they_ask(client):
    assert Review(client, "/maps/", map_json("..")).url.startswith("/maps/")
    assert Review(client, "/maps/", map_json(".."), previews="on").url.startswith("/imports/")
    address = Review(client, "/maps/", ISLE, "isle.txt").finish({"zorblax": ("plains", False)}, size="10 mi").url
    assert "10 miles" in client.get(address + "?from=0101&to=0102&name=Ash&kind=human").text
    assert VisitorMap.objects.count() == 2


def test_an_upload_is_its_uploaders_alone_and_only_while_they_are_a_gm(cast):
    review = adding(cast)
    Membership.objects.filter(user=cast.rival).update(role=Role.GM)
    for other in (Client(), as_user(cast.player), as_user(cast.rival)):
        answers = (other.get(review.url), other.get(review.url + "drawing"), other.post(review.url + "cancel"))
        assert {answer.status_code for answer in answers} == {404}
    Membership.objects.filter(user=cast.gm).update(role=Role.PLAYER)
    assert review.finish().status_code == 403


def test_nothing_is_kept_of_a_refused_a_cancelled_or_an_expired_upload(client):
    assert "bad.json: " in client.post("/maps/", {"file": SimpleUploadedFile("bad.json", b"{")}).text
    assert not PendingImport.objects.exists()
    client.post(Review(client, "/maps/", ISLE, "isle.txt").url + "cancel")
    assert not PendingFile.objects.exists()
    old = Review(client, "/maps/", ISLE, "isle.txt")
    PendingImport.objects.update(expires=timezone.now() - timedelta(seconds=1))
    assert "no longer kept" in old.finish().text
    Review(Client(), "/maps/", ISLE, "isle.txt")
    assert PendingFile.objects.count() == 1


def test_uploads_are_bounded_and_visitors_cannot_keep_a_gm_out(cast, client, monkeypatch):
    reviews = [Review(client, "/maps/", ISLE, "isle.txt") for _ in range(4)]
    assert [client.get(review.url).status_code for review in reviews] == [404, 200, 200, 200]
    monkeypatch.setattr(imports, "MAX_BYTES_WAITING", 3 * len(ISLE))
    assert "no room" in Client().post("/maps/", {"file": SimpleUploadedFile("isle.txt", ISLE)}).text
    assert adding(cast).page.status_code == 200


def test_another_layer_brings_its_own_names_which_a_tileset_gives(cast):
    layer = '<layer name="{}" width="2" height="1"><data encoding="csv">{}</data></layer>'
    tmx = f"""<map orientation="hexagonal" staggeraxis="y" staggerindex="odd" width="2" height="1" tilewidth="8"
        tileheight="8" hexsidelength="4"><tileset firstgid="1" source="set.tsx"/>
        {layer.format("terrain", "1,1")}{layer.format("winter", "2,2")}</map>"""
    tsx = b'<tileset name="set" tilecount="2"><tile id="0" type="forest"/><tile id="1" type="snow"/></tileset>'
    review = adding(cast, tmx.encode(), "year.tmx", companions=[SimpleUploadedFile("set.tsx", tsx)])
    assert [name.row.name for name in review.page.context["form"].names] == ["snow"]
    review.send(layer=1)
    assert [name.row.name for name in review.page.context["form"].names] == ["forest"]
    review.send(layer=2)
    assert [name.row.name for name in review.page.context["form"].names] == ["snow"]
    review.finish()
    assert added(cast).terrain_at(Hex(0, 0)).name == "snow"


def test_a_picture_goes_on_to_be_lined_up_but_not_a_visitors(cast, client):
    Image.new("RGB", (60, 40)).save(picture := BytesIO(), "PNG")
    typed = {"name": "Far South", "game": "arcadia", "source": "file"}
    sent = {**typed, "file": SimpleUploadedFile("scan.png", picture.getvalue())}
    page = as_user(cast.gm).post("/campaigns/new/", sent, follow=True)
    assert (page.resolver_match.url_name, 'value="Far South"' in page.text) == ("line-up-picture", True)
    assert f"map={cast.map.id}" in Review.over(cast, picture.getvalue(), "scan.png").url
    assert "log in" in client.post("/maps/", {"file": SimpleUploadedFile("scan.png", picture.getvalue())}).text
    assert not PendingImport.objects.exists()


@pytest.mark.parametrize("declared", [{}, {"goo": {"like": "slime"}}])
def test_our_own_file_with_a_terrain_that_nobody_knows_reaches_the_table(cast, declared):
    content = json.dumps({"legend": {"g": "goo"}, "terrains": declared, "rows": ["gg"]}).encode()
    review = adding(cast, content, "goo.json")
    assert "could not place 1 name" in review.page.text
    review.finish({"goo": ("swamp", True)})
    assert added(cast).terrain_at(Hex(0, 0)) == MapTerrain("goo", "swamp")
