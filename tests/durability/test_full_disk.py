"""A real server that the system lets write nothing more, and one whose database is locked or gone."""

import sqlite3
from contextlib import closing
from io import BytesIO
from random import Random
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import connection
from django.urls import reverse

from tests.cast import Cast, as_user
from tests.durability import jobs
from tests.durability.processes import full_disk, send, server
from tests.log_desk import HTMX, url
from tests.long_campaign import everything
from tests.making import map_json
from tests.parties.sheet_pages import fresh

NOTE = {"text": "Wolves.", "about": "day", "audience": "party"}


@pytest.fixture
def cast(transactional_db):
    if connection.vendor != "sqlite":
        pytest.skip("PostgreSQL's disk is another process's.")
    return jobs.wide_cast()


def test_on_a_full_disk_nothing_is_called_saved_all_can_be_read_and_work_goes_on_afterwards(cast):
    def writes():
        yield reverse("change-sheet", args=[cast.ash.id]), {"field": "name", "seen": "Ash", "value": "Ashe"}
        yield url("add-note", cast.party), NOTE
        yield reverse("import-over-map", args=[cast.map.id]), {"file": SimpleUploadedFile("a.json", map_json(".."))}

    prepared = [job(cast, Random(8)) for job in (jobs.resolving, jobs.painting, jobs.importing)]
    # This leaves a notice in the session, which the next page would cross off.
    cast.client.post(reverse("discard-drafts", args=[cast.campaign.id]), {"turn": 1})
    pages = [cast.campaign.get_absolute_url(), url("log", cast.party), url("sheets", cast.party), "/", "/healthz"]
    with server() as (process, port):
        before = everything()
        with full_disk(process.pid):
            for request in (*prepared, *writes()):
                status, words = send(port, cast.client, *request)
                assert (status, words[:36]) == (507, b"Not saved. The server's disk is full")
            for page in pages:
                assert send(port, cast.client, page, is_htmx=False)[0] == 200
            _, file = send(port, cast.client, reverse("download-campaign", args=[cast.campaign.id]))
            assert b"Nutmeg" in ZipFile(BytesIO(file)).read("sheet.jsonl")
        assert everything() == before
        for request in (*prepared, *writes()):
            assert send(port, cast.client, *request)[0] in (200, 204)
    after = everything()
    assert all(len(after[table]) > len(before[table]) for table in ("entry", "mapedit", "campaignmap", "note"))
    assert fresh(cast.ash).name == "Ashe"


def test_on_a_full_disk_the_last_backup_is_kept_and_nothing_is_restored(cast, tmp_path):
    call_command("backup", file := tmp_path / "all.zip")
    cast.ash.items.all().delete()
    content, before = file.read_bytes(), everything()
    with pytest.raises(CommandError, match="File too large"), full_disk(0):
        call_command("backup", file)
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], content)
    # There is room for the copy that is made first, and none for the database's log.
    with pytest.raises(CommandError, match="nothing was changed"), full_disk(0, room=2 * len(content)):
        call_command("restore", file, overwrite=True)
    assert everything() == before


def test_a_locked_database_can_be_read_and_says_that_it_is_busy(cast):
    cast.client.raise_request_exception = False
    connection.cursor().execute("PRAGMA busy_timeout = 1")
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
        other.execute("BEGIN IMMEDIATE")
        answer = cast.client.post(url("add-note", cast.party), NOTE, headers=HTMX)
        assert cast.client.get(url("log", cast.party)).status_code == 200
    assert answer.status_code == 503
    assert answer.text.startswith("Not saved. The server's database is busy")
    assert cast.client.post(url("add-note", cast.party), NOTE, headers=HTMX).status_code == 204
    connection.close()


def test_a_database_that_is_gone_is_named_as_the_cause(transactional_db, monkeypatch):
    client = as_user(Cast().gm)
    client.raise_request_exception = False
    with monkeypatch.context() as patch:
        connection.close()
        patch.setitem(connection.settings_dict, "NAME", "no/such/database")
        answer = client.get(reverse("home"))
    assert (answer.status_code, "cannot reach its database" in answer.text) == (503, True)
    assert client.get(reverse("home")).status_code == 200
