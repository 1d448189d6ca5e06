"""From a player's first click to the GM's Confirm and a note in the log. `make test-other-browsers` runs it."""

import pytest
from django.urls import reverse

from planner.models import Note
from tests.cast import PASSWORD, Cast
from tests.other_browsers import drivers
from tests.parties.sheet_pages import fresh


@pytest.mark.other_browsers
@pytest.mark.parametrize("launch", [drivers.firefox, drivers.webkit])
def test_a_journey_is_planned_ordered_resolved_and_written_about(launch, live_server, transactional_db):
    cast = Cast()

    def log_in(user):
        browser.go(f"{live_server.url}{reverse('login')}?next={cast.campaign.get_absolute_url()}")
        browser.fill("Username", user.username)
        browser.fill("Password", PASSWORD)
        browser.press("Log in", within="main")
        browser.sees("The Lanterns")

    with launch() as browser:
        log_in(cast.player)
        browser.pick(3, 2)
        browser.sees("1 day, 1 turn, 10 miles")
        browser.sees("Go via")
        browser.fill("Message for the GM", "We go quietly.")
        browser.press("Send orders")
        browser.sees("Orders are waiting")

        log_in(cast.gm)
        browser.sees("We go quietly.")
        browser.press("Resolve turn")
        browser.fill("What the party is told", "Crows follow you.")
        browser.press("Confirm")
        browser.until("return !location.pathname.includes('resolve')")

        log_in(cast.player)
        browser.sees("Crows follow you.")
        browser.press("Log")
        browser.fill("Write a note", "Something **stirs**.")
        browser.press("Add note")
        browser.sees("Something stirs.")
    assert (fresh(cast.party).hex, Note.objects.count()) == ((3, 2), 1)
