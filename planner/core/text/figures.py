import re
from collections.abc import Collection, Iterable
from fractions import Fraction
from itertools import groupby, islice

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


def with_unit(amount: object, unit: str) -> str:
    """A unit may be a GM's own word, and is kept in the plural.

    >>> [with_unit(*pair) for pair in (("1", "coins"), (1, "hexes"), ("1.5", "miles"), (1, "lb"), (1, "mass"))]
    ['1 coin', '1 hex', '1.5 miles', '1 lb', '1 mass']
    """
    return f"{amount} {re.sub(r'(?<=x)es$|(?<=[a-rt-z])s$', '', unit) if str(amount) == '1' else unit}"


def day_range(numbers: Collection[int]) -> str:
    """
    >>> [day_range(numbers) for numbers in ([3], [3, 4, 9], [])]
    ['Day 3', 'Days 3–9', '']
    """
    if not numbers:
        return ""
    first, last = min(numbers), max(numbers)
    return f"Day {first}" if first == last else f"Days {first}–{last}"


def days_in_words(numbers: Collection[int]) -> str:
    """
    >>> [days_in_words(numbers) for numbers in ([3], [9, 3, 4, 5], [1, 3, 5])]
    ['day 3', 'days 3–5 and 9', 'days 1, 3 and 5']
    """
    runs = [[day for _, day in run] for _, run in groupby(enumerate(sorted(numbers)), key=lambda one: one[1] - one[0])]
    *others, last = [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    return f"{'day' if len(numbers) == 1 else 'days'} {', '.join(others)}{' and ' * bool(others)}{last}"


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


def in_runs(names: Iterable[str]) -> str:
    """
    >>> in_runs(["plains", "plains", "forest"])
    'plains ×2, forest'
    """
    runs = ((name, len(list(run))) for name, run in groupby(names))
    return ", ".join(name if times == 1 else f"{name} ×{times}" for name, times in runs)
