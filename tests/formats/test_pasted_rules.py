from decimal import Decimal

import pytest

from planner import builtin
from planner.core.errors import Refused
from planner.core.rules.rows import differences
from planner.formats.rules import pasted_rules

GAME = builtin.rules()


@pytest.mark.parametrize(
    "text",
    [
        "Terrain\tHuman\tElf\nDense forest\t26\t\n",
        "Costs for human, elf\r\n\r\n;HUMANS (MP);Elves\r\n;;\r\ndense-forest;26,0;–\r\n",
        '\ufeffid,elf,notes,terrain,human\n1,x,"dark, wet",Dense Forest, 26 MP\n',
    ],
)
def test_a_cost_table_reads_the_same_however_it_is_written(text):
    assert differences(GAME, pasted_rules.costs(text, GAME)[0]) == [
        "Cost of dense-forest for human: 25 → 26",
        "Cost of dense-forest for elf: 15 → impassable",
    ]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("forest,0,10", "Row 2, cell 2 (Human): A cost cannot be 0"),
        ("forest,15,1.000", "cell 3 (Elf): “1.000” could be thousands"),
        ("forest,12.5,10", "not a whole number"),
        ("forest,12,5,10", "more cells than the header"),
        ("forest,15", "ends before this cell"),
        ("Uplands", "has no costs"),
        ("forest,15,10\nForest,1,1", "is in row 2 too"),
    ],
)
def test_what_is_not_understood_is_named_and_left(line, words):
    rules, (remark,) = pasted_rules.costs(f"Terrain,Human,Elf\n{line}", GAME)
    assert (rules, words in remark) == (GAME, True)


def test_a_table_can_bring_the_terrains_to_250_and_no_more():
    lines = ["Terrain,Human", *(f"Bog {number},33" for number in range(228))]
    assert len(pasted_rules.costs("\n".join(lines[:-1]), GAME)[0].terrains) == 250
    with pytest.raises(Refused, match="250 terrains at most"):
        pasted_rules.costs("\n".join(lines), GAME)


def test_an_equipment_list():
    text = "Kit\nItem;Price;ENC;Supply\nsack;1;0,25;\nBiscuit;2;0,1;Food\nAnvil;9;heavy;"
    rules, remarks = pasted_rules.equipment(text, GAME, replaces=True)
    assert [(item.name, item.load, item.supply) for item in rules.equipment] == [
        ("Sack", Decimal("0.25"), ""),
        ("Biscuit", Decimal("0.1"), "food"),
    ]
    assert [remark[:13] for remark in remarks] == ["Row 5, cell 3"]
    assert [item.price for item in rules.equipment] == ["1", "2"]
