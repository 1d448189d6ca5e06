"""One who goes on their own feet or wheels, and the manners of taking a step that are the same in every game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, cast

from planner.core.map.hexmap import Barrier, MapTerrain, Way
from planner.core.map.lengths import HEX, Length, Measure
from planner.core.text.figures import figure
from planner.core.travel.steps import CUT_OFF, Blocked, Price, Step, WaterMode

AFLOAT = Blocked("nobody can set out on foot from open water")

Prices = tuple[Price, ...] | Blocked


class Traveller(ABC):
    """A mover that is not riding, and so has a say in the pace. Hashable, for caching."""

    name: str
    # After how many days of travel its way of going calls for a rest.
    rest_every: int | None = None
    # In its day of travel.
    hours: Fraction = Fraction(8)

    @property
    def nameless(self) -> "Traveller":
        """Equal for travellers who pay the same prices because they differ only in name."""
        nameless: Traveller = replace(cast(Any, self), name="")
        return nameless

    @abstractmethod
    def uses(self, way: Way) -> bool: ...

    @abstractmethod
    def price_over_land(
        self, terrain: MapTerrain, way: Way | None, crossings: Sequence[str], size: Length
    ) -> Price | None:
        """The price of entering a hex, or None if this traveller cannot enter that terrain."""

    @abstractmethod
    def amount(self, share: Fraction) -> str:
        """A share of this traveller's day in the game's own unit: "14 MP"."""

    @abstractmethod
    def remainder(self, share: Fraction) -> str:
        """The same, for the share of today that is still unspent: "31 of 45 MP left"."""

    def time(self, days: Fraction) -> str:
        """A time that is the same for the whole party."""
        if days in (0, 1):
            return "a whole day" if days else "no time"
        return f"{figure(days)} days" if days > 1 else f"{figure(days)} of a day"

    def saves_after(self, share: Fraction) -> tuple[int, ...]:
        """The DC of each save that is due for so much of a day's going over land."""
        return ()

    def checks(self, before: Fraction, after: Fraction) -> str:
        """What it must roll for, in going on over land from one share of a day to another."""
        return ""


def quickest(
    travellers: Sequence[Traveller],
    step: Step,
    size: Length,
    range_of: Callable[[WaterMode], Measure],
    *,
    is_water: bool,
) -> Prices:
    """Each traveller's price for a step, taken in the manner that is quickest for the party; over land, on a tie."""
    walking = _over_land(travellers, step, size, is_water)
    passages = [WaterMode.FERRY] if step.way is Way.FERRY else []
    if step.by_boat:
        if step.way or not (halt := _halt(step)):
            # First, so that on a tie a party keeps to its own boat.
            passages = [*step.by_boat, *passages]
        else:
            return halt
    if not passages:
        return walking
    passage = max(passages, key=lambda one: range_of(one).in_hexes(size))
    share = 1 / range_of(passage).in_hexes(size)
    if not isinstance(walking, Blocked) and max(price.share for price in walking) <= share:
        return walking
    across = "a hex" if range_of(passage).unit == HEX else size.in_words
    working = f"{passage.words}, {across} at {range_of(passage).beside(size)} a day"
    return tuple(Price(share, f"{working} = {traveller.amount(share)}", passage) for traveller in travellers)


def _halt(step: Step) -> Blocked | None:
    if step.barrier is None or step.barrier is Barrier.STREAM:
        return None
    return Blocked(f"the {step.barrier.word} cannot be passed", step.barrier)


def _over_land(travellers: Sequence[Traveller], step: Step, size: Length, is_water: bool) -> Prices:
    prices = []
    for traveller in travellers:
        price = _alone(traveller, step, size, is_water)
        if isinstance(price, Blocked):
            return price
        prices.append(price)
    return tuple(prices)


def _alone(traveller: Traveller, step: Step, size: Length, is_water: bool) -> Price | Blocked:
    offered = None if step.way is Way.FERRY else step.way
    way = offered if offered and traveller.uses(offered) else None
    crossings = []
    if way is None:
        if step.from_water:
            return AFLOAT
        if halt := _halt(step):
            return halt
        if step.barrier is Barrier.STREAM:
            crossings.append("stream")
        if step.fords_river:
            crossings.append("river")
    if price := traveller.price_over_land(step.terrain, way, crossings, size):
        if way is None and step.over_river_by:
            return replace(price, working=f"no river crossing at the {step.over_river_by}, {price.working}")
        return price
    if is_water:
        return Blocked(f"{CUT_OFF} {step.terrain.name}")
    unused = f", and cannot use the {offered.word}" if offered else ""
    return Blocked(f"{traveller.name} cannot enter {step.terrain.name}{unused}")
