"""What a heading or a note's name says: "Hex 0315 - Eastgate (hills)"."""

import re
from collections.abc import Collection
from typing import NamedTuple

from planner.core.fields import MAX_NAME
from planner.formats.maps.common import terrain_names
from planner.formats.maps.common.secret_words import is_a_mark, speaks_of_secrecy

_PAIR = r"-?\d{1,3}(?: ?, ?|[-_.])-?\d{1,3}"
# With no "hex" before it and words after it, 1.2 is more likely a chapter, and 1-2 a roll.
_NUMBER = rf"\d{{6}}|\d{{4}}|\d{{1,3}}\.\d{{2,3}}|-?\d{{1,3}}, ?-?\d{{1,3}}|\d\d[-_]\d\d|[A-Z]{{1,2}}\d{{1,3}}|{_PAIR}$"
_ENDS = r"(?![^\W_]|[-–.,]\d| (?:years|miles|[gs]p|xp)\b)"
_ANY = rf"(?:(?i:hex)[\s#:_-]{{0,3}}(?P<said>{_NUMBER}|{_PAIR})|#?(?P<bare>{_NUMBER})){_ENDS}"
_FIRST = re.compile(rf"[^\w-]*{_ANY}[)\]]*(?P<rest>.*)")
_LAST = re.compile(rf"(?P<rest>.*?)(?:[(\[]+|[-–—:,] |(?=(?i:hex))){_ANY}[)\]]*$")
_BETWEEN = re.compile(r"\s[-–/]\s|[—:|()\[\]]")
_NAME = r"[^\W\d_a-zß-ÿ][^\s.,:!?()]*(?: [^\s.,:!?()–—-][^\s.,:!?()]*){0,3}(?: \([^()\n]*\))*"
_NAMES = re.compile(rf"(?:{_NAME}(?:$|: | [-–—] ))+", re.MULTILINE)
_LINE = re.compile(rf"^(?:[-*+] )?((?i:hex )?(?:\d{{4}}|\d{{1,3}}\.\d\d|[A-Z]\d{{1,2}})){_ENDS}", re.MULTILINE)
_TAG = re.compile(r"(?<!\S)#[^\W\d][\w/-]*")


class Title(NamedTuple):
    number: str
    rest: str


def split(title: str) -> Title:
    """
    >>> split("Hex 0315: Eastgate").number, split("Eastgate (3, 15)").number, split("1.2 Factions").number
    ('0315', '3, 15', '')
    """
    line = title[: 2 * MAX_NAME]
    if match := _FIRST.match(line) or _LAST.match(line):
        return Title((match["said"] or match["bare"]).replace("_", "-"), match["rest"])
    return Title("", title)


def names_ahead(text: str) -> str:
    """What reads as a title at the start of a hex's text.

    >>> names_ahead("Wick (forest): A mill."), names_ahead("Hills - Old Tor"), names_ahead("A troll lives here.")
    ('Wick (forest): ', 'Hills - Old Tor', '')
    """
    return match[0] if (match := _NAMES.match(text[: 2 * MAX_NAME])) else ""


def with_bold_numbers(text: str) -> str:
    """A key that is typed as plain lines, as one with a list item for each hex."""
    return _LINE.sub(r"- **\1**", text)


def has_secret_tag(text: str) -> bool:
    return any(speaks_of_secrecy(tag.replace("/", " ")) for tag in _TAG.findall(text))


def name_and_terrain(rest: str, known_terrains: Collection[str]) -> tuple[str, str]:
    """
    >>> name_and_terrain(" - Dense forest: Elk Lodge", ["forest"]), name_and_terrain("Elk Forest", ["forest"])
    (('Elk Lodge', 'Dense forest'), ('Elk Forest', ''))
    """
    parts = [part for part in _parts(_TAG.sub("", rest)) if part.startswith("The ") or not is_a_mark(part)]
    terrain = next((part for part in reversed(parts) if is_only_terrain(part, known_terrains)), "")
    names = [part for part in parts if part != terrain]
    if names == _parts(rest):
        return rest.lstrip(" .,:;|_-–—").rstrip(" :.") if names else "", terrain
    return ", ".join(names), terrain


def _parts(title: str) -> list[str]:
    return [name for part in _BETWEEN.split(title) if (name := part.strip(" .,;_-–"))]


def is_only_terrain(part: str, known_terrains: Collection[str]) -> bool:
    is_worded_so = all(map(terrain_names.describes_terrain, part.split())) or part.lower() in known_terrains
    return is_worded_so and terrain_names.guess(part, known_terrains) is not None
