import pytest

from planner.core.map.hexes import Hex
from planner.models import MapPlace
from tests.fog.fog_page import FogPage, map_of, places_known_to


@pytest.fixture
def fog_page(cast):
    return FogPage(cast, cast.party)


def rows(fog_page, **query):
    return {row.lore.name: row.state for row in fog_page.get("fog-secrets", **query).context["rows"]}


def test_the_list_puts_secrets_first_and_is_searched(fog_page):
    assert list(rows(fog_page)) == ["Barrow", "Road", "Wall", "Home", "Farhold"]
    assert rows(fog_page, only="notes") == {"Barrow": "Unknown", "Home": "In plain sight"}
    assert [list(rows(fog_page, q=text)) for text in ("SPY reeve", "4,2", "\0")] == [["Home"], ["Road"], []]


def test_a_long_list_is_paged(cast):
    MapPlace.objects.bulk_create(MapPlace(map=cast.map, name=f"Inn {n:02}", column=0, row=0) for n in range(40))
    cast.map.revision += 1
    cast.map.save()
    assert list(rows(FogPage(cast, None), q="inn", page="3")) == [f"Inn {n}" for n in range(30, 40)]


def test_a_place_goes_from_rumour_to_known_and_back(cast, fog_page):
    barrow = cast.map.places.get(name="Barrow")
    fog_page.tell(barrow, "gm-notes")
    fog_page.tell(barrow, "rumour")
    heard = places_known_to(cast.party)["Barrow"]
    assert (heard.kind, heard.gm_notes) == ("rumour", "")
    assert rows(fog_page)["Barrow"] == "Rumoured; notes follow once it is known"
    fog_page.tell(barrow, "revealed")
    assert places_known_to(cast.party)["Barrow"].gm_notes == "A wight."
    assert rows(fog_page)["Barrow"] == "Revealed, with your notes"
    assert "Barrow" not in places_known_to(cast.rivals)
    for fact in ("revealed", "rumour"):
        fog_page.tell(barrow, fact, "take-back")
    assert "Barrow" not in places_known_to(cast.party)


def test_a_secret_way_is_revealed_whatever_the_fog(cast, fog_page):
    road = cast.map.secrets.get(kind="road")
    assert "cannot be told" in fog_page.tell(road, "rumour")
    assert not map_of(cast.party).ways[2, 5].any()
    fog_page.tell(road, "revealed")
    assert map_of(cast.party).ways[2, 5].any()


def test_taking_back_says_who_still_knows(cast, fog_page):
    barrow, everyone = cast.map.places.get(name="Barrow"), FogPage(cast, None)
    everyone.tell(barrow, "revealed")
    assert "still common knowledge" in fog_page.tell(barrow, "revealed", "take-back")
    assert rows(fog_page)["Barrow"] == "Revealed (common knowledge)"
    fog_page.tell(barrow, "revealed")
    assert "still known to 1 party" in everyone.tell(barrow, "revealed", "take-back")


def test_a_rumour_is_added_once_and_deleted(cast, fog_page):
    for _ in range(2):
        fog_page.post("add-rumour", name=" Dragon\nhoard ", at="10,2")
    rumour = cast.map.places.get(name="Dragon hoard")
    assert places_known_to(cast.party)["Dragon hoard"].hex == (10, 2)
    assert map_of(cast.party).terrain_at(Hex(10, 2)).is_guess
    FogPage(cast, cast.rivals).ground("reveal", "all")
    assert "Dragon hoard" not in places_known_to(cast.rivals)
    fog_page.post("delete-rumour", rumour.id)
    assert "Dragon hoard" not in places_known_to(cast.party)
    assert "no longer on the map" in fog_page.post("delete-rumour", rumour.id).text
    assert "no longer on the map" in fog_page.tell(rumour, "rumour")


@pytest.mark.parametrize(("name", "at"), [("", "1,1"), ("\a", "1,1"), ("x" * 201, "1,1"), ("x", "99,1"), ("x", "Oz")])
def test_a_bad_rumour_is_refused(cast, fog_page, name, at):
    assert fog_page.post("add-rumour", name=name, at=at).status_code == 422
    assert cast.map.places.count() == 3


def test_a_real_place_is_not_deleted(cast, fog_page):
    assert "more than a rumour" in fog_page.post("delete-rumour", cast.map.places.get(name="Barrow").id).text
    assert cast.map.places.count() == 3


def test_a_player_may_do_none_of_it(cast):
    fog_page, barrow = FogPage(cast, cast.party, cast.player), cast.map.places.get(name="Barrow")
    responses = [
        *(fog_page.get(name) for name in ("fog-secrets", "fog-history", "fog-drawing", "fog-standing")),
        fog_page.undo(),
        fog_page.post("fog-tell", about=barrow.id, fact="revealed", action="tell"),
        fog_page.post("add-rumour", name="Gold", at="1,1"),
        fog_page.post("delete-rumour", barrow.id),
    ]
    assert {response.status_code for response in responses} == {404}
