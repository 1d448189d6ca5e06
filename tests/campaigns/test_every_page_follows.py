"""A new page of a campaign fails this until it names its topics, or is listed with why it needs none."""

import pytest

from tests.cast import as_user
from tests.feed import feed_of
from tests.leaks.test_roles import LISTED, USERS, addresses  # noqa: F401

# These follow only the campaign's names and settings, the tabs' news, and their player to a new party.
KEEP_STILL = {
    "It is a copy that was asked for": "export-plan export-log export-map",
    "It makes something new": "add-map generate-map import-over-map",
    "It shows nothing that can change": "delete-campaign leave-campaign",
    "Saving over another's change is refused": "edit-note edit-table paste-rules import-rules",
    "It is work on a picture, which Undo takes back": "guess-terrain line-up-picture",
}


@pytest.mark.one_database_is_enough
def test_every_page_of_a_campaign_follows(cast, addresses):  # noqa: F811
    gm, player, still = as_user(cast.gm), as_user(cast.player), set()
    for name in (name for name, (method, allowed) in LISTED.items() if method == "GET" and allowed < USERS):
        response = (player if "player" in LISTED[name][1] else gm).get(addresses[name])
        if "base.html" in (one.name for one in response.templates) and response.context.get("viewer"):
            feed = feed_of(response)
            if not feed["isWhole"] and feed["digests"].keys() == {"campaign"}:
                still.add(name)
    assert still == {name for names in KEEP_STILL.values() for name in names.split()}
