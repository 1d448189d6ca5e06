"""However a campaign's first map comes about, the campaign has the name, the game and the hexes that were chosen."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from planner import builtin
from planner.core.map.hexes import Numbering
from planner.queries.rules.campaign_rules import rules_of
from tests.campaigns.test_own_game import ANSWERS
from tests.cast import as_user
from tests.making import map_json
from tests.maps.pictures.gallery import file_of

NAME = "Dust & Échos"
NEW = "/campaigns/new/"


def sample(client, chosen):
    client.post(NEW, {**chosen, "source": "sample"})


def blank(client, chosen):
    client.post(NEW, {**chosen, "source": "blank", "columns": 3, "rows": 3})


def generated(client, chosen):
    form = client.post(NEW, {**chosen, "source": "generated"}, follow=True).context["form"]
    typed = {field.name: field.value() or "" for field in form} | {"columns": 20, "rows": 20, "another": 1}
    address = reverse("generate-first-map")
    client.post(address, client.get(address, typed, headers={"HX-Request": "true"}).context["kept"])


def map_file(client, chosen):
    page = client.post(NEW, {**chosen, "source": "file", "file": SimpleUploadedFile("a.json", map_json(".."))})
    form = client.get(page.url).context["form"]
    client.post(page.url, {field.name: field.value() for field in form if field.value()} | {"import": 1})


def picture(client, chosen):
    scan = SimpleUploadedFile("scan.png", file_of(Image.new("RGB", (200, 200))))
    address = client.post(NEW, {**chosen, "source": "file", "file": scan}).url
    # An untouched list sends its first choice.
    shown = {field.name: field.value() for field in client.get(address).context["form"] if field.value()}
    pins = {"a_hex": "1,1", "a_x": 20, "a_y": 20, "b_hex": "7,7", "b_x": 140, "b_y": 140}
    client.post(address, {"game": "arcadia", "layout": "odd-q", "numbering": Numbering.COMMA.value, **shown, **pins})


@pytest.mark.parametrize("begin", [sample, blank, generated, map_file, picture])
@pytest.mark.parametrize("game", builtin.GAMES)
def test_the_name_and_the_game_are_kept(cast, game, begin):
    begin(as_user(cast.stranger), {"name": NAME, "game": game, **ANSWERS})
    campaign = cast.stranger.memberships.get().campaign
    rules, is_own = rules_of(campaign), game == "custom"
    assert (campaign.name, rules.system) == (NAME, game)
    assert rules.name == (ANSWERS["game_name"] if is_own else builtin.rules(game).name)
    usual = "10 km" if is_own else str(builtin.rules(game).usual_size)
    sizes = {map_file: "5 mi", sample: usual if is_own else str(builtin.sample_map(game).size)}
    assert campaign.maps.get().size == sizes.get(begin, usual)
