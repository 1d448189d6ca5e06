import json
from argparse import ArgumentParser
from functools import cache
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from planner import builtin
from planner.core.errors import Refused, unknown
from planner.core.ground import Ground
from planner.core.itinerary import Itinerary
from planner.core.planning import plan
from planner.core.rules.fitting import fitted
from planner.core.rules.ruleset import Ruleset
from planner.formats import itinerary_file, rules_file
from planner.formats.maps import read_map
from planner.formats.reading import Corrections
from planner.formats.trip_file import TripFile
from planner.management.files import blaming, read_file


class Command(BaseCommand):
    help = "Plan each trip file and print its itinerary. Needs no database and no server."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("trips", nargs="+", type=Path, metavar="TRIP")
        parser.add_argument("--json", action="store_true", help="print one line of JSON for each trip")
        parser.add_argument("--sums", action="store_true", help="show what each step costs each member")

    def handle(self, *args: Any, **options: Any) -> None:
        self._rules_from, self._ground_from = cache(self._read_rules), cache(self._read_ground)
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
            file = TripFile(read_file(path))
            ground = self._ground_from(_beside(path, file.map), self._rules(path, file.rules))
            return plan(ground, file.trip(ground.hexmap, ground.rules))

    def _rules(self, trip_path: Path, name: str) -> Ruleset:
        if name in builtin.GAMES:
            return builtin.rules(name)
        path = _beside(trip_path, name)
        if not path.suffix and not path.exists():
            raise Refused(unknown("game", name, builtin.GAMES))
        return self._rules_from(path)

    def _read_rules(self, path: Path) -> Ruleset:
        with blaming(path):
            return rules_file.read(read_file(path))

    def _read_ground(self, path: Path, rules: Ruleset) -> Ground:
        with blaming(path):
            game = builtin.rules(rules.system)
            reading = read_map(read_file(path), path.name, {**rules.terrains, **game.terrains}, Corrections())
            for remark in reading.remarks:
                self.stderr.write(f"{path.name}: {remark}", style_func=str)
            hexmap = fitted(reading.hexmap, rules, game)
            return Ground(hexmap.revealing(hexmap.secrets), rules)


def _beside(trip_path: Path, name: str) -> Path:
    # A trip written on Windows may part its folders with backslashes.
    path = trip_path.parent / name.replace("\\", "/")
    return path.resolve() if name.isprintable() else path
