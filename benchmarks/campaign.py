"""A player's click under fog, where most of the map is one even plain, beside the same click with no fog."""

from functools import partial
from statistics import median, quantiles

from django.test import Client

from benchmarks.timing import print_table, timed
from benchmarks.trips import BANDS, FOUR_RACES, random_trips
from planner.core.ground import Ground
from planner.core.hexes import Numbering
from planner.core.knowledge import Knowledge
from planner.models import User
from planner.services.campaigns import change_settings, create_campaign_on
from planner.services.corrections import put_party
from planner.services.knowledge import reveal
from planner.services.parties import create_party
from planner.services.sheets import add_sheet

_EXPLORED_RADIUS = 10


def run(ground: Ground, seed: int) -> None:
    gm, player = (User.objects.create_user(f"clicking-{role}") for role in ("gm", "player"))
    stored = create_campaign_on(ground.hexmap, "Clicks", "arcadia", gm, is_sample=False)
    stored.campaign.memberships.create(user=player, role="player")
    trips = {band: random_trips(ground, FOUR_RACES, band, seed)[:20] for band in BANDS}
    party = create_party(stored, "Walkers", trips["5-25"][0].stops[0].hex, gm)
    for mover in FOUR_RACES:
        add_sheet(party, mover.name, mover.kind, player, gm).items.create(name="Gear", load=mover.load)
    client = Client(SERVER_NAME="localhost", headers={"Accept-Encoding": "gzip", "HX-Request": "true"})
    client.force_login(player)

    def clicks(band: str, *, has_fog: bool) -> list[tuple[float, float]]:
        """Each click's time when it is the first since the party learned something, and when it is not."""
        change_settings(stored.campaign, {"has_fog": has_fog}, gm)
        times = []
        for start, goal in (trip.stops for trip in trips[band]):
            party.known.all().delete()
            put_party(party, stored, start.hex, gm)
            reveal(stored, party, Knowledge.around(stored.grid, [start.hex], _EXPLORED_RADIUS), "Explored", gm)
            click = partial(client.get, party.get_absolute_url(), {"to": Numbering.COMMA.label(goal.hex)})
            times.append((timed(click)[0], timed(click)[0]))
        return times

    rows = []
    for band in (band for band in BANDS if len(trips[band]) > 1):
        (first, later), (_, clear) = (zip(*clicks(band, has_fog=fog), strict=True) for fog in (True, False))
        figures = (median(later), quantiles(later, n=20, method="inclusive")[-1], median(first), median(clear))
        rows.append([band, *(f"{figure:.0f}" for figure in figures), f"{median(later) / median(clear):.1f}x"])
    print_table(
        "A player's click, with a party of four races (medians)",
        ["hexes apart", "fog, ms", "fog, 95%", "first after a reveal, ms", "no fog, ms", "fog / no fog"],
        rows,
    )
