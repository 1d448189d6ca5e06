"""Trip files, with the maps and rules that they name."""

import json
from functools import cache
from pathlib import Path

from django.core.management.base import BaseCommand, OutputWrapper

from planner import builtin
from planner.core.day.tables import Tables
from planner.core.errors import Refused, unknown
from planner.core.rules.fitting import fitted
from planner.core.rules.ruleset import Ruleset
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.trip import Trip
from planner.formats.maps.map_files import read_map
from planner.formats.planning.trip_file import TripFile
from planner.formats.reading import Corrections
from planner.formats.rules import rules_file
from planner.management.files import blaming, read_file


class TripReader:
    """A map or a ruleset that several trips name is read once."""

    def __init__(self, stderr: OutputWrapper) -> None:
        self._stderr = stderr
        self._rules_from, self._ground_from = cache(self._read_rules), cache(self._read_ground)

    def read(self, path: Path) -> tuple[StepGrid, Trip, TripFile]:
        file = TripFile(read_file(path))
        ground = self._ground_from(_beside(path, file.map), self._rules(path, file.rules)[0])
        return ground, file.trip(ground.hexmap, ground.rules), file

    def tables(self, path: Path, file: TripFile, map_name: str) -> Tables:
        """The usual ones, unless its ruleset file lists its own."""
        return (self._rules(path, file.rules)[1] or builtin.tables()).on_map(map_name)

    def _rules(self, trip_path: Path, name: str) -> tuple[Ruleset, Tables | None]:
        if name in builtin.GAMES:
            return builtin.rules(name), None
        path = _beside(trip_path, name)
        if not path.suffix and not path.exists():
            raise Refused(unknown("game", name, builtin.GAMES))
        return self._rules_from(path)

    def _read_rules(self, path: Path) -> tuple[Ruleset, Tables | None]:
        with blaming(path):
            return rules_file.read_with_tables(read_file(path))

    def _read_ground(self, path: Path, rules: Ruleset) -> StepGrid:
        with blaming(path):
            game = builtin.rules(rules.system)
            reading = read_map(read_file(path), path.name, {**rules.terrains, **game.terrains}, Corrections())
            for remark in reading.remarks:
                self._stderr.write(f"{path.name}: {remark}", style_func=str)
            hexmap = fitted(reading.hexmap, rules, game)
            return StepGrid(hexmap.revealing(hexmap.secrets), rules)


def print_refusal(command: BaseCommand, refusal: Refused, *, as_json: bool) -> None:
    """In JSON it takes the answer's place, so that a program reads one line for each trip."""
    if as_json:
        command.stdout.write(json.dumps({"error": str(refusal)}))
    else:
        command.stderr.write(str(refusal))


def _beside(trip_path: Path, name: str) -> Path:
    # A trip written on Windows may part its folders with backslashes.
    path = trip_path.parent / name.replace("\\", "/")
    return path.resolve() if name.isprintable() else path
