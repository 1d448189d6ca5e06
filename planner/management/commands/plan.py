import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from planner.core.errors import Refused
from planner.core.travel.advice.replanner import Replanner
from planner.core.travel.advice.savings import least_drops, other_savings
from planner.core.travel.planning import plan
from planner.formats.planning import advice_file, itinerary_file
from planner.management.files import blaming
from planner.management.trips import TripReader


class Command(BaseCommand):
    help = "Plan each trip file and print its itinerary. Needs no database and no server."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("trips", nargs="+", type=Path, metavar="TRIP")
        parser.add_argument("--json", action="store_true", help="print one line of JSON for each trip")
        parser.add_argument("--sums", action="store_true", help="show what each step costs each member")
        parser.add_argument("--advice", action="store_true", help="add what slows the party, and what would save days")

    def handle(self, *args: Any, **options: Any) -> None:
        self._trips = TripReader(self.stderr)
        any_refused = False
        for path in options["trips"]:
            try:
                self.stdout.write(self._answer(path, options))
            except Refused as refusal:
                any_refused = True
                if options["json"]:
                    self.stdout.write(json.dumps({"error": str(refusal)}))
                else:
                    self.stderr.write(str(refusal))
        if any_refused:
            raise SystemExit(1)

    def _answer(self, path: Path, options: dict[str, Any]) -> str:
        with blaming(path):
            ground, trip, stacks = self._trips.read(path)
            itinerary = plan(ground, trip)
        replanner, advises = Replanner(ground, trip, itinerary), options["advice"]
        savings = [*least_drops(replanner), *other_savings(replanner, stacks)] if advises else []
        if options["json"]:
            return itinerary_file.as_json(itinerary, **advice_file.as_keys(itinerary, savings) if advises else {})
        text = itinerary_file.as_text(itinerary, with_sums=options["sums"])
        return f"{text}\n{advice_file.as_text(itinerary, savings)}\n\n" if advises else f"{text}\n\n"
