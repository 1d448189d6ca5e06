import base64
import hmac
import html
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from planner.core.errors import Refused
from planner.formats.webhooks.answers import Verdict, WebhookAnswer
from planner.models import NewsKind, OutboxMessage, Webhook
from planner.services.webhooks import delivery, transport
from planner.services.webhooks.outbox import webhooks_for
from planner.services.webhooks.sender import Sender
from planner.services.writing import writing
from tests.cast import Cast
from tests.log_desk import travel, write
from tests.webhooks import stand_in
from tests.webhooks.channels import (
    OTHER_TOKEN,
    TOKEN,
    add,
    at_discord,
    page,
    press,
    send_what_is_due,
    skip_the_pause,
    tell,
    wait_until,
)

pytestmark = pytest.mark.usefixtures("discord")


def test_what_is_committed_goes_out_once_in_order_and_pings_nobody(cast, discord):
    webhook = add(cast)
    with suppress(Refused), writing(cast.campaign):
        tell(webhook, "Never happened")
        raise Refused("No.")
    for _ in range(2):
        tell(webhook, "Day 1 @everyone", "Day 2, Sæl", picture=b"\x89PNG\r\n\0", key="turn 1")
        tell(webhook, "A note")
        send_what_is_due()
    assert discord.texts(TOKEN) == ["Day 1 @everyone", "Day 2, Sæl", "A note", "A note"]
    posts = discord.taken[TOKEN]
    assert [post.form.get("files[0]") for post in posts] == [None, b"\x89PNG\r\n\0", None, None]
    assert all(post.payload["allowed_mentions"] == {"parse": []} for post in posts)
    assert posts[0].path == f"/api/v10/webhooks/123456789012345678/{TOKEN}?wait=true"


def test_news_is_worded_as_it_goes_and_none_that_cannot_be_holds_up_the_rest(cast, discord):
    webhook = add(cast, readers=cast.party.id)
    webhook.messages.create(key="damaged", news={"type": "nonsense"})
    write(cast.player, cast.party, "Taken back").delete()
    write(cast.player, cast.party, "Fine weather")
    travel(cast, (6, 4), narration="It rains")
    send_what_is_due()
    note, *turn = discord.texts(TOKEN)
    assert "Fine weather" in note
    assert "It rains" in "".join(turn)
    assert discord.taken[TOKEN][-1].form["files[0]"].startswith(b"\x89PNG")
    assert "Arcadia itself failed" in page(cast)


def test_failures_and_limits_delay_a_message_but_keep_its_place(cast, discord):
    webhook, pauses = add(cast), []
    elsewhere = stand_in.answer(307, headers={"Location": f"http://{discord.host}/elsewhere"})
    troubles = [stand_in.answer(502), stand_in.hang_up, stand_in.limit(41.5), elsewhere]
    discord.script[TOKEN] = [stand_in.take_the_last_for(7.25), *troubles]
    tell(webhook, "one", "two")
    tell(webhook, "three")
    for _ in range(5):
        send_what_is_due()
        pauses.append(skip_the_pause(webhook))
    assert pauses == [7.25, 5, 10, 41.5, 20]
    assert "never follows" in page(cast)
    assert "2 messages are waiting, and will be tried again" in page(cast)
    send_what_is_due()
    assert discord.texts(TOKEN) == ["one", "two", "three"]
    assert not discord.tries["elsewhere"]


def test_a_post_that_is_refused_holds_up_no_other(cast, discord):
    webhook = add(cast)
    discord.script[TOKEN] = [stand_in.answer(413, {"code": 40005, "message": at_discord()})]
    tell(webhook, "one", picture=b"huge")
    send_what_is_due()
    assert "too large. It was tried again without its picture" in page(cast)
    assert TOKEN not in page(cast)
    tell(webhook, "x" * 2001, "two")
    send_what_is_due()
    assert discord.texts(TOKEN) == ["one", "two"]


def test_a_deleted_webhook_is_not_tried_again_unless_a_gm_tests_it(cast, discord):
    webhook = add(cast)
    discord.script[TOKEN] = [stand_in.deleted]
    tell(webhook, "one")
    tell(webhook, "two")
    send_what_is_due()
    assert (len(discord.tries[TOKEN]), webhooks_for(cast.campaign, NewsKind.NOTES)) == (1, [])
    assert "Nothing more is sent to it" in page(cast)
    discord.script.clear()
    press(cast, "test-webhook", webhook)
    send_what_is_due()
    assert (len(discord.taken[TOKEN]), webhooks_for(cast.campaign, NewsKind.NOTES)) == (1, [webhook])


def test_a_service_that_hangs_delays_no_other_webhook(cast, discord):
    discord.script[TOKEN] = [stand_in.hang]
    tell(add(cast), "stuck")
    tell(add(cast, at_discord(OTHER_TOKEN)), "one", "two")
    sender = Sender()
    wait_until(lambda: len(discord.taken[OTHER_TOKEN]) == 2 and discord.tries[TOKEN], sender.step)
    assert "Last failure" not in page(cast)
    discord.wake.set()
    wait_until(lambda: not sender.under_way, sender.step)
    assert "no answer that could be read" in page(cast)


def test_an_answer_is_bounded_in_time_and_in_size(cast, discord, monkeypatch):
    webhook = add(cast)
    discord.script[TOKEN] = [stand_in.never_end(b" " * 4096, 0), stand_in.never_end(b" ", 0.02)]
    tell(webhook, "one")
    send_what_is_due()
    assert "refused a message" in page(cast)
    monkeypatch.setattr(transport, "TIME_LIMIT", 0.3)
    tell(webhook, "two")
    send_what_is_due()
    assert "did not answer within" in page(cast)


def test_a_claim_outlives_a_crash_only_for_a_while(cast, discord):
    webhook = add(cast)
    tell(webhook, "one", "two")
    crashed = delivery.claim(webhook.id, cast.campaign.id)
    send_what_is_due()
    assert not discord.tries[TOKEN]
    Webhook.objects.update(claimed_until=crashed.until - delivery.CLAIM)
    send_what_is_due()
    delivery.record(crashed, WebhookAnswer(Verdict.GONE, "Too late."))
    assert discord.texts(TOKEN) == ["one", "two"]
    assert "Too late" not in page(cast)


def test_an_answer_waits_for_a_busy_database(cast, discord, monkeypatch):
    def busy(*args):
        raise OperationalError

    tell(add(cast), "one")
    sender = Sender()
    with monkeypatch.context() as patch:
        patch.setattr(delivery, "record", busy)
        with pytest.raises(OperationalError):
            wait_until(lambda: False, sender.step)
    sender.step()
    assert (discord.texts(TOKEN), OutboxMessage.objects.get().state) == (["one"], "sent")


def test_senders_side_by_side_send_each_message_once(transactional_db, discord):
    webhook, texts = add(Cast()), [str(number) for number in range(12)]
    for text in texts:
        tell(webhook, text)

    def work():
        sender = Sender()
        wait_until(lambda: not webhook.waiting.exists() and not sender.under_way, sender.step)
        connection.close()

    with ThreadPoolExecutor() as threads:
        for done in [threads.submit(work) for _ in range(3)]:
            done.result()
    assert discord.texts(TOKEN) == texts


def test_old_messages_get_one_more_try_and_old_rows_are_cleared(cast, discord, django_assert_num_queries):
    webhook = add(cast)
    discord.script[TOKEN] = [stand_in.answer(500)]
    tell(webhook, "one")
    tell(webhook, "two", picture=b"map")
    webhook.messages.update(created=timezone.now() - timedelta(days=31))
    tell(webhook, "three")
    send_what_is_due()
    assert discord.texts(TOKEN) == ["two", "three"]
    assert "was dropped" in page(cast)
    delivery.delete_old()
    assert list(webhook.messages.values_list("parts", "event")) == [([], {})]
    with django_assert_num_queries(1):
        Sender().step()


def test_a_listed_host_gets_signed_json_for_as_long_as_it_is_listed(cast, discord, settings):
    webhook = add(cast, f"http://{discord.host}/bot", cast.party.id)
    discord.script["bot"] = [stand_in.answer(503)]
    tell(webhook, "one", "two", picture=b"map")
    send_what_is_due()
    skip_the_pause(webhook)
    send_what_is_due()
    failed, post = discord.tries["bot"]
    key = base64.b64decode(html.unescape(re.search(r'value="whsec_(.*?)"', page(cast))[1]))
    signed = f"{post.headers['webhook-id']}.{post.headers['webhook-timestamp']}.".encode() + post.body
    assert post.headers["webhook-signature"] == "v1," + base64.b64encode(hmac.digest(key, signed, "sha256")).decode()
    assert failed.headers["webhook-id"] == post.headers["webhook-id"]
    expected = {"type": "notes", "party": cast.party.id, "text": "one\n\ntwo", "picture": "bWFw"}
    assert post.payload == post.payload | expected | {"data": {"about": "a note"}}

    settings.WEBHOOK_HOSTS = []
    tell(webhook, "three")
    send_what_is_due()
    assert len(discord.tries["bot"]) == 2
    assert "posts only to Discord" in page(cast)
