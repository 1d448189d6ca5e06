import json

import pytest

from planner import builtin
from planner.models import Party, User
from tests.making import map_json

pytestmark = pytest.mark.django_db(transaction=True)


def test_each_run_makes_a_campaign_that_its_three_users_can_open(run, client):
    for _ in range(2):
        demo = json.loads(run("demo").out)
        for login in (demo["gm"], *demo["players"]):
            assert client.post("/accounts/login/", login).status_code == 302
            assert client.get(demo["url"]).status_code == 200
            campaigns = client.get("/api/campaigns", headers={"Authorization": f"Bearer {login['token']}"}).json()
            assert [f"/campaigns/{campaign['id']}/" for campaign in campaigns] == [demo["url"]]
    assert (User.objects.count(), User.objects.has_owner()) == (6, False)
    assert [bool(sheet.owner and sheet.items.all()) for sheet in Party.objects.first().sheets.all()] == [True, True]


@pytest.mark.parametrize(("inn_is_secret", "start"), [(False, (1, 0)), (True, (0, 0))])
def test_the_party_stands_at_the_first_open_place_or_on_land(run, tmp_path, inn_is_secret, start):
    places = [{"name": "Wreck", "hex": [3, 0], "secret": True}, {"name": "Inn", "hex": [1, 0], "secret": inn_is_secret}]
    (tmp_path / "map.json").write_bytes(map_json(".~~~~", places=places))
    run("demo", "--map", tmp_path / "map.json")
    assert Party.objects.get().hex == start


def test_a_missing_map_makes_nothing(run, tmp_path):
    result = run("demo", "--map", tmp_path / "none.json")
    assert (result.status, result.out, User.objects.count()) == (1, "", 0)
    assert "none.json" in result.err


def test_the_other_game_has_its_own_map_and_gear(run):
    run("demo", "--game", "rogue-planet")
    party = Party.objects.get()
    assert party.map.name == "The Landfall Claim"
    assert party.sheets.filter(figures__strength="11", items__name="Carapace armour").exists()


@pytest.mark.parametrize("game", builtin.GAMES)
def test_every_game_has_a_demo(run, game):
    run("demo", "--game", game)
    assert [sheet.name for sheet in Party.objects.get().sheets.all()] == [
        mover.name for mover in builtin.rules(game).sample.demo
    ]
