"""What tells a lost party that it is not where it thinks."""

from itertools import product

from planner.core.day.belief import is_on_its_map
from planner.core.day.state import Astray
from planner.core.fog.afar import stands_out
from planner.core.fog.discovery import View
from planner.core.fog.knowledge import Fact, Knowledge
from planner.core.map.hexes import SIDES, Hex
from planner.core.map.hexmap import HAS_RIVER, Barrier, HexMap, Place, Way

BLOCKED = "the way ahead cannot be taken"
NO_STOP = "it should have arrived by now"
BEARINGS = "it takes its bearings"
TOLD = "the GM says so"


class Lookout:
    """`hexmap` is the one underfoot, and `known` is what the party could make out of it before it strayed.

    The barriers of `truth` are told apart from its secret ones, which the party neither expects nor sees.
    """

    def __init__(self, hexmap: HexMap, known: Knowledge, truth: HexMap) -> None:
        told = [secret for secret in truth.secrets if Fact.REVEALED.about(secret.id) in known.facts]
        self._barriers = (truth.revealing(told) if told else truth).barriers
        self._hexmap, self.known, self._layout = hexmap, known, hexmap.grid.layout
        self._landmarks = [place for place in hexmap.places if place.landmark]

    def amiss(self, astray: Astray, view: View, believed: Hex, has_entered: bool) -> str:
        """Empty if all is as the party's map leads it to expect. `astray` has not yet learned from this view."""
        underfoot = has_entered and (
            self._terrain_amiss(believed, view.hex)
            or self._line_amiss(astray, believed, view.hex)
            or self._barrier_amiss(astray, believed, view.hex)
        )
        return underfoot or self._place_amiss(astray, view, believed)

    def _terrain_amiss(self, believed: Hex, true: Hex) -> str:
        shown, found = self._hexmap.terrain_at(believed), self._hexmap.terrain_at(true)
        if found and shown is not found and self.known.knows_terrain(believed):
            return f"it finds {found.name} where its map shows {shown.name if shown else 'nothing'}"
        return ""

    def _barrier_amiss(self, astray: Astray, believed: Hex, true: Hex) -> str:
        shown, found = (self._barriers[self._hexmap.grid.index(at)].tolist() for at in (believed, true))
        for side in SIDES if any(shown) or any(found) else ():
            mapped, met = shown[side], found[(side + astray.side) % 6]
            if mapped != met and any(map(self.known.has_seen, (believed, self._layout.neighbour(believed, side)))):
                if mapped:
                    return f"the {Barrier(mapped).word} is not where it should be"
                return f"it comes on a {Barrier(met).word} that should not be there"
        return ""

    def _place_amiss(self, astray: Astray, view: View, believed: Hex) -> str:
        near = [*self._around(view.hex, view.radius), *self._around(believed, view.radius)]
        for place in near + self._landmarks if view.sees_afar else near:
            name = place.name or f"the {place.kind}"
            if self._is_plain(place, view, view.hex, astray.believed(place.hex)):
                why = f"it sees {name} where that should not be"
            elif self._is_plain(place, view, believed, place.hex):
                why = f"{name} is not where it should be"
            else:
                continue
            is_told = not place.secret or Fact.REVEALED.about(place.id) in self.known.facts
            if (
                is_told
                and not place.is_bare_note
                and place.hex != astray.pivot
                and is_on_its_map(place, self.known, astray)
            ):
                return why
        return ""

    def _around(self, at: Hex, radius: int) -> list[Place]:
        """In a square, which holds all that are within the radius."""
        if not radius:
            return self._hexmap.places_at(at)
        square = product(*(range(number - radius, number + radius + 1) for number in at))
        return [place for column, row in square for place in self._hexmap.places_at(Hex(column, row))]

    def _is_plain(self, place: Place, view: View, viewpoint: Hex, drawn_at: Hex) -> bool:
        """Whether it stands out from there. On ground that was seen before, nobody looks for it from a hex away."""
        distance = self._layout.distance(viewpoint, place.hex)
        if not distance or (view.sees_afar and stands_out(place) and distance <= place.landmark):
            return True
        return distance <= view.radius and not self.known.has_seen(drawn_at)

    def _line_amiss(self, astray: Astray, believed: Hex, true: Hex) -> str:
        hexmap, has_seen, neighbour = self._hexmap, self.known.has_seen, self._layout.neighbour
        shown, found = hexmap.grid.index(believed), hexmap.grid.index(true)
        ways_shown, ways_found = hexmap.ways[shown].tolist(), hexmap.ways[found].tolist()
        if not (any(ways_shown) or any(ways_found) or hexmap.rivers[shown] or hexmap.rivers[found]):
            return ""
        lines: list[tuple[str, bool, bool, bool, bool]] = [
            (
                "river",
                bool(hexmap.rivers[shown] & HAS_RIVER),
                bool(hexmap.rivers[found] & HAS_RIVER),
                has_seen(believed),
                has_seen(true),
            )
        ]
        for side in SIDES:
            true_side = (side + astray.side) % 6
            ways = ways_shown[side], ways_found[true_side]
            if any(ways):
                is_mapped = has_seen(believed) or has_seen(neighbour(believed, side))
                is_familiar = has_seen(true) or has_seen(neighbour(true, true_side))
                lines.append(
                    (
                        Way(ways[0] if is_mapped and ways[0] else max(ways)).word,
                        bool(ways[0]),
                        bool(ways[1]),
                        is_mapped,
                        is_familiar,
                    )
                )
        for word, is_shown, is_found, is_mapped, is_familiar in lines:
            if is_mapped and is_shown and not is_found:
                return f"the {word} is not where it should be"
            if is_found and (not is_shown if is_mapped else is_familiar):
                return f"it comes on a {word} that should not be there"
        return ""
