"""A column of hex numbers, read as a whole, since only the others tell what a spreadsheet has made of one."""

import re
from collections.abc import Iterable
from enum import IntEnum
from typing import Any, NamedTuple
from unicodedata import normalize

import numpy as np
from numpy.dtypes import StringDType
from numpy.typing import NDArray

from planner.core.errors import Refused, quoted
from planner.core.map.hexes import Numbering
from planner.formats.maps.spreadsheets.sheet import Mask

_AROUND = re.compile(r"""^(?:hex|[#'(\[="\s])+|(?<=\d)[)\]".:\s]{1,3}$|(?<=^\d{4})[a-h]$""", re.IGNORECASE)
_PAIR = re.compile(r"(-?\d{1,6})(?: ?([,.;:/]) ?| |-)(-?\d{1,6})")
_LETTERED = re.compile(r"[A-Za-z]{1,4}-?\d{1,6}")
_WHOLE = re.compile(r"(-?\d{1,6})(?:[.,]0+)?")
_SCIENTIFIC = re.compile(r"-?\d(\.\d+)?[Ee][-+]\d\d")
_MONTH = "(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*"
_DATE = re.compile(rf"\d+[-./]\d+[-./]\d+|\d+[-. ]+{_MONTH}|{_MONTH}[- ]\d\d$|\d+:\d\d:\d\d", re.IGNORECASE)
# What every number looks like under a format, what some number must for it to be one, and what the format adds.
_FORMATS = (r"\d+[.,]0+", r"\d{3}", r"[.,]0+$"), (r"\d{1,3}|[1-9][., ]\d{3}", r"\d{3}$", r"[., ]")
_LONGEST = 30
_CURE = "Format the column as text and type the numbers again, or give columns headed x and y."

# The hexes' columns, over their rows.
Hexes = NDArray[np.signedinteger[Any]]


class HexNumbers(NamedTuple):
    """A hex for each cell, which means nothing unless it `is_found`."""

    hexes: Hexes
    is_found: Mask
    numbering: Numbering


class _Style(IntEnum):
    NONE, DIGITS, LETTERED, PAIR, DOT, COMMA = range(6)


# Digits that are run together are all in `column`. `width` counts those, or else the row's.
_PARSED = np.dtype([("style", "i1"), ("column", "i4"), ("row", "i4"), ("width", "i1")])
_Parsed = NDArray[np.void]
_Texts = NDArray[Any]


def whole(cell: str) -> int | None:
    match = _WHOLE.fullmatch(_in_plain_figures(cell))
    return int(match[1]) if match else None


def looks_like_one(cell: str) -> bool:
    text = _bare(cell)
    return bool((text.isdecimal() and 3 <= len(text) <= 6) or _PAIR.fullmatch(text) or _LETTERED.fullmatch(text))


def read(cells: Iterable[str], numbers: NDArray[np.int32]) -> HexNumbers:
    """`numbers` are those of the cells' rows.

    >>> read(["12.09", "12.1", "13"], np.arange(3)).hexes.T.tolist()
    [[12, 9], [12, 10], [13, 0]]
    """
    texts = _as_typed(np.fromiter(map(_bare, cells), StringDType(), len(numbers)))
    parsed = np.fromiter(map(_parse, texts, numbers), _PARSED, len(texts))
    style, hexes = parsed["style"], np.array([parsed["column"], parsed["row"]])
    is_digits, is_lettered, is_pair = style == _Style.DIGITS, style == _Style.LETTERED, style >= _Style.PAIR
    is_padded = is_pair & (parsed["width"] > 1) & (hexes[1] >= 0) & (hexes[1] < np.float32(10) ** (parsed["width"] - 1))
    _restore_zeros(hexes, parsed, is_padded, texts, numbers)
    if is_digits.any() and _are_columns(hexes[0, is_digits], hexes[:, is_pair]):
        is_pair, is_digits = is_pair | is_digits, np.zeros_like(is_digits)
    # A lettered map shows its columns below 1 as pairs. Among other numbers, a word and a digit is no hex.
    if is_lettered.sum() > is_digits.sum() + (hexes[0, is_pair] > 0).sum():
        return HexNumbers(hexes, is_pair | is_lettered, Numbering.LETTERED)
    if is_digits.any():
        is_digits &= hexes[0] >= 0
        # Among these, 0101-0103 is several hexes.
        is_pair &= (style == _Style.DOT) | (parsed["width"] < 4)
        hexes[:, is_digits] = _run_together(parsed[is_digits], numbers[is_digits])
        return HexNumbers(hexes, is_pair | is_digits, Numbering.DIGITS)
    is_dotted = (style == _Style.DOT).any() or is_padded.any()
    return HexNumbers(hexes, is_pair, Numbering.DOTTED if is_dotted else Numbering.COMMA)


def is_blurred(cell: str, column: int, row: int) -> bool:
    """Whether the cell is what a spreadsheet makes of that hex's number, by taking it for a figure."""
    typed = (f"{column}.{row}", f"{column}.{row:02}", f"{column}{row:02}", f"{column}{row:03}")
    return row >= 0 and _bare(cell).replace(",", ".") in {f"{float(text):.15g}" for text in typed}


def _parse(text: str, number: int) -> tuple[int, int, int, int]:
    if _DATE.match(text):
        raise Refused(f"Row {number}: The spreadsheet has turned a hex number into a date, {quoted(text)}. {_CURE}")
    if match := _PAIR.fullmatch(text):
        style = _Style.DOT if match[2] == "." else _Style.COMMA if match[2] == "," else _Style.PAIR
        return style, int(match[1]), int(match[3]), len(match[3])
    if text.removeprefix("-").isdecimal() and len(text) <= 6:
        return _Style.DIGITS, int(text), 0, len(text)
    if _LETTERED.fullmatch(text) and (at := Numbering.LETTERED.parse(text)):
        return _Style.LETTERED, at.column, at.row, 0
    return _Style.NONE, 0, 0, 0


def _bare(cell: str) -> str:
    if len(cell) > _LONGEST:
        return ""
    return cell if cell.isdecimal() else _AROUND.sub("", _in_plain_figures(cell))


def _in_plain_figures(cell: str) -> str:
    text = cell if cell.isascii() else normalize("NFKC", cell).replace("−", "-")
    return f"{float(text):.15g}" if _SCIENTIFIC.fullmatch(text) else text


def _as_typed(texts: _Texts) -> _Texts:
    """Undo a number format: 101.0 for 0101, or 1,012 for 1012 in a column that has 912."""
    for formatted, telling, marks in _FORMATS:
        is_of_all = all(re.fullmatch(formatted, text) for text in texts if text[:1].isdecimal())
        if is_of_all and any(re.match(telling, text) for text in texts):
            return np.array([re.sub(marks, "", text) for text in texts], StringDType())
    return texts


def _restore_zeros(hexes: Hexes, parsed: _Parsed, is_padded: Mask, texts: _Texts, numbers: NDArray[np.int32]) -> None:
    """A spreadsheet takes 12.10 for a decimal and drops its last 0. If any row still ends in 0, it has not."""
    is_decimal = (parsed["style"] >= _Style.DOT) & (parsed["row"] >= 0)
    if not is_decimal.any() or (parsed["row"][is_decimal] % 10 == 0).any():
        return
    decimals = np.flatnonzero(is_decimal)
    widths = parsed["width"][decimals].astype(np.int64)
    width = widths[is_padded[decimals]].max(initial=1)
    hexes[1, decimals] *= 10 ** np.maximum(width - widths, 0)
    columns, rows = hexes[:, decimals]
    comes_in_its_turn = np.append(False, (columns[:-1] == columns[1:]) & (rows[:-1] == rows[1:] * 10 - 1))
    would_fit = (parsed["style"][decimals] == _Style.DOT) & (widths.max() > width) & (rows * 10 < rows.max())
    if (in_doubt := decimals[comes_in_its_turn | would_fit]).size:
        first, row = in_doubt[0], hexes[1, in_doubt[0]]
        raise Refused(
            f"Row {numbers[first]}: Hex {texts[first]} may be in row {row} or row {row * 10},"
            f" since a spreadsheet drops a last 0. {_CURE}"
        )


def _are_columns(digits: Hexes, paired: Hexes) -> bool:
    """Whether bare numbers are what is left of 12.00 and the like, rather than of 0012."""
    is_dotted = ((paired >= 0) & (paired < 100)).all(axis=0).any()
    return bool(is_dotted and digits.max() <= paired[0].max() + 1)


def _run_together(digits: _Parsed, numbers: NDArray[np.int32]) -> Hexes:
    values, widths = digits["column"], digits["width"]
    if (widths == 6).all():
        return np.array(np.divmod(values, 1000))
    longest = widths.argmax()
    if widths[longest] > 4:
        raise Refused(
            f"Row {numbers[longest]}: “{values[longest]:0{widths[longest]}}” could be split into a column and a row"
            " in more than one way. Write it with a dot, as in 101.12."
        )
    is_a_count = np.isin([1, 99, 100, 101], values[widths < 4]).all()
    if widths[longest] < 3 or is_a_count:
        raise Refused(
            f"Row {numbers[0]}: “{values[0]:0{widths[0]}}” does not give both a column and a row, as 0101 or A1 does."
            " In CSV, a number with a comma needs quotation marks round it."
        )
    return np.array(np.divmod(values, 100))
