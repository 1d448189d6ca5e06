"""A column of hex numbers, read as a whole, since only the others tell what a spreadsheet has made of one."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple
from unicodedata import normalize

from planner.core.errors import Refused, quoted
from planner.core.hexes import Hex, Numbering

_AROUND = re.compile(r"""^(?:hex|[#'(\[="\s])+|(?<=\d)[)\]".:\s]{1,3}$""", re.IGNORECASE)
_PAIR = re.compile(r"(-?\d{1,6})(?: ?([,.;:/]) ?| |-)(-?\d{1,6})")
_LETTERED = re.compile(r"[A-Za-z]{1,4}-?\d{1,6}")
_WHOLE = re.compile(r"(-?\d{1,6})(?:[.,]0+)?")
_SCIENTIFIC = re.compile(r"-?\d(\.\d+)?[Ee][-+]\d\d")
_MONTH = "(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*"
_DATE = re.compile(rf"\d+[-./]\d+[-./]\d+|\d+[-. ]+{_MONTH}|{_MONTH}[- ]\d\d$|\d+:\d\d:\d\d", re.IGNORECASE)
_LONGEST = 30
_CURE = "Format the column as text and type the numbers again, or give columns headed x and y."


class HexNumbers(NamedTuple):
    """`hexes` go by the sheet's rows, and lack those with no number."""

    hexes: dict[int, Hex]
    numbering: Numbering


class _Pair(NamedTuple):
    column: int
    mark: str | None
    row: str


def whole(cell: str) -> int | None:
    match = _WHOLE.fullmatch(_in_plain_figures(cell))
    return int(match[1]) if match else None


def looks_like_one(cell: str) -> bool:
    text = _bare(cell)
    return bool((text.isdecimal() and 3 <= len(text) <= 6) or _PAIR.fullmatch(text) or _LETTERED.fullmatch(text))


def read(cells: Mapping[int, str]) -> HexNumbers:
    """
    >>> [tuple(at) for at in read({1: "12.09", 2: "12.1", 3: "13"}).hexes.values()]
    [(12, 9), (12, 10), (13, 0)]
    """
    digits, pairs, lettered = {}, {}, {}
    for number, text in _as_typed({number: _bare(cell) for number, cell in cells.items()}).items():
        if _DATE.match(text):
            raise Refused(f"Row {number}: The spreadsheet has turned a hex number into a date, {quoted(text)}. {_CURE}")
        if match := _PAIR.fullmatch(text):
            pairs[number] = _Pair(int(match[1]), match[2], match[3])
        elif text.removeprefix("-").isdecimal() and len(text) <= 6:
            digits[number] = text
        elif _LETTERED.fullmatch(text) and (at := Numbering.LETTERED.parse(text)):
            lettered[number] = at
    hexes = _paired(pairs)
    if _are_columns(list(digits.values()), list(hexes.values())):
        hexes |= {number: Hex(int(text), 0) for number, text in digits.items()}
        digits = {}
    # A lettered map shows its columns below 1 as pairs. Among other numbers, a word and a digit is no hex.
    if len(lettered) > len(digits) + sum(at.column > 0 for at in hexes.values()):
        return HexNumbers(hexes | lettered, Numbering.LETTERED)
    if digits:
        return HexNumbers(hexes | _run_together(digits), Numbering.DIGITS)
    is_dotted = any(pair.mark == "." or _is_padded(pair.row) for pair in pairs.values())
    return HexNumbers(hexes, Numbering.DOTTED if is_dotted else Numbering.COMMA)


def _bare(cell: str) -> str:
    if len(cell) > _LONGEST:
        return ""
    return cell if cell.isdecimal() else _AROUND.sub("", _in_plain_figures(cell))


def _in_plain_figures(cell: str) -> str:
    text = cell if cell.isascii() else normalize("NFKC", cell).replace("−", "-")
    return f"{float(text):.15g}" if _SCIENTIFIC.fullmatch(text) else text


def _as_typed(texts: dict[int, str]) -> dict[int, str]:
    """Undo a number format: 101.0 for 0101, or 1,012 for 1012 in a column that has 912."""
    numbers = [text for text in texts.values() if text[:1].isdecimal()]
    if all(re.fullmatch(r"\d+[.,]0+", text) for text in numbers) and any(re.match(r"\d{3}", t) for t in numbers):
        return {number: re.sub(r"[.,]0+$", "", text) for number, text in texts.items()}
    if all(re.fullmatch(r"\d{1,3}|[1-9][., ]\d{3}", text) for text in numbers) and any(len(t) == 3 for t in numbers):
        return {number: re.sub(r"[., ]", "", text) for number, text in texts.items()}
    return texts


def _is_padded(row: str) -> bool:
    return len(row) > 1 and row[0] == "0"


def _paired(pairs: Mapping[int, _Pair]) -> dict[int, Hex]:
    """A spreadsheet takes 12.10 for a decimal and drops its last 0. If any row still ends in 0, it has not."""
    decimals = {number: pair for number, pair in pairs.items() if pair.mark in (".", ",") and pair.row[0] != "-"}
    hexes = {number: Hex(pair.column, int(pair.row)) for number, pair in pairs.items()}
    if not decimals or any(pair.row.endswith("0") for pair in decimals.values()):
        return hexes
    width = max((len(pair.row) for pair in decimals.values() if _is_padded(pair.row)), default=1)
    widest = max(len(pair.row) for pair in decimals.values())
    hexes |= {number: Hex(pair.column, int(pair.row.ljust(width, "0"))) for number, pair in decimals.items()}
    last_row = max(at.row for at in hexes.values())
    for before, number in pairwise([min(decimals), *decimals]):
        at, pair = hexes[number], decimals[number]
        comes_in_its_turn = hexes[before] == (at.column, at.row * 10 - 1)
        if comes_in_its_turn or (pair.mark == "." and widest > width and at.row * 10 < last_row):
            raise Refused(
                f"Row {number}: Hex {at.column}{pair.mark}{pair.row} may be in row {at.row} or row {at.row * 10},"
                f" since a spreadsheet drops a last 0. {_CURE}"
            )
    return hexes


def _are_columns(digits: Sequence[str], paired: Sequence[Hex]) -> bool:
    """Whether bare numbers are what is left of 12.00 and the like, rather than of 0012."""
    is_dotted = any(0 <= at.column < 100 and 0 <= at.row < 100 for at in paired)
    return is_dotted and max(map(int, digits), default=0) <= max(at.column for at in paired) + 1


def _run_together(digits: Mapping[int, str]) -> dict[int, Hex]:
    digits = {number: text for number, text in digits.items() if text[0] != "-"}
    if not digits:
        return {}
    first, longest = min(digits), max(digits, key=lambda number: len(digits[number]))
    if all(len(text) == 6 for text in digits.values()):
        return {number: Hex(*divmod(int(text), 1000)) for number, text in digits.items()}
    if len(digits[longest]) > 4:
        raise Refused(
            f"Row {longest}: {quoted(digits[longest])} could be split into a column and a row in more than one way."
            " Write it with a dot, as in 101.12."
        )
    is_a_count = {"1", "99", "100", "101"} <= set(digits.values())
    if len(digits[longest]) < 3 or is_a_count:
        raise Refused(
            f"Row {first}: {quoted(digits[first])} does not give both a column and a row, as 0101 or A1 does."
            " In CSV, a number with a comma needs quotation marks round it."
        )
    return {number: Hex(*divmod(int(text), 100)) for number, text in digits.items()}
