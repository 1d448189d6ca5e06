"""What a shared map, or a note from a GM's screen, could give away."""

import re
from html import unescape

import pytest

from planner.core.fog.knowledge import Fact
from planner.core.map.hexes import Hex
from planner.models import Note
from planner.queries.day.settings import astray_of
from planner.queries.fog.audience import FogAudience
from planner.services.day.lost import tell_it_is_lost
from planner.services.fog.revealing import Errand, tell
from planner.services.parties.regrouping import merge_parties
from planner.services.sharing.shares import share_map
from planner.services.turns.corrections import set_date
from tests.cast import Cast, as_user
from tests.day.straying import choose, lose_the_way, play_with
from tests.log_desk import read, step, travel, url, words
from tests.making import hexmap
from tests.parties.sheet_pages import fresh
from tests.table_top import move


@pytest.fixture
def wilds(db):
    cast = Cast(hexmap(*["." * 14] * 12, size="6 miles"), (2, 6), (2, 6), "old-school")
    play_with(cast, "lost")
    return cast


def test_a_secret_that_is_revealed_after_the_log_was_shared_stays_with_the_party(cast):
    travel(cast, (2, 2))
    share_map(cast.party, None, cast.player)
    tell(Errand(FogAudience(cast.map, cast.party), cast.gm, "1"), cast.map.places.get(name="Barrow").id, Fact.REVEALED)
    assert "Barrow" in read(cast.player, cast.party, "party-hex", at="2,2")
    assert "Barrow" not in read(cast.rival, cast.campaign, "campaign-log")


@pytest.mark.parametrize("is_lost", [False, True])
def test_sharing_does_not_tell_a_party_whether_it_is_lost(wilds, is_lost):
    if is_lost:
        lose_the_way(wilds.party)
    else:
        choose(wilds.party, "way", 6, 1)
    client = as_user(wilds.player)

    def share_the_ground():
        return words(client.post(url("share-map", wilds.party), follow=True))

    share_the_ground()
    step(wilds, 3, 6)
    assert bool(astray_of(fresh(wilds.party))) == is_lost
    assert "shared already" not in share_the_ground()
    assert "shared already" in share_the_ground()
    assert client.get(url("campaign-log-drawing", wilds.campaign)).url == url("party-drawing", wilds.party)


def test_a_gms_note_for_a_lost_party_goes_where_it_believes_that_it_is(wilds):
    lose_the_way(wilds.party)
    step(wilds, 3, 6)
    step(wilds, 4, 6)
    gm = as_user(wilds.gm)

    def note_from(page, audience):
        address = unescape(re.search(rf'hx-post="({url("note-hex", wilds.party)}[^"]*)', page.text)[1])
        assert gm.post(address, {"text": "A cairn", "audience": audience}).status_code == 204
        return Note.objects.latest("created").hex

    table = gm.get(url("table", wilds.party))
    assert [note_from(table, audience) for audience in ("party", "gms")] == [Hex(4, 6), Hex(3, 4)]
    assert note_from(gm.get(url("party-hex", wilds.party), {"at": "4,6"}), "party") == Hex(4, 6)


def test_parties_that_strayed_alike_on_different_days_learn_nothing_by_merging(wilds):
    set_date(wilds.rivals, 2, wilds.gm)
    for party in (wilds.party, wilds.rivals):
        lose_the_way(party)
        move(wilds.gm, party, "step", to="3,6")
    merge_parties(fresh(wilds.rivals), fresh(wilds.party), wilds.gm)

    def ways():
        return [day["ways"] for day in as_user(wilds.player).get(url("log-replay", wilds.party)).json()["days"]]

    assert ways() == [[[[2, 6], [3, 6]]]] * 2
    tell_it_is_lost(wilds.party, fresh(wilds.party).revision, wilds.gm)
    assert ways() == [[[[2, 6], [2, 5]]]] * 2
