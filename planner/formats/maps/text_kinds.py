"""Which kind of plain text a file is, where its name does not tell: a spreadsheet's, Markdown or Text Mapper's."""

import re
from collections import Counter

from planner.formats.cells import SEPARATORS
from planner.formats.maps.markdown.folder import SUFFIXES
from planner.formats.maps.other_tools import head_of
from planner.formats.maps.spreadsheets.headings import known_in

_SAMPLE_BYTES, _TOP_LINES = 200_000, 50
_TEXT_MAPPER = re.compile(
    r"""^(?: -?\d\d[-.\d]{2,}\ +[^\s,;]         # 0101 forest
           | \d{4,6}(?:-\d{4,6})+\t[a-z]        # a line, typed with a tab
           | \d{4,6}\t[-a-z\ ]+\ "              # a label, likewise
           | include\ \S+$ )""",
    re.MULTILINE | re.VERBOSE,
)
_NUMBER = r"^(?:[-*+] )?(?i:hex )?(?:\d{4}|\d{1,3}\.\d\d|[A-Z]\d{1,2})\b"
_NUMBERED = re.compile(_NUMBER, re.MULTILINE)
_PROSE = re.compile(rf'{_NUMBER}(?:[:.)] | - | \xe2\x80[\x93\x94] | [A-Z][^"#\t\n]*[a-z][.!?](?: |$))', re.MULTILINE)
_TEXT_MAPPER_FENCE = re.compile(rb"(?:```|~~~) *text-mapper\b")
_MARKDOWN_TABLE = re.compile(r"^[> ]*\|? *:?-+:? *\| *:?-[-:| ]*$", re.MULTILINE)
_MARKDOWN_HEADING = re.compile(r"\A---\s*\n[\w ]+:|^#{1,6} \W{0,4}(?i:hex )?[A-Z]?\d[\d.,]", re.MULTILINE)


def kind_of_text(content: bytes, suffix: str) -> str:
    """Only marks in ASCII are looked for, so the text need not be decoded twice."""
    lines = [line.decode("latin-1") for line in head_of(content, _SAMPLE_BYTES).splitlines() if line.strip()]
    text, rows = "\n".join(lines), [line for line in lines if not line.startswith("#")]
    if _TEXT_MAPPER_FENCE.search(content.replace(b"\0", b"")):
        return ".txt"
    if _MARKDOWN_TABLE.search(text):
        return ".md"
    if suffix in SUFFIXES or _MARKDOWN_HEADING.search(text):
        # Text Mapper's comments look like headings.
        return ".txt" if len(_TEXT_MAPPER.findall(text)) > len(rows) / 2 else ".md"
    is_prose = len(_PROSE.findall(text)) > len(_NUMBERED.findall(text)) / 2
    if is_prose or any(known_in(line.split("|")) > 1 for line in rows[:_TOP_LINES]):
        return ".md"
    if any(known_in(line.replace('"', "").split(mark)) > 1 for line in rows[:_TOP_LINES] for mark in SEPARATORS):
        return ".csv"
    if _TEXT_MAPPER.search(text):
        return ".txt"
    return ".csv" if any(_parts(mark, rows) for mark in SEPARATORS) else ".txt"


def _parts(mark: str, lines: list[str]) -> bool:
    """Prose has commas too, but not the same number in most lines."""
    unquoted = re.sub(r'"[^"]*"', "", "\n".join(lines)).split("\n")
    counts = Counter(line.count(mark) for line in unquoted if mark in line)
    parted = max(counts.values(), default=0) if mark == "," else counts.total()
    return parted > max(1, len(unquoted) / 2)
