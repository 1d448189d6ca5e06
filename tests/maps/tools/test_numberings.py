"""Whatever takes a hex takes it as it is shown, and shows it so."""

from itertools import product

import pytest
from PIL import Image

from planner.core.map.hexes import NUMBERING_STYLES, SIDES, Hex, Layout, Numbering
from planner.formats.maps import map_file, text_mapper
from planner.formats.maps import pictures as picture_format
from planner.formats.planning.trip_file import TripFile
from planner.formats.reading import Corrections
from planner.models import Invitation
from planner.services.maps import pictures
from tests.cast import as_user
from tests.log_desk import travel, url, words, write
from tests.making import RULES, hexmap
from tests.maps.editing.hands import Editor
from tests.maps.pictures.gallery import file_of

NUMBERS = (-1_000_000, -100, -7, 0, 1, 26, 27, 99, 100, 1_000_000)


@pytest.mark.parametrize("style", Numbering)
def test_every_label_is_read_back(style):
    for at in map(Hex._make, product(NUMBERS, repeat=2)):
        assert style.parse(style.label(at)) == at


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize(
    ("style", "middle", "around", "between"),
    [("A02", "B05", "A04 A06 B03 B07 C04 C06", "B04"), ("A01", "B04", "A03 A05 B02 B06 C03 C05", "B05")],
)
def test_doubled_numbers_have_the_same_neighbours_in_every_layout(layout, style, middle, around, between):
    numbering = Numbering(style).fitted(layout)
    at = numbering.parse(middle.lower())
    assert sorted(numbering.label(layout.neighbour(at, side)) for side in SIDES) == around.split()
    assert (numbering.label(Hex(1, 1)), numbering.parse(between)) == (style, None)


@pytest.mark.parametrize(("style", "file"), list(product(Numbering, [map_file, text_mapper])))
def test_files_keep_the_numbering_and_rumours(style, file):
    places = [{"name": "Gold", "hex": [1, 0], "kind": "town", "rumour": True}, {"name": "Mill", "hex": [0, 0]}]
    written = hexmap("...", places=places, numbering=style)
    again = file.read(file.write(written).content, RULES.terrains, Corrections()).hexmap
    assert (again.numbering, set(again.places)) == (style, set(written.places))
    trip = f'{{"map": "a", "party": [], "stops": [{{"at": "{style.label(Hex(2, 0))}"}}]}}'
    assert TripFile(trip.encode()).trip(again, RULES).stops[0].hex == (2, 0)


@pytest.mark.parametrize("style", NUMBERING_STYLES)
def test_a_campaigns_fields_take_hexes_as_shown(cast, style):
    editor, gm, party = Editor(cast.gm, cast.map), as_user(cast.gm), cast.party
    editor("describe", numbering=style)
    style = editor.map.numbering
    a, b, c, d = (style.label(Hex(*at)) for at in [(3, 3), (5, 4), (4, 3), (7, 1)])

    question = {"via": a, "to": b, "avoid": f"{c} {d}"}
    pages = [gm.get(url("campaign-map", cast.map), {"from": "Home", **question}), gm.get(url("party", party), question)]
    gm.post(url("save-plan", party), {**question, "plan_name": "East"})
    saved = gm.get(f"{url('party', party)}?{party.plans.get().query}")
    assert all(f'value="{text}"' in saved.text for text in (a, b, f"{c}; {d}"))
    assert write(cast.player, party, "Here", hex=a).subject == a
    travel(cast, (3, 3), (5, 4))
    pages += [saved, gm.get(url("log", party)), gm.get(url("table", party)), gm.get(url("parties", cast.campaign))]
    for page in pages:
        assert b in words(page)
        assert ("5,4" in words(page)) == (style is Numbering.COMMA)

    for typed in (b.lower(), "5,4", "5, 4"):
        assert "1 found" in words(gm.get(url("log-search", party), {"q": typed}))
    assert "Here" in words(gm.get(url("log-search", party), {"q": a}))

    placed = {"map": cast.map.id, "at": d}
    gm.post(url("put-party", party), placed)
    gm.post(url("create-party", cast.campaign), {**placed, "name": "Third"})
    gm.post(url("members", cast.campaign), {**placed, "role": "player", "days": 7})
    gm.post(url("add-rumour", cast.map), {**placed, "name": "Gold"})
    assert sum(one.hex == (7, 1) for one in cast.campaign.parties.all()) == 2
    assert Invitation.objects.get().start == editor.map.find("Gold") == (7, 1)
    assert "Gold" in words(gm.get(url("fog-secrets", cast.map), {"q": d}))
    gm.post(url("fog-ground", cast.map), {"action": "reveal", "shape": "circle", "hexes": c})
    assert f"Revealed {c}" in words(gm.get(url("fog-history", cast.map)))
    gm.post(url("fog-ground", cast.map), {"action": "reveal", "shape": "area", "hexes": f"{c} 7,1"})
    assert f"the area from {c} to " in words(gm.get(url("fog-history", cast.map)))
    assert "Home" in words(gm.get(url("hex-key", cast.map), {"q": style.label(editor.map.find("Home"))}))


def test_a_log_is_searched_for_whole_numbers_in_the_numbering_of_their_day(cast):
    write(cast.player, cast.party, "Wolves at 11,23 and -1,2")
    write(cast.player, cast.party, "Bears at 1,2.")
    Editor(cast.gm, cast.map)("describe", numbering="1207")
    found = words(as_user(cast.player).get(url("log-search", cast.party), {"q": "0102 at"}))
    assert ("Bears" in found, "Wolves" in found) == (True, False)


@pytest.mark.parametrize("style", NUMBERING_STYLES)
def test_a_picture_is_lined_up_by_hexes_as_shown(cast, style):
    gm, shown = as_user(cast.gm), style.fitted(Layout.ODD_Q)
    picture = pictures.keep(picture_format.read(file_of(Image.new("RGB", (200, 200)))), "Scan", cast.gm)
    address = f"{url('line-up-picture', picture)}?campaign={cast.campaign.id}"
    typed = {"layout": "odd-q", "numbering": style.value, "map_name": "Scan", "size": "6 mi"}
    typed |= {"a_hex": shown.label(Hex(2, 1)), "a_x": 20, "a_y": 20, "b_x": 140, "b_y": 140}
    assert "no hex in this numbering" in gm.post(address, {**typed, "b_hex": "Wick"}).text
    gm.post(address, {**typed, "b_hex": "7,6"})
    picture.refresh_from_db()
    assert ([pin[:2] for pin in picture.pins], picture.map.numbering) == ([[2, 1], [7, 6]], shown)
    assert f'value="{shown.label(Hex(7, 6))}"' in gm.get(address).text
