import pytest

from planner.core.errors import Refused
from planner.formats.webhooks.addresses import destination
from planner.formats.webhooks.answers import MAX_PAUSE, read_answer

HOOK = "webhooks/123456789012345678/" + "secret" * 8
LISTED = ["bot.example", " Other.example:8443", "discord.com"]


@pytest.mark.parametrize(
    ("address", "url"),
    [
        (f"https://discord.com/api/{HOOK}", f"https://discord.com/api/v10/{HOOK}?wait=true"),
        (f"https://PTB.discordapp.com/api/v9/{HOOK}/", f"https://discord.com/api/v10/{HOOK}?wait=true"),
        (
            f"https://discord.com/api/{HOOK}?thread_id=987654321098765432",
            f"https://discord.com/api/v10/{HOOK}?wait=true&thread_id=987654321098765432",
        ),
        ("https://bot.example/in?k=1", "https://bot.example:443/in?k=1"),
        ("http://other.example:8443", "http://other.example:8443/"),
    ],
)
def test_an_address_is_put_together_again(address, url):
    assert destination(address, LISTED).url == url


@pytest.mark.parametrize(
    "address",
    [
        f"http://discord.com/api/{HOOK}",
        f"https://discord.com:8443/api/{HOOK}",
        f"https://discord.com.evil.example/api/{HOOK}",
        f"https://evildiscord.com/api/{HOOK}",
        f"https://discord.com@evil.example/api/{HOOK}",
        f"https://bot.example\\@evil.example/api/{HOOK}",
        f"https://evil.example/https://discord.com/api/{HOOK}",
        f"https://di\N{LATIN SMALL LETTER LONG S}cord.com/api/{HOOK}",
        f"https://discord.com/api/{HOOK}/../../../users",
        f"https://discord.com/api/{HOOK}/slack",
        f"https://discord.com/api/{HOOK}?wait=false",
        f"https://discord.com/api/{HOOK}\n",
        "https://discord.com/channels/123456789012345678/secret",
        "https://bot.example:22/secret",
        "https://other.example/secret",
        "https://sub.bot.example/secret",
        "ftp://bot.example/secret",
        "http://localhost/secret",
    ],
)
def test_any_other_is_refused_without_being_repeated(address):
    with pytest.raises(Refused) as refusal:
        destination(address, LISTED)
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize(
    ("headers", "body", "pause"),
    [
        ({"retry-after": "65"}, b'{"retry_after": 64.57}', 64.57),
        ({"retry-after": "65"}, b"<html>", 65),
        ({"retry-after": "soon"}, b'{"retry_after": NaN}', 30),
        ({}, b'{"retry_after": 0}', 0.1),
        ({}, b'{"retry_after": 99999999999999999999}', MAX_PAUSE),
        ({}, b"[" * 9000, 30),
    ],
    ids=range(6),
)
def test_a_pause_is_within_reason_whatever_is_asked(headers, body, pause):
    assert read_answer(429, headers, body, is_discord=True).pause == pause
