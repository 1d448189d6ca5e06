import re
from collections.abc import Collection
from fractions import Fraction
from itertools import islice

from planner.core.errors import Refused

_MOST_LISTED = 12


def figure(number: Fraction | int) -> str:
    """A number for reading, to two decimals. One that had to be rounded says so.

    >>> [figure(n) for n in (14, Fraction(56, 5), Fraction(2, 3))]
    ['14', '11.2', '≈0.67']
    """
    if number.denominator == 1:
        return str(number.numerator)
    hundredths = round(number * 100)
    text = f"{hundredths // 100}.{hundredths % 100:02}".rstrip("0").rstrip(".")
    return text if hundredths == number * 100 else f"≈{text}"


def plain_number(typed: str, subject: str) -> str:
    """A decimal comma, which is all that some phones offer, is read as a point, unless it might mark thousands.

    >>> [plain_number(text, "The load") for text in ("0,125", " 1,5", "−2", "1,2500")]
    ['0.125', '1.5', '-2', '1.2500']
    """
    text = typed.strip().replace("−", "-")
    if re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", text):
        large, small = text.replace(",", ""), text.replace(",", ".")
        raise Refused(f"{subject} is {text}, which can be read in two ways. Write {large}, or else {small} or {text}0.")
    return text.replace(",", ".") if re.fullmatch(r"[-+]?\d*,\d*", text) else text


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def day_range(numbers: Collection[int]) -> str:
    """
    >>> [day_range(numbers) for numbers in ([3], [3, 4, 9], [])]
    ['Day 3', 'Days 3–9', '']
    """
    if not numbers:
        return ""
    first, last = min(numbers), max(numbers)
    return f"Day {first}" if first == last else f"Days {first}–{last}"


def listed(items: Collection[object]) -> str:
    shown = ", ".join(map(str, islice(items, _MOST_LISTED)))
    return f"{shown} and {len(items) - _MOST_LISTED:,} more" if len(items) > _MOST_LISTED else shown


def duration(seconds: Fraction | int) -> str:
    """To the nearest minute, from a minute up.

    >>> [duration(n) for n in (40, 600, 8369, 28800)]
    ['40 s', '10 min', '2 h 19 min', '8 h']
    """
    hours, minutes = divmod(round(Fraction(seconds, 60)), 60)
    if 0 < seconds < 60:
        return f"{round(seconds)} s"
    return " ".join([f"{hours} h"] * bool(hours) + [f"{minutes} min"] * bool(minutes or not hours))
