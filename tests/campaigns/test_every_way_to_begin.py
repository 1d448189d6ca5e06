"""However a campaign's first map comes about, the campaign has the name and the game that were chosen."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from planner.core.map.hexes import Numbering
from planner.queries.rules.campaign_rules import rules_of
from tests.cast import as_user
from tests.making import map_json
from tests.maps.pictures.gallery import file_of

CHOSEN = {"name": "Dust & Échos", "game": "rogue-planet"}
NEW = "/campaigns/new/"


def sample(client):
    client.post(NEW, {**CHOSEN, "source": "sample"})


def blank(client):
    client.post(NEW, {**CHOSEN, "source": "blank", "columns": 3, "rows": 3})


def generated(client):
    form = client.post(NEW, {**CHOSEN, "source": "generated"}, follow=True).context["form"]
    typed = {field.name: field.value() or "" for field in form} | {"columns": 20, "rows": 20, "another": 1}
    address = reverse("generate-first-map")
    client.post(address, client.get(address, typed, headers={"HX-Request": "true"}).context["kept"])


def map_file(client):
    page = client.post(NEW, {**CHOSEN, "source": "file", "file": SimpleUploadedFile("a.json", map_json(".."))})
    form = client.get(page.url).context["form"]
    client.post(page.url, {field.name: field.value() for field in form if field.value()} | {"import": 1})


def picture(client):
    scan = SimpleUploadedFile("scan.png", file_of(Image.new("RGB", (200, 200))))
    address = client.post(NEW, {**CHOSEN, "source": "file", "file": scan}).url
    # An untouched list sends its first choice.
    shown = {field.name: field.value() for field in client.get(address).context["form"] if field.value()}
    pins = {"a_hex": "1,1", "a_x": 20, "a_y": 20, "b_hex": "7,7", "b_x": 140, "b_y": 140}
    client.post(address, {"game": "arcadia", "layout": "odd-q", "numbering": Numbering.COMMA.value, **shown, **pins})


@pytest.mark.parametrize("begin", [sample, blank, generated, map_file, picture])
def test_the_name_and_the_game_are_kept(cast, begin):
    begin(as_user(cast.stranger))
    campaign = cast.stranger.memberships.get().campaign
    assert {"name": campaign.name, "game": rules_of(campaign).system} == CHOSEN
