import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from planner.core.fog.knowledge import Knowledge
from planner.core.map.hexes import Hex
from planner.formats.planning.itinerary_file import as_json
from planner.models import Orders
from planner.services.fog.knowledge import reveal
from planner.services.parties.regrouping import merge_parties
from planner.services.turns import by_post, rewinding
from tests.bots import Bot, to
from tests.log_desk import travel
from tests.making import journey, mover, read_json
from tests.parties.sheet_pages import fresh
from tests.play import order, settle


def test_a_player_reads_what_the_party_knows_and_a_gm_reads_it_all(cast):
    player, gm, party = Bot(cast.player), Bot(cast.gm), f"/parties/{cast.party.id}"
    [mine], [theirs] = player("/campaigns"), gm("/campaigns")
    assert ([one["id"] for one in mine["parties"]], mine["maps"]) == ([cast.party.id], [])
    assert (len(theirs["parties"]), theirs["maps"]) == (2, [{"id": cast.map.id, "name": "The Vale"}])
    assert [(sheet["name"], sheet["player"]) for sheet in player(f"{party}/sheets")][::2] == [
        ("Ash", "player"),
        ("Nutmeg", None),
    ]

    known, true = read_json(player.send(f"{party}/map").content), read_json(gm.send(f"/maps/{cast.map.id}").content)
    assert [the_map.terrain_at(Hex(10, 2)).name for the_map in (known, true)] == ["unexplored", "mountains"]
    assert [(place["name"], place["gm_notes"]) for place in player(f"{party}/places")] == [("Home", "")]
    assert {place["name"] for place in gm(f"/maps/{cast.map.id}/places") if place["secret"]} == {"Barrow"}


def test_a_plan_is_what_the_engine_and_the_orders_make_of_it(cast):
    player, gm, party = Bot(cast.player), Bot(cast.gm), f"/parties/{cast.party.id}"
    trip = {"stops": [{"at": "3,4", "nights": 2}, {"at": [9, 5]}], "rest_every": 1}
    expected = json.loads(as_json(order(cast.party, cast.player, (3, 4, 2), (9, 5), rest_every=1)))
    assert player(f"{party}/plan", trip) == expected
    assert player(f"{party}/plan", trip | {"stops": [{"at": "Home"}, *trip["stops"]]}) == expected
    by_hand = Orders.objects.get().waypoints
    player(f"{party}/orders", trip | {"revision": 1})
    assert Orders.objects.get().waypoints == by_hand
    sent = player(f"{party}/orders", {"revision": 2, "message": "Quietly."})["orders"]
    assert (sent["message"], sent["stops"][-1]) == ("Quietly.", {"at": [9, 5], "nights": 0})
    withdraw = f"{party}/orders/withdraw"
    assert player.fails(withdraw, {"revision": 2}) == (409, "stale")
    assert [player(withdraw, {"revision": 3})["orders"] for _ in range(2)] == [None, None]
    assert player.fails(withdraw, {"revision": 4}) == (422, "refused")

    dwarf = {"name": "Bryn", "kind": "dwarf", "strength_bonus": 2, "items": [{"load": 2.5}]}
    true = read_json(gm.send(f"/maps/{cast.map.id}").content)
    expected = journey(true, mover("dwarf", 2.5, strength_bonus=2), stops=[(0, 0), (5, 0)])
    assert gm(f"/maps/{cast.map.id}/plan", to([0, 0], [5, 0], party=[dwarf])) == json.loads(as_json(expected))


def test_a_turn_is_previewed_resolved_logged_and_rewound(cast):
    player, gm, party = Bot(cast.player), Bot(cast.gm), f"/parties/{cast.party.id}"
    player(f"{party}/orders", to([9, 5], revision=0, message="East."))
    ruling = {"stop": "step 2", "narration": "It rains."}
    preview = gm(f"{party}/preview", ruling)
    assert "step 2" in preview["stops"]
    assert gm.fails(f"{party}/preview", {"stop": "day 99"}) == (422, "invalid")
    assert gm.fails(f"{party}/resolve", {"revision": 1, "seen": "another"}) == (409, "stale")
    done = gm(f"{party}/resolve", ruling | {"revision": preview["revision"], "seen": preview["seen"]})
    assert done["story"] == preview["outcome"]["story"]
    assert player(party)["hex"] == preview["outcome"]["true_path"][2]

    note = player(f"{party}/notes", {"text": "Wet.", "hex": [1, 2]})
    gm(f"{party}/notes", {"text": "Ambush next.", "audience": "gms"})
    [turn] = player(f"{party}/log")["turns"]
    assert (turn["entries"][0]["story"], turn["notes"]) == (done["story"], [note])
    rewinding.rewind(fresh(cast.party), fresh(cast.party).revision, cast.gm)
    story = player(f"{party}/log")["turns"][0]["entries"][0]["story"]
    assert (story["days"], story["remarks"], story["message"]) == ([], [], "East.")


def test_the_logs_pages_hold_each_turn_once(cast):
    for _ in range(7):
        travel(cast, nights=7)
    player, log = Bot(cast.player), f"/parties/{cast.party.id}/log"
    latest = player(log)
    first = player(f"{log}?to={latest['earlier']}")
    assert ([turn["turn"] for turn in latest["turns"] + first["turns"]], first["earlier"]) == (
        [7, 6, 5, 4, 3, 2, 1],
        None,
    )


def test_a_turn_by_post_is_drafted_narrated_and_published_once(cast, monkeypatch):
    monkeypatch.setattr(by_post, "BATCH", 1)
    settle(cast, is_by_post=True)
    player, gm = Bot(cast.player), Bot(cast.gm)
    party, campaign = f"/parties/{cast.party.id}", f"/campaigns/{cast.campaign.id}"
    player(f"{party}/orders", to([3, 4], revision=0))
    drafts = gm(f"{campaign}/resolve", {"turn": 1})
    assert drafts == gm(f"{campaign}/resolve", {"turn": 1}) == gm(f"{campaign}/drafts")
    assert (len(drafts["drafts"]), drafts["without_orders"]) == (2, [cast.rivals.id])
    assert player.fails(f"{party}/orders", to([4, 4], revision=1)) == (422, "refused")
    seen = next(draft["narration_seen"] for draft in drafts["drafts"] if draft["party_id"] == cast.party.id)
    gm(f"{party}/narration", {"narration": "Dusk.", "seen": seen})
    assert gm.fails(f"{party}/narration", {"narration": "Dawn.", "seen": seen}) == (409, "stale")
    assert gm.fails(f"{campaign}/publish", {"turn": 1}) == (422, "refused")
    assert gm.fails(f"{campaign}/publish", {"turn": 2}) == (409, "stale")
    for _ in range(2):
        assert gm(f"{campaign}/publish", {"turn": 1, "seen": drafts["seen"]}) == {"is_over": True, "open_turn": 2}
    [turn] = player(f"{party}/log")["turns"]
    assert [entry["story"]["narration"] for entry in turn["entries"]] == ["Dusk."]


def test_a_bot_is_told_where_its_party_went(cast):
    cast.rivals.hex = cast.party.hex
    cast.rivals.save()
    old = cast.rivals.id
    merge_parties(cast.rivals, cast.party, cast.gm)
    answer = Bot(cast.rival)("/campaigns")[0]["parties"][0]["id"], Bot(cast.rival).send(f"/parties/{old}").json()
    assert (answer[1]["code"], answer[1]["party_id"]) == ("party_moved", answer[0])


@pytest.mark.one_database_is_enough
def test_the_manuals_example_sends_orders(live_server, cast):
    example = re.search(r"```python\n(.*?)```", (Path(__file__).parents[2] / "docs/api.md").read_text(), re.S)[1]
    assert len(example.splitlines()) <= 20
    command = [sys.executable, "-c", example, live_server.url, Bot(cast.player).secret]

    def run():
        return subprocess.run(command, capture_output=True, text=True, env={"no_proxy": "*"}, check=True).stdout

    assert run().startswith("Orders sent. To 4,2. Days: ")
    reveal(cast.map, cast.party, Knowledge.around(cast.map.grid, [Hex(13, 1)], 0), "A map", cast.gm)
    assert run().startswith("Orders sent. To Farhold")
    assert Orders.objects.get().course[-1].hex == (13, 1)
