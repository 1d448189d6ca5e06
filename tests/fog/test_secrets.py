import pytest

from planner.core.map.hexes import Hex
from planner.models import MapPlace
from tests.fog_desk import Desk, map_of, places_known_to


@pytest.fixture
def desk(cast):
    return Desk(cast, cast.party)


def rows(desk, **query):
    return {row.lore.name: row.state for row in desk.get("fog-secrets", **query).context["rows"]}


def test_the_list_puts_secrets_first_and_is_searched(desk):
    assert list(rows(desk)) == ["Barrow", "Road", "Wall", "Home", "Farhold"]
    assert rows(desk, only="notes") == {"Barrow": "Unknown", "Home": "In plain sight"}
    assert [list(rows(desk, q=text)) for text in ("SPY reeve", "4,2", "\0")] == [["Home"], ["Road"], []]


def test_a_long_list_is_paged(cast):
    MapPlace.objects.bulk_create(MapPlace(map=cast.map, name=f"Inn {n:02}", column=0, row=0) for n in range(40))
    cast.map.revision += 1
    cast.map.save()
    assert list(rows(Desk(cast, None), q="inn", page="3")) == [f"Inn {n}" for n in range(30, 40)]


def test_a_place_goes_from_rumour_to_known_and_back(cast, desk):
    barrow = cast.map.places.get(name="Barrow")
    desk.tell(barrow, "gm-notes")
    desk.tell(barrow, "rumour")
    heard = places_known_to(cast.party)["Barrow"]
    assert (heard.kind, heard.gm_notes) == ("rumour", "")
    assert rows(desk)["Barrow"] == "Rumoured; notes follow once it is known"
    desk.tell(barrow, "revealed")
    assert places_known_to(cast.party)["Barrow"].gm_notes == "A wight."
    assert rows(desk)["Barrow"] == "Revealed, with your notes"
    assert "Barrow" not in places_known_to(cast.rivals)
    for fact in ("revealed", "rumour"):
        desk.tell(barrow, fact, "take-back")
    assert "Barrow" not in places_known_to(cast.party)


def test_a_secret_way_is_revealed_whatever_the_fog(cast, desk):
    road = cast.map.secrets.get(kind="road")
    assert "cannot be told" in desk.tell(road, "rumour")
    assert not map_of(cast.party).ways[2, 5].any()
    desk.tell(road, "revealed")
    assert map_of(cast.party).ways[2, 5].any()


def test_taking_back_says_who_still_knows(cast, desk):
    barrow, everyone = cast.map.places.get(name="Barrow"), Desk(cast, None)
    everyone.tell(barrow, "revealed")
    assert "still common knowledge" in desk.tell(barrow, "revealed", "take-back")
    assert rows(desk)["Barrow"] == "Revealed (common knowledge)"
    desk.tell(barrow, "revealed")
    assert "still known to 1 party" in everyone.tell(barrow, "revealed", "take-back")


def test_a_rumour_is_added_once_and_deleted(cast, desk):
    for _ in range(2):
        desk.post("add-rumour", name=" Dragon\nhoard ", at="10,2")
    rumour = cast.map.places.get(name="Dragon hoard")
    assert places_known_to(cast.party)["Dragon hoard"].hex == (10, 2)
    assert map_of(cast.party).terrain_at(Hex(10, 2)).is_guess
    Desk(cast, cast.rivals).ground("reveal", "all")
    assert "Dragon hoard" not in places_known_to(cast.rivals)
    desk.post("delete-rumour", rumour.id)
    assert "Dragon hoard" not in places_known_to(cast.party)
    assert "no longer on the map" in desk.post("delete-rumour", rumour.id).text
    assert "no longer on the map" in desk.tell(rumour, "rumour")


@pytest.mark.parametrize(("name", "at"), [("", "1,1"), ("\a", "1,1"), ("x" * 201, "1,1"), ("x", "99,1"), ("x", "Oz")])
def test_a_bad_rumour_is_refused(cast, desk, name, at):
    assert desk.post("add-rumour", name=name, at=at).status_code == 422
    assert cast.map.places.count() == 3


def test_a_real_place_is_not_deleted(cast, desk):
    assert "more than a rumour" in desk.post("delete-rumour", cast.map.places.get(name="Barrow").id).text
    assert cast.map.places.count() == 3


def test_a_player_may_do_none_of_it(cast):
    desk, barrow = Desk(cast, cast.party, cast.player), cast.map.places.get(name="Barrow")
    responses = [
        *(desk.get(name) for name in ("fog-secrets", "fog-history", "fog-drawing", "fog-standing")),
        desk.undo(),
        desk.post("fog-tell", about=barrow.id, fact="revealed", action="tell"),
        desk.post("add-rumour", name="Gold", at="1,1"),
        desk.post("delete-rumour", barrow.id),
    ]
    assert {response.status_code for response in responses} == {404}
