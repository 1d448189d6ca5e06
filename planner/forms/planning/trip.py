"""Where the party is going, as typed. It is kept as text, so that a mistake can be shown and mended."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Self

from django.http import QueryDict

from planner.core.errors import Refused, unknown
from planner.core.map.hexes import Hex, Numbering, parse_hex
from planner.core.map.hexmap import HexMap
from planner.core.rules.composing import OPTION_KEYS
from planner.core.rules.parts import Leftover
from planner.core.travel.party import Mover
from planner.core.travel.track import Track
from planner.core.travel.travel_mode import USUAL_MODE, TravelMode
from planner.core.travel.trip import Stop, Trip, check_on_map
from planner.forms.planning.travel_mode import NO_BOAT, typed_mode, typed_options
from planner.forms.typed import COUNT, POSITIVE, number, position, rows


@dataclass
class TypedStop:
    at: str = ""
    nights: str = ""


@dataclass
class TripForm:
    """`stops` always has From first and To last, even while they are empty."""

    KEYS = (
        "from",
        "from_nights",
        "via",
        "via_nights",
        "to",
        "to_nights",
        "avoid",
        "rest_every",
        "leftover",
        "boat",
        *OPTION_KEYS,
        "roads",
        "route",
        "since",
    )

    stops: list[TypedStop] = field(default_factory=lambda: [TypedStop(), TypedStop()])
    avoid: str = ""
    rest_every: str = ""
    leftover: str = ""
    is_whole: bool = True
    is_start_fixed: bool = False
    boat: str = ""
    options: dict[str, str] = field(default_factory=dict)
    roads: str = ""
    route: str = ""
    # In a campaign, the party's revision when all these stops still lay ahead of it.
    since: str = ""
    has_left_stops: bool = False

    @classmethod
    def from_query(cls, query: QueryDict) -> Self:
        start, goal = (TypedStop(query.get(end, ""), query.get(f"{end}_nights", "")) for end in ("from", "to"))
        vias, is_whole = rows(query, ["via", "via_nights"])
        avoid, rest_every, leftover = (query.get(key, "") for key in ("avoid", "rest_every", "leftover"))
        stops = [start, *(TypedStop(*via) for via in vias), goal]
        boat, roads, route = (query.get(key, "") for key in ("boat", "roads", "route"))
        chosen = typed_options(query)
        return cls(stops, avoid, rest_every, leftover, is_whole, boat=boat, options=chosen, roads=roads, route=route)

    @classmethod
    def of_party(cls, query: QueryDict, standing_at: str, last_used: TravelMode = USUAL_MODE) -> Self:
        """A party starts where it stands, by its campaign's leftover rule, and by default as it last went."""
        trip_form = cls.from_query(query)
        trip_form.stops[0].at, trip_form.leftover, trip_form.is_start_fixed = standing_at, "", True
        if last_used.boat:
            trip_form.boat = query.get("boat", last_used.boat) or NO_BOAT
        trip_form.options = {**last_used.options, **trip_form.options}
        return trip_form

    @classmethod
    def of_trip(cls, stops: Sequence[Stop], avoid: Iterable[Hex], rest_every: int | None, mode: TravelMode) -> Self:
        """A party's journey in hex numbers alone, which mean the same whatever is known or renamed later."""
        label = Numbering.COMMA.label
        typed = [TypedStop(label(stop.hex), str(stop.nights or "")) for stop in stops]
        typed += [TypedStop()] * (len(typed) == 1)
        avoided, boat = "; ".join(map(label, sorted(avoid))), mode.boat or NO_BOAT
        return cls(typed, avoided, str(rest_every or ""), is_start_fixed=True, boat=boat, options=dict(mode.options))

    def renumber(self, numbering: Numbering) -> None:
        """Show hex numbers as the map does. A saved plan and a link to orders have them in one style for all maps."""

        def shown(text: str) -> str:
            at = parse_hex(text)
            return text if at is None else numbering.label(at)

        for stop in self.stops:
            stop.at = shown(stop.at)
        self.avoid = "; ".join(shown(entry.strip()) for entry in self.avoid.split(";"))

    def query(self) -> list[tuple[str, str]]:
        start, *vias, goal = self.stops
        pairs = [("to", goal.at)] if self.is_start_fixed else [("from", start.at), ("to", goal.at)]
        for via in vias:
            pairs += [("via", via.at), ("via_nights", via.nights)]
        options = [("from_nights", start.nights), ("to_nights", goal.nights), ("avoid", self.avoid)]
        options += [("rest_every", self.rest_every), ("leftover", self.leftover)]
        options += [("boat", self.boat), *sorted(self.options.items()), ("roads", self.roads), ("route", self.route)]
        options += [("since", self.since if self.is_ready else "")]
        return pairs + [(key, value) for key, value in options if value]

    @property
    def is_ready(self) -> bool:
        """Whether there is anything to plan: somewhere to go, or a stay."""
        start, goal = self.stops[0], self.stops[-1]
        return bool(start.at.strip() and (goal.at.strip() or start.nights.strip()))

    def trip(self, hexmap: HexMap, party: tuple[Mover, ...]) -> Trip:
        """Stops that are still empty are passed over."""
        if not self.is_whole:
            raise Refused("This link is damaged: its stops and their nights do not pair up. Check the stops.")
        if self.leftover and self.leftover not in list(Leftover):
            raise Refused(unknown("leftover rule", self.leftover, Leftover))
        stops = [
            Stop(_locate(stop.at, hexmap), number(COUNT, stop.nights, f"The nights at {stop.at}"))
            for stop in self.stops
            if stop.at.strip()
        ]
        rest_every = number(POSITIVE, self.rest_every, "The days between rests") if self.rest_every.strip() else None
        leftover = Leftover(self.leftover) if self.leftover else None
        if self.roads not in ("", "keep"):
            raise Refused(unknown("choice for roads", self.roads, ["keep"]))
        avoid, track = frozenset(self.avoided(hexmap)), None if self.roads else Track.parse(self.route)
        return Trip(party, tuple(stops), avoid, rest_every, leftover, self.mode(), bool(self.roads), track)

    def mode(self) -> TravelMode:
        return typed_mode(self.boat, self.options)

    def located_stops(self, hexmap: HexMap) -> dict[int, Hex]:
        """Those that can be shown on the map, whatever is wrong with the others."""
        located = {}
        for index, stop in enumerate(self.stops):
            try:
                located[index] = _locate(stop.at, hexmap)
            except Refused:
                continue
        return located

    def avoided(self, hexmap: HexMap) -> list[Hex]:
        hexes = []
        for entry in filter(str.strip, self.avoid.split(";")):
            words = [word.rstrip(",") for word in entry.split()]
            hexes += [
                hexmap.find(text) for text in (words if all(map(hexmap.numbering.parse, words)) else [entry.strip()])
            ]
        return hexes

    def leave_behind(self, walked: Sequence[Hex], nights_left: int, hexmap: HexMap) -> None:
        """Drop the stops that were reached in their order. One that was only crossed on the way to another stays."""
        passed = step = 0
        for index, at in self.located_stops(hexmap).items():
            if index and at not in walked[step:]:
                break
            if index:
                passed, step = index, walked.index(at, step)
        start = TypedStop(self.stops[0].at, str(nights_left or "") if self.stops[passed].nights.strip() else "")
        self.stops, self.has_left_stops = [start, *(self.stops[passed + 1 :] or [TypedStop()])], True

    def edit(self, command: list[str], hexmap: HexMap) -> bool:
        """Carry out a button's or the map's command. False if it is not about the journey."""

        def address(text: str) -> str:
            return hexmap.address(hexmap.find(text))

        match command:
            case ["start", _] | ["reverse"] | ["move-stop", "0", _] if self.is_start_fixed:
                raise Refused("The party starts from where it stands.")
            case ["start", at]:
                self.stops[0].at = address(at)
            case ["goal", at]:
                self.stops[-1].at = address(at)
            case ["move-stop", index, at]:
                self.stops[position(index, len(self.stops))].at = address(at)
            case ["insert-stop", index, at]:
                self.stops.insert(position(index, len(self.stops) - 1) + 1, TypedStop(address(at)))
            case ["add-stop"]:
                self.stops.insert(-1, TypedStop())
            case ["add-stop", at]:
                if self.located_stops(hexmap).get(len(self.stops) - 2) != hexmap.find(at):
                    self.stops.insert(-1, TypedStop(address(at)))
                if hexmap.find(at) in self.avoided(hexmap):
                    self._toggle_avoiding(hexmap.find(at), hexmap)
            case ["remove-stop", index]:
                del self.stops[position(index, len(self.stops) - 2) + 1]
            case ["refresh"]:
                # The party has moved, and the fields must be made to match.
                pass
            case ["quickest"]:
                self.route = ""
            case ["route", *track]:
                self.roads, self.route = "", "".join(track)
            case ["option", key, value] if key in OPTION_KEYS:
                self.options[key] = value
            case ["reverse"]:
                self._reverse(hexmap)
            case ["avoid", at]:
                self._toggle_avoiding(hexmap.find(at), hexmap)
            case _:
                return False
        return True

    def _toggle_avoiding(self, at: Hex, hexmap: HexMap) -> None:
        """A hex that is newly avoided is no longer a stop on the way."""
        avoided = self.avoided(hexmap)
        if at in avoided:
            avoided = [other for other in avoided if other != at]
        else:
            avoided.append(at)
            located = self.located_stops(hexmap)
            self.stops[1:-1] = [stop for index, stop in enumerate(self.stops[1:-1], 1) if located.get(index) != at]
        self.avoid = "; ".join(map(hexmap.numbering.label, avoided))

    def _reverse(self, hexmap: HexMap) -> None:
        stops = [at for at, _ in groupby(self.located_stops(hexmap).values())]
        self.stops.reverse()
        if stops and (track := Track.parse(self.route)):
            self.route = str(track.backwards(stops, hexmap.grid.layout) or "")


def _locate(text: str, hexmap: HexMap) -> Hex:
    if not text.strip():
        raise Refused("The stop is empty.")
    at = hexmap.find(text.strip())
    check_on_map(at, hexmap)
    return at
