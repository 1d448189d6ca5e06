from playwright.sync_api import expect

from tests.browser.hands import PHONE, fits_the_window
from tests.cast import Cast
from tests.log_desk import rewind, travel, url, write


def test_a_party_replays_its_log_and_shares_it_before_anothers_eyes(visit):
    cast = Cast()
    travel(cast, (3, 2), narration="It rains.")
    travel(cast, (8, 4))
    write(cast.teammate, cast.party, "Good ale", hex="1,2")
    rival, player = (
        visit(url("campaign-log", cast.campaign), cast.rival),
        visit(url("log", cast.party), cast.player, **PHONE),
    )

    player.get_by_role("button", name="Replay").tap()
    caption = player.locator("#replay output")
    expect(caption).to_contain_text("Day 2")
    player.get_by_role("slider", name="Day").press("End")
    expect(caption).to_contain_text("8,4")
    expect(player.get_by_role("button", name="Play", exact=True)).to_be_visible()
    expect(player.locator(".screen-grip")).to_have_attribute("aria-expanded", "false")
    assert fits_the_window(player)
    rewind(cast)
    expect(caption).to_contain_text("3,2")
    player.keyboard.press("Escape")
    expect(caption).to_be_hidden()

    player.goto(url("share-map", cast.party))
    player.get_by_label("Good ale").check()
    player.get_by_role("button", name="Share the map").tap()
    expect(rival.locator(".note")).to_contain_text("Good ale")
    expect(rival.locator("hex-map .map-trail")).to_have_count(1)
