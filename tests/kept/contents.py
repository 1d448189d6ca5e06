"""What goes into the kept files: both games, and something in every table."""

import json
import lzma

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.urls import reverse

from planner.core.travel.travel_mode import Boat, TravelMode
from planner.formats.maps import map_file
from planner.formats.reading import Corrections
from planner.management.database import open_database
from planner.models import Invitation, User
from planner.queries.campaigns.archive_rows import all_tables, write_campaign
from planner.queries.maps.true_maps import true_map
from planner.services.log.log_readers import mark_read
from planner.services.maps import visitor_maps
from tests.cast import Cast, as_user
from tests.kept.answers import FILES, GAMES, map_answers, play_on, standing, trip_answers
from tests.log_desk import write
from tests.long_campaign import play_at_length
from tests.making import RULES, along, hexmap, map_json
from tests.maps.editing.hands import Editor
from tests.maps.imports.hands import Review
from tests.play import order, resolve, settle

TRIPS = {
    "arcadia": {
        "party": [
            {"name": "Bryn", "kind": "dwarf", "strength_bonus": 2, "rides": "Nutmeg"},
            {"name": "Nutmeg", "kind": "pony", "items": [{"name": "Ration", "load": 0.25, "count": 7}]},
        ],
        "rest_every": 2,
        "leftover": "carried",
    },
    "rogue-planet": {"party": [{"name": "Okoro", "kind": "person", "stamina": 12}], "gait": "jog", "boat": "canoe"},
}
WAY = {"stops": [{"at": "Home"}, {"at": "6,4", "nights": 1}, {"at": [15, 5]}], "avoid": [[3, 3]]}


def write_files():
    FILES.mkdir(exist_ok=True)
    open_database()
    casts = {"rogue-planet": _rogue_planet(), "arcadia": _arcadia()}
    rows = {table: model.objects.count() for table, model in all_tables().items()}
    assert {table for table in rows if not rows[table]} == {"user_groups", "user_user_permissions"}

    call_command("backup", FILES / "backup.zip")
    connection.cursor().execute("VACUUM INTO %s", [str(copy := settings.DATA_DIR / "copy")])
    (FILES / "arcadia.sqlite3.xz").write_bytes(lzma.compress(copy.read_bytes()))
    the_map = true_map(casts["arcadia"].campaign.maps.get())
    (FILES / "map.json").write_bytes(map_file.write(the_map).content)
    answers = {"rows": rows, "map": map_answers(the_map)}
    for game in GAMES:
        campaign, gm = casts[game].campaign, casts[game].gm
        campaign.refresh_from_db()
        with (FILES / f"{game}.arcadia").open("wb") as file:
            write_campaign(file, campaign, gm)
        rules = as_user(gm).get(reverse("export-rules", args=[campaign.id]))
        (FILES / f"{game}-rules.json").write_bytes(rules.content)
        _write_json(f"{game}-trip.json", {"map": "map.json", "rules": f"{game}-rules.json", **TRIPS[game], **WAY})
        answers[game] = {
            "id": campaign.id,
            "trip": trip_answers(game),
            "standing": standing(campaign, gm),
            "played on": play_on(campaign, gm),
        }
    _write_json("answers.json", answers)


def _arcadia():
    cast = Cast()
    play_at_length(cast)
    cast.gm.is_superuser = True
    cast.gm.save()
    Invitation.objects.get().barred.add(cast.stranger)
    mark_read(cast.party, cast.player, cast.party.notes.last().created)
    Review.over(cast, map_json("..f"))
    visitor_maps.keep("a visitor", map_file.read(map_json(".h."), RULES.terrains, Corrections()), "arcadia")
    return cast


def _rogue_planet():
    """It ends with a party afloat, and the rest of its orders on offer."""
    rivers = [{"hexes": [[0, 0], [1, 0], [2, 0]]}]
    shore = hexmap(*["..." + "=" * 80 + ".."] * 3, name="Long Lake", ways=[along("road", 0, 2, row=1)], rivers=rivers)
    cast = Cast(shore, start=(2, 2), rivals_start=(0, 1), game="rogue-planet")
    settle(cast, name="Landfall")
    Editor(cast.gm, cast.map).paint("hills", [2, 0, 1])
    order(
        cast.rivals,
        cast.rival,
        (2, 1),
        (84, 1),
        mode=TravelMode(Boat.CANOE, {"gait": "jog"}),
        message="We paddle east.",
    )
    resolve(cast.rivals, cast.gm, narration="Mist on the water.")
    write(cast.rival, cast.rivals, "No land in sight.")
    for user in User.objects.all():
        user.username += "-of-landfall"
        user.save()
    return cast


def _write_json(name, value):
    (FILES / name).write_text(json.dumps(value, ensure_ascii=False) + "\n", encoding="utf-8")
