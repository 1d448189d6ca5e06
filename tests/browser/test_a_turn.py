from django.urls import reverse
from playwright.sync_api import expect

from planner.models import Entry
from planner.services.turns.orders import withdraw
from tests.browser.hands import PHONE, fits_the_window, tap
from tests.cast import Cast
from tests.play import order

SOON = {"timeout": 10_000}


def test_orders_resolve_a_live_note_and_a_rewind(visit):
    cast = Cast()
    front = cast.campaign.get_absolute_url()
    gm, ash, sael = visit(front, cast.gm), visit(front, cast.player, **PHONE), visit(front, cast.teammate, **PHONE)

    tap(ash, (3, 2))
    expect(ash.locator(".summary")).to_contain_text("10 miles")
    ash.get_by_label("Message for the GM").fill("We go quietly.")
    ash.get_by_role("button", name="Send orders").tap()
    expect(sael.get_by_text("Orders are waiting")).to_be_visible(**SOON)
    expect(gm.get_by_text("We go quietly.")).to_be_visible(**SOON)
    assert fits_the_window(ash)
    for words in ("Your orders are sent.", "Orders are waiting"):
        expect(ash.get_by_text(words)).to_be_in_viewport(**SOON)

    gm.get_by_role("link", name="Resolve turn").click()
    gm.get_by_label("Barrow").check()
    expect(gm.get_by_text("Found: Barrow")).to_be_visible()
    gm.get_by_text("Stop, delay or slow").click()
    gm.get_by_label("Days of delay").fill("1")
    gm.get_by_label("Days of delay").press("Enter")
    expect(gm.locator(".summary")).to_have_text("2 days, 10 miles")
    gm.get_by_role("button", name="Confirm").dblclick()
    expect(gm.get_by_text("Day 2", exact=True).first).to_be_visible()
    expect(ash.get_by_label("From", exact=True)).to_have_value("3,2", **SOON)

    for player in (ash, sael):
        player.get_by_role("link", name="Log", exact=True).tap()
    expect(sael.locator("main")).to_contain_text("Barrow")
    sael.get_by_label("Write a note").fill("Half a thought")
    ash.get_by_label("Write a note").fill("Something **stirs**.")
    ash.get_by_role("button", name="Add note").tap()
    expect(sael.locator(".note")).to_contain_text("Something stirs.", **SOON)
    expect(sael.get_by_label("Write a note")).to_have_value("Half a thought")

    gm.get_by_role("link", name="Log", exact=True).click()
    gm.get_by_role("link", name="Rewind").click()
    gm.on("dialog", lambda dialog: dialog.accept())
    gm.get_by_role("button", name="Rewind turn").click()
    expect(sael.locator(".note")).to_contain_text("rewound", ignore_case=True, **SOON)
    expect(sael.locator("main")).not_to_contain_text("Barrow")
    ash.get_by_role("link", name="Map", exact=True).tap()
    expect(ash.get_by_label("From", exact=True)).to_have_value("Home")
    expect(ash.get_by_text("Orders are waiting")).to_be_visible()


def test_a_click_under_way_does_not_confirm_orders_that_have_changed(visit):
    cast = Cast()
    order(cast.party, cast.player, (6, 2), message="East.")
    gm = visit(reverse("resolve-turn", args=[cast.party.id]), cast.gm)
    gm.get_by_text("Stop, delay or slow").click()
    gm.get_by_label("Stop the party").select_option("step 1")
    expect(gm.locator(".summary")).to_contain_text("5 miles")
    gm.get_by_label("What the party is told").fill("Wolves.")
    order(cast.party, cast.player, (1, 5), message="South.")

    confirm = gm.get_by_role("button", name="Confirm")
    confirm.hover()
    gm.mouse.down()
    expect(gm.get_by_text("South.")).to_be_visible()
    confirm.hover()
    with gm.expect_response(f"**{reverse('confirm-turn', args=[cast.party.id])}"):
        gm.mouse.up()
    assert not Entry.objects.filter(is_rewound=False).exists()
    expect(gm.get_by_label("Stop the party")).to_have_value("")

    gm.get_by_label("I have checked").check()
    confirm.click()
    expect(gm.get_by_text("Resolved the turn")).to_be_visible()
    assert Entry.objects.get(is_rewound=False).story["narration"] == "Wolves."


def test_a_half_typed_reply_comes_back_with_the_orders(visit):
    cast = Cast()
    order(cast.party, cast.player, (6, 2))
    gm = visit(cast.campaign.get_absolute_url(), cast.gm)
    gm.get_by_text("Reply, or return").click()
    reply = gm.get_by_label("Reply to")
    reply.fill("Are you qui")
    withdraw(cast.party, cast.party.revision, cast.player)
    expect(reply).to_have_count(0)
    order(cast.party, cast.player, (1, 5))
    expect(reply).to_have_value("Are you qui")
    expect(reply).to_be_visible()
