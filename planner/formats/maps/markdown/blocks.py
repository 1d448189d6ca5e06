"""A note's headings, paragraphs and tables, as plain text with links written [[target|words]]."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, table
from markdown_it.token import Token

from planner.core.errors import Refused
from planner.formats.maps.common.secret_words import speaks_of_secrecy
from planner.formats.maps.spreadsheets.headings import known_in

MAX_BYTES = 5 * 1024 * 1024
MAX_PIECES = 300_000
_TOO_LONG = (
    f"The Markdown is too long: the most is {MAX_BYTES >> 20} MB, and {MAX_PIECES:,} lines, links and table cells."
    " Bring it in by parts, or as a spreadsheet."
)
# Obsidian's comments and HTML's, which a reader of the note is not shown.
COMMENT = re.compile(r"%%(.*?)(?:%%|\Z)|<!--(.*?)(?:-->|\Z)", re.DOTALL)
_MARKUP = re.compile(r"[*_`\\&<\[~\n]")
_BAR_IN_LINK = re.compile(r"(\[\[[^\[\]|\n\\]*)\|(?=[^\[\]|\n]*\]\])")
_BAR = re.compile(r"(?<!\\)\|")
_NO_ROW = re.compile(r"#{1,6} |>|```|~~~|[-+*] [^|]")
_LINE_BREAK = re.compile(r"<br */?>", re.IGNORECASE)
_STYLING = re.compile(r"</?(?:[biu]|em|strong|span|small|mark|font|a)\b[^<>]{0,200}>|==(?=\S)|(?<=\S)==")


@dataclass
class Block:
    """A heading has a `level`, and a table `rows`, by their lines.

    `lead` is the bold text that a paragraph starts with. `commented_out` has its lines that start in a comment.
    """

    line: int
    text: str = ""
    level: int = 0
    bullet: str = ""
    lead: str = ""
    is_quoted: bool = False
    rows: dict[int, list[str]] = field(default_factory=dict)
    commented_out: set[int] = field(default_factory=set)

    def __str__(self) -> str:
        return "\n".join(map(" | ".join, self.rows.values())) or self.bullet + self.text


def check_length(byte_count: int, piece_count: int = 0) -> None:
    if byte_count > MAX_BYTES or piece_count > MAX_PIECES:
        raise Refused(_TOO_LONG)


class Parser:
    """One for all the notes of a file, since the limit is on them together."""

    def __init__(self, texts: Sequence[str]) -> None:
        check_length(0, sum(text.count("\n") + text.count("|") + text.count("[") // 2 for text in texts))
        self._markdown = MarkdownIt("commonmark", {"html": False}).enable("strikethrough")
        # Most cells have no markup, and are not worth parsing. What is indented is seldom meant as code.
        self._markdown.disable(["code", "reference"]).core.ruler.disable("inline")
        self._markdown.block.ruler.before("fence", "rows", _rows, {"alt": ["paragraph"]})

    def blocks(self, text: str) -> list[Block]:
        text = _BAR_IN_LINK.sub(r"\1\\|", text)
        blocks = list(self._blocks(self._markdown.parse(text), text.split("\n")))
        starts = [0, *(found.end() for found in re.finditer("\n", text))]
        edges = [edge for comment in COMMENT.finditer(text) for edge in comment.span()]
        for block in blocks:
            block.commented_out = {line for line in (block.line, *block.rows) if bisect(edges, starts[line - 1]) % 2}
        return blocks

    def plain(self, source: str) -> str:
        if _MARKUP.search(source):
            source = "".join(_pieces(self._markdown.inline.parse(source, self._markdown, {}, [])))
        return _STYLING.sub(_in_place_of_style, _LINE_BREAK.sub("\n", source)).strip()

    def _blocks(self, tokens: list[Token], lines: list[str]) -> Iterator[Block]:
        block, bullet = Block(0), ""
        for token in tokens:
            line = token.map[0] + 1 if token.map else 0
            match token.type:
                case "list_item_open":
                    bullet = f"{token.info}. " if token.info else "- "
                case "heading_open" | "paragraph_open" | "rows":
                    level = int(token.tag[1]) if token.type == "heading_open" else 0
                    block, bullet = (
                        Block(line, level=level, bullet=bullet, is_quoted=lines[line - 1].lstrip()[:1] == ">"),
                        "",
                    )
                    block.rows = {number: list(map(self.plain, cells)) for number, cells in token.meta.items()}
                    yield block
                case "fence":
                    yield Block(line, token.content.strip())
                case "inline":
                    block.text = self.plain(token.content)
                    if bold := re.match(r"(\*\*|__)(.{1,200}?)\1", token.content):
                        block.lead = self.plain(bold[2])


def _in_place_of_style(tag: re.Match[str]) -> str:
    return "(secret) " if "class=" in tag[0] and speaks_of_secrecy(tag[0]) else ""


def _rows(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A table as one token. People leave out the rule under its header, and put blank lines and extra cells in it."""

    def source(line: int) -> str:
        return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].strip() if line < end else ""

    is_ruled = table(state, start, end, True)
    header = _cells(source(start)) if "|" in source(start + 1) else []
    if not is_ruled and not (len(header) > 1 and (source(start).startswith("|") or known_in(header) > 1)):
        return False
    if silent:
        return True
    rows, state.line = {start + 1: header or _cells(source(start))}, start + 1 + is_ruled
    for line in range(state.line, end):
        if not (text := source(line)):
            continue
        cells = _cells(text)
        is_like_a_row = text.startswith("|") or len(cells) == len(rows[start + 1]) > 1
        is_another = line > state.line and (not is_like_a_row or table(state, line, end, True))
        if is_another or "|" not in text or state.sCount[line] < state.blkIndent or _NO_ROW.match(text):
            break
        rows[line + 1], state.line = cells, line + 1
    token = state.push("rows", "", 0)
    token.map, token.meta = [start, state.line], rows
    return True


def _cells(row: str) -> list[str]:
    cells = [cell.strip().replace("\\|", "|") for cell in _BAR.split(row.removeprefix("|"))]
    return cells if cells[-1] or len(cells) == 1 else cells[:-1]


def _pieces(tokens: list[Token]) -> Iterator[str]:
    closing = ""
    for token in tokens:
        match token.type:
            case "softbreak" | "hardbreak":
                yield "\n"
            case "s_open" | "s_close":  # Without its marks, what is struck out would read as true.
                yield "~~"
            case "link_open" if token.markup != "autolink":
                address = str(token.attrs["href"])
                is_external = re.match(r"[a-z]+:", address)
                closing = f" ({address})" if is_external else "]]"
                yield "" if is_external else f"[[{unquote(address)}|"
            case "link_close":
                yield closing
                closing = ""
            case "image":
                yield f"![[{unquote(str(token.attrs['src']))}]]"
            case _:
                yield token.content
