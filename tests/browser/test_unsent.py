from django.contrib.sessions.models import Session
from django.urls import reverse
from playwright.sync_api import expect

from planner.models import Note
from planner.services.parties.regrouping import split_party
from tests.browser.hands import slow_replies
from tests.cast import PASSWORD, Cast
from tests.log_desk import url, write
from tests.play import order, settle
from tests.post_desk import Desk

KEPT = "You wrote this earlier"
SHELVED = "() => Object.keys(localStorage).length"


def log_in(page, name):
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    expect(page.get_by_label("Password")).to_have_count(0)


def test_a_note_outlasts_a_log_in_for_its_writer_alone_and_is_forgotten_once_sent(visit):
    cast = Cast()
    page = visit(log := url("log", cast.party), cast.player)
    note = page.get_by_label("Write a note")
    note.fill("Sael lies, naïvely.")
    page.get_by_label("Who can read it").select_option("writer")
    Session.objects.all().delete()
    page.get_by_role("button", name="Add note").click()
    log_in(page, "teammate")
    expect(note).to_have_value("")
    assert "Sael" not in page.evaluate("Object.values(localStorage).map((kept) => atob(kept.split(' ')[1])).join()")

    page.goto(f"{reverse('login')}?next={log}")
    log_in(page, "player")
    expect(note).to_have_value("Sael lies, naïvely.")
    other_tab = page.context.new_page()
    other_tab.goto(reverse("login"))
    log_in(other_tab, "player")
    slow_replies(page)
    page.get_by_role("button", name="Add note").click()
    expect(note).to_have_value("")
    expect(page.get_by_text(KEPT)).to_have_count(0)
    assert (Note.objects.get().audience, page.evaluate(SHELVED)) == ("writer", 0)


def test_a_message_follows_its_player_to_a_new_party(visit):
    cast = Cast()
    page = visit(cast.party.get_absolute_url(), cast.player)
    page.get_by_label("Message for the GM").fill("We go by night.")
    page.goto(reverse("home"))
    scouts, _ = split_party(cast.party, "Scouts", [cast.ash.id], cast.gm)
    page.goto(scouts.get_absolute_url())
    expect(page.get_by_label("Message for the GM")).to_have_value("We go by night.")
    page.locator(".unsent").get_by_role("button", name="Discard").click()
    expect(page.get_by_label("Message for the GM")).to_have_value("")
    assert page.evaluate(SHELVED) == 0


def test_an_edit_is_only_offered_over_newer_text(visit):
    cast = Cast()
    write(cast.player, cast.party, "First")
    page = visit(url("log", cast.party), cast.player)
    text = page.get_by_role("dialog").get_by_label("Note", exact=True)
    page.get_by_role("button", name="Edit").click()
    text.fill("Mine")
    Note.objects.update(text="Newer", version=2)
    page.reload()
    page.get_by_role("button", name="Edit").click()
    expect(page.locator(".unsent blockquote")).to_have_text("Mine")
    expect(text).to_have_value("Newer")
    page.get_by_role("button", name="Use mine").click()
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".note")).to_contain_text("Mine")
    assert page.evaluate(SHELVED) == 0


def test_narration_and_a_reason_are_kept_until_they_are_taken(visit):
    cast = Cast()
    order(cast.party, cast.player, (3, 4))
    page = visit(url("resolve-turn", cast.party), cast.gm)
    corrections = page.context.new_page()
    corrections.goto(url("manage-party", cast.party))
    task = corrections.locator("details", has_text="Give a longer turn")
    task.locator("summary").click()
    task.get_by_label("Reason").fill("A fair wind")
    task.get_by_role("spinbutton").fill("2")

    page.get_by_label("What the party is told").fill("It hails.")
    page.reload()
    expect(page.get_by_label("What the party is told")).to_have_value("It hails.")
    page.get_by_role("button", name="Confirm").click()
    expect(page.get_by_text("Resolved the turn")).to_be_visible()
    page.wait_for_function(f"() => ({SHELVED})() === 1")

    task.get_by_role("button", name="Give the days").click()
    expect(task.get_by_text(KEPT)).to_be_visible()
    task.get_by_role("button", name="Give the days").click()
    corrections.wait_for_function(f"() => ({SHELVED})() === 0")


def test_narration_that_could_not_be_saved_is_saved_after_a_reload(visit):
    cast = Cast()
    settle(cast, is_by_post=True)
    (front_page := Desk(cast)).press("resolve-everyone")
    page = visit(reverse("campaign", args=[cast.campaign.id]), cast.gm)
    page.on("dialog", lambda dialog: dialog.accept())
    page.route(narrate := f"**{url('narrate-draft', cast.party)}", lambda route: route.abort())
    page.locator(f"#narration-{cast.party.id}").fill("It hails.")
    expect(page.get_by_text("does not answer")).to_be_visible()
    page.unroute(narrate)
    page.reload()
    expect(page.locator("[data-saved]")).to_be_visible()
    assert ("It hails." in front_page.card(cast.party), page.evaluate(SHELVED)) == (True, 0)


def test_a_tables_rows_come_back_with_what_was_ticked(visit):
    cast = Cast()
    page = visit(url("edit-table", cast.campaign), cast.gm)
    page.get_by_label("Rows").fill("1 Sleet\n2 Snow")
    for label in ("Weather", "winter"):
        page.get_by_label(label, exact=True).check()
    page.reload()
    expect(page.get_by_label("Rows")).to_have_value("1 Sleet\n2 Snow")
    assert page.locator("#table input:checked").evaluate_all("all => all.map(box => box.value)") == [
        "weather",
        "winter",
    ]


def test_the_cipher_gives_the_example_of_rfc_8439(visit):
    sealed = visit(reverse("login")).evaluate(
        """async (text) => {
          const { chacha } = await import(new URL("chacha.js", document.querySelector("[src*=unsent]").src));
          const nonce = [0, 0, 0, 0, 0, 0, 0, 0x4a, 0, 0, 0, 0];
          return [...chacha([...Array(32).keys()], nonce, new TextEncoder().encode(text))];
        }""",
        "Ladies and Gentlemen of the class of '99: If I could offer you only one",
    )
    assert (bytes(sealed[:8]).hex(), bytes(sealed[64:68]).hex()) == ("6e2e359a2568f980", "07ca0dbf")
