import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection

from planner.models import User
from planner.queries.campaigns.archive_rows import snapshot
from planner.services.campaigns.lifecycle import delete_campaign
from tests.cast import PASSWORD, Cast
from tests.long_campaign import everything, play_at_length
from tests.maps.editing.hands import Editor

MANAGE = [sys.executable, Path(__file__).parents[2] / "manage.py"]


@pytest.fixture
def cast(transactional_db):
    return Cast()


@pytest.fixture
def file(cast, tmp_path):
    play_at_length(cast)
    call_command("backup", tmp_path / "all.zip")
    return tmp_path / "all.zip"


def test_a_backup_restores_every_row_as_it_was(cast, file, client):
    before = everything()
    delete_campaign(cast.campaign)
    User.objects.all().delete()
    call_command("restore", file)
    assert everything() == before
    assert file.stat().st_mode & 0o077 == 0
    assert client.post("/accounts/login/", {"username": "gm", "password": PASSWORD}).status_code == 302
    assert User.objects.create_user("newcomer").id > cast.stranger.id


def test_restore_overwrites_only_when_told_to_and_keeps_what_was_there(cast, file):
    edit = Editor(cast.gm, cast.map)
    edit.paint("desert", [0, 0, 1])
    assert edit.row(0).startswith("ddp")
    with pytest.raises(CommandError, match="--overwrite"):
        call_command("restore", file)
    call_command("restore", file, overwrite=True)
    edit = Editor(cast.gm, cast.map)
    edit.paint("hills", [0, 1, 2])
    assert edit.row(0).startswith("phh")
    call_command("restore", max((settings.DATA_DIR / "backups").glob("before-restore-*")), overwrite=True)
    assert edit.row(0).startswith("ddp")


@pytest.mark.parametrize("lost", ["party.jsonl", "arcadia.json"])
def test_a_damaged_backup_changes_nothing(file, tmp_path, lost):
    with ZipFile(file) as whole, ZipFile(tmp_path / "part.zip", "w") as part:
        for name in set(whole.namelist()) - {lost}:
            part.writestr(name, whole.read(name))
    before = everything()
    with pytest.raises(CommandError, match=r"damaged|not a backup"):
        call_command("restore", tmp_path / "part.zip", overwrite=True)
    assert everything() == before


def test_a_backup_replaces_only_a_backup(file, tmp_path):
    call_command("backup", file)
    (tmp_path / "novel.txt").write_text("Chapter one")
    with pytest.raises(CommandError, match="not a backup"):
        call_command("backup", tmp_path / "novel.txt")
    assert (tmp_path / "novel.txt").read_text() == "Chapter one"


def test_a_backup_of_nothing_does_not_replace_a_good_one(cast, file):
    content = file.read_bytes()
    delete_campaign(cast.campaign)
    User.objects.all().delete()
    with pytest.raises(CommandError, match="ARCADIA_DATA"):
        call_command("backup", file)
    assert file.read_bytes() == content


def test_a_backup_reads_one_moment_and_keeps_no_writer_waiting(cast):
    def sign_up():
        User.objects.create_user("meanwhile")
        connection.close()

    with snapshot(), ThreadPoolExecutor() as others:
        count = User.objects.count()
        others.submit(sign_up).result(timeout=60)
        assert User.objects.count() == count
    assert User.objects.count() == count + 1


def test_sqlite_is_copied_before_it_is_migrated(tmp_path):
    environment = {**os.environ, "ARCADIA_DATA": str(tmp_path), "DATABASE_URL": ""}
    subprocess.run([*MANAGE, "migrate", "sessions"], env=environment, check=True, capture_output=True)
    subprocess.run([*MANAGE, "demo"], env=environment, check=True, capture_output=True)
    (copy,) = (tmp_path / "backups").iterdir()
    with closing(sqlite3.connect(copy)) as old:
        assert old.execute("SELECT app FROM django_migrations").fetchall() == [("sessions",)]


@pytest.mark.parametrize("folder", ["mistyped/data", "."])
def test_a_backup_of_no_database_is_refused_and_makes_nothing(tmp_path, folder):
    environment = {**os.environ, "ARCADIA_DATA": str(tmp_path / folder), "DATABASE_URL": ""}
    result = subprocess.run(
        [*MANAGE, "backup", tmp_path / "all.zip"], env=environment, capture_output=True, check=False
    )
    assert (result.returncode, b"holds no database" in result.stderr) == (1, True)
    assert not list(tmp_path.iterdir())
