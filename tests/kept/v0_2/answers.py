"""The questions that are put to version 0.2.0's files, besides those that are put to the first version's."""

import json
from io import StringIO
from pathlib import Path

from django.core.management import call_command
from django.urls import reverse

from planner.core.turns.story import Story
from planner.formats.packed import from_json
from planner.models import Party
from planner.queries.day.settings import true_hex
from planner.queries.day.tables import tables_on
from planner.queries.fog.knowledge import party_view
from planner.queries.maps.true_maps import true_map
from tests.cast import as_user
from tests.kept.answers import as_json, map_answers
from tests.parties.sheet_pages import carried

FILES = Path(__file__).parent / "files"
GAMES = ("arcadia", "old-school")


def whole_map_answers(the_map):
    grid = the_map.grid
    hexes = (grid.hex_at(row, column) for row in range(grid.rows) for column in range(grid.columns))
    return map_answers(the_map) | as_json(
        {
            "regions": [[at, region] for at in hexes if (region := the_map.region_at(at))],
            "marks": sorted([place.name, place.landmark, place.cleared] for place in the_map.places),
        }
    )


def trip_answers(game):
    call_command("plan", FILES / f"{game}-trip.json", "--json", stdout=(printed := StringIO()))
    planned = json.loads(printed.getvalue())
    return {key: planned[key] for key in ("days", "turns", "clock")}


def campaign_answers(campaign, gm):
    stored = campaign.maps.get()
    return as_json(
        {
            "turn": campaign.turn,
            "map": whole_map_answers(true_map(stored)),
            "day": campaign.day_settings,
            "tables": {table.name: [row.text for row in table.rows] for table in tables_on(stored).tables},
            "parties": {party.name: _party(party, gm) for party in Party.objects.filter(campaign=campaign)},
        }
    )


def _party(party, gm):
    assert as_user(gm).get(reverse("log", args=[party.id])).status_code == 200
    known, entries = party_view(party).map, party.entries.all()
    stories = [from_json(Story, entry.story) for entry in entries]
    return {
        "at": [party.stage, party.hex, true_hex(party), party.day, party.turn],
        "sight": ["".join(map(str, row)) for row in known.sight.tolist()],
        "places": sorted(place.name for place in known.places),
        "sheets": {sheet.name: carried(sheet) for sheet in party.sheets.all()},
        "log": [
            [story.narration, [told.text for told in story.told], [day.weather for day in story.days]]
            for story in stories
        ],
        "rolls": [[roll["due"]["purpose"], roll["total"]] for entry in entries for roll in entry.rolls],
        "notes": [[note.text, note.audience] for note in party.notes.all()],
    }
