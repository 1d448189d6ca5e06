import re

from playwright.sync_api import expect

from planner import builtin
from planner.models import CampaignMap
from planner.queries.maps.true_maps import true_map
from tests.browser.hands import PHONE, fits_the_window, tap
from tests.cast import Cast
from tests.making import map_json

ISLE = "\n".join(f"{column:02}{row:02} zorblax" for column in range(1, 7) for row in range(1, 7)).encode()


def choose_file(page, name, content):
    page.get_by_label("Map file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


def test_from_an_upload_to_a_plan_on_a_phone(visit):
    page = visit("/maps/", **PHONE)
    choose_file(page, "isle.txt", ISLE)
    page.get_by_role("button", name="Open", exact=True).click()
    page.locator("hex-map[data-ready]").wait_for()
    expect(page.get_by_text("We could not place 1 name")).to_be_visible()
    assert fits_the_window(page)
    page.get_by_label("zorblax becomes").select_option("forest")
    expect(page.locator(".swatch path")).to_have_attribute("fill", builtin.rules("arcadia").terrains["forest"].colour)
    page.get_by_label("Keep zorblax as a new terrain").uncheck()
    page.get_by_label("Hex layout").select_option("odd-r")
    page.wait_for_function("() => document.querySelector('hex-map').grid?.flatTopped === false")
    page.get_by_label("Hex size").fill("3 mi")
    page.get_by_role("button", name="Import").click()
    page.wait_for_url(re.compile(r"/maps/.+/$"))
    tap(page, (2, 3))
    expect(page.get_by_label("From", exact=True)).to_have_value("0203")
    tap(page, (5, 3))
    expect(page.locator(".summary")).to_contain_text("9 miles")
    expect(page.locator("#result")).to_contain_text("forest")


def test_an_import_over_a_map_is_undone_in_the_editor(visit):
    cast = Cast()
    page = visit(f"/campaign-maps/{cast.map.id}/setup/", cast.gm)
    page.get_by_role("link", name="Import").click()
    choose_file(page, "dunes.json", map_json("ddd", layout="even-q"))
    page.get_by_role("button", name="Preview").click()
    page.locator("hex-map[data-ready]").wait_for()
    expect(page.get_by_text("off the map. Move them first.")).to_be_visible()
    page.get_by_label("Lay the file over it").check()
    expect(page.get_by_text("16 × 6 hexes of 5 mi, with 3 places")).to_be_visible()
    expect(page.get_by_text("The terrain changes in 3 hexes.")).to_be_visible()
    page.get_by_role("button", name="Import").dblclick()
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()

    def terrains():
        return {terrain.name for terrain in true_map(CampaignMap.objects.get()).terrains}

    assert "desert" in terrains()
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("button", name="Redo")).to_be_enabled()
    expect(page.get_by_text("All saved")).to_be_visible()
    assert "desert" not in terrains()


def test_secret_ground_is_previewed_as_players_will_see_it_and_made_ordinary_in_the_editor(visit):
    cast = Cast()
    page = visit(f"/campaign-maps/{cast.map.id}/setup/", cast.gm, **PHONE)
    page.get_by_role("link", name="Import").click()
    choose_file(page, "weald.json", map_json(*["....ff.........."] * 6, secret_ground=[[4, 2], [5, 2], [4, 3]]))
    page.get_by_role("button", name="Preview").click()
    page.locator("hex-map[data-ready]").wait_for()
    with page.expect_response(re.compile("as_players")):
        page.get_by_label("Show the map as players will see it").check()
    assert fits_the_window(page)
    page.get_by_role("button", name="Import").click()
    expect(page.locator(".editor-secret-ground")).to_have_count(1)
    page.get_by_text("Erase line", exact=True).first.click()
    page.get_by_text("The secrecy of a hex").click()
    tap(page, (4, 2))
    expect(page.locator(".editor-secret-ground")).to_have_count(0)
    expect(page.get_by_text("All saved")).to_be_visible()
    assert not true_map(CampaignMap.objects.get(id=cast.map.id)).secrets
