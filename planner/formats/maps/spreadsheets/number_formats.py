"""A workbook's number as its cell shows it, since the zeros of 001001 and 12.10 are only in the format."""

import re

_UNSEEN = re.compile(r"\[[^\]]*\]|[_*].")
_PIECE = re.compile(r'"([^"]*)"|\\(.)|(.)')
_DIGITS = ("0", "#", "?")


def shown(number: float, number_format: str) -> str:
    r"""A format that would round the number, or that no hex number would have, is not followed.

    >>> [shown(1001, form) for form in ("000000", '00"."00', r"00\-00", '"Hex "0000', "#,##0", "General")]
    ['001001', '10.01', '10-01', 'Hex 1001', '1001', '1001']
    >>> shown(12.1, "00.00"), shown(12.07, "0.0"), shown(-3, "00"), shown(0, '"yes";;"no"')
    ('12.10', '12.07', '-03', 'no')
    """
    plain = f"{number:.15g}"
    if number_format == "General":
        return plain
    sections = _UNSEEN.sub("", number_format).split(";")
    pieces = _PIECE.findall(sections[2 if number == 0 and len(sections) > 2 else 0])
    marks = [mark for _, _, mark in pieces]
    if any(mark.isalpha() or mark in ("%", "/", "@") for mark in marks):
        return plain
    point = marks.index(".") if "." in marks else len(marks)
    whole, _, fraction = plain.removeprefix("-").partition(".")
    if not whole.isdecimal() or "e" in fraction or len(fraction) > sum(mark in _DIGITS for mark in marks[point:]):
        return plain
    before = _filled(pieces[:point][::-1], whole[::-1])[::-1]
    after = _filled(pieces[point:], fraction)
    return "-" * (number < 0) + "".join(before + after).removesuffix(".") or plain


def _filled(pieces: list[tuple[str, str, str]], digits: str) -> list[str]:
    """Working outwards from the decimal point. The last place takes all the digits that are left."""
    places = [at for at, (_, _, mark) in enumerate(pieces) if mark in _DIGITS]
    texts = ["".join(piece) if piece[2] not in ("#", "?", ",") else "" for piece in pieces]
    for order, at in enumerate(places[: len(digits)]):
        texts[at] = digits[order:][::-1] if at == places[-1] else digits[order]
    return texts
