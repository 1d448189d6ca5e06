from django.utils import timezone

from planner.models import Invitation, Party, SavedPlan
from planner.queries.fog.knowledge import knowledge_of
from planner.services.parties.sheets import add_sheet
from tests.parties.sheet_pages import change, fresh, look, refusal, send


def known(cast, party):
    return knowledge_of(cast.map, party).hex_count


def test_a_split_party_stands_and_knows_as_the_old_one_did(cast):
    change(cast.gm, cast.ash, "rides", "", cast.mule.id)
    send(cast.gm, "split-party", cast.party, name="Scouts", sheets=[cast.ash.id, cast.mule.id])
    scouts = fresh(cast.ash).party
    assert (scouts.name, scouts.hex, known(cast, scouts)) == ("Scouts", cast.party.hex, 7)
    assert fresh(cast.ash).rides == cast.mule
    assert look(cast.player, "sheets", cast.party).status_code == 302


def test_those_who_move_bring_what_they_know_and_leave_their_rider(cast):
    change(cast.gm, cast.ash, "rides", "", cast.mule.id)
    theirs = known(cast, cast.rivals)
    send(cast.gm, "move-sheets", cast.party, target=cast.rivals.id, sheets=[cast.mule.id])
    assert (known(cast, cast.party), known(cast, cast.rivals)) == (7, theirs + 7)
    assert fresh(cast.ash).rides is None
    assert cast.mule.changes.last().text == "Party: The Lanterns → The Crows"


def test_plans_and_invitations_follow_a_merge(cast):
    plan = SavedPlan.objects.create(party=cast.party, map=cast.map, name="North", query="")
    link = Invitation.objects.create(campaign=cast.campaign, role="player", party=cast.party, expires=timezone.now())
    send(cast.gm, "merge-party", cast.party, target=cast.rivals.id)
    assert {fresh(row).party for row in (plan, link, cast.ash, cast.mule)} == set(Party.objects.all()) == {cast.rivals}


def test_a_name_clash_changes_nothing(cast):
    add_sheet(cast.rivals, "Ash", "elf", None, cast.gm)
    change(cast.gm, cast.ash, "rides", "", cast.mule.id)
    assert "“Ash”" in refusal(send(cast.gm, "move-sheets", cast.party, target=cast.rivals.id, sheets=[cast.ash.id]))
    assert (fresh(cast.ash).party, fresh(cast.ash).rides) == (cast.party, cast.mule)


def test_a_merge_keeps_to_fifty(cast):
    for number in range(47):
        add_sheet(cast.rivals, f"Mule {number}", "mule", None, cast.gm)
    assert "the most is 50" in refusal(send(cast.gm, "merge-party", cast.party, target=cast.rivals.id))


def test_only_the_partys_own_sheets_go_and_only_to_another_party(cast):
    for sheets in ([], [cast.corvin.id], ["\0"]):
        assert refusal(send(cast.gm, "split-party", cast.party, name="Scouts", sheets=sheets))
    assert refusal(send(cast.gm, "merge-party", cast.party, target=cast.party.id))
    assert Party.objects.count() == 2
