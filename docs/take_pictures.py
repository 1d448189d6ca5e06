"""Follows the three guides on a new server, and takes their pictures: `python -m docs.take_pictures`.

A campaign's dice are its own, so the weather and the encounters differ from run to run.
"""

import os
import re
import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tests.servers import serving

PICTURES = Path(__file__).parent / "pictures"
GEAR = {"Sword": 1, "Chain mail": 1, "Backpack": 1, "Rations, 1 day": 7}
GMS_NOTES = "The keeper is paid to count who takes [[Raven's Stair]]. She will sell the list for **20 gp**."


def shot(page: Page) -> Image.Image:
    page.mouse.move(0, 0)
    page.wait_for_timeout(2500)
    return Image.open(BytesIO(page.screenshot()))


def save(name: str, *shots: Image.Image) -> None:
    """Several stand side by side."""
    step = shots[0].width + 24
    picture = Image.new("RGBA", (step * len(shots) - 24, shots[0].height))
    for at, one in enumerate(shots):
        picture.paste(one, (at * step, 0))
    picture.save(PICTURES / f"{name}.webp", quality=72, method=6)


def press(page: Page, *names: str) -> None:
    for name in names:
        button, link = (page.get_by_role(role, name=name, exact=True) for role in ("button", "link"))
        button.or_(link).first.click()
        page.wait_for_timeout(1000)


def unfold(page: Page, title: str) -> None:
    page.locator("summary", has_text=title).first.click()


def pick(page: Page, column: int, row: int) -> None:
    point = page.locator("hex-map[data-ready]").evaluate("(map, at) => map.pointOf(at)", [column, row])
    page.mouse.click(point["x"], point["y"])


def sign_up(page: Page, username: str) -> None:
    page.get_by_label("Username").fill(username)
    for field in page.locator("[type=password]").all():
        field.fill("a long walk north")


def host(gm: Page, owners_link: str) -> None:
    gm.goto("/?game=old-school")
    save("planner", shot(gm))
    gm.goto(owners_link)
    save("first-account", shot(gm).crop((360, 70, 920, 570)))
    sign_up(gm, "gm")
    press(gm, "Make the account")


def prepare(gm: Page) -> str:
    """Gives the invitation."""
    press(gm, "New campaign")
    gm.get_by_label("Campaign's name").fill("The Road West")
    gm.get_by_label("Old school").check()
    press(gm, "Create campaign", "Make a party")
    gm.get_by_role("textbox", name="Name", exact=True).fill("The Lanterns")
    press(gm, "Create the party", "Map", "Fog")
    unfold(gm, "Around a hex")
    gm.get_by_label("Hex or place").first.fill("52,22")
    gm.get_by_label("Radius, in hexes").fill("4")
    press(gm, "Reveal", "Hex key")
    gm.get_by_role("searchbox").fill("Last Lantern")
    gm.keyboard.press("Enter")
    gm.wait_for_timeout(1500)
    unfold(gm, "Edit")
    gm.get_by_label("GM’s notes").first.fill(GMS_NOTES)
    press(gm, "Save", "Settings", "Members", "Make a link")
    return gm.get_by_label("Invitation link").input_value()


def join_and_send_orders(player: Page, invitation: str) -> None:
    player.goto(invitation)
    sign_up(player, "wren")
    player.get_by_label("Character's name").fill("Wren")
    press(player, "Join")
    for name, count in GEAR.items():
        player.get_by_label("New item", exact=True).fill(name)
        player.get_by_label("Count of the new item").fill(str(count))
        press(player, "Add")
    player.evaluate("scrollTo(0, 0)")
    sheet = shot(player)
    press(player, "Done: go to the map")
    pick(player, 49, 22)
    player.get_by_label("Message for the GM").fill("We keep to the road.")
    save("phone", sheet, shot(player))
    press(player, "Send orders")


def resolve(gm: Page, player: Page) -> None:
    press(gm, "Play")
    save("front-page", shot(gm))
    press(gm, "Resolve turn")
    gm.get_by_label("What the party is told").fill("Crows follow you all the way from Eastgate.")
    save("preview", shot(gm))
    press(gm, "Confirm")
    player.reload()
    happened = shot(player)
    press(player, "Log")
    save("phone-after", happened, shot(player))


def play_at_the_table(gm: Page, tv: Page) -> None:
    press(gm, "Play", "At the table")
    for _ in range(2):
        gm.get_by_role("button", name="South-west").click()
        gm.wait_for_timeout(2000)
    save("table", shot(gm))
    unfold(gm, "Display")
    press(gm, "Make a display link")
    tv.goto(gm.get_by_label("The display link").input_value())
    save("display", shot(tv))


def main() -> None:
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    with (
        TemporaryDirectory() as data,
        serving({"ARCADIA_DATA": data, "DATABASE_URL": ""}) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium)
        gm, player, tv = (
            browser.new_page(base_url=server.url, viewport={"width": width, "height": height})
            for width, height in ((1280, 760), (390, 760), (1280, 720))
        )
        host(gm, re.findall(r"http\S+/owner/\S+", server.output)[0])
        join_and_send_orders(player, prepare(gm))
        resolve(gm, player)
        play_at_the_table(gm, tv)


if __name__ == "__main__":
    main()
