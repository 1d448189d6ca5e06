from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from planner import builtin
from planner.formats.maps.map_files import read_map
from planner.formats.reading import Reading
from planner.management.files import blaming, check_is_not_among, read_file
from planner.management.map_options import add_corrections, check_used, corrections_from
from planner.management.map_output import TARGET_HELP, write_map


class Command(BaseCommand):
    help = "Read a map in any format that Arcadia reads, and write it in the format that OUT's extension names."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("source", type=Path, metavar="IN")
        parser.add_argument("target", metavar="OUT", help=TARGET_HELP)
        add_corrections(parser)

    def handle(self, *args: Any, source: Path, target: str, **options: Any) -> None:
        def read() -> Reading:
            if target != "-":
                check_is_not_among(Path(target), [source, *map(Path, options["tileset"])])
            known_terrains = builtin.rules().terrains
            corrections = corrections_from(options, known_terrains)
            with blaming(source):
                reading = read_map(read_file(source), source.name, known_terrains, corrections)
            check_used(corrections, reading)
            return reading

        write_map(self, target, read)
