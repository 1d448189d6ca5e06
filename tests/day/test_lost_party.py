"""A lost party, beside everything else that can be done to one."""

from io import BytesIO

import pytest
from django.urls import reverse

from planner.core.day.rolls import Due, Purpose
from planner.core.errors import Refused
from planner.core.map.hexes import Grid, Hex
from planner.models import Orders, Party
from planner.queries.campaigns.backup import write_backup
from planner.queries.day.rolls import roller_of
from planner.queries.day.settings import astray_of, true_hex
from planner.queries.fog.knowledge import party_view
from planner.queries.maps.pictures import party_face
from planner.queries.turns.by_post import turn_status_of
from planner.services.campaigns.restoring import restore
from planner.services.maps.workbench import check_parties_fit
from planner.services.parties.regrouping import merge_parties, move_sheets, split_party
from planner.services.turns.corrections import put_party
from tests.campaigns.test_campaign_file import bring_in, copy_for
from tests.cast import Cast, as_user
from tests.day.straying import choose, lose_the_way, play_with
from tests.log_desk import read, route_in
from tests.making import hexmap
from tests.maps.editing.hands import Editor
from tests.maps.pictures.gallery import hang, noise
from tests.parties.sheet_pages import fresh, let_parties_see_each_other, look, refusal, send
from tests.play import order, settle
from tests.post_desk import Desk
from tests.table_top import correct, move, state_of, walk, words

PIVOT, BELIEVED, TRUE = Hex(2, 6), Hex(4, 6), Hex(3, 4)
TOWER, TOWER_AS_BELIEVED = Hex(3, 3), Hex(5, 6)


@pytest.fixture
def cast(db):
    """It will go east as it believes, and north-east in truth."""
    places = [
        {"name": "Tower", "hex": TOWER, "kind": "ruin"},
        {"name": "Vault", "hex": TRUE, "kind": "ruin", "secret": True},
    ]
    cast = Cast(hexmap(*["." * 14] * 12, size="6 miles", places=places), PIVOT, (12, 10), "old-school")
    play_with(cast, "lost")
    lose_the_way(cast.party)
    return cast


@pytest.fixture
def lost(cast):
    walk(cast.player, cast.party, (3, 6), BELIEVED)
    cast.party.refresh_from_db()
    assert where(cast.party) == (BELIEVED, TRUE, {"Tower": TOWER_AS_BELIEVED})
    return cast.party


def where(party):
    party = fresh(party)
    return party.hex, true_hex(party), {place.name: place.hex for place in party_view(party).map.places}


def test_the_gm_sees_both_hexes_and_nobody_else_does(cast, lost):
    let_parties_see_each_other(cast)
    both = "It is at 3,4, and believes that it is at 4,6."
    order(lost, cast.player, (12, 6))
    for name, row in ("parties", cast.campaign), ("table", lost), ("manage-party", lost), ("resolve-turn", lost):
        assert both in words(look(cast.gm, name, row)), name
    assert "Vault, at 3,4" in words(look(cast.gm, "table", lost))
    drawn = route_in(look(cast.gm, "campaign-map", cast.map))
    assert {"hex": [3, 4], "name": lost.name} in drawn["parties"]
    assert drawn["lost"] == [
        {"name": lost.name, "believed": [[2, 6], [3, 6], [4, 6]], "true": [[2, 6], [2, 5], [3, 4]]}
    ]
    front = look(cast.gm, "campaign", cast.campaign)
    assert both in words(front)
    assert {"hex": (3, 4), "name": lost.name} in front.context["company"]["parties"]
    assert (2, 5) in [at for trail in front.context["company"]["trail"] for at in trail]
    assert not front.context["company"]["ordered"]
    assert route_in(look(cast.gm, "resolve-turn", lost))["legs"][0][:2] == [[3, 4], [3, 3]]
    assert route_in(look(cast.rival, "party", cast.rivals))["parties"] == [{"hex": [4, 6], "name": lost.name}]
    for user in cast.player, cast.rival:
        listed = words(look(user, "parties", cast.campaign))
        assert ("Hex 4,6" in listed, "3,4" in listed, "Lost" in listed) == (True, False, False)


def test_the_gm_tells_it_once_and_its_orders_go_on_from_where_it_is(cast, lost):
    order(lost, cast.player, (9, 6), message="Onward.")
    before, seen = state_of(lost), fresh(lost).revision
    assert "now knows that it was lost" in words(send(cast.gm, "tell-lost", lost, revision=seen))
    assert "Something has just happened" in refusal(send(cast.gm, "tell-lost", lost, revision=seen))
    assert "is not lost" in refusal(correct(cast.gm, "tell-lost", lost))
    assert where(lost) == (TRUE, TRUE, {"Tower": TOWER})
    log, course = read(cast.player, lost), Orders.objects.get().course
    assert "It thought that it went by 3,6 4,6, but it went by 2,5 3,4." in log
    assert Orders.objects.values_list("status", "message").get() == ("waiting", "Onward.")
    assert (course[0].hex, course[-1].hex) == (TRUE, (9, 6))

    assert "2,6 → 2,5 → 3,4" in words(look(cast.player, "table", lost))
    assert "only a GM can undo" in refusal(move(cast.player, lost, "undo"))
    move(cast.gm, lost, "undo")
    assert (state_of(lost), where(lost)) == (before, (BELIEVED, TRUE, {"Tower": TOWER_AS_BELIEVED}))


def test_undoing_goes_by_the_true_ground_and_gives_no_second_try(cast, lost):
    Editor(cast.gm, cast.map).paint(None, [6, 5, 5])
    walk(cast.player, lost, (5, 6), (6, 6))
    for _ in range(4):
        assert not refusal(move(cast.player, lost, "undo"))
    assert (where(lost), astray_of(fresh(lost))) == ((PIVOT, PIVOT, {}), None)


def test_both_halves_of_a_split_stay_lost_and_so_do_they_when_they_merge(cast, lost):
    half, _ = split_party(lost, "Scouts", [cast.sael.id], cast.gm)
    assert where(half) == where(lost)
    walk(cast.teammate, half, (4, 7))
    seen = party_view(fresh(half)).map.sight
    assert merge_parties(fresh(half), fresh(lost), cast.gm) == []
    assert where(lost) == (BELIEVED, TRUE, {"Tower": TOWER_AS_BELIEVED})
    assert (party_view(fresh(lost)).map.sight == seen).all()
    assert astray_of(fresh(lost)).believed_trail == (PIVOT, (3, 6), BELIEVED)


def test_a_split_gives_no_second_try_at_days_that_were_undone(cast):
    for do in "wait", "wait", "wait", "undo", "undo", "undo":
        move(cast.player, cast.party, do)
    half, _ = split_party(fresh(cast.party), "Scouts", [cast.sael.id, cast.mule.id], cast.gm)
    quarter, _ = split_party(half, "Nutmeg alone", [cast.mule.id], cast.gm)
    old, new = (
        [roller_of(fresh(party)).luck(Due(day, Purpose.WAY), 0).random() for day in range(1, 6)]
        for party in (cast.party, quarter)
    )
    assert [one == other for one, other in zip(old, new, strict=True)] == [True, True, True, False, False]
    walk(cast.teammate, half, (3, 6))
    assert where(half)[:2] == ((3, 6), (2, 5))


def test_those_who_leave_for_a_party_that_is_not_lost_bring_a_true_map(cast, lost):
    news = move_sheets(lost, cast.rivals, [cast.sael.id], cast.gm)
    assert "is still lost" in news[0]
    assert where(cast.rivals)[2] == {"Tower": TOWER}
    assert where(lost) == (BELIEVED, TRUE, {"Tower": TOWER_AS_BELIEVED})
    merge_parties(fresh(lost), fresh(cast.rivals), cast.gm)
    assert "finds that it is lost when it meets The Crows" in read(cast.player, cast.rivals)


@pytest.mark.parametrize(("at", "notices"), [((12, 9), False), ((3, 3), True), ((5, 7), True)])
def test_a_lost_party_notices_only_if_a_newcomers_map_is_at_odds_with_its_own(cast, lost, at, notices):
    put_party(cast.rivals, cast.map, Hex(*at), cast.gm)
    merge_parties(cast.rivals, lost, cast.gm)
    assert where(lost) == (
        (TRUE, TRUE, {"Tower": TOWER}) if notices else (BELIEVED, TRUE, {"Tower": TOWER_AS_BELIEVED})
    )


def test_a_party_that_is_put_somewhere_is_no_longer_lost(cast, lost):
    correct(cast.gm, "put-party", lost, map=cast.map.id, at="4,6")
    assert where(lost) == (BELIEVED, BELIEVED, {"Tower": TOWER})
    correct(cast.gm, "rewind", lost)
    assert where(lost) == (TRUE, TRUE, {"Tower": TOWER})


def test_parties_meet_where_they_really_are(cast, lost):
    put_party(cast.rivals, cast.map, Hex(4, 2), cast.gm)
    settle(cast, is_by_post=True)
    order(lost, cast.player, (12, 6))
    front_page = Desk(cast)
    front_page.press("resolve-everyone")
    assert "Meets The Crows at 4,2" in front_page.look()


def test_the_ground_under_a_lost_party_stays(cast, lost):
    with pytest.raises(Refused, match="The Lanterns off the map"):
        check_parties_fit(cast.map, Grid(cast.map.grid.layout, Hex(0, 6), 14, 6))
    assert "erase the ground under The Lanterns (3,4)" in str(Editor(cast.gm, cast.map).paint(None, [4, 3, 3]))


def test_where_players_are_shown_a_picture_getting_lost_costs_hours(cast):
    hang(cast.map, noise(cast.map.grid, 0), shown="everyone")
    choose(cast.party, "hours", 2, 1)
    walk(cast.player, cast.party, (3, 6))
    assert where(cast.party)[:2] == ((3, 6), (3, 6))
    assert "loses its way, and takes 2 hours" in str(cast.party.entries.get().story)


def test_a_picture_is_kept_from_a_party_that_is_lost_already(cast, lost):
    hang(cast.map, noise(cast.map.grid, 0), shown="everyone")
    assert party_face(lost) is None
    correct(cast.gm, "tell-lost", lost)
    assert party_face(fresh(lost))


def download(cast):
    return as_user(cast.gm).get(reverse("download-campaign", args=[cast.campaign.id])).getvalue()


def test_a_campaigns_file_keeps_a_party_lost_with_its_dice(cast, lost):
    state = lost.day_state
    state["astray"]["learned"]["facts"] = [f"revealed:{cast.map.places.get(name='Vault').id}"]
    Party.objects.filter(id=lost.id).update(day_state=state)
    copy = copy_for(cast.stranger, download(cast)).parties.get(name=lost.name)
    assert where(copy) == where(lost) == (BELIEVED, TRUE, {"Tower": TOWER_AS_BELIEVED, "Vault": BELIEVED})
    assert list(copy.entries.values_list("rolls")) == list(lost.entries.values_list("rolls"))
    assert roller_of(copy).choices == roller_of(lost).choices != {}


def test_a_file_or_a_backup_with_damaged_dice_is_refused(transactional_db, cast, lost):
    def astray(**changes):
        return {"day_state": lost.day_state | {"astray": lost.day_state["astray"] | changes}}

    party, day = Party.objects.filter(id=lost.id), "the travelling day of The Lanterns"
    for rows, damage, part in [
        (party, astray(side=3), day),
        (party, astray(pivot=[90, 90]), day),
        (party, {"inherited_dice": [["key"]]}, day),
        (lost.own_entries.all(), {"rolls": [{"total": "six"}]}, "the rolls in the log"),
        (lost.roll_choices.all(), {"purpose": "luck"}, "choices of rolls"),
    ]:
        sound = rows.values(*damage).first()
        rows.update(**damage)
        assert part in bring_in(cast.stranger, download(cast)).text
        write_backup(backup := BytesIO())
        with pytest.raises(Refused, match=part):
            restore(backup)
        rows.update(**sound)


def test_showing_players_the_picture_outdates_a_draft_in_which_they_stray(cast):
    settle(cast, is_by_post=True)
    picture = hang(cast.map, noise(cast.map.grid, 0), shown="gms")
    order(cast.party, cast.player, (9, 6))
    Desk(cast).press("resolve-everyone")
    assert not turn_status_of(fresh(cast.party)).is_out_of_date
    cast.map.pictures.filter(id=picture.id).update(shown="everyone")
    assert turn_status_of(fresh(cast.party)).is_out_of_date
