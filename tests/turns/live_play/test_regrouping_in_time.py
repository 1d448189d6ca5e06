from tests.parties.sheet_pages import carried, fresh, look, refusal, send
from tests.play import settle
from tests.table_top import days_left, move, rations, stories, wait, walk, words


def split_off_sael(cast):
    send(cast.gm, "split-party", cast.party, name="Scouts", sheets=[cast.sael.id])
    return fresh(cast.sael).party


def test_a_split_keeps_the_date_the_open_day_the_rest_rule_and_the_earlier_log(cast):
    move(cast.gm, cast.party, "rest", rest_every="4")
    wait(cast.gm, cast.party, 8)
    walk(cast.gm, cast.party, (2, 2))
    earlier = set(cast.party.entries.all())
    scouts = split_off_sael(cast)
    wait(cast.gm, cast.party, 1)
    assert "Day 9 Turn 2: 5 days left after today" in words(look(cast.gm, "table", scouts))
    assert scouts.rest_every == 4
    assert set(scouts.entries.exclude(party=scouts)) == earlier


def test_a_merge_takes_the_later_date_and_both_logs(cast):
    wait(cast.gm, cast.party, 3)
    wait(cast.gm, cast.rivals, 1)
    both = {*cast.party.entries.all(), *cast.rivals.entries.all()}
    send(cast.gm, "merge-party", cast.party, target=cast.rivals.id)
    assert (fresh(cast.rivals).day, days_left(cast.rivals)) == (3, 4)
    assert both < set(cast.rivals.entries.all())


def test_parties_that_meet_again_on_one_day_go_on_with_it(cast):
    walk(cast.gm, cast.party, (2, 2))
    scouts = split_off_sael(cast)
    walk(cast.gm, cast.party, (3, 2))
    send(cast.gm, "merge-party", cast.party, target=scouts.id)
    assert "Ash 30 of 50 MP left" in words(look(cast.gm, "table", scouts))


def test_a_change_of_party_gives_no_fresh_week(cast):
    settle(cast, is_by_post=True)
    wait(cast.gm, cast.party, 7)
    send(cast.gm, "move-sheets", cast.party, target=cast.rivals.id, sheets=[cast.ash.id])
    for party in (cast.rivals, split_off_sael(cast)):
        assert "used all its days" in refusal(move(cast.gm, party, "wait"))


def test_those_who_wait_for_a_later_party_eat_meanwhile(cast):
    settle(cast, has_supplies=True)
    rations(cast.corvin, 10)
    wait(cast.gm, cast.party, 3)
    send(cast.gm, "merge-party", cast.rivals, target=cast.party.id)
    assert carried(cast.corvin) == {"Rations": 7}
    assert "Corvin waited 3 days for the others." in stories(cast.party)[-1].remarks
