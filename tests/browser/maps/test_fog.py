import pytest
from playwright.sync_api import expect

from planner.core.map.hexes import Hex
from planner.models import KnowledgeChange
from planner.services.parties.management import create_party
from tests.browser.hands import PHONE, click, drag, fits_the_window, point
from tests.cast import Cast
from tests.fog.fog_page import FogPage, hexes_known_to, places_known_to


@pytest.fixture
def cast(transactional_db):
    return Cast()


@pytest.fixture
def open_fog(visit, cast):
    def open_fog(tool="Look", **options):
        page = visit(f"/campaigns/{cast.campaign.id}/fog/?party={cast.party.id}", cast.gm, **options)
        page.get_by_role("button", name="Show the whole map").click()
        page.get_by_role("radio", name=tool).check()
        return page

    return open_fog


def is_veiled(page, at):
    """By what is painted there."""
    return page.evaluate(
        """([x, y]) => [...document.querySelectorAll(".leaflet-sight-pane canvas")].some((canvas) => {
            const box = canvas.getBoundingClientRect(), scale = canvas.width / box.width;
            return canvas.getContext("2d").getImageData((x - box.x) * scale, (y - box.y) * scale, 1, 1).data[3] > 0;
        })""",
        point(page, at),
    )


def saved(page, words=""):
    expect(page.locator("#status")).to_contain_text(f"Saved. {words}")


def test_a_stroke_is_one_change_and_enters_the_history(cast, open_fog):
    page, before = open_fog("Brush"), KnowledgeChange.objects.count()
    page.get_by_text("What was revealed, and when").click()
    page.get_by_label("Brush size").select_option("0")
    assert is_veiled(page, (8, 4))
    drag(page, (5, 4), (14, 4))
    saved(page, "Revealed 10 hexes.")
    assert [is_veiled(page, at) for at in [(8, 4), (8, 3)]] == [False, True]
    assert KnowledgeChange.objects.count() == before + 1
    expect(page.locator("#changes li").first).to_contain_text("Revealed a stroke from 5,4 to 14,4")


def test_a_failed_stroke_stays_until_it_is_saved_or_discarded(cast, open_fog):
    page = open_fog("Brush")
    page.route("**/fog/ground*", lambda route: route.abort())
    click(page, (8, 4))
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Discard").click()
    assert is_veiled(page, (8, 4))
    click(page, (11, 3))
    click(page, (5, 4))
    expect(page.locator("#status")).to_have_text("2 changes not saved")
    assert not is_veiled(page, (11, 3))
    page.once("dialog", lambda dialog: dialog.accept())
    page.reload()
    page.unroute("**/fog/ground*")
    saved(page)
    assert hexes_known_to(cast.party) & {(8, 4), (11, 3), (5, 4)} == {(11, 3), (5, 4)}


def test_undo_and_redo_in_a_row_when_a_reply_is_lost(cast, open_fog):
    page = open_fog("Brush")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    page.route("**/fog/undo*", lambda route: (route.fetch(), route.abort()), times=1)
    for at in [(5, 4), (8, 4), (11, 3)]:
        click(page, at)
    for keys in ["Control+z", "Control+z", "Control+y"]:
        page.keyboard.press(keys)
    saved(page, "Redid: Revealed a stroke at 8,4.")
    assert [is_veiled(page, at) for at in [(5, 4), (8, 4), (11, 3)]] == [False, False, True]
    assert hexes_known_to(cast.party) & {(5, 4), (8, 4), (11, 3)} == {(5, 4), (8, 4)}


def test_the_page_follows_what_is_done_elsewhere(cast, open_fog):
    page, fog_page = open_fog(), FogPage(cast, cast.party)
    fog_page.ground("reveal", "brush", "8,4")
    fog_page.post("add-rumour", name="Gold", at="10,4")
    create_party(cast.map, "Latecomers", Hex(0, 0), cast.gm)
    expect(page.get_by_role("listitem", name="Gold")).to_be_visible()
    expect(page.locator("#party")).to_contain_text("Latecomers")
    expect(page.locator("#undo")).to_have_attribute("title", "Undo: Told a rumour of “Gold” (10,4) (Ctrl+Z)")
    assert not is_veiled(page, (8, 4))


def test_area_keys_typing_and_all(cast, open_fog):
    page = open_fog("Area")
    click(page, (8, 3))
    click(page, (10, 5))
    saved(page, "Revealed 9 hexes.")
    page.get_by_role("radio", name="Hide").check()
    page.get_by_role("radio", name="Brush").check()
    page.get_by_label("Brush size").select_option("0")
    page.locator(".map-view").press("ArrowLeft")
    page.keyboard.press("Enter")
    saved(page, "Hid 1 hex.")
    page.get_by_text("Around a hex").click()
    page.get_by_label("Hex or place").fill("Farhald")
    page.keyboard.press("Enter")
    expect(page.locator("#circled")).to_contain_text("Did you mean “Farhold”?")
    page.get_by_role("button", name="Reveal all").click()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Hide all").click()
    saved(page, "Hid 14 hexes.")
    assert hexes_known_to(cast.party) == {(1, 2)}


def test_one_finger_paints_and_two_do_not(cast, open_fog):
    page, before = open_fog("Brush", **PHONE), KnowledgeChange.objects.count()
    screen = page.context.new_cdp_session(page)

    def swipe(*fingers):
        paths = [[point(page, at) for at in finger] for finger in fingers]
        for kind, points in zip(("touchStart", "touchMove"), zip(*paths, strict=True), strict=True):
            touches = [{"x": x, "y": y} for x, y in points]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    swipe([(5, 4), (8, 4)])
    saved(page)
    first = point(page, (0, 0))
    swipe([(6, 1), (8, 1)], [(10, 1), (12, 1)])
    page.wait_for_function("x => document.querySelector('hex-map').pointOf([0, 0]).x > x + 20", arg=first[0])
    assert KnowledgeChange.objects.count() == before + 1
    assert hexes_known_to(cast.party) >= {(5, 4), (8, 4)}
    assert fits_the_window(page)


def test_secrets_and_rumours(cast, open_fog):
    page = open_fog()
    click(page, (1, 2))
    expect(page.locator("#card-slot")).to_contain_text("Home")
    barrow = page.get_by_role("listitem", name="Barrow")
    barrow.get_by_role("button", name="Reveal").click()
    expect(barrow.get_by_role("button", name="Take back")).to_be_focused()
    page.get_by_text("Add a rumour").click()
    page.get_by_label("Rumoured name").fill("<b>Gold</b>")
    click(page, (10, 4))
    page.get_by_role("button", name="Tell The Lanterns").click()
    page.get_by_role("searchbox").fill("gold")
    expect(page.locator("#secrets strong")).to_have_text(["<b>Gold</b>"])
    assert set(places_known_to(cast.party)) == {"Home", "Barrow", "<b>Gold</b>"}
    page.get_by_label("Show 10,4 on the map").click()
    page.mouse.move(*point(page, (10, 4)))
    expect(page.locator(".map-read-out")).to_contain_text("<b>Gold</b>")
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator("#secrets").get_by_role("button", name="Delete").click()
    expect(page.locator("#secrets")).to_contain_text("Nothing on this map matches")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#secrets strong")).to_have_text(["<b>Gold</b>"])
    page.get_by_label("What is known to").select_option(label="The Crows")
    page.wait_for_url(f"**party={cast.rivals.id}")
