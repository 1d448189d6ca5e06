import json
from argparse import ArgumentParser
from itertools import groupby
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import HexMap
from planner.core.text.figures import counted
from planner.core.travel.cost_table import cost_table_of
from planner.core.travel.horizon import start_of
from planner.core.travel.routing.reach import reach
from planner.management.files import blaming
from planner.management.trips import TripReader, print_refusal


class Command(BaseCommand):
    help = "Print where a trip's party can be within so many days of travel from its first stop."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", type=Path, metavar="TRIP")
        parser.add_argument("--days", type=int, required=True, metavar="N", help="rests and nights are not counted")
        parser.add_argument("--json", action="store_true", help="print each hex as [column, row, day]")

    def handle(self, *args: Any, path: Path, days: int, **options: Any) -> None:
        try:
            with blaming(path):
                ground, trip, _ = TripReader(self.stderr).read(path)
                costs, start = cost_table_of(ground, trip.party, trip.mode, trip.leftover), start_of(trip, ground)
            found = reach(costs, start, days, trip.avoid)
        except Refused as refusal:
            print_refusal(self, refusal, as_json=options["json"])
            raise SystemExit(1) from None
        in_order = sorted((day, at) for at, day in found.items())
        if options["json"]:
            self.stdout.write(json.dumps({"hexes": [[*at, day] for day, at in in_order]}))
            return
        self.stdout.write(f"Within {counted(days, 'day')} of travel from {ground.hexmap.describe(start)}")
        for day, pairs in groupby(in_order[1:], key=lambda pair: pair[0]):
            self.stdout.write(_in_words(day, [at for _, at in pairs], ground.hexmap))


def _in_words(day: int, hexes: list[Hex], hexmap: HexMap) -> str:
    places = [f"  {hexmap.describe(at)}" for at in hexes if hexmap.name_at(at)]
    return "\n".join([f"Day {day}: {counted(len(hexes), 'more hex', 'more hexes')}", *places])
