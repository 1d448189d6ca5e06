"""What a note says of each hex, whether in a table, in a section, or as a whole."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain, pairwise, takewhile
from pathlib import PurePosixPath

from planner.core.errors import Refused, quoted
from planner.core.fields import MAX_NAME
from planner.core.text.figures import listed
from planner.formats.maps.common import secrecy, terrain_names
from planner.formats.maps.common.feature_names import place_kind_of
from planner.formats.maps.common.secret_words import Flag, flag_of, has_a_mark, is_a_mark, opens_with_a_mark
from planner.formats.maps.markdown import titles
from planner.formats.maps.markdown.blocks import COMMENT, Block, Parser
from planner.formats.maps.markdown.front_matter import FRONT_MATTER, properties
from planner.formats.maps.markdown.links import words_only
from planner.formats.maps.spreadsheets.headings import is_only_a_flag, role_of
from planner.formats.maps.spreadsheets.settings import is_setting

_FIELD = re.compile(r"\[?([^:\[\]]{1,30})::? *(\S.*?)\]?")
_NEXT_FIELD = re.compile(r"(?: [|·•]|[,;]) +(?=[\w ]{1,30}::? )")
_ANSWERED = re.compile(r": *\S|\[[ x]\]")
# A line that stands alone ranks below every heading, and a bold hex number below that.
_LABEL_LEVEL, _LEAD_LEVEL = 7, 8


@lru_cache(maxsize=1024)
def role(heading: str) -> str:
    return found[0] if (found := role_of(heading)) else ""


@dataclass
class HexEntry:
    """One row of the key. `fields` are its cells by their headings, and `titles` are what a link may call it."""

    where: str
    fields: dict[str, str]
    text: str = ""
    titles: tuple[str, ...] = ()
    is_secret: bool = False
    may_be_no_place: bool = False

    def get(self, wanted: str) -> str:
        return next((value for heading, value in self.fields.items() if value and role(heading) == wanted), "")

    @property
    def is_hidden(self) -> bool:
        """By a mark or by a flag. A note's front matter hides all the hexes in it."""
        return self.is_secret or any(
            not secrecy.is_visible(value) if flag_of(heading) is Flag.VISIBLE else secrecy.is_secret(value)
            for heading, value in self.fields.items()
            if role(heading) == "secret"
        )

    @property
    def number(self) -> str:
        column, row = self.get("column"), self.get("row")
        return self.get("hex") or (f"{column},{row}" if column and row else "")


@dataclass
class Findings:
    """`loose` are blocks that belong to no hex, by where they are. `settings` are such as "layout: odd-r"."""

    entries: list[HexEntry] = field(default_factory=list)
    loose: dict[str, Block] = field(default_factory=dict)
    notes_left_out: list[str] = field(default_factory=list)
    settings: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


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
            elif role(heading) in ("name", "") and heading.lower() in ("location", "position") and _is_number(value):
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
        texts = [*(_less_fields(block, entry) for block in opening), *blocks[len(opening) :]]
        entry.text = "".join(_joined([block for block in texts if str(block).strip("%<!->\n ")])).strip()
        entry.is_secret |= has_a_mark(title.rest) or titles.has_secret_tag(title.rest) or _is_marked(texts)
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
        if name and not any(value and _is_name(heading) for heading, value in entry.fields.items()):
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


def _is_marked(blocks: list[Block]) -> bool:
    """By a line such as "Status: hidden", or by opening with a mark. Further down, "GM only" heads the GM's text."""
    lines = [line for block in blocks if not block.level for line in block.text.split("\n") if line]
    first = next((block for block in blocks if block.text), Block(0))
    is_at_start = not first.level and opens_with_a_mark(first.text)
    return is_at_start or any(_ANSWERED.search(line) and is_a_mark(line) for line in lines)


def table_entries(table: Block, prefix: str, *, is_secret: bool) -> Iterator[HexEntry]:
    (_, header), *rows = table.rows.items()
    # Spaces tell apart the columns that have one heading, or none.
    seen: dict[str, int] = {}
    headings = []
    for heading in header:
        seen[heading] = seen.get(heading, -1) + 1
        headings.append(heading + " " * seen[heading])
    for line, cells in rows:
        fields, surplus = dict(zip(headings, cells, strict=False)), " ".join(cells[len(headings) :])
        is_hidden = is_secret or line in table.commented_out or any(map(titles.has_secret_tag, cells))
        if any(cells):
            yield HexEntry(f"{prefix} {line}", fields, surplus, is_secret=is_hidden)


def _is_key(block: Block) -> bool:
    if len(block.rows) < 2:
        return False
    header, first, *_ = block.rows.values()
    roles = set(map(role, header))
    is_on_its_side = len(header) == 2 and _is_number(header[1]) and role(first[0])
    return ("hex" in roles or {"column", "row"} <= roles) and not is_on_its_side


def _is_key_to_terrain(block: Block) -> bool:
    """Within a hex's own text, any other table of hexes is more likely a list of its neighbours."""
    return _is_key(block) and "terrain" in map(role, block.rows[block.line])


def _is_number(text: str) -> bool:
    title = titles.split(text)
    return bool(title.number) and not title.rest


def _is_name(heading: str) -> bool:
    """A "Feature" or a "Location" may as well be a description."""
    return heading.strip().lower() in ("name", "title")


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


def _is_field(heading: str, value: str) -> bool:
    """In prose, "Type: undead", "Found: a ring" and "Secret door: in the well" are only text."""
    match role(heading):
        case "hex":
            return _is_number(words_only(value))
        case "kind":
            return bool(place_kind_of(value))
        case "secret" if is_only_a_flag(heading) and flag_of(heading) is not Flag.VISIBLE:
            return True
        case "secret" | "rumour":
            return secrecy.is_understood(value)
    return role(heading) == "terrain" or _is_name(heading)


def _starts_with_a_field(line: str) -> bool:
    return bool((match := _FIELD.fullmatch(line)) and role(match[1]) not in ("", "gm_notes"))


def _less_fields(block: Block, entry: HexEntry) -> Block:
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


def _joined(blocks: list[Block]) -> Iterator[str]:
    for before, block in pairwise(chain([Block(0)], blocks)):
        yield ("\n" if before.bullet and block.bullet else "\n\n") + str(block)
