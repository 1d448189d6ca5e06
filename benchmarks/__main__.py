import os
import platform
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path
from secrets import randbelow
from tempfile import TemporaryDirectory
from time import perf_counter

import django
from django.core.management import call_command

from benchmarks.support.maps import Bench
from benchmarks.timing import MISSED

# Each is a module with a `run`, which cannot be imported before Django is set up.
_PARTS = (
    *(
        "generating",
        "search",
        "hard_maps",
        "advice",
        "odds",
        "reach",
        "small_hexes",
        "hunt",
        "interfaces",
        "scale",
        "pages",
        "commands",
        "strokes",
    ),
    *("games", "log", "by_post", "files", "uploads", "bulk", "memory", "crowd", "browser"),
)


def main() -> None:
    parser = ArgumentParser(prog="make bench")
    parser.add_argument("map", nargs="?", type=Path, help="takes the place of the generated map of 348 x 204")
    parser.add_argument("--seed", type=int, default=randbelow(10_000), help="by default, new maps and trips each run")
    parser.add_argument("--only", choices=_PARTS, action="append", help="run this part alone")
    options, began = parser.parse_args(), perf_counter()
    print(f"Seed {options.seed}; Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")

    with TemporaryDirectory() as folder:
        for name in [name for name in os.environ if name == "DATABASE_URL" or name.startswith("ARCADIA_")]:
            del os.environ[name]
        os.environ.update(ARCADIA_DATA=folder, DJANGO_SETTINGS_MODULE="arcadia.settings")
        django.setup()
        call_command("migrate", verbosity=0)
        bench = Bench(options.seed, Path(folder), options.map)
        for part in options.only or _PARTS:
            print(f"\n## {part} (at {perf_counter() - began:.0f} s)", flush=True)
            import_module(f"benchmarks.{part}").run(bench)
    print(f"\nThe run took {perf_counter() - began:.0f} s. Targets missed: {len(MISSED)}", *MISSED, sep="\n- ")


main()
