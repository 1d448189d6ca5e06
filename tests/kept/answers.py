"""The questions that are put to the kept files. The answers are plain JSON, and owe nothing to how data is stored."""

import json
from hashlib import sha256
from io import StringIO
from pathlib import Path
from types import SimpleNamespace

import numpy as np
from django.core.management import call_command
from django.urls import reverse

from planner.core.text.searching import lines_of
from planner.core.turns.story import Story
from planner.formats.packed import from_json
from planner.queries.fog.knowledge import party_view
from planner.queries.maps.pictures import picture_of
from planner.queries.maps.true_maps import true_map
from planner.services.turns.rewinding import rewind
from tests.cast import as_user
from tests.log_desk import read, url
from tests.maps.editing.hands import Editor
from tests.maps.pictures.gallery import seen_in
from tests.post_desk import Desk

FILES = Path(__file__).parent / "files"
GAMES = ("arcadia", "rogue-planet")


def as_json(value):
    return json.loads(json.dumps(value, default=str))


def map_answers(the_map):
    names = ["void", *(terrain.name for terrain in the_map.terrains)]
    layers = (the_map.ways, the_map.barriers, the_map.rivers)
    return as_json(
        {
            "about": [the_map.name, the_map.grid.layout, the_map.grid.origin, the_map.size],
            "terrain": [" ".join(names[code] for code in row) for row in the_map.terrain.tolist()],
            "sides": [[[*side, int(layer[*side])] for side in np.argwhere(layer).tolist()] for layer in layers],
            "places": sorted([at.name, at.hex, at.kind, at.notes, at.gm_notes, at.secret] for at in the_map.places),
            "labels": sorted([label.text, label.hex] for label in the_map.labels),
            "secrets": sorted(secret.hexes for secret in the_map.secrets),
        }
    )


def trip_answers(game):
    call_command("plan", FILES / f"{game}-trip.json", "--json", stdout=(printed := StringIO()))
    planned = json.loads(printed.getvalue())
    return {key: planned[key] for key in ("days", "turns", "clock")}


def standing(campaign, gm):
    stored = campaign.maps.get()
    return as_json(
        {
            "turn": campaign.turn,
            "map": map_answers(true_map(stored)),
            "picture": _picture(stored, gm),
            "parties": {party.name: _party(party, gm) for party in campaign.parties.all()},
        }
    )


def play_on(campaign, gm):
    """Publish the draft, rewind each party's every turn, undo the last edit; and say how things stand after each."""
    steps = {}
    if campaign.is_by_post:
        assert "is published" in Desk(SimpleNamespace(campaign=campaign), gm).press("publish-turn")
        steps["published"] = [_whereabouts(party) for party in campaign.parties.all()]
        assert "Crows gather." in read(gm, campaign.parties.get(name="The Crows"))
    for party in campaign.parties.all():
        for _ in party.own_entries.filter(kind="turn", is_rewound=False):
            rewind(party, party.revision, gm)
    steps["rewound"] = [_whereabouts(party) for party in campaign.parties.all()]
    editor = Editor(gm, campaign.maps.get())
    assert "refusal" not in editor("undo")
    return as_json(steps | {"undone": map_answers(editor.map)})


def _whereabouts(party):
    known = party_view(party).map
    return {
        "at": [party.hex, party.day, party.turn, party.boat, party.options.get("gait", "")],
        "sight": ["".join(map(str, row)) for row in known.sight.tolist()],
        "places": sorted(place.name for place in known.places),
        "sheets": {
            sheet.name: [sheet.kind, [[item.name, item.count, item.plain_load] for item in sheet.items.all()]]
            for sheet in party.sheets.all()
        },
    }


def _party(party, gm):
    for page in ("party", "log", "sheets"):
        assert as_user(gm).get(url(page, party)).status_code == 200
    stories = [from_json(Story, entry.story) for entry in party.entries.all()]
    return _whereabouts(party) | {
        "log": [[line.text for line in lines_of(story, is_rewound=False)] for story in stories],
        "notes": [[note.text, note.audience] for note in party.notes.all()],
    }


def _picture(stored, gm):
    """A digest of the pixels of its first full-size tile, which is lossless."""
    if picture := picture_of(stored):
        tile = as_user(gm).get(reverse("picture-tile", args=[picture.id]), {"level": 0, "x": 0, "y": 0})
        return sha256(seen_in(tile).tobytes()).hexdigest()
    return None
