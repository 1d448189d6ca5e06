import os
import platform
from argparse import ArgumentParser
from pathlib import Path
from secrets import randbelow
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command

from benchmarks import advice
from benchmarks.maps import generated
from planner import builtin
from planner.core.ground import Ground
from planner.formats.maps import read_map
from planner.formats.reading import Corrections


def main() -> None:
    parser = ArgumentParser(prog="make bench")
    parser.add_argument("map", nargs="?", type=Path, help="by default, a generated map of 348 x 204")
    parser.add_argument("--seed", type=int, default=randbelow(10_000), help="by default, new trips on every run")
    options = parser.parse_args()
    rules = builtin.rules()
    if options.map:
        hexmap = read_map(options.map.read_bytes(), options.map.name, rules.terrains, Corrections()).hexmap
    else:
        hexmap = generated(348, 204)
    print(f"{hexmap.name}, {hexmap.grid.columns} x {hexmap.grid.rows}; seed {options.seed};", end=" ")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")

    with TemporaryDirectory() as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(ARCADIA_DATA=folder, DJANGO_SETTINGS_MODULE="arcadia.settings")
        django.setup()
        call_command("migrate", verbosity=0)
        from benchmarks import by_post, campaign, exporting, files, generating, interfaces, log, reach, search, strokes

        ground = Ground(hexmap.revealing(hexmap.secrets), rules)
        search.run(ground, options.seed)
        advice.run(ground, options.seed)
        interfaces.run(ground, options.seed, Path(folder))
        for feature in (reach, campaign, by_post, log, strokes):
            feature.run(ground, options.seed)
        exporting.run(ground)
        generating.run(options.seed, Path(folder))
        files.run()


main()
