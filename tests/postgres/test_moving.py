"""Pointing Arcadia at PostgreSQL, and taking everything there and back."""

import json
import os
import subprocess
import sys
from zipfile import ZipFile

import pytest
from django.core.management import call_command

from arcadia.postgres import postgres_settings
from planner.models import User
from planner.services.campaigns.lifecycle import delete_campaign
from tests.cast import Cast
from tests.long_campaign import play_at_length
from tests.servers import MANAGE


def manage(*arguments, **environment):
    return subprocess.run([*MANAGE, *arguments], env=os.environ | environment, capture_output=True, text=True)


def tables_in(backup):
    with ZipFile(backup) as file:
        names = [name for name in file.namelist() if name.endswith(".jsonl")]
        return {name: sorted(map(json.loads, file.open(name)), key=lambda row: row["id"]) for name in names}


def test_a_backup_goes_to_sqlite_and_back_with_every_row_equal(postgres_url, tmp_path):
    cast = Cast()
    play_at_length(cast)
    first, from_sqlite, from_postgres = (tmp_path / f"{number}.zip" for number in range(3))
    call_command("backup", first)
    for command in (("restore", first), ("backup", from_sqlite)):
        assert manage(*command, ARCADIA_DATA=str(tmp_path)).stderr == ""
    delete_campaign(cast.campaign)
    User.objects.all().delete()
    call_command("restore", from_sqlite)
    call_command("backup", from_postgres)
    assert tables_in(first) == tables_in(from_sqlite) == tables_in(from_postgres)
    assert len(tables_in(first)["entry.jsonl"]) > 1


@pytest.mark.parametrize(
    "url", ["hunter2", "mysql://u:hunter2@h/d", "postgres://u:hunter2@h", "postgres://u@h:hunter2/d"]
)
def test_a_wrong_url_is_refused_and_not_repeated(url):
    with pytest.raises(SystemExit, match="must look like postgres://") as refusal:
        postgres_settings(url)
    assert "hunter2" not in str(refusal.value)


def test_a_missing_driver_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(SystemExit, match=r"pip install .*\[postgres\]"):
        postgres_settings("postgres://user@host/arcadia")


def test_a_database_that_is_not_there_is_named(postgres_url):
    ended = manage("serve", DATABASE_URL=postgres_url("nowhere"))
    assert ended.returncode == 1
    assert "cannot be opened" in ended.stderr
    assert '"nowhere" does not exist' in ended.stderr
    assert "Traceback" not in ended.stderr
