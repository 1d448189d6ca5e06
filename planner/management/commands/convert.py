from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from planner import builtin
from planner.core.hexes import Layout
from planner.core.lengths import Length
from planner.formats.maps import read_map
from planner.formats.reading import Corrections, Reading
from planner.management.files import blaming, read_file
from planner.management.map_output import TARGET_HELP, write_map


class Command(BaseCommand):
    help = "Read a map in any format that Arcadia reads, and write it in the format that OUT's extension names."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("source", type=Path, metavar="IN")
        parser.add_argument("target", metavar="OUT", help=TARGET_HELP)
        parser.add_argument("--layout", choices=[layout.value for layout in Layout], help="how the hexes lie")
        parser.add_argument("--size", help='how far across a hex is, such as "6 mi"')

    def handle(self, *args: Any, source: Path, target: str, layout: str, size: str, **options: Any) -> None:
        def read() -> Reading:
            corrections = Corrections(Layout(layout) if layout else None, Length.parse(size) if size else None)
            with blaming(source):
                return read_map(read_file(source), source.name, builtin.rules().terrains, corrections)

        write_map(self, target, read)
