import re
from dataclasses import replace
from html import unescape
from urllib.parse import urlencode

from django.urls import reverse

from planner import builtin
from planner.core.day.settings import DaySettings, Part
from planner.models import Campaign, RollTable
from planner.services.day.settings import change_day_settings
from tests.cast import Cast, as_user
from tests.making import hexmap
from tests.play import settle


def ask(client, path, query=""):
    return unescape(client.get(f"{path}?{query}", headers={"HX-Request": "true"}).text)


def old_school(*rows, parts):
    land = replace(hexmap(*rows), size=builtin.rules("old-school").usual_size)
    cast = Cast(land, start=(0, 1), rivals_start=(0, 0), game="old-school")
    settle(cast, has_fog=False)
    change_day_settings(cast.campaign, DaySettings(parts), cast.gm)
    return cast


def test_the_public_planner_has_odds_only_in_a_game_that_rolls(client, db):
    assert "do=odds" not in ask(client, "/")
    assert ask(client, "/", "do=odds") == ""
    assert "do=odds" in ask(client, "/", "game=old-school")
    page = ask(client, "/", "game=old-school&do=odds")
    assert re.search(r"\d+ days? as planned; 4 trips in 5 arrive by day \d+; .*encounter", page)
    assert "On 4 trips in 5, food for" in page
    assert 95 <= sum(map(int, re.findall(r">(\d+)%<", page))) <= 105


def test_a_players_odds_owe_nothing_to_the_dice_or_to_secret_tables(db):
    cast = old_school(*["." * 17] * 3, parts=(Part.WEATHER,))

    def asked():
        mine = ask(as_user(cast.player), cast.party.get_absolute_url(), "to=16,1&do=odds")
        return mine, ask(
            as_user(cast.gm), reverse("campaign-map", args=[cast.party.map_id]), "from=0,1&to=16,1&do=odds"
        )

    players, gms = asked()
    Campaign.objects.update(dice_secret="another")
    assert asked() == (players, gms)
    gale = [{"low": 1, "high": 1, "text": "A gale", "effect": {"speed": 10}}]
    RollTable.objects.create(campaign=cast.campaign, name="Gale", use="other", dice="1d1", rows=gale)
    RollTable.objects.filter(use="weather").update(dice="1d1", rows=[{"low": 1, "high": 1, "text": "[[Gale]]"}])
    players, gms = asked()
    assert "4 days as planned; 4 trips in 5 arrive by day 4" in players
    assert "4 days as planned; 4 trips in 5 arrive by day 46" in gms


def test_the_safest_route_goes_the_long_way_round_a_forest(db):
    cast = old_school(*[".fffffffffff."] * 8, "." * 13, parts=(Part.ENCOUNTERS,))

    def routes(query=""):
        page = ask(as_user(cast.gm), cast.party.get_absolute_url(), f"to=12,1&{query}&do=alternatives")
        return [(float(re.search(r"(\d+\.\d) encounters", row)[1]), row) for row in page.split("<li")[1:]]

    now, *others = routes()
    [(fewest, safest)] = [route for route in others if "Safest" in route[1]]
    assert fewest < now[0]
    assert re.search(r"<b>Further south, through \d+,\d</b>", safest)
    assert routes(urlencode({"route": re.search('data-do="route (.*?)"', safest)[1]}))[0][0] == fewest
