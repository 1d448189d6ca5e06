import re

from hypothesis import example, given, settings
from hypothesis import strategies as st

from planner.core.map.hexes import Hex
from planner.core.travel.itinerary import DayKind
from planner.core.turns.story import LoggedDay
from planner.core.turns.timeline import Spell
from planner.formats.reports.discord import messages
from planner.formats.reports.report import DayRow, Quote, Report, ReportPart, Section

PIECES = [
    *"\\`*_[]()|~#<>-@: \n😀",
    *["@everyone", "&#64;here", "<@123>", "<@&4>", "```", "\n```\n", "    ", "https://a.example/", "[a](mailto:@here)"],
    *["😀" * 1100, "@" * 900, "*" * 1100, "word " * 500, "x\n" * 700],
]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=7).map("".join)


def row(number, camp="Home"):
    day = LoggedDay(number, 1, DayKind.TRAVEL, Hex(0, 0), camp, "forest", entered=(Hex(1, 1),), hexes="0101")
    return DayRow(Spell((day,)), "miles")


def written(*parts):
    return messages(Report("Log", "", [Section("Turn 1", 1, list(parts))]))


def note(text, day=1):
    return Quote("Note", text, is_markdown=True, day=day)


@settings(max_examples=40)
@given(texts)
@example("```\n" + "x\n" * 1500)
def test_no_message_is_too_long_pings_or_leaves_code_open(text):
    for message in written(ReportPart([row(1, text)], [text], [Quote("Message", text), note(text)])):
        assert 0 < len(message.encode("utf-16-le")) <= 4000
        assert not re.search("@(?!\u200b)", message)
        assert not re.search(r"\n> *\Z", message)
        assert message.count("```") % 2 == 0


def test_messages_are_split_between_days_and_a_day_keeps_its_notes():
    sent = written(*(ReportPart([row(day)], passages=[note(f"Of day {day}. " * 40, day)]) for day in range(1, 11)))
    assert len(sent) == 3
    assert all(message.startswith("**Day ") for message in sent[1:])
    for message in sent:
        assert set(re.findall(r"\*\*Day (\d+)", message)) == set(re.findall(r"Of day (\d+)", message))


def test_an_overlong_day_is_split_between_sentences_and_loses_nothing():
    sent = written(ReportPart([row(1)], passages=[note("It *rains hard* all day. " * 300)]))
    assert all(message.endswith("all day.") for message in sent)
    assert "".join(sent).count("It *rains hard* all day.") == 300


def test_names_stay_text_and_notes_keep_their_marks():
    name = "# **a** ||b|| <#1> :smile: [c](d)"
    text = "# Hi\n\n1. **a** `b`\n2. [map](https://a.example/a_b)\n\n-# ||c||"
    assert written(ReportPart(remarks=[name, "- e"], passages=[note(text)]))[0].split("\n")[3:] == [
        r"\# \*\*a\*\* \|\|b\|\| \<\#1\> \:smile: \[c\](d)",
        r"\- e",
        "*Note*",
        "> **Hi**",
        "> ",
        "> 1. **a** `b`",
        "> 2. map (<https://a.example/a_b>)",
        "> ",
        r"> \-\# \|\|c\|\|",
    ]
