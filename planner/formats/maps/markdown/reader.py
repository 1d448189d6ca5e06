"""Notes as a map: their entries go to the reader of hex keys, and what it says of rows is said of notes and lines."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

from planner.core.errors import Refused
from planner.core.fields import MAX_NAME, MAX_NOTES, one_line
from planner.core.map.hexmap import HexMap
from planner.core.text.figures import listed
from planner.formats.maps.common.feature_names import place_kind_of
from planner.formats.maps.markdown import folder, titles
from planner.formats.maps.markdown.blocks import COMMENT, Parser, check_length
from planner.formats.maps.markdown.entries import Findings, HexEntry, table_entries
from planner.formats.maps.markdown.links import relinked, slug, words_only
from planner.formats.maps.markdown.notes import NoteReader
from planner.formats.maps.markdown.rows import as_rows
from planner.formats.maps.spreadsheets import read_rows
from planner.formats.reading import Corrections, Reading, decode

_NO_KEY = (
    "This Markdown note has no hex key. Give it a table with a column headed “Hex”, or headings that start with a hex"
    " number, such as “## 0101 Ashby”."
)
_NO_NOTES = (
    "This zip archive has no Markdown note with a hex number in its name or its front matter, such as “hex: 0101”."
    " If a map file is inside, unpack it and open that."
)
_ROWS = re.compile(r"^Rows? (\d+(?:, \d+)*)")


def read(content: bytes, known_terrains: Collection[str], corrections: Corrections) -> Reading:
    is_folder, remarks = content.startswith(b"PK"), list[str]()
    if not is_folder:
        check_length(len(content))
    notes = folder.notes_in(content, remarks) if is_folder else {"": decode(content)}
    notes = {path: _tidied(text) for path, text in notes.items()}
    found = _findings(notes, known_terrains)
    if not found.entries and not is_folder:
        _take_unheaded_tables(found)
    if not found.entries and not is_folder and (marked_up := titles.with_bold_numbers(notes[""])) != notes[""]:
        found = _findings({"": marked_up}, known_terrains)
    if not found.entries:
        raise Refused(" ".join([*found.remarks[:1], _NO_NOTES if is_folder else _NO_KEY]))
    _hide_bystanders(found)
    try:
        reading = read_rows(as_rows(found.entries, found.settings), known_terrains, corrections)
    except Refused as refusal:
        raise Refused(_placed(str(refusal), found.entries)) from None
    remarks += [*_remarks(found), *(_placed(remark, found.entries) for remark in reading.remarks)]
    name_of = _link_names(found.entries, reading.hexmap, corrections)
    places = [replace(place, gm_notes=relinked(place.gm_notes, name_of)[:MAX_NOTES]) for place in reading.hexmap.places]
    places.sort(key=lambda place: place.hex)
    name = "" if is_folder else _title(found)
    return replace(reading, hexmap=replace(reading.hexmap, name=name, places=tuple(places)), remarks=tuple(remarks))


def _findings(notes: dict[str, str], known_terrains: Collection[str]) -> Findings:
    reader = NoteReader(Parser(list(notes.values())), known_terrains)
    for path, text in notes.items():
        reader.read(text, path)
    return reader.found


def _tidied(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text).translate({0: None, 0xFEFF: None, 0xA0: " "})


def _take_unheaded_tables(found: Findings) -> None:
    """With no heading that we know, the key is the longest table, and any that goes on under the same header."""
    tables = {where: block for where, block in found.loose.items() if len(block.rows) > 1}
    longest = max(tables.values(), key=lambda table: len(table.rows), default=None)
    for where, table in tables.items():
        if longest and table.rows[table.line] == longest.rows[longest.line]:
            found.entries += table_entries(found.loose.pop(where), "line", is_secret=False)


def _hide_bystanders(found: Findings) -> None:
    """A vault's people and plots name the hex that they are in, just as its hexes and towns do."""
    if any(entry.get("terrain") for entry in found.entries):
        for entry in found.entries:
            is_plainly_a_place = entry.get("terrain") or place_kind_of(entry.get("kind"))
            entry.is_secret |= entry.may_be_no_place and not is_plainly_a_place and not entry.get("secret")


def _remarks(found: Findings) -> Iterator[str]:
    yield from found.remarks
    if found.notes_left_out:
        yield f"Notes that name no hex are left out: {listed(found.notes_left_out)}."
    if loose := [where for where, block in found.loose.items() if not block.level]:
        yield f"Text and tables that belong to no hex are left out: {listed(loose)}."
    if hidden := [entry.where for entry in found.entries if entry.is_secret]:
        yield f"These are marked as hidden, or may not be places, so they come in secret: {listed(hidden)}."


def _placed(sentence: str, entries: list[HexEntry]) -> str:
    def where(rows: re.Match[str]) -> str:
        places = ["the header", *(entry.where for entry in entries)]
        return "At " + ", ".join(places[int(number) - 1] for number in rows[1].split(", "))

    return _ROWS.sub(where, sentence)


def _title(found: Findings) -> str:
    title = next((block.text for block in found.loose.values() if block.level == 1), "")
    return one_line(words_only(COMMENT.sub("", title)))[:MAX_NAME].strip()


def _link_names(entries: list[HexEntry], hexmap: HexMap, corrections: Corrections) -> Callable[[str], str | None]:
    """A link by a place's name keeps it. Any other gives the hex's number, as the map shows it."""
    shown = (corrections.numbering or hexmap.numbering).fitted(hexmap.grid.layout)
    names = {slug(place.name): place.name for place in hexmap.places}
    numbers = {slug(title): entry.number for entry in entries for title in entry.titles}

    def name_of(target: str) -> str | None:
        if not slug(target):
            return None
        number = titles.split(numbers.get(slug(target), target)).number
        at = hexmap.numbering.parse(re.sub(r"(?<=\d)-|(?<=^\d{3})(?=\d{3}$)", ",", number))
        return names.get(slug(target)) or (shown.label(at) if at and at in hexmap.grid else None)

    return name_of
