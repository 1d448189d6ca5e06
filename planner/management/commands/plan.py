import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from planner.core.errors import Refused
from planner.core.itinerary import Itinerary
from planner.core.planning import plan
from planner.formats import itinerary_file
from planner.management.files import blaming
from planner.management.trips import TripReader


class Command(BaseCommand):
    help = "Plan each trip file and print its itinerary. Needs no database and no server."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("trips", nargs="+", type=Path, metavar="TRIP")
        parser.add_argument("--json", action="store_true", help="print one line of JSON for each trip")
        parser.add_argument("--sums", action="store_true", help="show what each step costs each member")

    def handle(self, *args: Any, **options: Any) -> None:
        self._trips = TripReader(self.stderr)
        any_refused = False
        for path in options["trips"]:
            try:
                itinerary = self._plan(path)
            except Refused as refusal:
                any_refused = True
                if options["json"]:
                    self.stdout.write(json.dumps({"error": str(refusal)}))
                else:
                    self.stderr.write(str(refusal))
                continue
            if options["json"]:
                self.stdout.write(itinerary_file.as_json(itinerary))
            else:
                self.stdout.write(itinerary_file.as_text(itinerary, with_sums=options["sums"]) + "\n\n")
        if any_refused:
            raise SystemExit(1)

    def _plan(self, path: Path) -> Itinerary:
        with blaming(path):
            return plan(*self._trips.read(path))
