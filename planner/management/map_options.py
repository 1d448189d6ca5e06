"""The options with which a command's user corrects how a map is read."""

from argparse import ArgumentParser
from collections.abc import Collection
from pathlib import Path
from typing import Any

from planner.core.errors import Refused, quoted, unknown
from planner.core.map.hexes import NUMBERING_STYLES, Layout, Numbering
from planner.core.map.lengths import Length
from planner.formats.maps.common.terrain_table import TerrainChoice
from planner.formats.reading import COLUMN_ROLES, Corrections, Reading
from planner.management.files import blaming, read_file


def add_corrections(parser: ArgumentParser) -> None:
    def repeatable(option: str, metavar: str, words: str) -> None:
        parser.add_argument(option, action="append", default=[], metavar=metavar, help=f"{words}; may be repeated")

    parser.add_argument("--layout", choices=[layout.value for layout in Layout], help="how the hexes lie")
    parser.add_argument("--size", help='how far across a hex is, such as "6 mi"')
    styles = [style.value for style in NUMBERING_STYLES]
    parser.add_argument("--numbering", choices=styles, metavar="|".join(styles), help="how column 12, row 7 is shown")
    parser.add_argument("--layer", help="the Tiled layer or the workbook's sheet that holds the terrain")
    repeatable("--terrain", "NAME=TERRAIN", 'what a name in the file becomes: a terrain, "void", or "like TERRAIN"')
    repeatable("--tileset", "FILE", "a tileset that a Tiled map names")
    repeatable("--answer", "QUESTION=ANSWER", "the answer to a question that reading the file has raised")
    repeatable("--column", "N=ROLE", f"what a spreadsheet's column, from 1, holds: {', '.join(COLUMN_ROLES)}")


def corrections_from(options: dict[str, Any], known_terrains: Collection[str]) -> Corrections:
    return Corrections(
        layout=Layout(options["layout"]) if options["layout"] else None,
        size=Length.parse(options["size"]) if options["size"] else None,
        numbering=Numbering(options["numbering"]) if options["numbering"] else None,
        layer=options["layer"],
        terrains=dict(_terrain(text, known_terrains) for text in options["terrain"]),
        companions=dict(_companion(Path(text)) for text in options["tileset"]),
        columns=dict(map(_column, options["column"])),
        answers=dict(map(_answer, options["answer"])),
    )


def check_used(corrections: Corrections, reading: Reading) -> None:
    """A mistyped correction would otherwise pass for one that worked."""
    names = [row.name for row in reading.terrains]
    for name in corrections.terrains:
        if name not in names:
            raise Refused(f"--terrain: {unknown('terrain in the file called', name, names)}")
    if corrections.layer and reading.layer is None:
        raise Refused("--layer: This file has no layers to choose from.")
    for position in corrections.columns:
        if position >= len(reading.columns):
            raise Refused(f"--column: This file has no hex key with a column {position + 1}.")
    questions = {question.key: question for question in reading.questions}
    for key, answer in corrections.answers.items():
        if key not in questions:
            raise Refused(f"--answer: {unknown('question about this file called', key, questions)}")
        if answer not in questions[key].options:
            raise Refused(f"--answer: {unknown('answer', answer, questions[key].options)}")


def _answer(text: str) -> tuple[str, str]:
    key, _, answer = map(str.strip, text.rpartition("="))
    if not key:
        raise Refused(f"--answer: {quoted(text)} must be a question's name and an answer, such as “cliffs=yes”.")
    return key, answer


def _terrain(text: str, known_terrains: Collection[str]) -> tuple[str, TerrainChoice]:
    name, _, choice = map(str.strip, text.rpartition("="))
    terrain = choice.removeprefix("like ").strip()
    if not name:
        raise Refused(f"--terrain: {quoted(text)} must be a name and a terrain, such as “Sludge Forest=swamp”.")
    if terrain in known_terrains:
        return name, TerrainChoice(terrain, keeps_name=terrain != choice)
    if choice == "void":
        return name, TerrainChoice(None)
    raise Refused(f"--terrain: {unknown('terrain', terrain, [*known_terrains, 'void'])}")


def _companion(path: Path) -> tuple[str, bytes]:
    with blaming(path):
        return path.name, read_file(path)


def _column(text: str) -> tuple[int, str]:
    number, _, role = map(str.strip, text.partition("="))
    if not (number.isdecimal() and len(number) < 6 and int(number) > 0):
        raise Refused(f"--column: {quoted(text)} must be a column's number, from 1, and a role, such as “2=terrain”.")
    if role not in COLUMN_ROLES:
        raise Refused(f"--column: {unknown('role', role, COLUMN_ROLES)}")
    return int(number) - 1, role
