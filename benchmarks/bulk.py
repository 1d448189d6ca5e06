"""What is sent and held when users have written a great deal: many places, full sheets, a huge hex key."""

import re
from dataclasses import replace
from decimal import Decimal
from itertools import count
from random import Random
from string import ascii_lowercase

import psutil
from django.urls import reverse

from benchmarks.support.maps import Bench
from benchmarks.support.site import FRAGMENT, Game, content_of
from benchmarks.support.trips import LONE, random_trips
from benchmarks.support.wire import upload_as_visitor
from benchmarks.timing import at_most, peak_megabytes
from planner.core.map.hexmap import HexMap, Place
from planner.models import Item
from tests.servers import serving

_PLACES, _SHEETS, _ITEMS = 5000, 6, 40
_KEY_BYTES, _KEY_ROWS = 17_000_000, 646


def run(bench: Bench) -> None:
    game = Game(_keyed(bench.middle.hexmap, Random(bench.seed)))
    addresses = game.planner, reverse("campaign-map-drawing", args=[game.map.id])
    sent = sum(len(game.gm.get(address).content) for address in addresses)
    at_most(300, " kB", f"a GM's page and map, with {_PLACES:,} places and long notes, compressed", sent / 1000)
    _add_an_item(bench, game)
    _upload_a_key(_huge_key(bench.middle.hexmap))


def _keyed(hexmap: HexMap, dice: Random) -> HexMap:
    words = ["".join(dice.choices(ascii_lowercase, k=dice.randint(3, 9))) for _ in range(5000)]

    def text(length: int) -> str:
        return " ".join(dice.choices(words, k=length))

    grid = hexmap.grid
    hexes = (grid.hex_at(*divmod(cell, grid.columns)) for cell in dice.sample(range(hexmap.terrain.size), _PLACES))
    return replace(
        hexmap, places=tuple(Place(text(2), at, "ruin", notes=text(100), gm_notes=text(200)) for at in hexes)
    )


def _add_an_item(bench: Bench, game: Game) -> None:
    start = random_trips(bench.middle.ground, LONE, "5-25", bench.seed)[0].stops[0].hex
    party, player = game.add_party(start, [replace(LONE[0], name=f"Member {number}") for number in range(_SHEETS)])
    sheets = list(party.sheets.all())
    Item.objects.bulk_create(
        Item(sheet=sheet, name=f"Thing {number}", load=Decimal("0.01"))
        for sheet in sheets
        for number in range(1, _ITEMS)
    )
    shown = re.findall(r'data-digest="(\w+)"', content_of(player.get(reverse("sheets", args=[party.id]))).decode())
    fields = {"name": "Lantern", "load": "0.1", "count": 1, "shown": " ".join(shown)}
    answer = content_of(player.post(reverse("add-item", args=[sheets[0].id]), fields, headers=FRAGMENT)).decode()
    assert "Lantern" in answer
    what = f"sheets sent for adding an item among {_SHEETS} of {_ITEMS} items ({len(answer) / 1000:.0f} kB)"
    at_most(1, "", what, answer.count("data-digest") - answer.count("data-unchanged"))


def _huge_key(hexmap: HexMap) -> bytes:
    """The map's terrain over and over, with a place in one hex of a hundred."""
    names, terrain = ["", *(one.name for one in hexmap.terrains)], hexmap.terrain.tolist()
    key, cells = bytearray(b"Hex,Column,Row,Terrain,Name\n"), count()
    while len(key) < _KEY_BYTES:
        column, row = divmod(cell := next(cells), _KEY_ROWS)
        ground = names[terrain[row % hexmap.grid.rows][column % hexmap.grid.columns]]
        key += f"{column}.{row},{column},{row},{ground},{'' if cell % 100 else f'Place {cell}'}\n".encode()
    return bytes(key)


def _upload_a_key(key: bytes) -> None:
    with serving({}) as server, peak_megabytes(psutil.Process(server.process.pid)) as peak:
        upload_as_visitor(server.port, "key.csv", key)
    at_most(300, " MB", f"a server's peak while a visitor uploads a hex key of {len(key) / 1e6:.0f} MB", peak())
