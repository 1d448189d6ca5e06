"""Files from version 0.2.0, which every later one must open whole. If this fails, mend the code, not the files."""

import json
import lzma
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.core.management import call_command
from django.db import connection

from planner.formats.archive import BACKUP, CAMPAIGN, Archive
from planner.formats.rules import rules_file
from planner.management.database import open_database
from planner.models import Campaign, User
from planner.queries.campaigns.archive_rows import PEOPLE, all_tables
from planner.queries.campaigns.backup import write_backup
from tests.kept.answers import play_on
from tests.kept.v0_2.answers import FILES, GAMES, campaign_answers, trip_answers, whole_map_answers
from tests.long_campaign import counts
from tests.making import read_json
from tests.post_desk import Desk

ANSWERS = json.loads((FILES / "answers.json").read_bytes())


def check_campaign(campaign, gm, game):
    assert campaign_answers(campaign, gm) == ANSWERS[game]["standing"]
    assert play_on(campaign, gm) == ANSWERS[game]["played on"]


def check_everything(client):
    assert {table: all_tables()[table].objects.count() for table in ANSWERS["rows"]} == ANSWERS["rows"]
    write_backup(file := BytesIO())
    then, now = Archive(FILES / "backup.zip", BACKUP), Archive(file, BACKUP)
    for table in then.tables:
        for old, new in zip(then.rows(table), now.rows(table), strict=True):
            assert {column: new[column] for column in old} == old
    assert "The Marches" in client.get("/api/campaigns", headers={"Authorization": f"Bearer {ANSWERS['token']}"}).text
    for game in GAMES:
        campaign = Campaign.objects.get(id=ANSWERS[game]["id"])
        check_campaign(campaign, campaign.memberships.get(role="gm").user, game)


def test_the_database_is_migrated(empty_database, client):
    Path(connection.settings_dict["NAME"]).write_bytes(lzma.decompress((FILES / "arcadia.sqlite3.xz").read_bytes()))
    open_database()
    check_everything(client)


def test_the_backup_is_restored(transactional_db, client):
    call_command("restore", FILES / "backup.zip")
    check_everything(client)


@pytest.mark.parametrize("game", GAMES)
def test_a_campaign_file_is_brought_in(db, game):
    gm = User.objects.create_user("heir")
    call_command("import_campaign", FILES / f"{game}.arcadia", gm="heir")
    campaign, file = Campaign.objects.get(), Archive(FILES / f"{game}.arcadia", CAMPAIGN)
    held = {table: len(list(file.rows(table))) for table in file.tables if table != PEOPLE}
    assert held.items() <= counts(campaign).items()
    if campaign.is_by_post:
        Desk(SimpleNamespace(campaign=campaign), gm).press("resolve-everyone")
    check_campaign(campaign, gm, game)


@pytest.mark.parametrize("game", GAMES)
def test_a_trip_is_planned_by_its_exported_rules(game):
    assert trip_answers(game) == ANSWERS[game]["trip"]
    content = (FILES / f"{game}-rules.json").read_bytes()
    assert json.loads(content).items() <= json.loads(rules_file.write(*rules_file.read_with_tables(content))).items()


def test_the_map_file_is_read():
    assert whole_map_answers(read_json((FILES / "map.json").read_bytes())) == ANSWERS["map"]
