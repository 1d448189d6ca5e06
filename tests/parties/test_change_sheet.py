import pytest

from planner.core.errors import Refused
from planner.services.parties.regrouping import move_sheets
from planner.services.parties.sheets import change_sheet
from tests.parties.sheet_pages import change, fresh, give, refusal


def test_the_answer_has_the_new_burden_of_rider_and_mount(cast):
    give(cast.ash, "Pack", load="6.12")
    assert "49 MP a day" in change(cast.player, cast.ash, "strength_bonus", "0", "+2").text
    assert "6.12 of 30 ENC" in change(cast.player, cast.ash, "rides", "", cast.mule.id).text


def test_a_player_cannot_change_a_teammates_character(cast):
    assert change(cast.player, cast.sael, "name", "Sael", "Fool").status_code == 403
    change(cast.player, cast.mule, "name", "Nutmeg", "Clove")
    assert fresh(cast.mule).name == "Clove"


def test_two_editors_of_different_fields_both_count(cast):
    change(cast.gm, cast.ash, "kind", "human", "dwarf")
    change(cast.player, cast.ash, "strength_bonus", "0", "−1")
    assert (fresh(cast.ash).kind, fresh(cast.ash).figures) == ("dwarf", {"strength_bonus": "-1"})


def test_the_second_editor_of_one_field_is_told(cast):
    change(cast.gm, cast.ash, "name", "Ash", "Ashe")
    assert "changed this to “Ashe”" in refusal(change(cast.player, cast.ash, "name", "Ash", "Asher"))
    assert not refusal(change(cast.player, cast.ash, "name", "Ash", "Ashe"))
    assert [row.text for row in cast.ash.changes.all()][1:] == ["Name: Ash → Ashe"]


@pytest.mark.parametrize(
    ("field", "seen", "value", "cause"),
    [
        ("name", "Ash", "Sael", "Two in the party"),
        ("name", "Ash", "\0", "empty"),
        ("kind", "human", "orc", "no kind"),
        ("kind", "human", "mule", "cannot become"),
        ("strength_bonus", "0", "-10", "max ENC of 0"),
        ("strength_bonus", "0", "9" * 30, "or less"),
        ("strength_bonus", "0", "1,5", "whole number"),
        ("rides", "", "\0", "of this party"),
        ("owner", "", "\0", "Someone else"),
        ("party", "", "", "no field"),
    ],
)
def test_nonsense_is_refused(cast, field, seen, value, cause):
    assert cause in refusal(change(cast.gm, cast.ash, field, seen, value))
    assert cast.ash.changes.count() == 1


def test_only_a_character_rides_and_only_a_free_seat_in_the_party(cast):
    assert "of this party" in refusal(change(cast.gm, cast.corvin, "rides", "", cast.mule.id))
    assert "0 seats" in refusal(change(cast.gm, cast.ash, "rides", "", cast.sael.id))
    assert refusal(change(cast.gm, cast.mule, "rides", "", cast.ash.id))
    change(cast.gm, cast.ash, "rides", "", cast.mule.id)
    assert "1 seat, but 2 riders" in refusal(change(cast.gm, cast.sael, "rides", "", cast.mule.id))


def test_the_gm_alone_gives_a_character_to_a_member(cast):
    owner = cast.player.id
    assert change(cast.player, cast.ash, "owner", owner, cast.rival.id).status_code == 403
    for outsider in (cast.stranger.id, "9" * 19, "\0"):
        assert "not a member" in refusal(change(cast.gm, cast.ash, "owner", owner, outsider))
    assert "whole party" in refusal(change(cast.gm, cast.mule, "owner", "", owner))
    change(cast.gm, cast.ash, "owner", owner, cast.rival.id)
    assert cast.ash.changes.last().text == "Player: player → rival"
    assert fresh(cast.ash).owner == cast.rival


def test_a_sheet_that_left_the_party_meanwhile_is_not_changed(cast):
    move_sheets(cast.party, cast.rivals, [cast.mule.id], cast.gm)
    with pytest.raises(Refused, match="another party"):
        change_sheet(cast.mule, "name", "Nutmeg", "Clove", cast.player)
