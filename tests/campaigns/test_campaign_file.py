import json
import re
from io import BytesIO
from random import Random
from zipfile import ZIP_BZIP2, ZIP_STORED, ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from planner.models import Campaign, Draft, User
from planner.queries.campaigns.archive_rows import CAMPAIGN_TABLES, all_tables
from planner.services.campaigns import lifecycle
from planner.services.turns import rewinding
from tests.cast import PASSWORD, as_user
from tests.log_desk import read, write
from tests.long_campaign import counts, known, play_at_length
from tests.maps.editing.hands import Editor
from tests.parties.sheet_pages import carried

LEFT_BEHIND = {"user", "user_groups", "user_user_permissions", "membership", "invitation", "invitation_barred"}
LEFT_BEHIND |= {"logvisit", "loglink", "visitormap", "pendingimport", "pendingfile", "forwarding"}
LEFT_BEHIND |= {"loglinkalias", "lostloglink", "displaylink", "pointer", "user_invitations_used"}
LEFT_BEHIND |= {"webhook", "outboxmessage"}
LEFT_BEHIND |= {"apitoken", "receipt"}


@pytest.fixture
def file(cast):
    play_at_length(cast)
    return as_user(cast.gm).get(reverse("download-campaign", args=[cast.campaign.id])).getvalue()


def bring_in(user, content):
    return as_user(user).post(reverse("import-campaign"), {"file": SimpleUploadedFile("a.arcadia", content)})


def copy_for(user, content):
    answer = bring_in(user, content)
    assert answer.status_code == 302, answer.text
    return user.memberships.last().campaign


def unzipped(content):
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def zipped(parts, method=ZIP_STORED):
    with ZipFile(target := BytesIO(), "w", method) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return target.getvalue()


def test_every_table_is_carried_or_left_behind_on_purpose():
    assert all_tables().keys() - CAMPAIGN_TABLES.keys() == LEFT_BEHIND


def test_a_campaign_comes_back_whole_beside_its_original(cast, file):
    copy = copy_for(cast.stranger, file)
    party = copy.parties.get(name=cast.party.name)
    assert all(count for table, count in counts(cast.campaign).items() if table != "formerplayer")
    assert counts(copy) == counts(cast.campaign)
    assert known(party) == known(cast.party)
    assert "Barrow" in [place.name for place in known(party)[-1]]
    log = read(cast.stranger, party)
    assert ("It rains" in log, "teammate (away)" in log, "Fine weather." in log) == (True, True, True)
    assert Draft.objects.get(party__campaign=copy, party__name="The Crows").ruling["narration"] == "Crows gather."


def test_the_copy_can_undo_and_rewind_what_was_done_before(cast, file):
    copy, before = copy_for(cast.stranger, file), counts(cast.campaign)
    edit = Editor(cast.stranger, copy.maps.get())
    edit("undo")
    assert "Farhold" in [place.name for place in edit.map.places]
    party = copy.parties.get(name=cast.party.name)
    rewinding.rewind(party, party.revision, cast.stranger)
    assert (party.hex, party.map.campaign) == ((1, 3), copy)
    assert carried(party.sheets.get(name="Ash")) == {"Rations": 28}
    assert counts(cast.campaign) == before


def test_the_file_holds_no_password_or_link(cast, file):
    text = "".join(unzipped(file).values())
    keys = (cast.gm.password, cast.party.log_link.token, cast.campaign.invitations.get().token)
    keys += (cast.party.display_links.get().token,)
    assert [key for key in keys if key in text] == []


def test_a_player_takes_their_place_by_a_link_that_works_once(cast, file):
    copy = copy_for(cast.stranger, file)
    stand_in = copy.stand_ins.get(first_name="player")
    as_user(cast.stranger).post(reverse("fill-place", args=[copy.id, stand_in.id]))
    link = copy.invitations.get().get_absolute_url()
    assert Client().post(link, {"username": "ann", "password1": PASSWORD, "password2": PASSWORD}).status_code == 302
    ann = User.objects.get(username="ann")
    assert [sheet.name for sheet in ann.sheets.all()] == ["Ash"]
    assert "For the GM alone." in read(ann, ann.sheets.get().party)
    assert as_user(cast.rival).get(link).status_code == 404


def test_the_gm_gives_a_place_to_a_member_and_stand_ins_go_with_the_campaign(cast, file):
    users, copy = User.objects.count(), copy_for(cast.stranger, file)
    address = reverse("fill-place", args=[copy.id, copy.stand_ins.get(first_name="rival").id])
    as_user(cast.stranger).post(address, {"member": copy.memberships.get().id})
    assert [sheet.name for sheet in cast.stranger.sheets.all()] == ["Corvin"]
    lifecycle.delete_campaign(copy)
    assert User.objects.count() == users


def test_a_file_cannot_reach_into_another_campaign(cast, file):
    parts = unzipped(file)
    parts["party.jsonl"] = parts["party.jsonl"].splitlines()[0]
    assert "damaged" in bring_in(cast.stranger, zipped(parts)).text
    assert Campaign.objects.count() == 1


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda content: content[:-200], "cut short"),
        (lambda content: zipped(unzipped(content), ZIP_BZIP2), "packed again"),
        (lambda content: zipped({"a.txt": ""}), "not a campaign file"),
        (lambda content: zipped({"arcadia.json": '{"format": "arcadia-backup"}'}), "This is a backup"),
        (lambda content: zipped({"arcadia.json": '{"format": "arcadia-campaign", "version": 99}'}), "newer"),
    ],
)
def test_a_wrong_file_is_refused_with_the_cause(cast, file, change, message):
    assert message in bring_in(cast.stranger, change(file)).text
    assert Campaign.objects.count() == 1


def test_a_damaged_file_gives_a_campaign_that_opens_or_a_refusal(cast, file):
    dice, parts, client = Random(1), unzipped(file), as_user(cast.stranger)
    for _ in range(60):
        table = dice.choice([name for name in parts if name.endswith("l")])
        rows = list(map(json.loads, parts[table].splitlines()))
        row = dice.choice(rows)
        row[dice.choice(list(row))] = dice.choice([None, "", "x", -1, 10**30, [], {"a": 1}, "AAAA", 1.5])
        answer = bring_in(cast.stranger, zipped(parts | {table: "\n".join(map(json.dumps, rows))}))
        if answer.status_code == 302:
            party = cast.stranger.memberships.last().campaign.parties.first()
            assert client.get(party.get_absolute_url()).status_code == 200
        else:
            assert re.search('class="[^"]*error', answer.text)


def test_the_command_brings_in_a_campaign(cast, file, tmp_path, capsys):
    (tmp_path / "a.arcadia").write_bytes(file)
    call_command("import_campaign", tmp_path / "a.arcadia", gm="stranger")
    assert capsys.readouterr().out.strip() == cast.stranger.memberships.get().campaign.get_absolute_url()


def test_a_player_in_a_former_gms_place_does_not_get_the_notes_for_gms(cast):
    cast.teammate.memberships.update(role="gm")
    write(cast.teammate, cast.party, "The reeve did it.", audience="gms")
    cast.teammate.memberships.update(role="player")
    copy = copy_for(cast.gm, as_user(cast.gm).get(reverse("download-campaign", args=[cast.campaign.id])).getvalue())
    member = copy.memberships.create(user=cast.stranger, role="player")
    address = reverse("fill-place", args=[copy.id, copy.stand_ins.get(first_name="teammate").id])
    as_user(cast.gm).post(address, {"member": member.id})
    party = cast.stranger.sheets.get().party
    assert ("reeve did" in read(cast.gm, party), "reeve did" in read(cast.stranger, party)) == (True, False)


def copy_again(user, campaign):
    return copy_for(user, as_user(user).get(reverse("download-campaign", args=[campaign.id])).getvalue())


def test_a_copy_is_named_apart_from_its_original(cast):
    names = [copy_again(cast.gm, cast.campaign).name for _ in range(2)]
    assert names == ["Northern Reach (copy)", "Northern Reach (copy 2)"]


@pytest.mark.parametrize("by_link", [True, False])
def test_a_co_gm_comes_back_as_a_gm_even_from_a_copy_of_a_copy(cast, by_link):
    cast.campaign.memberships.create(user=cast.stranger, role="gm")
    copy = copy_again(cast.gm, copy_again(cast.gm, cast.campaign))
    address = reverse("fill-place", args=[copy.id, copy.stand_ins.get(stands_in_as_gm=True, first_name="stranger").id])
    member = "" if by_link else copy.memberships.create(user=cast.stranger, role="player").id
    as_user(cast.gm).post(address, {"member": member})
    if by_link:
        as_user(cast.stranger).post(copy.invitations.get().get_absolute_url())
    assert copy.memberships.get(user=cast.stranger).is_gm
    assert not copy.stand_ins.filter(stands_in_as_gm=True).exists()
