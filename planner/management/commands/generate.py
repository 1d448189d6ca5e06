from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from planner import builtin
from planner.core.generator.choices import MOST_SEA, Choices, Climate, Mountains
from planner.core.generator.world import generate
from planner.core.map.hexes import Layout
from planner.core.map.lengths import Length
from planner.formats.reading import Reading
from planner.management.map_output import TARGET_HELP, write_map


class Command(BaseCommand):
    help = "Make up a map from a seed. The same arguments give the same map."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        add, usual = parser.add_argument, "by default, %(default)s"
        add("target", metavar="OUT", help=TARGET_HELP)
        add("--seed", type=int, required=True, help="any whole number from 0 up")
        add("--columns", type=int, default=Choices.columns, help=usual)
        add("--rows", type=int, default=Choices.rows, help=usual)
        add("--sea", type=int, default=Choices.sea, metavar="PERCENT", help=f"0 to {MOST_SEA}; {usual}")
        for option, default in (
            ("mountains", Choices.mountains),
            ("climate", Choices.climate),
            ("layout", Choices.layout),
        ):
            add(f"--{option}", choices=[choice.value for choice in type(default)], default=default.value, help=usual)
        add("--size", default=str(Choices.size), help=f"how far across a hex is; {usual}")

    def handle(self, *args: Any, target: str, **typed: Any) -> None:
        write_map(self, target, lambda: Reading(generate(_choices(typed), builtin.rules())))


def _choices(typed: dict[str, Any]) -> Choices:
    return Choices(
        seed=typed["seed"],
        columns=typed["columns"],
        rows=typed["rows"],
        sea=typed["sea"],
        mountains=Mountains(typed["mountains"]),
        climate=Climate(typed["climate"]),
        layout=Layout(typed["layout"]),
        size=Length.parse(typed["size"]),
    )
