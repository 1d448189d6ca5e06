"""What goes into version 0.2.0's files: a long campaign, and one with dice, a lost party, a home and a webhook."""

import json
import lzma

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.urls import reverse

from planner.core.day.settings import Part
from planner.core.map.hexes import Hex
from planner.formats.maps import map_file
from planner.management.database import open_database
from planner.models import User
from planner.queries.campaigns.archive_rows import all_tables, write_campaign
from planner.queries.day.settings import true_hex
from planner.queries.maps.true_maps import true_map
from planner.services.accounts.tokens import make_token
from planner.services.parties.expeditions import come_home, make_home, set_out
from planner.services.parties.sheets import add_sheet
from tests.cast import Cast, as_user
from tests.channels import Channel
from tests.day_sheet import load, rolled_cast
from tests.kept.answers import play_on
from tests.kept.v0_2.answers import FILES, GAMES, campaign_answers, trip_answers, whole_map_answers
from tests.long_campaign import play_at_length
from tests.maps.editing.hands import Editor
from tests.parties.sheet_pages import fresh
from tests.play import order, resolve, settle
from tests.table_top import walk

TRIPS = {
    "arcadia": {"party": [{"name": "Bryn", "kind": "dwarf", "own_speed": 30}], "checks": ["lost"], "season": "winter"},
    "old-school": {
        "party": [{"name": "Hob", "kind": "character", "items": [{"name": "Gold", "load": 500}]}],
        "forced_march": True,
    },
}
STOPS = [{"at": "Home"}, {"at": "6,4", "nights": 1}, {"at": [15, 5]}]


def write_files():
    FILES.mkdir(exist_ok=True)
    open_database()
    casts = {"old-school": _with_dice(), "arcadia": Cast()}
    play_at_length(casts["arcadia"])
    answers = {
        "rows": {table: model.objects.count() for table, model in all_tables().items()},
        "token": casts["old-school"].token,
    }
    call_command("backup", FILES / "backup.zip")
    connection.cursor().execute("VACUUM INTO %s", [str(copy := settings.DATA_DIR / "copy")])
    (FILES / "arcadia.sqlite3.xz").write_bytes(lzma.compress(copy.read_bytes()))
    the_map = true_map(casts["arcadia"].campaign.maps.get())
    (FILES / "map.json").write_bytes(map_file.write(the_map).content)
    answers["map"] = whole_map_answers(the_map)
    for game in GAMES:
        campaign, gm = fresh(casts[game].campaign), casts[game].gm
        with (FILES / f"{game}.arcadia").open("wb") as file:
            write_campaign(file, campaign, gm)
        (FILES / f"{game}-rules.json").write_bytes(as_user(gm).get(reverse("export-rules", args=[campaign.id])).content)
        _write_json(
            f"{game}-trip.json", {"map": "map.json", "rules": f"{game}-rules.json", **TRIPS[game], "stops": STOPS}
        )
        answers[game] = {
            "id": campaign.id,
            "trip": trip_answers(game),
            "standing": campaign_answers(campaign, gm),
            "played on": play_on(campaign, gm),
        }
    _write_json("answers.json", answers)


def _with_dice():
    """It ends in the middle of a day, with one party lost and an encounter untold."""
    cast = rolled_cast(*Part)
    settle(cast, name="The Marches", has_supplies=True)
    Channel(cast.campaign, cast.party)
    edit = Editor(cast.gm, cast.map)
    edit.paint("hills", [0, 0, 1])
    cast.map.places.filter(name="Farhold").update(landmark=2, cleared=True)
    edit.paint("heath", [0, 2, 3])

    home = make_home(cast.map, "The Hearth", Hex(1, 2), cast.gm)
    expedition = set_out(
        home, "The First Sally", [add_sheet(home, "Wren", "character", cast.player, cast.gm).id], cast.gm
    )
    assert come_home(expedition, fresh(expedition).revision, cast.gm)

    for day, purpose, total in [(1, "foraging", 1), (1, "finds", 6), (1, "check", 1), (2, "check", 1)]:
        load(cast.party, day, purpose, total)
    cast.party.roll_choices.filter(day=1, purpose="encounter").update(told="Something *howls*.")
    order(cast.party, cast.player, (7, 2))
    resolve(cast.party, cast.gm, narration="The road is long.")
    load(cast.rivals, 1, "way", 1)
    load(cast.rivals, 1, "side", 6)
    walk(cast.gm, cast.rivals, (12, 4))
    assert true_hex(fresh(cast.rivals)) != fresh(cast.rivals).hex

    cast.token = make_token(cast.player, "A bot")
    for user in User.objects.all():
        user.username += "-of-the-marches"
        user.save()
    return cast


def _write_json(name, value):
    (FILES / name).write_text(json.dumps(value, ensure_ascii=False) + "\n", encoding="utf-8")
