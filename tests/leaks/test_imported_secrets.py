import pytest
from django.urls import reverse

from planner.queries.fog.knowledge import party_view
from planner.queries.maps.true_maps import true_map
from planner.services.parties.expeditions import come_home, make_home, set_out
from planner.services.parties.sheets import add_sheet
from planner.services.sharing.shares import share_map
from tests.cast import Cast, as_user
from tests.leaks.planted_files import FILES
from tests.leaks.snooping import crawl
from tests.leaks.worlds import MARKER
from tests.log_desk import travel
from tests.making import hexmap
from tests.maps.imports.hands import Review
from tests.play import settle

pytestmark = [pytest.mark.django_db, pytest.mark.one_database_is_enough]


def sent_to_a_player(cast):
    client, bodies = as_user(cast.player), []

    def fetch(url, query=None):
        bodies.append(client.get(url, query).content.decode("latin-1"))
        return bodies[-1]

    assert reverse("party-drawing", args=[cast.party.id]) in crawl(fetch, cast)
    for file in ("json", "txt", "csv", "svg"):
        fetch(reverse("export-plan", args=[cast.party.id]), {"file": file})
    places = true_map(cast.party.map).places
    fetch(reverse("party-hex", args=[cast.party.id]), {"at": ["{},{}".format(*place.hex) for place in places]})
    return bodies


@pytest.mark.parametrize("name", FILES)
def test_no_secret_of_an_imported_file_is_sent_to_a_player_with_fog_off(name):
    cast = Cast(hexmap("..", ".."), start=(1, 1), rivals_start=(1, 1))
    answer = Review.over(cast, FILES[name](), name).finish(manner="replace")
    assert answer.status_code == 302, answer.context["sent"].errors
    settle(cast, has_fog=False)
    if name == "vale.json":
        home = make_home(cast.party.map, "The Hearth", cast.party.hex, cast.gm)
        travel(cast, party=cast.rivals, nights=1)
        share_map(cast.rivals, None, cast.rival)
        come_home(cast.party, cast.party.revision, cast.gm)
        cast.party = set_out(home, "The Owls", [cast.ash.id], cast.gm)
        add_sheet(home, "Bryn", cast.ash.kind, cast.player, cast.player)
    assert any(place.secret for place in true_map(cast.party.map).places)
    sent, known = " ".join(sent_to_a_player(cast)), party_view(cast.party).map
    assert "Wick" in sent or name == "vale.hxm"
    assert MARKER not in sent.lower()
    assert not known.ways.any()
    assert "swamp" not in [terrain.name for terrain in known.terrains]
