import json
from argparse import ArgumentParser
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from planner import builtin
from planner.core.errors import Refused
from planner.core.map.hexmap import HexMap
from planner.formats.maps.map_files import read_map
from planner.formats.reading import Corrections
from planner.management.database import open_database
from planner.management.files import blaming, read_file
from planner.services.campaigns.demo import make_demo


class Command(BaseCommand):
    help = "Make a sample campaign with a GM and two players, and print its address and their log-ins as JSON."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--map", type=Path, dest="source", metavar="FILE", help="in place of the sample map")
        parser.add_argument("--game", choices=builtin.GAMES, default=builtin.DEFAULT_GAME)

    def handle(self, *args: Any, source: Path | None, game: str, **options: Any) -> None:
        try:
            hexmap = self._read(source, game) if source else builtin.sample_map(game)
            open_database()
            demo = make_demo(hexmap, game, is_sample=source is None)
        except Refused as refusal:
            raise CommandError(refusal) from None
        logins = {"gm": asdict(demo.gm), "players": [asdict(player) for player in demo.players]}
        self.stdout.write(json.dumps({"url": demo.campaign.get_absolute_url(), **logins}))

    def _read(self, source: Path, game: str) -> HexMap:
        with blaming(source):
            reading = read_map(read_file(source), source.name, builtin.rules(game).terrains, Corrections())
        for remark in reading.remarks:
            self.stderr.write(remark, style_func=str)
        return reading.hexmap
