"""Finds, exhaustion and the log, once a day with dice has been played."""

from decimal import Decimal

import pytest

from planner.core.travel.travel_mode import TravelMode
from planner.core.turns.supplies import FORAGED
from planner.formats.reports import bbcode, markdown, plain_text, spreadsheet
from planner.models import Campaign, Item, RollChoice, RollTable
from planner.queries.log.reports import log_report
from planner.services.turns.rewinding import rewind
from tests.cast import Cast, as_user
from tests.feed import OpenPage
from tests.fog.fog_page import FogPage, places_known_to
from tests.log_desk import read, route_in, url
from tests.making import hexmap
from tests.parties.sheet_pages import fresh, look
from tests.play import order, resolve, settle
from tests.table_top import move, state_of, stories, walk, words


def playing(*parts, game="old-school", the_map=None):
    cast = Cast(the_map or hexmap(*["." * 20] * 6, size="6 mi"), game=game)
    Campaign.objects.update(day_settings={"parts": parts})
    cast.campaign.refresh_from_db()
    cast.mule.delete()
    settle(cast, has_supplies=True)
    return cast


def fix(cast, day, purpose, total, about="", **more):
    party = None if purpose == "weather" else cast.party
    RollChoice.objects.create(
        campaign=cast.campaign, party=party, day=day, purpose=purpose, about=about, total=total, **more
    )


def forage(cast, *finds):
    for day, found in enumerate(finds, 1):
        fix(cast, day, "foraging", 1 if found else 6)
        fix(cast, day, "finds", found)


def food(party):
    stacks = Item.objects.filter(sheet__party=party, supply="food")
    return {name: sum(one.count for one in stacks if one.name == name) for name in {one.name for one in stacks}}


def go_back(cast):
    rewind(fresh(cast.party), fresh(cast.party).revision, cast.gm)


@pytest.mark.parametrize("is_at_the_table", [False, True])
def test_finds_are_eaten_first_and_a_rewind_takes_the_rest_away(db, is_at_the_table):
    cast = playing("foraging")
    Item.objects.create(sheet=cast.ash, name="Rations", count=10, load=1, supply="food")
    forage(cast, 0, 6, 1)
    order(cast.party, cast.player, (13, 2))
    before = state_of(cast.party)
    if is_at_the_table:
        walk(cast.gm, cast.party, *((column, 2) for column in range(2, 14)))
    else:
        resolve(cast.party, cast.gm)
    assert (fresh(cast.party).day, food(cast.party)) == (3, {"Rations": 8, FORAGED: 3})
    assert "The party forages enough to feed one of them for 6 days." in read(cast.player, cast.party)
    warning = words(look(cast.gm, "manage-party", cast.party))
    assert f"The sheets get back 2 × Rations. The sheets lose 3 × {FORAGED}." in warning
    go_back(cast)
    assert (state_of(cast.party), food(cast.party)) == (before, {"Rations": 10})


def test_finds_go_to_whoever_they_do_not_slow_and_what_nobody_can_carry_is_left(db):
    cast = playing("foraging", game="5e")
    for sheet, load in ((cast.ash, 150), (cast.sael, 147)):
        Item.objects.create(sheet=sheet, name="Anvil", load=Decimal(load))
    fix(cast, 1, "foraging", 20)
    fix(cast, 1, "finds", 6)
    order(cast.party, cast.player, (2, 2))
    resolve(cast.party, cast.gm)
    assert list(Item.objects.filter(name=FORAGED).values_list("sheet__name", "count")) == [("Sael", 1)]
    assert "Nobody could carry 3 rations of the food that was found." in stories(cast.party)[-1].remarks


def test_failed_saves_leave_exhaustion_on_the_sheet_until_a_rewind(db):
    cast = playing("foraging", game="5e")
    for hour in (1, 2, 3, 4):
        fix(cast, 1, "save", 1, f"{hour} Ash")
        fix(cast, 1, "save", 20, f"{hour} Sael")
    order(cast.party, cast.player, (7, 2, 1), mode=TravelMode(options={"hours": "12"}))
    resolve(cast.party, cast.gm)
    assert [fresh(sheet).figures.get("exhaustion") for sheet in (cast.ash, cast.sael)] == ["3", None]
    assert "leaves them at exhaustion 3" in read(cast.player, cast.party)
    go_back(cast)
    assert fresh(cast.ash).figures["exhaustion"] == "0"


def test_the_log_and_every_export_have_the_weather_and_what_was_told_but_no_roll(db):
    cast = playing("weather", "encounters")
    RollTable.objects.all().delete()
    for name, use, text in (("Sky", "weather", "**Drizzle** all day."), ("Beasts", "encounters", "A hidden troll.")):
        rows = [{"low": 1, "high": 6, "text": text}]
        RollTable.objects.create(campaign=cast.campaign, name=name, dice="1d6", use=use, rows=rows)
    fix(cast, 1, "time", 7, "1")
    fix(cast, 1, "check", 1, "1")
    fix(cast, 1, "encounter", 1, "1", told="Something *large* follows you.")
    order(cast.party, cast.player, (5, 2))
    resolve(cast.party, cast.gm)
    report = log_report(cast.party, None, None)
    pages = [read(cast.player, cast.party), read(cast.player, cast.party, "log-search", q="large drizzle")]
    for text in (pages[0], *(writer.write(report) for writer in (markdown, bbcode, plain_text, spreadsheet))):
        assert ("Drizzle all day" in text, "follows you" in text, "troll" in text) == (True, True, False)
    assert "follows you" in pages[1]
    go_back(cast)
    assert "Drizzle" not in read(cast.player, cast.party)


def test_the_log_shows_both_trails_once_a_lost_party_notices(db):
    cast = playing("lost")
    fix(cast, 1, "way", 1)
    fix(cast, 2, "way", 6)
    fix(cast, 1, "side", 6)
    walk(cast.gm, cast.party, (2, 2), (3, 2))
    assert route_in(as_user(cast.player).get(url("log", cast.party)))["trail"] == [[[1, 2], [2, 2], [3, 2]]]
    move(cast.gm, cast.party, "camp")
    walk(cast.gm, cast.party, (4, 2))
    route, here = route_in(as_user(cast.player).get(url("log", cast.party))), list(fresh(cast.party).hex)
    assert route["strayed"] == [[[1, 2], [2, 2], [3, 2]]]
    assert [(trail[0], trail[-1]) for trail in route["trail"]] == [([1, 2], here)]
    assert here != [3, 2]


def test_a_place_that_the_gm_reveals_is_found_that_day_until_it_is_undone_or_rewound(cast):
    walk(cast.gm, cast.party, (2, 2))
    fog_page, barrow, page = (
        FogPage(cast, cast.party),
        cast.map.places.get(name="Barrow"),
        OpenPage(as_user(cast.player), url("log", cast.party)),
    )
    fog_page.tell(barrow, "revealed")
    assert "log" in page.changed()
    assert "Found: Barrow (ruin" in read(cast.player, cast.party)
    fog_page.undo()
    assert "log" in page.changed()
    assert "Barrow" not in read(cast.player, cast.party)
    fog_page.redo()
    assert read(cast.player, cast.party).count("Found: Barrow") == 1
    go_back(cast)
    assert "Barrow" not in [*places_known_to(cast.party), *read(cast.player, cast.party).split()]
