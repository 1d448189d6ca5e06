"""Which places are cut off from the rest, for a walker of any race."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse.csgraph import connected_components

from planner.core.fog.known_map import RUMOUR
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import HexMap, Place, Way
from planner.core.rules.ruleset import Ruleset
from planner.core.rules.traveller import Traveller
from planner.core.travel.routing.window import Window
from planner.core.travel.step_grid import NO_STEP, StepGrid
from planner.core.travel.steps import Blocked, Step

_MOST_OBSTACLES = 2


class Stranded(NamedTuple):
    place: Place
    reason: str


class Reach(NamedTuple):
    """`main` is the main body: the most places that can all be reached from each other."""

    main: list[Place]
    cut_off: list[Stranded]
    by_secret_way: list[Stranded]


def check_reach(truth: HexMap, rules: Ruleset, walkers: Sequence[Traveller]) -> Reach:
    """A secret barrier stops a walker as any other does. A mere rumour or note is not a place to be reached."""
    places = [place for place in truth.places if not (place.is_bare_note or (place.secret and place.kind == RUMOUR))]
    if not places:
        return Reach([], [], [])
    main, cut_off = _Regions(StepGrid(truth.revealing(truth.secrets), rules), walkers).divide(places)
    barriers = [secret for secret in truth.secrets if not isinstance(secret.kind, Way)]
    if len(barriers) == len(truth.secrets):
        return Reach(main, cut_off, [])
    main, by_secret_way = _Regions(StepGrid(truth.revealing(barriers), rules), walkers).divide(main)
    return Reach(main, cut_off, by_secret_way)


class _Regions:
    """Within a region, there is a way there and back between any two hexes."""

    def __init__(self, ground: StepGrid, walkers: Sequence[Traveller]) -> None:
        self._ground, self._walkers = ground, walkers
        grid = ground.hexmap.grid
        self._window = window = Window(ground, grid.origin, grid.last, margin=0, avoid=())
        self._obstacles = {kind: self._obstacle(step) for kind, step in ground.steps.items()}
        is_open = np.zeros(max(ground.steps, default=NO_STEP) + 1)
        is_open[[kind for kind, obstacle in self._obstacles.items() if not obstacle]] = 1
        graph = window.reversed_graph(is_open.take(window.kinds)).copy()
        graph.eliminate_zeros()
        self._regions: NDArray[np.int32] = connected_components(graph, connection="strong")[1]

    def divide(self, places: Sequence[Place]) -> tuple[list[Place], list[Stranded]]:
        """Of two regions with as many places, the wider is the main one."""
        regions = [int(self._regions[self._window.cell(place.hex)]) for place in places]
        on_ground = (at for place, at in zip(places, regions, strict=True) if self._ground.hexmap.terrain_at(place.hex))
        counts, sizes = Counter(on_ground), np.bincount(self._regions)
        main = max(counts, key=lambda region: (counts[region], sizes[region]), default=None)
        borders = self._borders([region for region in counts if region != main])
        reached, stranded = [], []
        for place, region in zip(places, regions, strict=True):
            if region == main:
                reached.append(place)
            else:
                stranded.append(Stranded(place, self._reason(place.hex, borders[region])))
        return reached, stranded

    def _obstacle(self, step: Step) -> str:
        """What stops every walker. Empty if any can take the step."""
        size, obstacle = self._ground.hexmap.size, step.terrain.name
        for walker in self._walkers:
            price = self._ground.rules.price([walker], step, size)
            if not isinstance(price, Blocked):
                return ""
            if price.barrier:
                obstacle = price.barrier.word
        return obstacle

    def _borders(self, regions: list[int]) -> dict[int, Counter[str]]:
        """For each of these regions, what stops the steps that would lead out of it, and how many."""
        window, borders = self._window, defaultdict[int, Counter[str]](Counter)
        is_wanted = np.zeros(len(self._regions), bool)
        is_wanted[regions] = True
        steps = np.flatnonzero(is_wanted[self._regions][window.neighbours])
        left = self._regions[window.neighbours[steps]]
        leads_out = left != self._regions[steps // 6]
        pairs = left[leads_out].astype(np.int64) << 16 | window.kinds[steps[leads_out]]
        for pair, count in zip(*(part.tolist() for part in np.unique(pairs, return_counts=True)), strict=True):
            if obstacle := self._obstacles.get(pair & 0xFFFF):
                borders[pair >> 16][obstacle] += count
        return borders

    def _reason(self, at: Hex, border: Counter[str]) -> str:
        terrain = self._ground.hexmap.terrain_at(at)
        if terrain is None:
            return "Its hex is void."
        if self._obstacle(Step(terrain, None, None, fords_river=False, from_water=False)):
            return f"It lies in {terrain.name}, which nobody can enter on foot."
        named = sorted(obstacle for obstacle, _ in border.most_common(_MOST_OBSTACLES))
        return f"Hemmed in by {' and '.join(named) or 'void hexes'}."
