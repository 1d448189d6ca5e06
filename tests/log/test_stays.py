from dataclasses import replace

from planner.core.map.hexes import Hex
from planner.core.travel.itinerary import DayKind
from planner.core.turns.story import LoggedDay, Story, Told
from planner.core.turns.timeline import spells
from planner.formats.packed import from_json, to_json
from planner.formats.reports import FORMATS
from tests.log_desk import read, travel, write
from tests.parties.sheet_pages import look


def test_a_week_of_staying_is_one_line_that_loses_nothing(cast):
    entry = travel(cast, nights=7)
    story = from_json(Story, entry.story)
    days = list(story.days)
    days[1] = replace(days[1], weather="*Hail*", events=("Ash is tired.",))
    days[4] = replace(days[4], weather="Fog")
    days[5] = replace(days[5], weather="Fog", discoveries=("A well",), checks="DC 11.")
    entry.story = to_json(replace(story, days=tuple(days), told=(Told(3, "Wolves howl."),)))
    entry.save()
    write(cast.player, cast.party, "We mend the tent", day=4)

    pages = {key: look(cast.player, "export-log", cast.party, format=key, download=1).text for key in FORMATS}
    pages |= {
        "print": read(cast.player, cast.party, "export-log", format="print"),
        "log": read(cast.player, cast.party),
    }
    for key, page in pages.items():
        assert (page.count("Stay"), page.count("Stay, 7 days")) == (2 if key == "csv" else 1, 1), key
        said = ["2,Weather,,,,,,,Hail", "6,Weather,,,,,,,Fog"] if key == "csv" else ["Day 2: Hail"]
        said += {"csv": [], "log": ["Day 6: Fog"]}.get(key, ["Days 5–6: Fog"])
        said += ["Ash is tired.", "A well (day 6)", "DC 11.", "on day 3", "Wolves howl.", "on day 4", "mend the tent"]
        assert [words for words in said if words.lower() not in page.lower()] == [], key


def test_a_stay_is_broken_by_a_delay_a_jump_in_the_date_or_another_place():
    stay = LoggedDay(0, 1, DayKind.STAY, Hex(0, 0), "Home", "Stay")
    delay, away = replace(stay, kind=DayKind.DELAY, terrain="Delayed"), replace(stay, start=Hex(1, 0), camp="1,0")
    days = {1: delay, 2: delay, 3: stay, 4: stay, 9: stay, 10: away}
    lines = spells(replace(day, number=number) for number, day in days.items())
    assert [spell.title for spell in lines] == ["Days 1–2", "Days 3–4", "Day 9", "Day 10"]
