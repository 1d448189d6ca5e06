"""A whole play-by-post turn through the GM's pages, beside one party that is resolved alone."""

import re
from decimal import Decimal
from random import Random
from time import process_time

import numpy as np
from django.test import Client
from django.urls import reverse

from benchmarks.support.maps import Bench
from benchmarks.timing import at_most, print_table, timed
from planner.core.day.settings import DaySettings, Part
from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.travel.planning import plan
from planner.core.travel.step_grid import StepGrid
from planner.core.travel.travel_mode import USUAL_MODE
from planner.core.travel.trip import Stop, Trip
from planner.models import CampaignMap, Entry, Party, User
from planner.queries.parties.sheets import movers, sheets_of
from planner.queries.rules.campaign_rules import rules_of
from planner.services.campaigns.lifecycle import change_settings, create_campaign_on
from planner.services.day.settings import change_day_settings
from planner.services.parties.items import add_item
from planner.services.parties.management import create_party
from planner.services.parties.sheets import add_sheet
from planner.services.turns import orders

PARTIES = 200
_HIDDEN_FIELD = re.compile(r'<input type="hidden" name="(turn|seen|total|revision)" value="([^"]*)"')


def run(bench: Bench) -> None:
    _play_a_turn(bench, (), "with no dice")
    _play_a_turn(bench, tuple(Part), "with every part of the day on")


def _play_a_turn(bench: Bench, parts: tuple[Part, ...], how: str) -> None:
    ground, seed = bench.middle.ground, bench.seed
    gm = User.objects.create_user(f"by-post-{len(parts)}")
    stored = create_campaign_on(ground.hexmap, "By post", "arcadia", gm, is_sample=False)
    campaign, dice = stored.campaign, Random(seed)
    change_settings(campaign, {"is_by_post": True}, gm)
    change_day_settings(campaign, DaySettings(parts), gm)
    loner, *_ = (_party_with_orders(stored, ground, f"Party {n}", gm, dice) for n in range(PARTIES + 1))
    client = Client(SERVER_NAME="localhost")
    client.force_login(gm)

    def look(name: str, row_id: str) -> str:
        return client.get(reverse(name, args=[row_id])).content.decode()

    def press(name: str, row_id: str, page: str) -> None:
        """As htmx does: post each answer's fields back, until one leads to another page."""
        while True:
            fields = dict(reversed(_HIDDEN_FIELD.findall(page)))
            answer = client.post(reverse(name, args=[row_id]), fields, headers={"HX-Request": "true"})
            if "HX-Redirect" in answer.headers:
                return
            page = answer.content.decode()
            assert "<progress" in page, page

    look("resolve-turn", loner.id)  # Loads the map and the templates.
    alone, _ = timed(lambda: press("confirm-turn", loner.id, look("resolve-turn", loner.id)), clock=process_time)
    front = look("campaign", campaign.id)
    drafting, _ = timed(lambda: press("resolve-everyone", campaign.id, front), clock=process_time)
    listing, drafts = timed(lambda: look("campaign", campaign.id), clock=process_time)
    publishing, _ = timed(lambda: press("publish-turn", campaign.id, drafts), clock=process_time)
    campaign.refresh_from_db()
    assert campaign.turn == 2
    hexes = sum(Entry.objects.filter(campaign=campaign).exclude(party=loner).values_list("hex_count", flat=True))
    whole = drafting + listing + publishing
    figures = (drafting, listing, publishing, whole, whole / PARTIES, alone)
    print_table(
        f"A play-by-post turn of {PARTIES} parties {how}, which walk {hexes:,} hexes, in processor time",
        ["resolve, ms", "list of drafts, ms", "publish, ms", "in all, ms", "a party, ms", "one party alone, ms"],
        [[f"{figure:.0f}" for figure in figures]],
    )
    at_most(10, " s", f"resolving and publishing {PARTIES} parties' turns {how}", whole / 1000)


def _party_with_orders(stored: CampaignMap, ground: StepGrid, name: str, gm: User, dice: Random) -> Party:
    """Its route is found on the true map, and is at least a week long, so that it walks all week."""
    grid, cells = ground.hexmap.grid, np.argwhere(ground.hexmap.terrain)
    party = create_party(stored, name, grid.hex_at(*cells[0].tolist()), gm)
    races = [race for race, kind in rules_of(stored.campaign).kinds.items() if kind.role == "character"]
    for number in range(dice.randint(1, 6)):
        sheet = add_sheet(party, f"Member {number}", dice.choice(races), None, gm)
        add_item(sheet, "Gear", 1, Decimal(dice.randint(50, 400)) / 100, gm)
    members = movers(sheets_of(party))
    for _ in range(1000):
        start = grid.hex_at(*cells[dice.randrange(len(cells))].tolist())
        goal = Hex(start.column + dice.randint(-30, 30), start.row + dice.randint(-30, 30))
        try:
            planned = plan(ground, Trip(members, (Stop(start), Stop(goal))))
            if len(planned.days) >= ground.rules.turn_days:
                Party.objects.filter(id=party.id).update(**start._asdict())
                orders.send(party, party.revision, planned.course, (), None, USUAL_MODE, "", gm)
                return party
        except Refused:
            continue
    raise SystemExit("This map has no room for a week's journey.")
