"""From a player's first click to the GM's Confirm and a note in the log. `make test-other-browsers` runs it."""

import pytest
from django.urls import reverse

from planner.models import Note
from tests.cast import PASSWORD, Cast
from tests.other_browsers import drivers
from tests.parties.sheet_pages import fresh

PHONE, DESKTOP = (390, 664), (1200, 720)


@pytest.mark.other_browsers
@pytest.mark.parametrize("launch", [drivers.firefox, drivers.webkit])
def test_a_journey_is_planned_ordered_resolved_and_written_about(launch, live_server, transactional_db):
    cast = Cast()

    def log_in(user):
        browser.go(f"{live_server.url}{reverse('login')}?next={cast.campaign.get_absolute_url()}")
        browser.resize(*DESKTOP if user == cast.gm else PHONE)
        browser.fill("Username", user.username)
        browser.fill("Password", PASSWORD)
        browser.press("Log in", within="main")
        browser.sees("The Lanterns")

    with launch() as browser:
        log_in(cast.player)
        browser.pick(3, 2)
        browser.sees("1 day, 1 turn, 10 miles")
        for selector in (".summary", '[data-go="add-stop"]', ".orders .primary"):
            browser.shows(selector)
        browser.fill("Message for the GM", "We go quietly.")
        browser.press("Send orders")
        browser.sees("Orders are waiting")
        browser.shows("#sent")

        log_in(cast.gm)
        browser.sees("We go quietly.")
        browser.press("Resolve turn")
        browser.fill("What the party is told", "Crows follow you.")
        browser.press("Confirm")
        browser.until("return !location.pathname.includes('resolve')")

        log_in(cast.player)
        browser.sees("Crows follow you.")
        browser.shows("#happened .narration")
        browser.press("Log")
        browser.fill("Write a note", "Something **stirs** at [[Home]].")
        browser.press("Add note")
        browser.sees("Something stirs at Home.")
        browser.press("Home")
        browser.sees("Warm beds.")
        browser.press("Rules")
        browser.sees("Burden")
        assert browser.run(
            "return [...document.querySelectorAll('.sideways')].every((one) => one.scrollWidth <= one.clientWidth)"
        )
    assert (fresh(cast.party).hex, Note.objects.count()) == ((3, 2), 1)
