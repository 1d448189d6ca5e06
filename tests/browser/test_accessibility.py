"""axe-core, on every page that the list of URLs holds."""

from urllib.parse import urlencode

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.test import Client
from playwright.sync_api import expect

from tests.browser.hands import PHONE
from tests.browser.maps.test_import import ISLE, choose_file
from tests.cast import Cast, as_user
from tests.leaks.test_roles import LISTED, addresses  # noqa: F401

ROUTE = {"from": "1,2", "to": "5,4"}
QUERIES = {"party": ROUTE, "campaign-map": ROUTE, "export-plan": ROUTE}
# A button that opens a dialog, by its page.
DIALOGS = {"log": "Edit", "sheets": "Hand over Rope", "edit-map": "Help and shortcuts"}
MORE_OF_THE_SAME = "tbody > tr:nth-child(n + 4), option:nth-child(n + 4)"
CHECK = """async (context) => {
  for (const details of document.querySelectorAll("details")) details.open = true;
  return (await axe.run(context, { resultTypes: ["violations"], preload: false })).violations;
}"""


@pytest.fixture
def cast(transactional_db, game):
    return Cast(game=game)


@pytest.fixture
def page_with_axe(visit):
    def page_with_axe(user=None, **device):
        page = visit("/healthz", user, **device)
        page.add_init_script(Axe().axe_script)
        return page

    return page_with_axe


def grave_findings(page, within="html"):
    expect(page.locator("hex-map:not([data-ready])")).to_have_count(0)
    return [
        f"{page.url}: {violation['help']}: {violation['nodes'][0]['html']}"
        for violation in page.evaluate(CHECK, {"include": [within], "exclude": [MORE_OF_THE_SAME]})
        if violation["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize(
    ("game", "names", "device"),
    [
        ("arcadia", list(LISTED), {}),
        ("rogue-planet", ["planner", "chase", "sheets", "table"], {**PHONE, "color_scheme": "dark"}),
    ],
    ids=["arcadia", "rogue-planet"],
)
def test_no_page_has_a_serious_finding(page_with_axe, cast, addresses, game, names, device):  # noqa: F811
    """Each page is seen by the lowest role that may see it."""
    found, left = [], [name for name in names if LISTED[name][0] == "GET"]
    for role, user in (("anonymous", None), ("player", cast.player), ("gm", cast.gm)):
        client, page = as_user(user) if user else Client(), page_with_axe(user, **device)
        for name in [name for name in left if role in LISTED[name][1]]:
            left.remove(name)
            query = urlencode(QUERIES.get(name, {} if user else {"game": game}))
            address = f"{addresses[name]}?{query}" if query else addresses[name]
            if not client.get(address, follow=True).getvalue().lstrip().startswith(b"<!doctype html>"):
                continue
            page.goto(address)
            found += grave_findings(page)
            if name in DIALOGS:
                page.get_by_role("button", name=DIALOGS[name]).first.click()
                expect(page.get_by_role("dialog")).to_be_visible()
                found += grave_findings(page, "dialog")
    assert found == []


def test_nor_has_the_preview_of_an_import(page_with_axe):
    page = page_with_axe()
    page.goto("/maps/")
    choose_file(page, "isle.txt", ISLE)
    page.get_by_role("button", name="Open", exact=True).click()
    page.locator("hex-map[data-ready]").wait_for()
    assert grave_findings(page) == []
