import re

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from planner.core.map.hexes import Hex
from planner.services.campaigns.lifecycle import create_campaign
from planner.services.maps.adding import add_map
from planner.services.parties.management import create_party
from planner.services.parties.sheets import add_sheet
from tests.cast import as_user, vale
from tests.parties.sheet_pages import look
from tests.play import order, resolve


def next_thing(page):
    (button,) = re.findall(r'class="[^"]*primary"[^>]*?(?:href="([^"]*)")?>([^<]*)', page.text)
    return button[::-1]


def test_a_new_campaign_leads_through_its_first_steps(cast):
    campaign = create_campaign("New", "arcadia", cast.gm)
    stored = add_map(campaign, vale())

    def front():
        return look(cast.gm, "campaign", campaign)

    assert next_thing(front()) == ("Make a party", reverse("parties", args=[campaign.id]))
    party = create_party(stored, "Solo", Hex(1, 2), cast.gm)
    assert next_thing(front()) == ("Invite your players", reverse("members", args=[campaign.id]))
    add_sheet(party, "Wren", "human", cast.gm, cast.gm)
    assert [step.is_done for step in front().context["steps"]] == [True, True, False, False]
    assert next_thing(front()) == ("Play the first day", reverse("table", args=[party.id]))
    order(party, cast.gm, (3, 2))
    assert next_thing(front()) == ("Resolve turn", reverse("resolve-turn", args=[party.id]))
    assert front().context["company"]["ordered"] == [[(1, 2), (2, 2), (3, 2)]]

    resolve(party, cast.gm, narration="A **cold** wind.")
    page = front()
    assert next_thing(page)[0] == "Play on with Solo"
    assert "First steps" not in page.text
    assert "10 miles, ending at 3,2" in page.text
    assert "A cold wind." in page.text
    assert page.context["company"] == {
        "parties": [{"hex": (3, 2), "name": "Solo"}],
        "lost": [],
        "trail": [[(1, 2), (2, 2), (3, 2)]],
        "ordered": [],
    }


def test_each_map_shows_its_own_parties(cast):
    other = add_map(cast.campaign, vale())
    create_party(other, "Far", Hex(0, 0), cast.gm)
    page = as_user(cast.gm).get(cast.campaign.get_absolute_url(), {"map": other.id})
    assert [one["name"] for one in page.context["company"]["parties"]] == ["Far"]
    assert reverse("campaign-map-drawing", args=[other.id]) in page.text


def test_an_old_link_to_a_route_leads_to_the_map(cast):
    led = as_user(cast.gm).get(cast.campaign.get_absolute_url() + "?from=Home&to=Barrow")
    assert led.url == reverse("campaign-map", args=[cast.map.id]) + "?from=Home&to=Barrow"


def test_its_queries_do_not_grow_with_the_parties_and_all_orders_can_be_reached(cast):
    client, address = as_user(cast.gm), cast.campaign.get_absolute_url()

    def queries_with(numbers):
        for number in numbers:
            party = create_party(cast.map, f"Band {number}", Hex(1, 2), cast.gm)
            add_sheet(party, "Wren", "human", cast.rival, cast.gm)
            order(party, cast.gm, (2, 2))
            resolve(party, cast.gm)
            order(party, cast.gm, (3, 2))
        client.get(address)
        with CaptureQueriesContext(connection) as made:
            client.get(address)
        return len(made)

    assert queries_with(range(10)) == queries_with(range(10, 13))
    assert re.findall(r">(Band \d+)</a></h3>\s*<a", client.get(address, {"page": 2}).text) == [
        "Band 10",
        "Band 11",
        "Band 12",
    ]
