from dataclasses import replace

import pytest

from planner import builtin
from planner.core.day.settings import DaySettings, Part, Season
from planner.core.day.state import LEFT, Astray, DayState
from planner.core.fog.discovery import Learned
from planner.core.map.hexes import Hex
from planner.formats.packed import to_json
from planner.models import Party
from planner.queries.day.settings import day_settings_of, day_state_of
from planner.queries.fog.knowledge import knowledge_of
from planner.queries.turns.by_post import turn_statuses
from planner.queries.turns.judging import situation_of
from planner.services.campaigns.game_change import change_game
from planner.services.campaigns.invitations import invite_to_party
from planner.services.campaigns.lifecycle import create_campaign
from tests.cast import Cast
from tests.day.switches import set_day
from tests.fog.fog_page import map_of
from tests.parties.sheet_pages import fresh, look, refusal, send
from tests.play import settle
from tests.post_desk import Desk
from tests.table_top import walk, words


def test_a_campaign_plays_the_parts_that_its_game_names(cast):
    new = {game: day_settings_of(fresh(create_campaign("A", game, cast.gm))).parts for game in builtin.GAMES}
    assert {game for game, parts in new.items() if parts} == {"5e", "5e-2014", "old-school"}
    change_game(cast.campaign, builtin.rules("old-school"), cast.gm)
    assert day_settings_of(fresh(cast.campaign)).parts == new["5e"] == tuple(Part)
    change_game(cast.campaign, builtin.rules("arcadia"), cast.gm)
    assert day_settings_of(fresh(cast.campaign)).parts == ()


def test_settings_are_saved_and_bring_tables_to_a_campaign_with_none(cast):
    cast.campaign.tables.all().delete()
    assert "Checks a day" in refusal(set_day(cast, "weather", encounter_checks=5))
    set_day(cast, "weather", "lost", season="winter", encounter_checks=4, lost_costs_hours="on")
    assert day_settings_of(cast.campaign) == DaySettings((Part.WEATHER, Part.LOST), Season.WINTER, 4, True)
    assert cast.campaign.tables.exists()
    form = look(cast.gm, "campaign-settings", cast.campaign).context["parts"]["day"]
    assert [field.value() for field in form] == [True, True, True, False, 4, False, False, "winter"]


def test_a_months_season_overrules_the_campaigns(cast):
    def save(months):
        return send(cast.gm, "campaign-settings", cast.campaign, part="calendar", months=months)

    set_day(cast, season="winter")
    assert "Did you mean “spring”?" in refusal(save("Thaw 1 sprng"))
    save("Thaw 1, Spring\nMonth 2 1 day\nReaping: 1 days (fall)")
    shown = look(cast.gm, "campaign-settings", cast.campaign).context["parts"]["calendar"].initial["months"]
    assert shown == "Thaw 1 spring\nMonth 2 1\nReaping 1 autumn"
    assert list(map(situation_of(fresh(cast.party)).season_on, (1, 2, 3))) == ["spring", "winter", "autumn"]


def test_a_part_that_is_switched_off_has_no_say_in_the_rest_of_the_day(cast):
    set_day(cast, "encounters", encounter_checks=4)
    walk(cast.gm, cast.party, (1, 3))
    state = day_state_of(fresh(cast.party))
    state = replace(state, today=replace(state.today, checks=((20, 1), (22, 4))))
    Party.objects.filter(id=cast.party.id).update(day_state=to_json(state))
    for parts, checks in ((["encounters"], ((20, 1),)), (["sight"], ())):
        set_day(cast, *parts)
        assert situation_of(fresh(cast.party)).state.today.checks == checks
    set_day(cast)
    assert not situation_of(fresh(cast.party)).has_dice


def test_a_lost_party_stays_so_until_getting_lost_is_switched_off(cast):
    set_day(cast, "lost")
    astray = Astray(cast.map.grid.layout, cast.party.hex, LEFT, since=0)
    believed, true = Hex(2, 2), astray.true(Hex(2, 2))
    state = DayState(astray.learning(Learned(visited=(true,))))
    Party.objects.filter(id=cast.party.id).update(day_state=to_json(state), **believed._asdict())
    before = knowledge_of(cast.map, cast.party).sight.tolist()
    set_day(cast, "lost", "sight")
    assert (fresh(cast.party).hex, knowledge_of(cast.map, cast.party).sight.tolist()) == (believed, before)
    assert map_of(cast.party).is_known(Hex(3, 2))
    set_day(cast, "sight")
    assert (fresh(cast.party).hex, day_state_of(fresh(cast.party)).astray) == (true, None)
    assert "finds that it is lost" in words(look(cast.player, "log", cast.party))


def test_drafts_go_out_of_date_with_the_settings(cast):
    settle(cast, is_by_post=True)
    Desk(cast).press("resolve-everyone")
    for season, is_stale in (("summer", False), ("winter", True)):
        set_day(cast, season=season)
        assert [one.is_out_of_date for one in turn_statuses(cast.campaign)] == [is_stale] * 2


@pytest.mark.parametrize(("game", "is_asked"), [("5e", True), ("old-school", False)])
def test_survival_is_asked_on_joining_where_the_game_uses_it(db, client, game, is_asked):
    cast = Cast(game=game)
    client.force_login(cast.stranger)
    address = invite_to_party(cast.party, 7).get_absolute_url()
    page = words(client.post(address, {"character": "Wren"}, follow=True))
    assert ("Survival" in page, "Constitution save" in page) == (is_asked, is_asked)
