import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.urls import reverse

from planner.models import Membership, NewsKind, Role, Webhook
from planner.services.parties.management import delete_party
from planner.services.parties.regrouping import merge_parties, split_party
from planner.services.webhooks.outbox import webhooks_for
from tests.cast import as_user
from tests.play import settle
from tests.webhooks import stand_in
from tests.webhooks.channels import (
    OTHER_TOKEN,
    TOKEN,
    add,
    at_discord,
    page,
    press,
    send_what_is_due,
    submit,
    tell,
)

pytestmark = pytest.mark.usefixtures("discord")


def front_page(cast):
    return as_user(cast.gm).get(cast.campaign.get_absolute_url()).text


def test_a_gm_adds_tests_changes_and_removes_a_channel(cast, discord):
    assert "No channel gets news yet" in page(cast)
    webhook = add(cast, f" {at_discord()} ", cast.party.id, name="#lanterns")
    discord.script[TOKEN] = [stand_in.answer(500)] * 2
    press(cast, "test-webhook", webhook)
    assert "The test is waiting" in press(cast, "test-webhook", webhook)
    send_what_is_due()
    assert "The test did not arrive" in page(cast)
    assert "status 500" in page(cast)
    assert "News is not reaching the Discord channel “#lanterns”" in front_page(cast)

    tell(webhook, "Held up")
    send_what_is_due()
    press(cast, "test-webhook", webhook)
    send_what_is_due()
    assert [text[:14] for text in discord.texts(TOKEN)] == ["Held up", "This is a test"]
    assert "The test arrived" in page(cast)
    assert "News is not reaching" not in front_page(cast)

    seen = re.search(r'name="seen" value="(.*?)"', press(cast, "test-webhook", webhook))[1]
    assert "It gets turns, notes<" in press(cast, "choose-news", webhook, {"kinds": ["turns", "notes"], "seen": seen})
    assert "It gets turns<" in press(cast, "choose-news", webhook, {"kinds": ["turns", "orders"], "seen": seen})
    assert [kind for kind in NewsKind if webhooks_for(cast.campaign, kind)] == [NewsKind.TURNS]
    settle(cast, is_archived=True)
    assert not webhooks_for(cast.campaign, NewsKind.TURNS)
    assert "No channel gets news yet" in press(cast, "remove-webhook", webhook)
    assert "has been removed" in press(cast, "remove-webhook", webhook)


def test_the_address_is_never_shown_again_or_carried_off(cast):
    webhook = add(cast)
    refusals = {
        "already in the list": submit(cast, at_discord().replace("discord.com", "discordapp.com")),
        "no player reads": submit(cast, at_discord(), "gms"),
        "whole address": submit(cast, at_discord() + "/github"),
        "only to Discord": submit(cast, f"https://bot.example/{TOKEN}"),
        "at most 500": submit(cast, at_discord() * 9),
        "no longer there": submit(cast, at_discord(), "0" * 16),
    }
    for words, response in refusals.items():
        assert (words in response.text, TOKEN in response.text) == (True, False)
    assert Webhook.objects.count() == 1
    assert TOKEN not in press(cast, "test-webhook", webhook)
    file = as_user(cast.gm).get(reverse("download-campaign", args=[cast.campaign.id])).getvalue()
    with ZipFile(BytesIO(file)) as archive:
        assert not any(TOKEN.encode() in archive.read(name) for name in archive.namelist())


def test_news_is_held_once_a_reader_has_left_and_follows_a_merge(cast, discord):
    webhook = add(cast, readers=cast.party.id, kinds="notes")
    everyones = add(cast, at_discord(OTHER_TOKEN))
    scouts, said = split_party(cast.party, "Scouts", [cast.sael.id], cast.gm)
    assert "Discord news for “The Lanterns” is held" in " ".join(said)
    tell(webhook, "Not for Sael")
    tell(everyones, "For all")
    send_what_is_due()
    assert (discord.texts(TOKEN), discord.texts(OTHER_TOKEN)) == ([], ["For all"])
    assert "News is not reaching" in front_page(cast)
    press(cast, "release-webhook", webhook)
    send_what_is_due()
    assert discord.texts(TOKEN) == ["Not for Sael"]

    tell(add(cast, readers=scouts.id, kinds="turns"), "From the scouts")
    add(cast, at_discord("third" * 8), scouts.id, kinds="orders")
    merge_parties(scouts, cast.party, cast.gm)
    assert [(one.kinds, one.is_held) for one in cast.party.webhooks.all()] == [
        (["notes", "turns"], False),
        (["orders"], False),
    ]
    send_what_is_due()
    assert discord.texts(TOKEN) == ["Not for Sael", "From the scouts"]
    delete_party(cast.party)
    assert list(cast.campaign.webhooks.all()) == [everyones]


def test_the_gms_news_and_then_everyones_is_held_as_a_gm_steps_down_and_goes(cast):
    other = Membership.objects.create(campaign=cast.campaign, user=cast.stranger, role=Role.GM)
    add(cast, readers="gms")
    add(cast, at_discord(OTHER_TOKEN))
    as_user(cast.gm).post(reverse("change-role", args=[cast.campaign.id, other.id]), {"role": "player"})
    assert page(cast).count("Its news is held") == 1
    as_user(cast.gm).post(reverse("remove-member", args=[cast.campaign.id, other.id]))
    assert page(cast).count("Its news is held") == 2
