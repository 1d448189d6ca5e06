from typing import Any, Literal

from django.http import HttpRequest, HttpResponse
from ninja import Router
from pydantic import Field

from planner import access, models
from planner.api.callers import reader, writer
from planner.api.parties import Party, party_answer
from planner.api.retries import Key, Write, as_json, once
from planner.api.shapes import Answer, Body, Pair, Revision, Text, examples
from planner.core.rules.parts import Leftover
from planner.core.travel.itinerary import DayKind
from planner.core.travel.planning import plan
from planner.core.travel.travel_mode import Boat
from planner.core.travel.trip import MAX_STOPS, Stop, Trip
from planner.formats.json_file import JsonFile
from planner.formats.planning import itinerary_file
from planner.formats.planning.journey import JourneyStop, TripKeys
from planner.formats.planning.trip_file import read_trip
from planner.forms.planning.travel_mode import typed_mode
from planner.hanging_up import stops_on_hang_up
from planner.queries.fog.knowledge import party_view
from planner.queries.maps.true_maps import gm_ground
from planner.queries.parties.sheets import movers, sheets_of
from planner.queries.planning.party_plans import plan_for
from planner.queries.rules.campaign_rules import rules_of
from planner.services.log.entries import check_revision
from planner.services.turns import orders

router = Router(tags=["Planning and orders"])


class PartyTrip(TripKeys, Body):
    """A trip file without `map`, `rules`, `party` and `leftover`, which the campaign settles.

    The party starts where it stands, whether or not that is the first of the `stops`. A boat or an option that is left
    out is as the party last travelled.
    """

    boat: Literal["ship", "canoe", "none"] | None = None

    model_config = examples({"stops": [{"at": [14, 6], "nights": 1}, {"at": "Eastgate"}], "avoid": [[13, 7]]})

    def trip_of(self, party: models.Party) -> Trip:
        stops, avoid = self.located(party_view(party).map)
        if not stops or stops[0].hex != party.hex:
            stops = (Stop(party.hex), *stops)
        mode = typed_mode(self.boat or party.boat, party.options | self.options)
        return Trip(movers(sheets_of(party)), stops, avoid, self.rest_every, mode=mode)


class NewOrders(PartyTrip):
    """The same journey as for a plan, with the party's `revision`. A `message` with no `stops` goes with the orders
    that are waiting or, if there are none, is orders to stay."""

    revision: Revision
    stops: list[JourneyStop] = Field([], max_length=MAX_STOPS)
    message: Text = ""
    """To the GM."""

    model_config = examples({"revision": 4, "stops": [{"at": "Eastgate"}], "message": "We keep off the road."})


class Withdrawal(Body):
    revision: Revision

    model_config = examples({"revision": 5})


class MapTrip(TripKeys, Body):
    """A trip file without `map` and `rules`. It starts at the first of its `stops`."""

    party: list[dict[str, Any]]
    """Each has a `name` and a `kind`. It may have `rides` (a name), `items` (each with a `load`, and a `name` and a
    `count` if you like), and the figures that a sheet has in this game."""
    leftover: Leftover | None = None
    boat: Boat | None = None

    model_config = examples(
        {
            "party": [{"name": "Bryn", "kind": "dwarf", "items": [{"load": 2.5}]}],
            "stops": [{"at": [0, 0]}, {"at": "3,2"}],
        }
    )


class PlannedDay(Answer):
    """A day on water also has `by` and `afloat`, and one that calls for rolls has `checks`."""

    day: int
    """Counted from 1, the journey's first."""
    turn: int
    kind: DayKind
    entered: list[Pair]
    camp: Pair


class Plan(Answer):
    """As `arcadia plan --json` prints it. One that boards or lands also has `transfers`."""

    days: int
    """With rests and stays."""
    turns: int
    clock: str
    """The exact time of arrival at the last stop, in days, as a fraction."""
    path: list[Pair]
    itinerary: list[PlannedDay]

    model_config = examples(
        {
            "days": 1,
            "turns": 1,
            "clock": "2/3",
            "path": [[12, 7], [13, 7], [14, 6]],
            "itinerary": [{"day": 1, "turn": 2, "kind": "travel", "entered": [[13, 7], [14, 6]], "camp": [14, 6]}],
        }
    )


@router.post("/parties/{slug:party_id}/plan", response=Plan)
@stops_on_hang_up
def plan_for_party(request: HttpRequest, party_id: str, body: PartyTrip) -> HttpResponse:
    """The party's quickest route, on what it knows. It changes nothing, so a read-only token may ask."""
    _, party = access.party(reader(request), party_id)
    return as_json(itinerary_file.as_json(plan_for(party, body.trip_of(party))))


@router.post("/maps/{slug:map_id}/plan", response=Plan)
@stops_on_hang_up
def plan_on_true_map(request: HttpRequest, map_id: str, body: MapTrip) -> HttpResponse:
    """For a GM: anyone's quickest route on the true map. It changes nothing, so a read-only token may ask."""
    viewer, stored = access.campaign_map(reader(request), map_id)
    ground = gm_ground(stored, rules_of(viewer.campaign))
    # The figures that a traveller may have are known only now, with the game.
    trip = read_trip(JsonFile(request.body), ground.hexmap, ground.rules)
    return as_json(itinerary_file.as_json(plan(ground, trip)))


@router.post("/parties/{slug:party_id}/orders", response=Party)
def send_orders(request: HttpRequest, party_id: str, body: NewOrders, key: Key = "") -> HttpResponse:
    """Send the GM orders, by the route that a plan takes. They replace any that are open."""
    viewer, party = access.party(writer(request), party_id)

    def prepare() -> Write:
        check_revision(party, body.revision)
        trip = body.trip_of(party)
        course = plan_for(party, trip).course

        def write() -> Party:
            if body.message and not body.stops:
                orders.send_message(party, body.revision, trip, body.message, viewer.user)
            else:
                orders.send(
                    party, body.revision, course, trip.avoid, trip.rest_every, trip.mode, body.message, viewer.user
                )
            return party_answer(viewer, party)

        return write

    return once(request, key, viewer.campaign, prepare)


@router.post("/parties/{slug:party_id}/orders/withdraw", response=Party)
def withdraw_orders(request: HttpRequest, party_id: str, body: Withdrawal, key: Key = "") -> HttpResponse:
    """Take back the party's open orders. Their message and the GM's reply are discarded with them."""
    viewer, party = access.party(writer(request), party_id)

    def write() -> Party:
        orders.withdraw(party, body.revision, viewer.user)
        return party_answer(viewer, party)

    return once(request, key, viewer.campaign, lambda: write)
