"""Names and notes full of HTML stay text."""

import pytest
from django.urls import reverse

from planner.models import Campaign, CampaignMap, Item, MapPlace, Party, SavedPlan, Sheet
from planner.services.campaigns.invitations import invite_to_party
from planner.services.parties.expeditions import make_home
from planner.services.parties.sheets import add_sheet
from planner.services.sharing.shares import share_map
from tests.cast import as_user
from tests.leaks.snooping import crawl
from tests.log_desk import travel, write
from tests.play import order

MARKUP = "\"'></script></textarea><img src=x onerror=alert(1)>"


@pytest.mark.parametrize("role", ["player", "gm"])
def test_no_page_passes_on_a_users_markup(cast, role):
    cast.ash.items.create(name="Rope", load=1)
    cast.party.plans.create(name="East", map=cast.map, query="via=1,2&to=1,3")
    invite_to_party(cast.party, 7)
    add_sheet(make_home(cast.map, "The Hearth", cast.party.hex, cast.gm), "Bryn", "human", cast.player, cast.gm)
    for model in (Campaign, CampaignMap, Item, MapPlace, Party, SavedPlan, Sheet):
        for row in model.objects.all():
            model.objects.filter(id=row.id).update(name=row.name + MARKUP)
    MapPlace.objects.update(notes=MARKUP, gm_notes=MARKUP, kind=MARKUP)
    for party in (cast.party, cast.rivals):
        party.refresh_from_db()
    travel(cast, (2, 2), (1, 2), message=MARKUP, narration=MARKUP)
    order(cast.party, cast.player, (2, 2), (1, 2), message=MARKUP)
    share_map(cast.party, cast.rivals, cast.gm, [write(cast.player, cast.party, MARKUP, hex="1,2")])
    write(cast.player, cast.party, MARKUP)
    client, escaped = as_user(getattr(cast, role)), []

    def fetch(address):
        response = client.get(address)
        if not response["Content-Type"].startswith("text/html") or response.status_code != 200:
            return ""
        assert "<img src=x" not in response.text, address
        assert "default-src 'self'" in response["Content-Security-Policy"]
        escaped.append("&lt;img src=x" in response.text)
        return response.text

    crawl(fetch, cast)
    card = reverse("map-hex", args=[cast.map.id]) if role == "gm" else reverse("party-hex", args=[cast.party.id])
    assert "&lt;img src=x" in fetch(f"{card}?at=1,2")
    assert sum(escaped) >= 6
