from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from planner import builtin
from planner.core.errors import Refused
from planner.core.hexes import Layout
from planner.core.lengths import Length
from planner.formats.maps import read_map, writer_for
from planner.formats.reading import Corrections
from planner.management.files import blaming, read_file


class Command(BaseCommand):
    help = "Read a map in any format that Arcadia reads, and write it in the format that OUT's extension names."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("source", type=Path, metavar="IN")
        parser.add_argument("target", metavar="OUT", help=".json, .txt (Text Mapper), or - to print the JSON")
        parser.add_argument("--layout", choices=[layout.value for layout in Layout], help="how the hexes lie")
        parser.add_argument("--size", help='how far across a hex is, such as "6 mi"')

    def handle(self, *args: Any, source: Path, target: str, layout: str, size: str, **options: Any) -> None:
        try:
            write = writer_for("map.json" if target == "-" else target)
            corrections = Corrections(Layout(layout) if layout else None, Length.parse(size) if size else None)
            with blaming(source):
                reading = read_map(read_file(source), source.name, builtin.rules().terrains, corrections)
            writing = write(reading.hexmap)
            if target == "-":
                self.stdout.write(writing.content.decode())
            else:
                with blaming(Path(target)):
                    Path(target).write_bytes(writing.content)
        except Refused as refusal:
            self.stderr.write(str(refusal))
            raise SystemExit(1) from None
        for remark in (*reading.remarks, *writing.remarks):
            self.stderr.write(remark, style_func=str)
