"""Finding words in a log. Text is folded here, since SQLite knows the case of ASCII letters only."""

from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import combining, normalize

from planner.core.fields import one_line
from planner.core.turns.story import Story


class Line(NamedTuple):
    label: str
    text: str
    is_markdown: bool = False


def search_form(text: str) -> str:
    """Without case or accents.

    >>> search_form("Þórr’s  STRAßE")
    "þorr's strasse"
    """
    letters = normalize("NFKD", text).casefold().replace("’", "'")
    return one_line(letters if letters.isascii() else "".join(letter for letter in letters if not combining(letter)))


def lines_of(story: Story, *, is_rewound: bool) -> Iterator[Line]:
    """What can be found of an entry. Of a rewound one, that is only what people wrote."""
    narration = Line("The GM", story.narration, is_markdown=True)
    written = (Line("Orders", story.message), Line("The GM’s reply", story.reply), narration)
    yield from (line for line in written if line.text)
    if not is_rewound:
        yield from (Line("", remark) for remark in story.remarks)
        for day in story.days:
            parts = (day.terrain, day.camp, *day.discoveries, day.checks, *day.happenings)
            yield Line(f"Day {day.number}", " · ".join(filter(None, parts)))
            if day.weather:
                yield Line(f"Weather on day {day.number}", day.weather, is_markdown=True)
        yield from (Line(f"The GM, on day {told.day}", told.text, is_markdown=True) for told in story.told)
