"""Finding the hexes in a note."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import chain, pairwise, takewhile
from pathlib import PurePosixPath

from planner.core.errors import Refused, quoted
from planner.core.fields import MAX_NAME
from planner.core.text.figures import listed
from planner.formats.maps.common import terrain_names
from planner.formats.maps.common.secret_words import has_a_mark, is_a_mark
from planner.formats.maps.markdown import titles
from planner.formats.maps.markdown.blocks import COMMENT, Block, Parser
from planner.formats.maps.markdown.entries import Findings, HexEntry, role, table_entries
from planner.formats.maps.markdown.fields import is_name, is_number, less_fields, says_it_is_secret
from planner.formats.maps.markdown.front_matter import FRONT_MATTER, properties
from planner.formats.maps.markdown.links import words_only
from planner.formats.maps.spreadsheets.settings import is_setting

# A line that stands alone ranks below every heading, and a bold hex number below that.
_LABEL_LEVEL, _LEAD_LEVEL = 7, 8


class NoteReader:
    def __init__(self, parser: Parser, known_terrains: Collection[str]) -> None:
        self._parser, self._known_terrains = parser, known_terrains
        self.found = Findings()

    def read(self, text: str, path: str = "") -> None:
        """A note that came alone has no `path`."""
        note, body = self._front_matter(text, path)
        blocks = self._parser.blocks(body)
        stem, folders = PurePosixPath(path).stem, PurePosixPath(path).parent.parts
        # The whole vault may well be called "GM notes".
        note.is_secret |= any(has_a_mark(name, may_head_notes=depth > 0) for depth, name in enumerate(folders))
        note.is_secret |= has_a_mark(stem)
        starts = _section_starts(blocks)
        has_many = sum(blocks[index].level > 0 for index in starts) > 1 or any(map(_is_key_to_terrain, blocks))
        may_be_one = (note.number and note.get("terrain")) or (not has_many and (path or note.number))
        if may_be_one and self._is_one_hex(note, stem, blocks, starts):
            return
        count = len(self.found.entries)
        loose = self._read_parts(blocks, starts, f"{quoted(path)}, line" if path else "line", note.is_hidden)
        if path and len(self.found.entries) == count:
            self.found.notes_left_out.append(quoted(path))
        else:
            self.found.loose |= loose
            self._take_settings(note)
        if path and not any(entry.get("terrain") for entry in self.found.entries[count:]):
            for entry in self.found.entries[count:]:
                entry.may_be_no_place = True

    def _take_settings(self, note: HexEntry) -> None:
        """From the front matter of a note that holds many hexes."""
        said = {heading: f"{re.sub('[-_]', ' ', heading)}: {value}" for heading, value in note.fields.items() if value}
        self.found.settings += filter(is_setting, said.values())
        if unread := [quoted(key) for key, text in said.items() if not is_setting(text) and role(key) != "secret"]:
            self.found.remarks.append(f"These properties of {note.where} are left out: {listed(unread)}.")

    def _front_matter(self, text: str, path: str) -> tuple[HexEntry, str]:
        note = HexEntry(quoted(path) if path else "the note", {})
        match = FRONT_MATTER.match(text)
        try:
            given = properties(match[1]) if match else None
        except Refused as refusal:
            self.found.remarks.append(f"{quoted(path or 'The note')}: {refusal} All that it holds is taken for secret.")
            note.is_secret = True
            return note, text.replace("---", "***", 2)
        if not match or given is None:
            return note, text
        # To YAML, "tags: #secret" is a comment.
        note.is_secret = titles.has_secret_tag(match[1])
        for heading, value in given.items():
            if heading.lower() in ("tags", "tag"):
                note.is_secret |= any(titles.has_secret_tag(f"#{tag}") for tag in re.split(r"[\s,#/]+", value))
            if heading.lower() in ("aliases", "alias"):
                note.titles += tuple(value.split(", "))
            elif role(heading) in ("name", "") and heading.lower() in ("location", "position") and is_number(value):
                note.fields.setdefault("Hex", value)
            elif role(heading) != "kind" or value.lower() != "hex":
                note.fields[heading] = self._parser.plain(value)
        # Blank lines stand in for it, so that the rest keep their numbers.
        return note, "\n" * match[0].count("\n") + text[match.end() :]

    def _is_one_hex(self, note: HexEntry, stem: str, blocks: list[Block], starts: dict[int, titles.Title]) -> bool:
        title = titles.split(stem)
        if (set(starts) - {0} or any(map(_is_key, blocks))) and not (note.number or title.number):
            return False
        note = replace(note, fields=dict(note.fields))
        if blocks and blocks[0].level and (blocks[0].level == 1 or 0 in starts):
            heading = titles.split(blocks[0].text)
            if not title.rest.strip() or heading.number or heading.rest in title.rest:
                title = titles.Title(title.number or heading.number, heading.rest or title.rest)
                blocks = blocks[1:]
        note.titles += (stem,)
        note.may_be_no_place = not title.number
        self._fill(note, title, blocks)
        if note.number:
            self.found.entries.append(note)
        return bool(note.number)

    def _read_parts(
        self, blocks: list[Block], starts: dict[int, titles.Title], prefix: str, is_secret: bool
    ) -> dict[str, Block]:
        """Returns the blocks that belong to no hex."""
        loose: dict[str, Block] = {}
        sections: list[tuple[HexEntry, titles.Title, list[Block]]] = []
        hiding, keyed = set[int](), {*starts, *(index for index, block in enumerate(blocks) if _is_key(block))}
        open_level, is_in_secret_callout = 0, False
        for index, block in enumerate(blocks):
            where, level = f"{prefix} {block.line}", block.level or (_LEAD_LEVEL if index in starts else 0)
            title = block.lead if level == _LEAD_LEVEL else block.text.partition("\n")[0]
            # The whole note may well be called "GM notes".
            is_marked = has_a_mark(title, may_head_notes=index > 0) or (level > 0 and titles.has_secret_tag(title))
            if level:
                hiding = {rank for rank in hiding if rank < level} | ({level} if is_marked else set())
                open_level = open_level if level > open_level else 0
            elif block.is_quoted and title.startswith("[!"):
                is_in_secret_callout = is_marked
            elif is_marked and index > 0 and (not open_level or (is_a_mark(block.text) and index + 1 in keyed)):
                hiding.add(_LABEL_LEVEL)
            is_in_secret_callout &= block.is_quoted
            is_hidden = is_secret or is_in_secret_callout or bool(hiding) or block.line in block.commented_out
            if index in starts:
                entry = HexEntry(where, {}, titles=(title,), is_secret=is_hidden)
                sections.append((entry, *_opening(block, starts[index])))
                self.found.entries.append(entry)
                open_level = level
            elif _is_key_to_terrain(block) or (_is_key(block) and not open_level):
                self.found.entries += table_entries(block, prefix, is_secret=is_hidden)
            elif open_level:
                sections[-1][2].append(block)
            else:
                loose[where] = block
                block.commented_out.update(block.rows if is_hidden else ())
        for section in sections:
            self._fill(*section)
        return loose

    def _fill(self, entry: HexEntry, title: titles.Title, blocks: list[Block]) -> None:
        """Lines such as "Terrain: forest" count only above the first subheading; below, they may be a monster's."""
        opening = list(takewhile(lambda block: not block.level, blocks))
        texts = [*(less_fields(block, entry) for block in opening), *blocks[len(opening) :]]
        entry.text = "".join(_joined([block for block in texts if str(block).strip("%<!->\n ")])).strip()
        entry.is_secret |= has_a_mark(title.rest) or titles.has_secret_tag(title.rest) or says_it_is_secret(texts)
        entry.is_secret |= any(titles.has_secret_tag(block.text) for block in opening)
        asides = ("".join(found).strip() for found in COMMENT.findall(title.rest))
        entry.text = "\n\n".join(filter(None, [*asides, entry.text]))
        if title.number and not entry.number:
            entry.fields["Hex"] = title.number
        elif title.number and _figures(title.number) != _figures(entry.number):
            self.found.remarks.append(
                f"The title of {entry.where} says hex {title.number}, but {quoted(entry.number)} below it counts."
            )
        name, terrain = titles.name_and_terrain(words_only(COMMENT.sub("", title.rest)), self._known_terrains)
        if terrain and entry.get("terrain") and terrain.casefold() != entry.get("terrain").casefold():
            name = name or terrain
        elif not entry.get("terrain"):
            is_landscape = terrain_names.describes_terrain(name.rpartition(" ")[2]) and title.number
            meant = terrain_names.guess(name, self._known_terrains) if is_landscape else None
            first_words = re.split(r"[.,\n]", entry.text[:MAX_NAME])[0]
            said = first_words if titles.is_only_terrain(first_words, self._known_terrains) else ""
            entry.fields["Terrain"] = terrain or said or meant or ""
        if name and not any(value and is_name(heading) for heading, value in entry.fields.items()):
            entry.fields["Name"] = name
        elif name and name.casefold() not in (value.casefold() for value in entry.fields.values()):
            entry.text = f"{name}\n\n{entry.text}".strip()


def _opening(block: Block, title: titles.Title) -> tuple[titles.Title, list[Block]]:
    """A section's title, and the text that follows it in its first block."""
    text = "" if block.level else block.text.removeprefix(block.lead).lstrip(" .:-–—\n")
    names = "" if title.rest.strip(" .:-–—") else titles.names_ahead(text)
    if names and not role(re.split(": | [-–—] ", names)[0]):
        title, text = title._replace(rest=names.rstrip(" :-–—")), text.removeprefix(names)
    return title, [Block(block.line, text)]


def _is_key(block: Block) -> bool:
    if len(block.rows) < 2:
        return False
    header, first, *_ = block.rows.values()
    roles = set(map(role, header))
    is_on_its_side = len(header) == 2 and is_number(header[1]) and role(first[0])
    return ("hex" in roles or {"column", "row"} <= roles) and not is_on_its_side


def _is_key_to_terrain(block: Block) -> bool:
    """Within a hex's own text, any other table of hexes is more likely a list of its neighbours."""
    return _is_key(block) and "terrain" in map(role, block.rows[block.line])


def _figures(number: str) -> str:
    return "".join(figures.zfill(2) for figures in re.findall(r"\d+", number))


def _section_starts(blocks: list[Block]) -> dict[int, titles.Title]:
    """By the blocks' positions. Where no heading has a hex number, bold ones that start paragraphs serve."""
    headed = {index: titles.split(words_only(block.text)) for index, block in enumerate(blocks) if block.level}
    led = {index: titles.split(words_only(block.lead)) for index, block in enumerate(blocks) if block.lead}
    headed, led = ({index: title for index, title in found.items() if title.number} for found in (headed, led))
    if not headed:
        return led
    if any(title.number[0].isdigit() for title in headed.values()):  # Then "A1" is a room.
        headed = {index: title for index, title in headed.items() if not title.number[0].isalpha()}
    tops = [index for index in headed if blocks[index].level == 1]
    if tops == [0] and len(headed) > 2:  # "# 2024 campaign" is the note's title.
        del headed[0]
    return headed


def _joined(blocks: list[Block]) -> Iterator[str]:
    for before, block in pairwise(chain([Block(0)], blocks)):
        yield ("\n" if before.bullet and block.bullet else "\n\n") + str(block)
