"""SIGKILL in the middle of work."""

from random import Random
from threading import Timer

import pytest
from django.core.management import call_command
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from planner.models import CampaignMap, MapChunk, Party, User
from tests.cast import Cast, as_user
from tests.durability import jobs
from tests.durability.processes import is_killed, is_write, send, server
from tests.long_campaign import everything
from tests.seeds import TIMES
from tests.servers import free_port


def gist():
    """What the same request always leads to, whichever ids and times it draws."""
    return (
        {table: len(rows) for table, rows in everything().items()},
        sorted(bytes(chunk.packed) for chunk in MapChunk.objects.all()),
        list(CampaignMap.objects.values_list("revision", "campaign__turn")),
        list(Party.objects.values_list("column", "row", "day", "turn", "revision")),
    )


def rehearse(client, path, body):
    """The gist once the request is done, and how many writes that takes. None of them is kept."""
    options = {"content_type": "application/json"} if isinstance(body, str) else {}
    with transaction.atomic():
        with CaptureQueriesContext(connection) as queries:
            assert client.post(path, body, headers={"HX-Request": "true"}, **options).status_code == 200
        writes, done = sum(is_ours(query["sql"]) for query in queries), gist()
        transaction.set_rollback(True)
    assert done != gist()
    return done, writes


def is_ours(sql):
    return is_write(sql) and "planner_" in sql and '"expires" <=' not in sql


@pytest.mark.parametrize("job", [jobs.painting, jobs.importing, jobs.importing_over, jobs.resolving, jobs.publishing])
def test_a_killed_server_leaves_work_whole_or_not_begun(transactional_db, job):
    cast, dice = jobs.wide_cast(), Random(8)
    client = cast.client
    for _ in range(TIMES):
        request = job(cast, dice)
        before, (done, writes) = everything(), rehearse(client, *request)

        for write in (dice.randrange(2, writes), writes):
            with server(dies_at=write, counting=is_ours) as (_, port):
                assert send(port, client, *request) is None
            assert everything() == before

        # At any moment, and then just after the answer to a retry, which must not do the work twice.
        with server() as (process, port):
            (timer := Timer(dice.uniform(0, 0.25), process.kill)).start()
            answer = send(port, client, *request)
            timer.join()
        assert gist() == done or (answer is None and everything() == before)
        with server() as (_, port):
            assert send(port, client, *request)[0] == 200
        assert gist() == done


def test_a_killed_backup_leaves_the_last_one_and_a_killed_restore_changes_nothing(transactional_db, tmp_path):
    Cast()
    call_command("backup", file := tmp_path / "all.zip")
    backed_up, content = everything(), file.read_bytes()
    User.objects.create_user("newcomer")
    before = everything()

    assert is_killed("backup", file, dies_at=1, counting=lambda sql: "planner_sheet" in sql)
    assert file.read_bytes() == content
    for write in Random(8).choices(range(1, sum(map(len, backed_up.values()))), k=2 * TIMES):
        assert is_killed("restore", file, "--overwrite", dies_at=write, counting=lambda sql: "INSERT" in sql)
        assert everything() == before
    call_command("restore", file, overwrite=True)
    assert everything() == backed_up


def test_a_server_killed_in_its_first_migration_starts_again(empty_database):
    # Left to itself, Django commits the third migration's tables before it records that it has made them.
    assert is_killed("serve", "--port", free_port(), dies_at=3, counting=lambda sql: 'INTO "django_migrations' in sql)
    with server() as (_, port):
        assert send(port, as_user(User.objects.create_user("first")), "/campaigns/")[0] == 200


def test_sqlite_waits_for_the_disk_at_each_commit(empty_database):
    assert connection.cursor().execute("PRAGMA synchronous").fetchone() == (2,)
