"""What tells a lost party that it is not where it thinks."""

from planner.core.day.belief import is_on_its_map
from planner.core.day.state import Astray
from planner.core.fog.afar import stands_out
from planner.core.fog.discovery import View
from planner.core.fog.knowledge import Fact, Knowledge
from planner.core.map.hexes import SIDES, Hex
from planner.core.map.hexmap import HAS_RIVER, HexMap, Place, Way

BLOCKED = "the way ahead cannot be taken"
NO_STOP = "it should have arrived by now"
BEARINGS = "it takes its bearings"
TOLD = "the GM says so"


class Lookout:
    """`hexmap` is the one underfoot, and `known` is what the party could make out of it before it strayed."""

    def __init__(self, hexmap: HexMap, known: Knowledge, astray: Astray) -> None:
        self._hexmap, self._known, self._astray = hexmap, known, astray
        self._marks = [
            place
            for place in hexmap.places
            if not place.is_bare_note
            and place.hex != astray.pivot
            and is_on_its_map(place, known, astray)
            and (not place.secret or Fact.REVEALED.about(place.id) in known.facts)
        ]

    def on_entering(self, view: View) -> str:
        """Empty if all is as the party's map leads it to expect."""
        hexmap, believed = self._hexmap, self._astray.believed(view.hex)
        shown, found = hexmap.terrain_at(believed), hexmap.terrain_at(view.hex)
        if self._known.knows_terrain(believed) and found and shown != found:
            return f"it finds {found.name} where its map shows {shown.name if shown else 'nothing'}"
        return self._line_amiss(believed, view.hex) or self.on_looking(view)

    def on_looking(self, view: View) -> str:
        for place in self._marks:
            name = place.name or f"the {place.kind}"
            if self._is_plain(place, view, view.hex, self._astray.believed(place.hex)):
                return f"it sees {name} where that should not be"
            if self._is_plain(place, view, self._astray.believed(view.hex), place.hex):
                return f"{name} is not where it should be"
        return ""

    def _is_plain(self, place: Place, view: View, viewpoint: Hex, drawn_at: Hex) -> bool:
        """Whether it stands out from there. On ground that was seen before, nobody looks for it from a hex away."""
        distance = self._astray.layout.distance(viewpoint, place.hex)
        if not distance or (view.sees_afar and stands_out(place) and distance <= place.landmark):
            return True
        return distance <= view.radius and not self._known.has_seen(drawn_at)

    def _line_amiss(self, believed: Hex, true: Hex) -> str:
        hexmap, has_seen, neighbour = self._hexmap, self._known.has_seen, self._astray.layout.neighbour
        shown, found = hexmap.grid.index(believed), hexmap.grid.index(true)
        lines = [
            (
                "river",
                *(bool(hexmap.rivers[at] & HAS_RIVER) for at in (shown, found)),
                has_seen(believed),
                has_seen(true),
            )
        ]
        for side in SIDES:
            true_side = (side + self._astray.side) % 6
            ways = int(hexmap.ways[(*shown, side)]), int(hexmap.ways[(*found, true_side)])
            if any(ways):
                is_mapped = has_seen(believed) or has_seen(neighbour(believed, side))
                is_familiar = has_seen(true) or has_seen(neighbour(true, true_side))
                lines.append(
                    (
                        Way(ways[0] if is_mapped and ways[0] else max(ways)).word,
                        *map(bool, ways),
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
