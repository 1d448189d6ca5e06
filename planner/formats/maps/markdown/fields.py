"""The lines in a hex's text that are not prose, such as "Terrain: forest"."""

import re
from itertools import chain

from planner.formats.maps.common import secrecy
from planner.formats.maps.common.feature_names import place_kind_of
from planner.formats.maps.common.secret_words import Flag, flag_of, is_a_mark, opens_with_a_mark
from planner.formats.maps.markdown import titles
from planner.formats.maps.markdown.blocks import Block
from planner.formats.maps.markdown.entries import HexEntry, role
from planner.formats.maps.markdown.links import words_only
from planner.formats.maps.spreadsheets.headings import is_only_a_flag

_FIELD = re.compile(r"\[?([^:\[\]]{1,30})::? *(\S.*?)\]?")
_NEXT_FIELD = re.compile(r"(?: [|·•]|[,;]) +(?=[\w ]{1,30}::? )")
_ANSWERED = re.compile(r": *\S|\[[ x]\]")


def is_number(text: str) -> bool:
    title = titles.split(text)
    return bool(title.number) and not title.rest


def is_name(heading: str) -> bool:
    """A "Feature" or a "Location" may as well be a description."""
    return heading.strip().lower() in ("name", "title")


def says_it_is_secret(blocks: list[Block]) -> bool:
    """By a line such as "Status: hidden", or by opening with a mark. Further down, "GM only" heads the GM's text."""
    lines = [line for block in blocks if not block.level for line in block.text.split("\n") if line]
    first = next((block for block in blocks if block.text), Block(0))
    is_at_start = not first.level and opens_with_a_mark(first.text)
    return is_at_start or any(_ANSWERED.search(line) and is_a_mark(line) for line in lines)


def _is_field(heading: str, value: str) -> bool:
    """In prose, "Type: undead", "Found: a ring" and "Secret door: in the well" are only text."""
    match role(heading):
        case "hex":
            return is_number(words_only(value))
        case "kind":
            return bool(place_kind_of(value))
        case "secret" if is_only_a_flag(heading) and flag_of(heading) is not Flag.VISIBLE:
            return True
        case "secret" | "rumour":
            return secrecy.is_understood(value)
    return role(heading) == "terrain" or is_name(heading)


def _starts_with_a_field(line: str) -> bool:
    return bool((match := _FIELD.fullmatch(line)) and role(match[1]) not in ("", "gm_notes"))


def less_fields(block: Block, entry: HexEntry) -> Block:
    """Moves the block's fields into the entry."""
    if (block.commented_out or block.is_quoted) and not entry.is_secret:
        return block

    def is_taken(heading: str, value: str) -> bool:
        is_repeated = heading in entry.fields or (role(heading) != "secret" and entry.get(role(heading)))
        if is_repeated or not _is_field(heading, value):
            return False
        entry.fields[heading] = value
        return True

    rows = {line: cells for line, cells in block.rows.items() if len(cells) != 2 or not is_taken(*cells)}
    parts = (_NEXT_FIELD.split(line) if _starts_with_a_field(line) else [line] for line in block.text.split("\n"))
    lines = [
        line
        for line in chain.from_iterable(parts)
        if not ((match := _FIELD.fullmatch(line)) and is_taken(*match.groups()))
    ]
    return Block(block.line, "\n".join(lines), bullet=block.bullet, rows=rows)
