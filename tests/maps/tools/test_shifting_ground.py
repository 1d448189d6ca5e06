"""A campaign in full swing, while its map is grown, cropped and erased under it."""

import pytest
from django.db import transaction

from planner.core.errors import Refused
from planner.core.map.editing.workbench import Workbench
from planner.core.map.hexes import Hex, Layout
from planner.models import Draft
from planner.queries.fog.knowledge import party_view
from planner.services.campaigns.invitations import invite_to_start
from planner.services.log.log_readers import make_link
from planner.services.planning.saved_plans import save_plan
from planner.services.turns import rewinding
from tests.cast import Cast, as_user
from tests.leaks.snooping import snoop, without_chance
from tests.leaks.test_leaks import _slow_time  # noqa: F401
from tests.leaks.worlds import World
from tests.log_desk import HTMX, rewind, route_in, step, travel, url, write
from tests.making import along, hexmap
from tests.maps.editing.hands import Editor
from tests.play import order, settle
from tests.post_desk import Desk, turns_of

pytestmark = pytest.mark.django_db
CORNERS = [(-3, -3), (3, -3), (3, 3), (-3, 3)]


def in_full_swing(layout):
    """All that the party has done or means to do touches the map's corners. It stands in the middle."""
    places = [{"name": f"Corner {n}", "hex": at, "gm_notes": "Shh"} for n, at in enumerate(CORNERS)]
    ways = [along("road", -3, 3, row=-3, secret=True)] if layout.endswith("r") else []
    cast = Cast(hexmap(*["......."] * 7, layout=layout, origin=[-3, -3], places=places, ways=ways), (-3, -3), (0, 0))
    settle(cast, players_step=True)
    write(cast.player, cast.party, "A cairn", hex="-3,-3")
    travel(cast, *CORNERS[1:3])
    travel(cast, CORNERS[3], (0, 0))
    assert cast.party.hex == (0, 0)
    save_plan(cast.party, "Round", "via=-3,-3&to=3,3&avoid=3,-3", cast.player)
    make_link(cast.party)
    cast.invitation = invite_to_start(cast.map, Hex(3, 3), 7)
    settle(cast, is_by_post=True)
    order(cast.party, cast.player, (-3, -3), (3, 3))
    Desk(cast).press("resolve-everyone")
    return cast


def visit_everything(cast):
    """The test client raises whatever a view does."""
    for user in (cast.gm, cast.player):
        client = as_user(user)
        pages = [
            "party",
            "party-drawing",
            "standing",
            "log",
            "table",
            "sheets",
            "manage-party",
            "resolve-turn",
            "draft",
        ]
        addresses = [url(name, cast.party) for name in pages]
        addresses += [url(name, cast.campaign) for name in ("campaign", "members", "parties", "turn-reports")]
        addresses += [url(name, cast.map) for name in ("fog-drawing", "fog-secrets", "fog-history", "check-reach")]
        addresses += [f"{url('party', cast.party)}?{cast.party.plans.get().query}", url("campaign-map", cast.map)]
        addresses += [f"{url('export-log', cast.party)}?format=print", cast.party.log_link.get_absolute_url()]
        for address in addresses:
            assert client.get(address, follow=True).status_code in (200, 403, 404), address


def next_turn(cast):
    Desk(cast).play_turn()
    cast.party.refresh_from_db()
    walked = [day["hexes"] for day in turns_of(cast.party)[-1].story["days"]]
    assert "-3,-3" in " ".join(walked)
    return cast.party.hex, walked


def what_stays_put(cast):
    cast.party.refresh_from_db()
    known = party_view(cast.party).map
    seen = {(column, row) for column in range(-3, 4) for row in range(-3, 4) if known.is_known(Hex(column, row))}
    log = as_user(cast.player).get(url("log", cast.party))
    return cast.party.hex, seen, known.places, route_in(log), cast.party.notes.get().hex


@pytest.mark.parametrize(("layout", "side"), list(zip(Layout, ["west", "east", "north", "south"], strict=True)))
def test_a_crop_breaks_nothing_and_growing_moves_nothing(layout, side):
    cast = in_full_swing(layout)
    editor, before = Editor(cast.gm, cast.map), what_stays_put(cast)
    assert Draft.objects.filter(party=cast.party).exists()
    with transaction.atomic():
        undisturbed = next_turn(cast)
        transaction.set_rollback(True)
    assert "text" in editor("resize", **{side: -1})
    visit_everything(cast)
    assert "text" in editor("resize", **dict.fromkeys(["west", "east", "north", "south"], 3), terrain="sea")
    assert what_stays_put(cast) == before
    assert next_turn(cast) == undisturbed
    rewind(cast)
    assert what_stays_put(cast) == before


def test_a_party_may_be_partway_into_a_hex_that_is_then_cropped_off():
    cast = Cast(hexmap("..m", "...", size="200 mi"), (1, 0), (0, 1))
    travel(cast, (2, 0))
    save_plan(cast.party, "On", "to=2,0", cast.player)
    make_link(cast.party)
    assert (cast.party.hex, cast.party.momentum["heading_for"]) == ((1, 0), [2, 0])
    assert "text" in Editor(cast.gm, cast.map)("resize", east=-1)
    visit_everything(cast)
    travel(cast, (0, 0))
    visit_everything(cast)


@pytest.mark.parametrize("change", ["crop", "erase around", "erase all"])
def test_play_goes_on_where_the_ground_has_gone(change, monkeypatch):
    # A stored campaign may have a party on void from before that was refused.
    monkeypatch.setattr(Workbench, "has_erased", lambda bench, at: False)
    cast = in_full_swing(Layout.ODD_R)
    editor, gm = Editor(cast.gm, cast.map), as_user(cast.gm)
    if change == "crop":
        editor("resize", west=-2, east=-2, north=-2, south=-2)
    else:
        editor.paint(None, *([row, -3, 3] for row in range(-3, 4) if row or change == "erase all"))
    visit_everything(cast)
    Desk(cast).play_turn()
    cast.party.refresh_from_db()
    assert cast.party.hex in editor.map.grid
    joined = as_user(cast.stranger).post(cast.invitation.get_absolute_url(), {"character": "Kit", "kind": "elf"})
    assert "can no longer start" in joined.text
    settle(cast, is_by_post=False)
    for name, fields in [
        ("send-orders-again", {}),
        ("send-orders", {"from_nights": 2}),
        ("preview-turn", {}),
        ("confirm-turn", {}),
        *(("table-move", {"do": do, "to": "1,0"}) for do in ("step", "camp", "wait", "undo")),
        *[("rewind", {})] * 6,
    ]:
        gm.post(url(name, cast.party), {"revision": cast.party.revision, **fields}, headers=HTMX)
        cast.party.refresh_from_db()
        assert cast.party.hex in editor.map.grid
    visit_everything(cast)


def test_neither_a_rewind_nor_an_undone_step_puts_a_party_off_the_map(cast):
    step(cast, 0, 2)
    step(cast, 1, 2)
    Editor(cast.gm, cast.map)("resize", west=-1)
    with pytest.raises(Refused, match="cropped off"):
        rewinding.undo_step(cast.party, cast.party.revision, cast.gm)
    step(cast, 2, 2)
    Editor(cast.gm, cast.map)("resize", west=-1)
    with pytest.raises(Refused, match="cropped off"):
        rewind(cast)


@pytest.mark.one_database_is_enough
def test_an_edit_of_unseen_ground_changes_nothing_that_a_player_receives():
    world = World(1, 2)
    editor, layout = Editor(world.cast.gm, world.cast.map), world.grid.layout
    start, end = next((a, b) for a in world.unseen for b in world.unseen if layout.distance(a, b) == 1)
    with transaction.atomic():
        before = without_chance(snoop(world))
        transaction.set_rollback(True)
    for answer in [
        editor.paint("jungle", *([at.row, at.column, at.column] for at in world.unseen)),
        editor.paint(None, [end.row, end.column, end.column]),
        editor("lay", kind="road", hexes=[start, end]),
        editor("lay", kind="wall", hexes=[start, end]),
        editor("lay", kind="path", hexes=[[1, 1], [2, 1]], secret_id="c" * 16),
        editor("flow", hexes=[start, end]),
        editor("add", table="place", id="a" * 16, fields={"name": "Home", "hex": start}),
        editor("add", table="label", id="b" * 16, fields={"name": "Sea", "hex": start}),
    ]:
        assert "text" in answer
    for first, second in zip(before, without_chance(snoop(world)), strict=True):
        assert first == second
