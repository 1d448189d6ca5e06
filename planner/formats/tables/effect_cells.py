"""A row's speed, hours and sight: under a heading, or in a cell that names itself."""

import re
from fractions import Fraction

from planner.core.day.tables import Effect
from planner.core.errors import Refused, quoted

NOTHING = ("", "-", "–", "—", "n/a")
_HEADINGS = {
    "speed": r"(?:travel )?speed(?: in percent)?",
    "hours": r"(?:hours?|hrs)(?: lost| taken)?|lost hours",
    "sight": r"sight(?: radius)?|visibility",
}
_NAMING_ITSELF = re.compile(r"(speed|hours?|sight)[:= ]+(\S*[\d½¼¾]\S*(?: ?%| hexes| hex)?)", re.IGNORECASE)
_FIGURE = re.compile(r"[x×]? ?([-+]?)(\d{1,6}(?:\.\d{1,6}|/[1-9])?) ?(%|h|hrs?|hours?|hex|hexes)?")
_SHARES = {"half": "1/2", "½": "1/2", "¼": "1/4", "¾": "3/4", "double": "2"}
_EXAMPLES = {"speed": "a percentage, such as 75%", "hours": "a whole number", "sight": "a whole number of hexes"}


def named_by(heading: str) -> str:
    return next((key for key, pattern in _HEADINGS.items() if re.fullmatch(pattern, heading)), "")


def naming_itself(cell: str) -> tuple[str, str] | None:
    match = _NAMING_ITSELF.fullmatch(cell)
    return (named_by(match[1].lower()), match[2]) if match else None


def value(key: str, cell: str) -> int | None:
    """
    >>> [value("speed", cell) for cell in ("75", "75 %", "0,75", "¾", "-25%", "—")]
    [75, 75, 75, 75, 75, None]
    """
    text = cell.lower().replace("−", "-").replace(",", ".")
    if text in (*NOTHING, "normal"):
        return None
    if match := _FIGURE.fullmatch(_SHARES.get(text, text)):
        sign, number = match[1], Fraction(match[2])
        if key == "speed" and sign:
            return round(100 + number * int(f"{sign}1"))
        if key == "speed":
            # A spreadsheet keeps 50% as 0.5.
            return round(number * 100 if number <= 2 and not match[3] else number)
        if number.denominator == 1 and not (key == "sight" and sign):
            return int(number)
    raise Refused(f"{quoted(cell)} cannot be read as {key}. Write {_EXAMPLES[key]}.")


def written(effect: Effect) -> list[str]:
    return [f"{key} {number}{'%' * (key == 'speed')}" for key, number in effect.changes().items()]
