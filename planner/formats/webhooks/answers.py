"""What a service's answer means for the message that was posted to it."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto

MAX_PAUSE = 24 * 60 * 60
_LEAST_PAUSE = 0.1
_UNSTATED_PAUSE = 30
# A pause of up to this many seconds is routine, and no failure to tell a GM of.
_SHORT_PAUSE = 60
# Discord's own words are not shown, since an answer may repeat the address.
_DISCORD_CODES = {
    10003: "Its thread no longer exists.",
    40005: "It was too large.",
    160005: "Its thread is locked.",
    200000: "The Discord server's AutoMod blocked it.",
    220001: "The channel is a forum, so the address needs ?thread_id= and the id of a post in it.",
}


class Verdict(Enum):
    SENT = auto()
    TOO_SOON = auto()
    TRY_AGAIN = auto()
    REFUSED = auto()
    GONE = auto()
    NOT_POSTED = auto()


@dataclass(frozen=True)
class WebhookAnswer:
    """`failure` is for the GM to read. `pause` is the seconds for which the service asks to be left alone."""

    verdict: Verdict
    failure: str = ""
    pause: float = 0


def read_answer(status: int, headers: Mapping[str, str], body: bytes, *, is_discord: bool) -> WebhookAnswer:
    who, data = "Discord" if is_discord else "The receiver", _object_in(body)
    is_used_up = headers.get("x-ratelimit-remaining") == "0"
    pause = _seconds(headers.get("retry-after"), is_used_up and headers.get("x-ratelimit-reset-after"))
    if 200 <= status < 300:
        return WebhookAnswer(Verdict.SENT, pause=pause)
    if status == 429:
        pause = _seconds(data.get("retry_after")) or pause or _UNSTATED_PAUSE
        failure = f"{who} has had too many messages, and asks for a long pause." if pause > _SHORT_PAUSE else ""
        return WebhookAnswer(Verdict.TOO_SOON, failure, pause)
    code = data.get("code")
    why = _DISCORD_CODES.get(code, "") if is_discord and isinstance(code, int) else ""
    if status in (404, 410) or (status == 401 and is_discord):
        return WebhookAnswer(Verdict.GONE, f"{who} has no webhook at this address (status {status}). {why}".strip())
    if status in (400, 413, 422):
        return WebhookAnswer(Verdict.REFUSED, f"{who} refused a message (status {status}). {why}".strip(), pause)
    if 300 <= status < 400:
        return WebhookAnswer(
            Verdict.TRY_AGAIN, f"{who} pointed to another address, which Arcadia never follows.", pause
        )
    return WebhookAnswer(Verdict.TRY_AGAIN, f"{who} answered with an error (status {status}). {why}".strip(), pause)


def _object_in(body: bytes) -> Mapping[str, object]:
    with suppress(ValueError, RecursionError):
        if isinstance(data := json.loads(body), dict):
            return data
    return {}


def _seconds(*stated: object) -> float:
    """The first that is a number of seconds, or else 0."""
    numbers = (float(text) for text in map(str, stated) if re.fullmatch(r"[0-9]+(\.[0-9]+)?", text))
    return next((min(max(number, _LEAST_PAUSE), MAX_PAUSE) for number in numbers), 0)
