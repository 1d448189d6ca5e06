"""The cells of CSV text, and keeping a user's text from being taken for a formula."""

import csv
import re
from collections.abc import Iterator
from typing import Any

SEPARATORS = "\t;,"
# A StringIO would copy the text at four bytes a letter.
LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")

# Where the decimal mark is a comma, a spreadsheet begins a new cell at each semicolon and each line's end.
_AT_START, _WITHIN = r"(?=[\W\d])", r"""(?=[ "']*[-+=@])"""
_NEEDS_GUARD = re.compile(rf"^{_AT_START}|(?<=[;\r\n]){_WITHIN}")
_GUARD = re.compile(rf"^'{_AT_START}|(?<=[;\r\n])'{_WITHIN}")


def split(text: str, separator: str, **dialect: Any) -> Iterator[list[str]]:
    """Raises `csv.Error` as it goes."""
    lines = (line[0].replace("\ufeff", "").replace("\0", "") for line in LINE.finditer(text))
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, **dialect)


def guarded(text: str) -> str:
    """
    >>> print(guarded("=1+1"), unguarded(guarded("=1+1")))
    '=1+1 =1+1
    """
    return _NEEDS_GUARD.sub("'", text)


def unguarded(cell: str) -> str:
    return _GUARD.sub("", cell) if "'" in cell else cell
