from datetime import timedelta
from io import BytesIO

import pytest
from django.db import transaction
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from PIL import Image

from planner.formats.maps.drawn import png
from planner.models import OutboxMessage
from planner.services.log import notes
from planner.services.log.log_readers import make_link, revoke_link
from planner.services.parties.regrouping import merge_parties
from planner.services.turns.by_post import set_deadline
from planner.services.turns.rewinding import undo_step
from tests.channels import Channel, after
from tests.log_desk import rewind, step, travel, write
from tests.parties.sheet_pages import fresh
from tests.play import order, settle
from tests.post_desk import Desk


@pytest.fixture
def channels(cast):
    """The party's, its rivals', the campaign's and the GMs'."""
    return [Channel(cast.campaign, audience) for audience in (cast.party, cast.rivals, "campaign", "gms")]


def heard(channels, words):
    return [words in channel.text() for channel in channels]


def test_a_turn_comes_with_its_narration_picture_and_link_and_is_drawn_only_when_sent(
    cast, channels, settings, monkeypatch
):
    with monkeypatch.context() as patched:
        patched.delattr(png, "paint")
        travel(cast, (5, 4), narration="It *rains* on @everyone.")
    settings.SITE_URL = "https://arcadia.example"
    ours, theirs, everyones, gms = (channel.messages() for channel in channels)
    assert theirs == everyones == []
    for [message] in (ours, gms):
        assert "> It *rains* on @\u200beveryone." in message.parts[0]
        assert message.parts[-1].endswith(f"<https://arcadia.example{reverse('log', args=[cast.party.id])}>")
        assert message.event["type"] == "turn.resolved"
        assert Image.open(BytesIO(message.picture)).width <= 1201


def test_a_picture_that_has_waited_shows_the_map_as_it_was_known_then(cast):
    prompt, late = Channel(cast.campaign, cast.party), Channel(cast.campaign, cast.party)
    travel(cast, (4, 4))
    [then] = prompt.messages()
    travel(cast, (7, 1))
    first, second = late.messages()
    assert first.picture == then.picture != second.picture


def test_the_campaigns_channel_gets_what_every_member_may_know(cast):
    channel = Channel(cast.campaign, "campaign")
    settle(cast, parties_see_each_other=True)
    travel(cast, (3, 2), narration="Wolves.", message="Onward.")
    write(cast.player, cast.party, "Wolves.")
    [message] = channel.messages()
    assert message.parts == ["**The Lanterns has played turn 1.**\nThe Lanterns is at hex 3,2."]
    assert not message.picture

    cast.rivals.delete()
    write(cast.player, cast.party, "Not for one who is in no party.")
    assert channel.text() == ""
    cast.rival.memberships.all().delete()
    write(cast.player, cast.party, "Wolves.")
    write(cast.player, cast.party, "I stole it.", audience="writer")
    day = fresh(cast.party).day
    assert channel.text() == f"**New in the log of The Lanterns**\n*Note by player, on day {day}*\n> Wolves."


def test_what_is_taken_back_before_it_is_sent_is_never_sent(cast):
    ours, gms = (Channel(cast.campaign, audience, ["turns", "notes"]) for audience in (cast.party, "gms"))
    travel(cast, (3, 2), narration="A slip.")
    rewind(cast)
    notes.delete_note(write(cast.player, cast.party, "A slip."))
    notes.edit_note(cast.party, write(cast.player, cast.party, "A slip."), 1, "I stole it.", "writer")
    with transaction.atomic():
        write(cast.player, cast.party, "A slip.")
        transaction.set_rollback(True)
    assert ours.text() == ""
    text = gms.text()
    assert "Private note by player" in text
    assert "slip" not in text
    assert "rewound" not in text


def test_a_channel_that_was_told_of_a_turn_is_told_of_its_rewinding(cast, channels):
    travel(cast, (3, 2))
    assert heard(channels, "Turn 1") == [True, False, False, True]
    rewind(cast)
    assert heard(channels, "turn 1 has been rewound") == [True, False, False, True]


def test_a_channel_is_told_of_rewound_moves_only_if_it_has_had_them(cast, channels):
    step(cast, 2, 2)
    step(cast, 3, 2)
    after(minutes=31)
    assert heard(channels, "Day 1") == [True, False, False, True]
    rewind(cast)
    assert heard(channels, "its moves on day 1 have been rewound") == [True, False, False, True]
    step(cast, 2, 2)
    rewind(cast)
    assert heard(channels, "rewound") == [False] * 4


def test_a_private_note_reaches_the_party_once_it_is_opened_to_it(cast, channels):
    note = write(cast.gm, cast.party, "The reeve lies.", audience="gms")
    assert heard(channels, "reeve") == [False, False, False, True]
    notes.edit_note(cast.party, note, 1, note.text, "party")
    assert heard(channels, "reeve") == [True, False, False, False]


def test_only_the_orders_that_still_wait_are_told_of_and_only_where_that_is_chosen(cast, channels):
    deaf = Channel(cast.campaign, "gms", ["turns", "notes"])
    order(cast.party, cast.player, (3, 2), message="First thoughts.")
    order(cast.party, cast.player, (4, 4), message="Second thoughts.")
    ours, theirs, everyones, gms = (channel.text() for channel in channels)
    assert theirs == everyones == deaf.text() == ""
    assert ours == gms
    assert "To 4,4." in gms
    assert "Second" in gms
    assert "First" not in gms


def test_a_turn_outlasts_a_merge(cast):
    gms = Channel(cast.campaign, "gms", ["turns"])
    travel(cast, (12, 5), narration="They meet.")
    merge_parties(fresh(cast.party), fresh(cast.rivals), cast.gm)
    assert "They meet." in gms.text()


def test_moves_at_the_table_are_told_once_when_the_table_is_quiet(cast, channels):
    for at in [(2, 2), (3, 2), (3, 3)]:
        step(cast, *at)
    undo_step(cast.party, cast.party.revision, cast.gm)
    newcomer = Channel(cast.campaign, "gms")
    after(minutes=29)
    assert not OutboxMessage.objects.exists()
    after(minutes=31)
    after(minutes=32)
    [message] = channels[0].messages()
    assert "3,2" in message.parts[0]
    assert "3,3" not in message.parts[0]
    assert message.picture
    assert heard([*channels[1:], newcomer], "Lanterns") == [False, False, True, False]


def test_by_post_nothing_is_told_until_it_is_published(cast, channels):
    settle(cast, is_by_post=True)
    order(cast.party, cast.player, (3, 2))
    heard(channels, "")
    front_page = Desk(cast)
    front_page.press("resolve-everyone")
    front_page.narrate(cast.party, "Wolves.")
    assert [channel.text() for channel in channels] == [""] * 4
    front_page.press("publish-turn")
    ours, theirs, everyones, gms = (channel.text() for channel in channels)
    assert ["Wolves" in text for text in (ours, theirs, gms)] == [True, False, True]
    assert "The Crows" in theirs
    assert everyones == "**Northern Reach: turn 1 is out, and turn 2 is open for orders.**"


def test_each_deadline_is_announced_once_with_who_has_sent_no_orders(cast, channels):
    settle(cast, is_by_post=True)
    order(cast.party, cast.player, (3, 2))
    heard(channels, "")
    deadline = timezone.now() + timedelta(hours=30)
    set_deadline(cast.campaign, 1, deadline)
    after(hours=5)
    assert heard(channels, "close soon") == [False] * 4
    after(hours=7)
    ours, theirs, everyones, gms = (channel.text() for channel in channels)
    assert ours == ""
    assert theirs == gms == f"{everyones}\nNo orders yet from The Crows (rival)."
    assert f"<t:{deadline.timestamp():.0f}:R>" in everyones
    after(hours=8)
    assert heard(channels, "close soon") == [False] * 4

    for hours in (1, 2):
        set_deadline(cast.campaign, 1, deadline + timedelta(hours=hours))
        after(hours=9)
    settle(cast, parties_see_each_other=True)
    assert channels[2].text().count("The Crows") == 1


def test_the_read_only_link_has_a_preview_card_until_it_is_revoked(cast, monkeypatch):
    make_link(cast.party)
    client, link = Client(), cast.party.log_link.get_absolute_url()

    def image():
        return client.get(link).text.split('og:image" content="')[1].split('"')[0]

    assert '<meta property="og:title" content="The log of The Lanterns">' in client.get(link).text
    address = image()
    assert address.startswith("http://testserver/logs/")
    first = client.get(address)
    assert Image.open(BytesIO(first.content)).format == "PNG"
    with monkeypatch.context() as patched:
        patched.delattr(png, "paint")
        assert client.get(address, headers={"If-None-Match": first["ETag"]}).status_code == 304
    travel(cast, (4, 4))
    assert image() != address
    assert client.get(image()).content != first.content
    revoke_link(cast.party)
    assert client.get(address).status_code == 404
