"""The set-ups that a chase had before its present one, packed small enough for its address."""

import zlib
from collections.abc import Mapping

from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from planner.core.chase.terms import MAX_TURNS

MAX_CHANGES = 50
_MAX_BYTES = 2**20

# Each set-up as a query string, by the last turn that was played with it.
Past = Mapping[int, str]


def pack(past: Past) -> str:
    text = "\n".join(f"{turn} {setup}" for turn, setup in sorted(past.items()))
    return urlsafe_base64_encode(zlib.compress(text.encode(), 9)) if past else ""


def unpack(packed: str) -> dict[int, str]:
    try:
        text = zlib.decompressobj().decompress(urlsafe_base64_decode(packed), _MAX_BYTES).decode()
        past = {int(turn): setup for turn, setup in (line.split(" ") for line in text.splitlines()[: MAX_CHANGES + 1])}
    except (ValueError, zlib.error):
        return {}
    return {turn: setup for turn, setup in sorted(past.items()) if 0 < turn <= MAX_TURNS}
