"""Tables as people paste them, and what is refused."""

import random
import time

import pytest

from planner import builtin
from planner.core.day import table_checks
from planner.core.day.settings import Season
from planner.core.day.table_checks import check_tables
from planner.core.day.tables import Effect, Table, TableRow, Tables, Use, Whereabouts
from planner.core.errors import Refused
from planner.formats.tables import pasted_table

WOODS = [(2, 3, "A band of 4 goblins"), (4, 10, "2d4 wolves"), (11, 11, "[[Travellers]]"), (12, 12, "A bear, asleep")]
ORCS = [(1, 5, "Orcs"), (6, 50, "Elves"), (51, 99, "Bats"), (100, 100, "A dragon")]
FOUR = [(1, 1, "Orcs"), (2, 2, "Elves"), (3, 3, "Bats"), (4, 4, "A dragon")]


def table(text, name="Woods", dice=""):
    pasted = pasted_table.read(text, dice)
    return Table(name, pasted.dice, pasted.rows)


@pytest.mark.parametrize(
    ("text", "dice", "rows"),
    [
        (
            "2d6 Encounter\n2–3 A band of\n4 goblins\n4–10 2d4 wolves\n11 [[Travellers]]\n12+ A bear,\nasleep",
            "2d6",
            WOODS,
        ),
        ("3 or less A band of 4 goblins\n4 - 10. 2d4 wolves\n11: [[Travellers]]\n12 A bear, asleep", "2d6*", WOODS),
        (
            "2d6\tWhat\n3-Feb\tA band of 4 goblins\n4/10/2026\t2d4 wolves\n11\t[[Travellers]]\n12\tA bear, asleep",
            "2d6",
            WOODS,
        ),
        (
            'Min,Max,What\n2,3,A band of 4 goblins\n4,10,2d4 wolves\n11,11,[[Travellers]]\n12,12,"A bear, asleep"',
            "2d6",
            WOODS,
        ),
        (
            "## Woods\n\n| 2d6 | What |\n|:-:|---|\n| **2-3** | A band of 4 goblins |\n| 4-10 | 2d4 wolves |\n"
            "| 11 | [[Travellers]] |\n| 12 | A bear, asleep |\n\nRoll twice at night.",
            "2d6",
            WOODS,
        ),
        ("D% Result\r\n01–05 Orcs\r\n06–50 Elves\r\nD% Result\r\n51–99 Bats\r\n00 A dragon\r\n", "d%", ORCS),
        ("01–05 Orcs 51–99 Bats\n06–50 Elves 00 A dragon", "1d100", ORCS),
        ("1-5\tOrcs\t51-99\tBats\n6-50\tElves\t100\tA dragon", "1d100", ORCS),
        ("01-05\nOrcs\n06-50\nElves\n51-99\nBats\n00\nA dragon", "1d100", ORCS),
        ("1 01-05 Orcs\n2 06-50 Elves\n3 51-99 Bats\n4 00 A dragon", "d100*", ORCS),
        ("1 01-05 Orcs\n2 06-50 Elves\n3 51-99 Bats\n4 00 A dragon", "1d4", FOUR),
        ("1\n2\n3\n4\nOrcs\nElves\nBats\nA dragon", "1d4", FOUR),
        ("1 Orcs 2 Elves 3 Bats 4 A dragon", "1d4", FOUR),
        ("1. Orcs\n1. Elves\n1. Bats\n1. A dragon", "1d4", FOUR),
        ("- Orcs\n- Elves\n- Bats\n- A dragon", "1d4", FOUR),
        ("11-36 Orcs\n41-66 Elves", "d66", [(11, 36, "Orcs"), (41, 66, "Elves")]),
        ("d100\n00-49 Orcs\n50-99 Elves", "d100-1", [(0, 49, "Orcs"), (50, 99, "Elves")]),
        ("1 1 orc\n2 Meet 3 orcs", "1d2", [(1, 1, "1 orc"), (2, 2, "Meet 3 orcs")]),
        (
            'd2\tWho\tMood\n1\t"Help!" cries a man\tSad\n2\tOrcs',
            "d2",
            [(1, 1, '"Help!" cries a man (Mood: Sad)'), (2, 2, "Orcs")],
        ),
    ],
)
def test_a_table_is_read_however_it_is_laid_out(text, dice, rows):
    """Dice with a star are typed in their own field."""
    read = table(text, dice=dice[:-1] if "*" in dice else "")
    assert (read.dice, [(row.low, row.high, row.text) for row in read.rows]) == (dice.strip("*"), rows)
    check_tables(Tables((read,)))


@pytest.mark.parametrize(
    "text",
    [
        "Roll;Sight;Weather;Speed (%);Hours lost\n1;0;Fog;0,5;–\n2;;Hail;;2 h",
        "| d2 | Weather | Speed | Hours | Sight |\n|-|-|-|-|-|\n| 1 | Fog | half | | 0 |\n| 2 | Hail | 100% | 2 | — |",
        "Sight,Hours,Weather,Roll,Speed\n0,,Fog,1,50\n,2,Hail,2,",
        "Roll,Weather,Speed,Hours,Sight\n,,%,h,hexes\n1,Fog,50,,0\n2,Hail,,2,",
        "1 Fog | sight 0 | speed 50%\n2 Hail | hours 2",
    ],
)
def test_a_row_can_set_speed_hours_and_sight(text):
    assert table(text).rows == (TableRow(1, 1, "Fog", Effect(50, 0, 0)), TableRow(2, 2, "Hail", Effect(hours=2)))


def test_the_editor_reads_back_what_it_shows():
    texts = ["a | b", "two\nlines", "3", "4-5 Orcs", "speed 50%", '"Hm", she says; 7 Elves', "-", "2-Mar", "x\\", "0"]
    odd = Table("Odd", "1d10-3", tuple(TableRow(n, n, text, Effect(n + 2, 1, 0)) for n, text in enumerate(texts, -2)))
    numbers = Table("Numbers", "1d2", (TableRow(1, 1, "1-3", Effect(hours=1)), TableRow(2, 2, "4-6", Effect(hours=1))))
    for one in (*builtin.tables().tables, odd, numbers):
        assert table(pasted_table.write(one), dice=one.dice).rows == one.rows


def chain(length, links=1):
    return {f"T{n}": "1 " + f"[[T{n + 1}]]" * links for n in range(length)}


@pytest.mark.parametrize(
    ("texts", "reason"),
    [
        ({"A": "d6\n1-2 Orcs\n5-6 Elves"}, "In “A”: There is a gap after row 1–2 (“Orcs”): d6 can give 3, 4,"),
        ({"A": "1-3 Orcs\n3-6 Elves"}, "Row 1–3 (“Orcs”) and row 3–6 (“Elves”) overlap: both have 3."),
        ({"A": "d6\n1-6 Orcs\n7 Elves"}, "Row 7 (“Elves”) can never come up on d6."),
        ({"A": "d6\n6-1 Orcs"}, "runs backwards"),
        ({"A": "1 Orcs\n2"}, "Row 2 has no text."),
        ({"A": "1 x\n2 [[b]]", "B": "1 [[A]]"}, "row 2 of “A”, which leads to row 1 of “B” leads back to “A”."),
        ({"A": "1 x", "a": "1 y"}, "Two tables are called"),
        ({"A]]": "1 x"}, "no square brackets"),
        ({"A": "1\tOrcs\nmany\tElves"}, "Line 2: “many” is not a number or a range"),
        ({"A": "d1|Sky|Speed\n1|Fog|slow"}, "Line 2: “slow” cannot be read as speed."),
        ({"A": "1 Fog | hours 25"}, "has 25 for hours"),
        ({"A": "101d6\n1 x"}, "1 to 100 dice"),
        ({"A": "9d1000\n1 x"}, "too many totals"),
        ({"A": "7 x\n8 y"}, "Fill in the dice."),
        ({"A": "1 " + "x" * 2001}, "The most is 2,000."),
        ({"A": "1 x\n" * 5001}, "more than 5,000 lines"),
        ({"A": " \n"}, "There are no rows yet."),
        (chain(table_checks.MAX_DEPTH + 1), "more than 8 tables, one inside another"),
        (chain(8, links=12), "more than 100 rolls"),
        ({"A": "1 " + "[[B]]" * 6, "B": "1 " + "x" * 2000}, "more than 10,000 letters"),
        (chain(201), "The most is 200."),
    ],
)
def test_a_bad_table_is_refused_by_name_and_row(texts, reason):
    with pytest.raises(Refused) as refusal:
        check_tables(Tables(tuple(table(text, name) for name, text in texts.items())))
    assert reason in str(refusal.value)


def test_any_text_is_read_or_refused_in_words():
    chance, read = random.Random(1), 0
    words = '1,2,3,00,1-2,3+,d6,2d6,Orcs,of,3-Feb,-,#,",0,46056,Speed,speed 5%'
    bits = [*words.split(","), *"\n\n\n\n\n\t\t||;,    "]
    for _ in range(3000):
        try:
            check_tables(Tables((table("".join(chance.choices(bits, k=chance.randrange(20)))),)))
            read += 1
        except Refused:
            continue
    assert read > 300


@pytest.mark.parametrize("game", builtin.GAMES)
def test_the_usual_tables_cover_every_season_and_terrain(game):
    tables = builtin.tables()
    assert all(tables.that_applies(Use.WEATHER, Whereabouts(season)) for season in Season)
    for terrain in builtin.rules(game).terrains:
        assert tables.that_applies(Use.ENCOUNTERS, Whereabouts(Season.SUMMER, terrains=(terrain,))), terrain
    assert all(tables.named(name) for one in tables.tables for name in one.links())


@pytest.mark.parametrize(
    "text",
    ["-" * 200_000 + "a", "1 a" + " 7 A" * 50_000, "a|" + "( " * 100_000 + "\n" + "1|a|b\n" * 900 + "1|" + "a" * 3000],
    ids=["dashes", "numbers", "heading"],
)
def test_a_very_long_line_is_refused_quickly(text):
    start = time.process_time()
    with pytest.raises(Refused, match="letters"):
        check_tables(Tables((table(text),)))
    assert time.process_time() - start < 3
