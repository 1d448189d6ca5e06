from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from planner.core.day.odds import Conditions, check_runs, odds_of
from planner.core.errors import Refused
from planner.core.travel.advice.replanner import Replanner
from planner.core.travel.advice.savings import least_drops, other_savings
from planner.core.travel.planning import plan
from planner.formats.planning import advice_file, itinerary_file, odds_file
from planner.management.files import blaming
from planner.management.trips import TripReader, print_refusal


class Command(BaseCommand):
    help = "Plan each trip file and print its itinerary. Needs no database and no server."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("trips", nargs="+", type=Path, metavar="TRIP")
        parser.add_argument("--json", action="store_true", help="print one line of JSON for each trip")
        parser.add_argument("--sums", action="store_true", help="show what each step costs each member")
        parser.add_argument("--advice", action="store_true", help="add what slows the party, and what would save days")
        parser.add_argument("--odds", type=int, metavar="RUNS", help="play the plan so many times with dice")
        parser.add_argument("--seed", default="0", metavar="S", help="fixes the dice of --odds; 0 unless given")

    def handle(self, *args: Any, **options: Any) -> None:
        self._trips = TripReader(self.stderr)
        any_refused = False
        for path in options["trips"]:
            try:
                self.stdout.write(self._answer(path, options))
            except Refused as refusal:
                any_refused = True
                print_refusal(self, refusal, as_json=options["json"])
        if any_refused:
            raise SystemExit(1)

    def _answer(self, path: Path, options: dict[str, Any]) -> str:
        if (runs := options["odds"]) is not None:
            check_runs(runs)
        with blaming(path):
            ground, trip, file = self._trips.read(path)
            itinerary, odds = plan(ground, trip), None
            if runs:
                tables = self._trips.tables(path, file, ground.hexmap.name)
                conditions = Conditions(file.day_settings(ground.rules), tables)
                odds = odds_of(trip, itinerary, conditions, runs, options["seed"])
        replanner, advises = Replanner(ground, trip, itinerary), options["advice"]
        savings = [*least_drops(replanner), *other_savings(replanner, file.stacks(ground.rules))] if advises else []
        if options["json"]:
            more = advice_file.as_keys(itinerary, savings) if advises else {}
            return itinerary_file.as_json(itinerary, **more, **odds_file.as_keys(odds) if odds else {})
        parts = [itinerary_file.as_text(itinerary, with_sums=options["sums"])]
        if advises:
            parts.append(advice_file.as_text(itinerary, savings))
        if odds:
            parts.append(odds_file.as_text(odds))
        return "\n".join(parts) + "\n\n"
