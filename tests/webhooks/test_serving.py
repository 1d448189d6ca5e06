import pytest
from django.utils import timezone

from planner.models import Webhook
from planner.services.webhooks import periodic
from tests.cast import Cast
from tests.durability.processes import server
from tests.webhooks import stand_in
from tests.webhooks.channels import TOKEN, add, tell, wait_until


@pytest.mark.one_database_is_enough
def test_serve_does_its_jobs_and_a_kill_in_the_middle_of_a_post_loses_nothing(transactional_db, discord, monkeypatch):
    webhook = add(Cast())
    jobs = [lambda: 1 / 0, lambda: tell(webhook, "one", "two", "three", key="deadline")]
    monkeypatch.setattr(periodic, "JOBS", jobs)
    discord.script[TOKEN] = [stand_in.take, stand_in.hang]
    with server():
        wait_until(lambda: len(discord.tries[TOKEN]) == 2)
    Webhook.objects.update(claimed_until=timezone.now())
    with server():
        wait_until(lambda: not webhook.waiting.exists())
    assert discord.texts(TOKEN) == ["one", "two", "three"]
