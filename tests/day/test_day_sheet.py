import re
from datetime import timedelta
from unittest.mock import patch

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from planner.core.day import dawn
from planner.core.day.settings import DaySettings, Part
from planner.core.map.hexes import Hex
from planner.models import CampaignMap, RollChoice, RollTable
from planner.models.base import new_id
from planner.queries.day.settings import true_hex
from planner.queries.turns.judging import situation_of
from planner.services.day.settings import change_day_settings
from planner.services.log.log_readers import mark_read
from planner.services.parties.regrouping import merge_parties, split_party
from planner.services.turns.display import make_display_link
from tests.cast import as_user
from tests.channels import Channel, after
from tests.day_sheet import load, press, rolled_cast
from tests.maps.editing.hands import Editor
from tests.parties.sheet_pages import fresh, look, send
from tests.play import order, resolve, settle
from tests.post_desk import Desk, hidden, turns_of
from tests.table_top import correct, move, state_of, stories, walk, words

EAST = [(column, 2) for column in range(2, 9)]


@pytest.fixture
def cast(db):
    return rolled_cast()


def preview(cast):
    return look(cast.gm, "resolve-turn", cast.party).text


def table(cast):
    return look(cast.gm, "table", cast.party).text


def confirm(cast, page, **ruling):
    return send(cast.gm, "confirm-turn", cast.party, **hidden(page) | ruling)


def players_feed(cast):
    url = reverse("party-feed", args=[cast.campaign.id, cast.party.id])
    return as_user(cast.player).get(url, {"topics": "campaign parties sheets orders log ground dice"}).json()


def players_log(cast):
    return words(look(cast.player, "log", cast.party))


def test_a_roll_is_changed_once_told_and_kept_through_a_rewind(cast):
    order(cast.party, cast.player, (15, 0))
    assert "1d6, set by the GM: 6, against" in preview(cast)
    assert "wolf</strong>" not in preview(cast)
    assert "from 1 to 6" in press(cast.gm, preview(cast), 2, "check", "set", total="7")["refusal"]
    assert "whole number" in press(cast.gm, preview(cast), 2, "check", "set", total="x")["refusal"]
    press(cast.gm, preview(cast), 2, "check", "set", total="1")
    page = preview(cast)
    assert re.search(r"Encounter in \S+, at 12:00", page)
    assert ">A **wolf** howls.</textarea>" in page

    assert ["refusal" in press(cast.gm, page, 2, "encounter", "reroll") for _ in "12"] == [False, True]
    assert RollChoice.objects.get(party=cast.party, day=2, purpose="encounter").rerolls == 1
    press(cast.gm, preview(cast), 2, "encounter", "set", total="2")
    press(cast.gm, preview(cast), 2, "encounter", "tell", words="Something snores.")
    press(cast.gm, preview(cast), 2, "encounter", "drop")
    assert "Dropped" in preview(cast)
    press(cast.gm, preview(cast), 2, "encounter", "put-back")
    confirm(cast, page := preview(cast))
    assert "Something snores." in players_log(cast)
    assert "bear" not in players_log(cast)
    assert "just happened" in press(cast.gm, page, 3, "check", "reroll")["refusal"]

    correct(cast.gm, "rewind", cast.party)
    assert "A bear sleeps." in preview(cast)
    assert ">Something snores.</textarea>" in preview(cast)


@pytest.mark.parametrize("change", ["roll", "table", "setting"])
def test_confirm_plays_nothing_that_was_not_previewed(cast, change):
    order(cast.party, cast.player, (15, 0))
    page = preview(cast)
    if change == "roll":
        press(cast.gm, page, 1, "weather", "set", total="2")
    elif change == "table":
        RollTable.objects.filter(name="Beasts").update(terrains=["swamp"])
    else:
        change_day_settings(cast.campaign, DaySettings((Part.WEATHER,)), cast.gm)
    assert "I have checked the new preview" in confirm(cast, page).text
    assert not turns_of(cast.party)


@pytest.mark.parametrize("hour", [6, 10, 23])
def test_the_turn_stops_at_an_encounter_whatever_its_hour(cast, hour):
    load(cast.party, 2, "time", hour)
    load(cast.party, 2, "check", 1)
    order(cast.party, cast.player, (15, 0))
    page = preview(cast)
    confirm(cast, page, stop=re.search(r'data-stop="([^"]*)"', page)[1])
    (met,) = (roll for roll in turns_of(cast.party)[0].rolls if roll["due"]["purpose"] == "encounter")
    party = fresh(cast.party)
    assert (party.day, party.hex) == (2, Hex(*met["hex"]))
    assert f"Encounter in {party.column},{party.row}, at {hour:02}:00" in page


def test_with_no_gm_at_hand_an_encounter_waits_on_the_front_page_unseen(cast):
    settle(cast, players_resolve=True)
    for day in (1, 2):
        load(cast.party, day, "check", 1)
    order(cast.party, cast.player, (15, 0))
    resolve(cast.party, cast.player)
    feed = players_feed(cast)

    def front_page():
        return look(cast.gm, "campaign", cast.campaign).text

    assert front_page().count("Not told yet") == 2
    assert "wolf" not in players_log(cast)
    press(cast.gm, front_page(), 1, "encounter", "drop")
    press(cast.gm, front_page(), 2, "encounter", "set", total="2")
    assert front_page().count("Not told yet") == 1
    assert "A bear sleeps." in front_page()
    assert players_feed(cast) == feed
    press(cast.gm, front_page(), 2, "encounter", "tell", words="A bear!")
    assert "A bear!" in players_log(cast)
    assert "Encounters to tell" not in front_page()
    assert players_feed(cast) != feed


def test_by_post_the_needy_come_first_and_a_change_keeps_the_draft_fresh(cast):
    settle(cast, is_by_post=True)
    load(cast.party, 1, "check", 1)
    order(cast.party, cast.player, (15, 0))
    front_page = Desk(cast)
    page = front_page.press("resolve-everyone")
    assert re.findall(r'<article id="draft-(\w+)"', page) == [cast.party.id, cast.rivals.id]
    assert "1 encounter to tell" in front_page.card(cast.party)
    front_page.narrate(cast.party, "A long week.")
    press(cast.gm, page, 1, "encounter", "tell", words="Wolves.")
    assert "Out of date" not in front_page.look()
    assert "to tell" not in front_page.card(cast.party)

    press(cast.gm, front_page.open(cast.party), 3, "weather", "set", total="2")
    assert ["Out of date" in front_page.card(party) for party in (cast.party, cast.rivals)] == [False, True]
    front_page.play_turn()
    assert all(text in players_log(cast) for text in ("A long week.", "Wolves.", "A gale."))


def test_at_the_table_a_changed_roll_plays_the_moves_again(cast):
    settle(cast, players_step=True)
    load(cast.party, 1, "time", 23)
    walk(cast.player, cast.party, *EAST[:2])
    clear = state_of(cast.party)
    assert re.search(r"about \d\d:\d\d", table(cast))
    theirs = look(cast.player, "table", cast.party).text
    assert "Clear skies." in theirs
    assert "day-sheet" not in theirs
    assert not re.search(r"\b1d2\b", theirs)

    press(cast.gm, table(cast), 1, "weather", "set", total="2")
    assert state_of(cast.party) != clear
    assert fresh(cast.party).hex == EAST[1]
    assert len(stories(cast.party)) == 2
    assert stories(cast.party)[0].days[0].weather == "A gale."
    press(cast.gm, table(cast), 1, "weather", "set", total="1")
    assert state_of(cast.party) == clear

    move(cast.player, cast.party, "camp")
    feed = players_feed(cast)
    press(cast.gm, table(cast), 1, "check", "set", total="1")
    assert "Not told yet" in table(cast)
    assert players_feed(cast) == feed
    press(cast.gm, table(cast), 1, "encounter", "tell", words="Eyes in the dark.")
    assert "Eyes in the dark." in look(cast.player, "table", cast.party).text


def test_a_failed_check_for_the_way_can_be_dropped_after_the_move(db):
    cast = rolled_cast(Part.LOST)
    load(cast.party, 1, "way", 1)
    walk(cast.gm, cast.party, (1, 3))
    assert true_hex(fresh(cast.party)) != (1, 3) or stories(cast.party)[0].trails
    press(cast.gm, table(cast), 1, "way", "drop")
    assert true_hex(fresh(cast.party)) == fresh(cast.party).hex == (1, 3)
    assert [story.trails for story in stories(cast.party)] == [()]


def test_a_move_that_cannot_be_played_again_says_so(cast):
    walk(cast.gm, cast.party, EAST[0])
    page = table(cast)
    correct(cast.gm, "put-party", cast.party, map=cast.map.id, at="5,5")
    assert "Rewind it" in press(cast.gm, page, 1, "weather", "set", total="2")["refusal"]
    assert RollChoice.objects.get(day=1, purpose="weather").total == 1


def test_the_keys_notes_on_the_sheet_link_to_their_hexes(cast):
    cast.map.places.create(name="Mill", column=3, row=2, gm_notes="Flour for [[Farhold]].")
    CampaignMap.objects.update(revision=99)
    order(cast.party, cast.player, (3, 2))
    page = preview(cast)
    assert re.search(r'Flour for <a [^>]*data-at="13,1"[^>]*>Farhold</a>', page)
    assert '"gist">Flour for Farhold.<' in page


def test_a_region_keeps_its_weather_under_a_new_name_and_what_was_played_can_still_be_changed(cast):
    edit, region = Editor(cast.gm, cast.map), new_id()
    edit("add-region", id=region, name="Fells")
    edit("paint-region", id=region, runs=[[2, 0, 15]])
    RollTable.objects.filter(use="weather").update(regions=["Fells"])
    walk(cast.gm, cast.party, (2, 2))

    def weather():
        situation = situation_of(fresh(cast.party))
        rolls = [dawn.weather(situation, day, Hex(2, 2)) for day in range(2, 30)]
        return rolls[0].due.about, [roll.total for roll in rolls]

    _, before = weather()
    edit("rename-region", id=region, name="Crags")
    assert weather() == ("Crags", before)
    for total, result in (("1", "Clear skies."), ("2", "A gale.")):
        press(cast.gm, table(cast), 1, "weather", "set", total=total)
        assert result in players_log(cast)


@pytest.mark.parametrize("is_at_table", [True, False])
def test_an_encounter_that_is_told_late_is_news_everywhere_once(cast, is_at_table):
    told, slow, rivals = (Channel(cast.campaign, party, ["turns"]) for party in (cast.party, cast.party, cast.rivals))
    load(cast.party, 1, "check", 1)
    if is_at_table:
        walk(cast.gm, cast.party, *EAST)
        after(hours=1)
    else:
        order(cast.party, cast.player, (4, 2))
        resolve(cast.party, cast.gm)
        move(cast.gm, cast.party, "wait")
    assert told.text()
    make_display_link(cast.party)
    mark_read(cast.party, cast.player, timezone.now())
    with patch.object(timezone, "now", return_value=timezone.now() + timedelta(hours=1)):
        press(cast.gm, table(cast), 1, "encounter", "tell", words="Eyes in the dark.")
        assert "Change the words" in table(cast)
        log = look(cast.player, "log", cast.party).text
        assert ("badge new" in log, "badge new" in look(cast.gm, "log", cast.party).text) == (True, False)
        assert "There is news" in look(cast.player, "home").text
        assert "Eyes in the dark." in look(cast.player, "party", cast.party).text
        assert "Day 1 Eyes in the dark." in words(Client().get(cast.party.display_links.get().get_absolute_url()))
        assert [channel.text().count("Eyes in the dark.") for channel in (told, slow, rivals)] == [1, 1, 0]
        send(cast.player, "log-read", cast.party, since=re.search(r'data-newest="([^"]+)"', log)[1])
        assert "badge new" not in look(cast.player, "log", cast.party).text


def test_a_merge_keeps_the_words_for_coming_rolls_and_mixes_up_nobodys_encounters(cast):
    for party, day in ((cast.rivals, 1), (cast.rivals, 2), (cast.party, 1)):
        load(party, day, "check", 1)
    move(cast.gm, cast.rivals, "wait")
    RollChoice.objects.filter(party=cast.rivals, day=2, purpose="encounter").update(told="Tomorrow’s bear.")
    merge_parties(fresh(cast.rivals), cast.party, cast.gm)
    assert "Tomorrow’s bear." in words(look(cast.gm, "log", cast.party))
    press(cast.gm, look(cast.gm, "campaign", cast.campaign).text, 1, "encounter", "tell", words="The Crows’ wolf.")
    log = players_log(cast)
    assert ("The Crows’ wolf." in log, "bear" in log) == (True, False)
    assert not cast.party.roll_choices.exclude(told="").exists()


def test_both_halves_of_a_split_keep_the_days_weather_and_its_rolls(cast):
    load(cast.party, 1, "time", 3)
    walk(cast.gm, cast.party, (2, 2))
    half, _ = split_party(fresh(cast.party), "Scouts", [cast.sael.id], cast.gm)
    for party, player in ((cast.party, cast.player), (half, cast.teammate)):
        assert "Weather: Clear skies." in words(look(player, "table", party))
        assert "An encounter check is due at 03:00 tonight." in words(look(cast.gm, "table", party))
