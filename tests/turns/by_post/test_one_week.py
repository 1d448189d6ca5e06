"""No party gets more than its week in a numbered turn, by whatever road."""

from contextlib import suppress

import pytest

from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.turns import resolving as moves
from planner.models import CampaignMap
from planner.services.parties.management import create_party
from planner.services.parties.regrouping import merge_parties, split_party
from planner.services.parties.sheets import add_sheet
from planner.services.turns import resolving
from planner.services.turns.corrections import grant_days
from planner.services.turns.rewinding import rewind
from tests.play import order, resolve, settle
from tests.post_desk import days_by_turn


def stay(party, gm, nights):
    order(party, gm, nights=nights)
    return resolve(party, gm).day_count


def at_table(party, gm, move):
    party.refresh_from_db()
    resolving.play(party, party.revision, move, gm)


def test_single_resolves_the_table_and_the_draft_share_one_week(cast, front_page):
    assert stay(cast.party, cast.gm, 2) == 2
    at_table(cast.party, cast.gm, moves.wait_a_day)
    assert stay(cast.rivals, cast.gm, 20) == 7
    for again in (lambda: stay(cast.rivals, cast.gm, 1), lambda: at_table(cast.rivals, cast.gm, moves.wait_a_day)):
        with pytest.raises(Refused, match="used all its days"):
            again()
    front_page.play_turn()
    assert days_by_turn(cast.party) == days_by_turn(cast.rivals) == {1: 7}


def test_a_step_at_the_table_that_takes_weeks_ends_with_the_turn(cast, front_page):
    front_page.play_turn()
    CampaignMap.objects.update(size="500 mi", revision=9)
    for _ in range(2):
        with suppress(Refused):
            at_table(cast.party, cast.gm, lambda situation: moves.step(situation, Hex(1, 3), None))
    assert days_by_turn(cast.party) == {1: 7, 2: 7}


@pytest.mark.parametrize("turns_before", [0, 2])
def test_splits_and_merges_give_no_fresh_week(cast, front_page, turns_before):
    for _ in range(turns_before):
        front_page.play_turn()
    stay(cast.party, cast.gm, 5)
    scouts, _ = split_party(cast.party, "Scouts", [cast.sael.id], cast.gm)
    assert stay(scouts, cast.gm, 20) == 2
    merge_parties(cast.party, cast.rivals, cast.gm)
    assert stay(cast.rivals, cast.gm, 20) == 2
    assert "Every party has played" in front_page.look()


def test_a_merge_after_drafting_puts_the_draft_out_of_date(cast, front_page):
    stay(cast.party, cast.gm, 7)
    page = front_page.press("resolve-everyone")
    merge_parties(cast.party, cast.rivals, cast.gm)
    front_page.press("publish-turn", page)
    assert (cast.campaign.turn, days_by_turn(cast.rivals)) == (2, {1: 7})


def test_a_grant_lengthens_one_turn(cast, front_page):
    front_page.play_turn()
    cast.party.refresh_from_db()
    grant_days(cast.party, cast.party.revision, 3, cast.gm)
    front_page.play_turn()
    front_page.play_turn()
    assert days_by_turn(cast.party) == {1: 7, 2: 10, 3: 7}


@pytest.mark.parametrize("was_empty", [False, True])
def test_a_party_that_joins_late_has_only_the_open_turn(cast, front_page, was_empty):
    late = was_empty and create_party(cast.map, "Latecomers", Hex(0, 0), cast.gm)
    front_page.play_turn()
    front_page.play_turn()
    page = front_page.press("resolve-everyone")
    late = late or create_party(cast.map, "Latecomers", Hex(0, 0), cast.gm)
    add_sheet(late, "Wren", "human", None, cast.gm)
    assert "Turn 3 stays open" in front_page.press("publish-turn", page)
    front_page.play_turn()
    late.refresh_from_db()
    assert (cast.campaign.turn, late.day, days_by_turn(late)) == (4, 21, {3: 7})


@pytest.mark.parametrize("is_alone", [False, True])
def test_a_rewound_party_catches_up(cast, front_page, is_alone):
    front_page.play_turn()
    order(cast.party, cast.player, (5, 4))
    front_page.play_turn()
    cast.party.refresh_from_db()
    rewind(cast.party, cast.party.revision, cast.gm)
    assert "Has turn 2 to play first" in front_page.listed("behind")
    if is_alone:
        resolve(cast.party, cast.gm)
    else:
        assert "Turn 3 stays open" in front_page.play_turn()
    front_page.play_turn()
    cast.party.refresh_from_db()
    assert (cast.campaign.turn, cast.party.hex) == (4, (5, 4))
    assert days_by_turn(cast.party) == days_by_turn(cast.rivals) == {1: 7, 2: 7, 3: 7}


def test_turning_it_on_puts_everyone_in_the_latest_turn(cast, front_page):
    settle(cast, is_by_post=False)
    for nights in (7, 7, 3):
        stay(cast.party, cast.gm, nights)
    settle(cast, is_by_post=True)
    front_page.play_turn()
    assert (days_by_turn(cast.party), days_by_turn(cast.rivals)) == ({1: 7, 2: 7, 3: 7}, {3: 7})
