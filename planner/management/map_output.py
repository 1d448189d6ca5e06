"""The end of every command that writes a map."""

from collections.abc import Callable
from pathlib import Path

from django.core.management.base import BaseCommand

from planner import builtin
from planner.core.errors import Refused
from planner.core.map.exposure import exposure
from planner.formats.maps.map_files import writer_for
from planner.formats.reading import Question, Reading
from planner.management.files import blaming

TARGET_HELP = ".json, .txt (Text Mapper), .csv (a hex key), .svg, .png, .pdf, or - to print the JSON"


def write_map(command: BaseCommand, target: str, make: Callable[[], Reading]) -> None:
    """The target's name is checked before the map is made. A refusal is one message, and exit status 1."""
    try:
        write = writer_for("map.json" if target == "-" else target, builtin.rules())
        reading = make()
        writing = write(reading.hexmap)
        if target == "-":
            command.stdout.write(writing.content.decode())
        else:
            with blaming(Path(target)):
                Path(target).write_bytes(writing.content)
    except Refused as refusal:
        command.stderr.write(str(refusal))
        raise SystemExit(1) from None
    for remark in (*reading.remarks, *map(_asked, reading.questions), *exposure(reading.hexmap), *writing.remarks):
        command.stderr.write(remark, style_func=str)


def _asked(question: Question) -> str:
    options = "|".join(question.options)
    return f"{question.text} Say so with --answer {question.key}={options}; the default is {question.default}."
