from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.hands import click
from tests.maps.pictures.gallery import file_of, painted, pins_for

MAGENTA = """() => [...document.querySelectorAll(".leaflet-terrain-pane canvas")].some((canvas) => new Uint32Array(
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer).includes(0xffff00ff))"""


def test_from_an_upload_to_a_players_cut_out(visit, cast):
    grid = cast.map.grid
    scan = file_of(painted(grid, lambda at: (255, 0, 255) if at[0] < 8 else (0, 90, 0)))
    gm = visit(reverse("map-picture", args=[cast.map.id]), cast.gm)
    gm.set_input_files("[type=file]", {"name": "scan.png", "mimeType": "image/png", "buffer": scan})
    gm.get_by_role("button", name="Upload").click()
    for x in (200, 700):
        gm.locator("#picture.leaflet-container").click(position={"x": x, "y": 350})
    expect(gm.locator(".picture-pin")).to_have_count(2)
    before = float(gm.input_value("[name=b_x]"))
    gm.keyboard.press("ArrowRight")
    assert before < float(gm.input_value("[name=b_x]")) < before + 3
    for pin, (column, row, x, y) in zip("ab", pins_for(grid), strict=True):
        for part, value in {"hex": f"{column},{row}", "x": x, "y": y}.items():
            gm.fill(f"[name={pin}_{part}]", str(value))
    gm.get_by_role("button", name="Put it on the map").click()
    gm.get_by_label("Use it as").select_option("everyone")
    gm.get_by_role("button", name="Save").click()
    expect(gm.get_by_text("Saved.")).to_be_visible()

    gm.get_by_role("link", name="Guess from colours").click()
    gm.get_by_label("Paint over hexes").check()
    gm.get_by_label("Swamp", exact=True).check()
    click(gm, (3, 3))
    expect(gm.locator("#hint")).to_have_text("48 hexes guessed.")
    gm.reload()
    expect(gm.locator("#hint")).to_have_text("48 hexes guessed.")
    expect(gm.get_by_label("Swamp", exact=True)).to_be_checked()
    gm.get_by_role("button", name="Accept the guess").click()
    expect(gm.get_by_text("Guessed 48 hexes from the picture. Undo")).to_be_visible()

    player = visit(cast.party.get_absolute_url(), cast.player)
    for _ in range(600):
        if player.evaluate(MAGENTA):
            break
        player.wait_for_timeout(100)
    assert player.evaluate(MAGENTA)
    far_east = f"{reverse('party-picture', args=[cast.party.id])}?level=0&x=1&y=0"
    assert player.request.get(far_east).status == 204
