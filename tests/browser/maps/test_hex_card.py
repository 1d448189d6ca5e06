from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.hands import click
from tests.cast import Cast
from tests.maps.editing.hands import Editor


def test_a_card_keeps_up_and_keeps_what_is_typed(visit):
    cast = Cast()
    other_gm, home = Editor(cast.gm, cast.map), cast.map.places.get(name="Home")
    page = visit(reverse("campaign-map", args=[cast.map.id]), cast.gm)
    card, notes = page.locator(".hex-card"), page.get_by_label("GM’s notes").first

    def open_home():
        page.locator("hex-map[data-ready]").wait_for()
        click(page, (1, 2))
        expect(card).to_contain_text("Home 1,2")

    open_home()
    card.get_by_text("Edit Home").click()
    notes.fill("The reeve robs [[Barrow]].")
    page.reload()
    open_home()
    expect(notes).to_have_value("The reeve robs [[Barrow]].")

    other_gm("amend", table="place", id=home.id, fields={"gm_notes": "Theirs", "name": "Hame"})
    expect(card).to_contain_text("Hame 1,2")
    save = card.get_by_role("button", name="Save", exact=True)
    save.click()
    expect(card.locator(".errors blockquote")).to_have_text("Theirs")
    save.click()
    card.get_by_role("link", name="Barrow").click()
    card.get_by_role("button", name="Reveal").dblclick()
    expect(card.get_by_role("button", name="Take back")).to_be_visible()
    click(page, (1, 2))
    expect(card).to_contain_text("Hame 1,2")
    expect(card.locator(".unsent")).to_have_count(0)
