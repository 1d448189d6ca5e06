from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from planner.management import daily_backups
from planner.models import User

pytestmark = pytest.mark.one_database_is_enough


@pytest.fixture
def folder(transactional_db, settings, tmp_path, monkeypatch):
    if connection.vendor != "sqlite":
        pytest.skip("Only SQLite is backed up daily.")
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(daily_backups, "SPARE_BYTES", 0)
    return tmp_path / "backups" / "daily"


@pytest.fixture
def on_day(folder, monkeypatch):
    """Back up on that day of a January, and give the days that are then kept."""
    first = timezone.now().replace(month=1, day=1)

    def on_day(day):
        monkeypatch.setattr(timezone, "now", lambda: first + timedelta(days=day - 1))
        daily_backups.back_up_for_today()
        return sorted(int(file.stem[-2:]) for file in folder.glob("*.zip"))

    return on_day


def test_the_last_five_days_of_play_are_kept_and_restore(on_day, folder):
    for day in range(1, 8):
        User.objects.create_user(f"player{day}")
        kept = on_day(day)
    assert kept == [3, 4, 5, 6, 7]

    (interrupted := folder / "unfinished-backup-x").mkdir()
    assert [on_day(8), on_day(9)] == [[3, 4, 5, 6, 8], [3, 4, 5, 6, 9]]
    assert not interrupted.exists()

    User.objects.filter(username="player1").delete()
    on_day(9)
    User.objects.all().delete()
    assert on_day(10) == [3, 4, 5, 6, 9]
    call_command("restore", max(folder.iterdir()))
    assert User.objects.count() == 7


def test_a_disk_that_is_nearly_full_is_left_for_play(on_day, monkeypatch, caplog):
    User.objects.create_user("ann")
    on_day(1)
    monkeypatch.setattr("shutil.disk_usage", lambda folder: SimpleNamespace(free=4096))
    assert on_day(2) == [1]
    assert "nearly full" in caplog.text
