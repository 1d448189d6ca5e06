"""Opening a short log and a long one, played in resolved turns or a step at a time."""

from dataclasses import replace
from statistics import median

from django.db import transaction
from django.test import Client
from django.urls import reverse

from benchmarks.support.maps import Bench
from benchmarks.support.trips import BANDS, FOUR_RACES, random_trips
from benchmarks.timing import at_most, print_table, timed
from planner.core.travel.itinerary_text import ItineraryText
from planner.core.travel.planning import plan
from planner.core.turns.story import LoggedDay, Story, logged
from planner.models import CampaignMap, Entry, Party, User
from planner.services.campaigns.lifecycle import create_campaign_on
from planner.services.log.entries import advance, write
from planner.services.parties.management import create_party


def run(bench: Bench) -> None:
    ground, seed = bench.middle.ground, bench.seed
    itinerary = plan(ground, random_trips(ground, FOUR_RACES, next(iter(BANDS)), seed)[0])
    sample = [logged(day, ItineraryText(itinerary), ground.hexmap) for day in itinerary.days]
    gm = User.objects.create_user("chronicler")
    stored = create_campaign_on(ground.hexmap, "Chronicles", "arcadia", gm, is_sample=False)
    client = Client(SERVER_NAME="localhost", headers={"Accept-Encoding": "gzip"})
    client.force_login(gm)
    rows = [
        [played, f"{days:,}", *_figures(client, _party_with_log(stored, gm, sample, days, kind))]
        for played, kind in (("in turns", Entry.Kind.TURN), ("at the table", Entry.Kind.TABLE))
        for days in (50, 5000)
    ]
    print_table(
        "The log, with a note every seventh day",
        ["played", "days", "entries", "page, ms", "first after a move, ms", "timeline alone, ms", "search, ms"],
        rows,
    )
    ratio = max(float(long[3]) / float(short[3]) for short, long in zip(rows[::2], rows[1::2], strict=True))
    at_most(1.5, "x", "opening a log of 5,000 days, against one of 50", ratio)


def _party_with_log(stored: CampaignMap, gm: User, sample: list[LoggedDay], days: int, kind: Entry.Kind) -> Party:
    party = create_party(stored, "The Chroniclers", sample[0].start, gm)
    with transaction.atomic():
        for turn in range(1, (days + 6) // 7 + 1):
            numbers = range(7 * turn - 6, min(7 * turn, days) + 1)
            week = [replace(sample[number % len(sample)], number=number, turn=turn) for number in numbers]
            steps = [[replace(day, entered=(at,), steps=day.steps[:1])] for day in week for at in day.entered]
            for part in [week] if kind is Entry.Kind.TURN else steps:
                counts = {"day_count": part[-1].number - party.day, "hex_count": sum(len(d.entered) for d in part)}
                party.turn, party.day = turn, part[-1].number
                write(party, kind, Story(unit="miles", days=tuple(part)), gm, None, **counts)
            text = f"The end of *week {turn}*."
            party.notes.create(
                campaign=stored.campaign, author=gm, text=text, audience="party", day=party.day, turn=turn
            )
    return party


def _figures(client: Client, party: Party) -> list[str]:
    def taken(name: str, *, after_a_move: bool = False, **query: str) -> float:
        if after_a_move:
            advance(party)
        return timed(lambda: client.get(reverse(name, args=[party.id]), query))[0]

    first = median(taken("log", after_a_move=True) for _ in range(9))
    page = median(taken("log") for _ in range(9))
    fetched = median(taken("log-timeline") for _ in range(9))
    search = median(taken("log-search", q="plains") for _ in range(9))
    return [f"{party.entries.count():,}", *(f"{ms:.0f}" for ms in (page, first, fetched, search))]
