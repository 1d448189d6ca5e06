"""An itinerary in words: the sums behind each day, for checking against the book."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from planner.core.map.hexmap import HexMap, Way
from planner.core.rules.parts import Leftover
from planner.core.rules.traveller import AFLOAT
from planner.core.text.figures import counted, in_runs
from planner.core.travel.itinerary import Day, DayKind, Itinerary, Stride
from planner.core.travel.steps import CUT_OFF
from planner.core.travel.travel_mode import Boat
from planner.core.travel.voyage import Transfer, is_afloat, transfers

_LIMITS_OF_BOATS = {
    None: "That takes a boat or a ferry.",
    Boat.SHIP: "A ship boards and lands only at a port.",
    Boat.CANOE: "A canoe keeps to lakes and rivers.",
}


@dataclass(frozen=True)
class StepAccount:
    heading: str
    sums: Sequence[str]


class ItineraryText:
    def __init__(self, itinerary: Itinerary, names: HexMap | None = None, *, is_one_move: bool = False) -> None:
        """Places are named as on `names`, if the map that was walked has some that the reader may not know."""
        self._itinerary = itinerary
        self._costs = costs = itinerary.costs
        self._clock = costs.clock
        self._hexmap = names or costs.ground.hexmap
        self.measure = costs.ground.rules.measure_of(self._hexmap.size)
        self._is_lost = costs.leftover is Leftover.LOST
        self._remainder = cache(lambda lane, spent: costs.travellers[lane].remainder(1 - self._share(spent)))
        self._transfers: dict[Stride, list[Transfer]] = defaultdict(list)
        for transfer in transfers(itinerary, is_one_move=is_one_move):
            self._transfers[transfer.stride].append(transfer)

    def summary(self) -> str:
        days, turns, steps = len(self._itinerary.days), self._itinerary.turns, len(self._itinerary.path) - 1
        in_turns = f" {counted(turns, 'turn')}," if self._costs.ground.rules.has_turns else ""
        return f"{counted(days, 'day')},{in_turns} {(self.measure * steps).in_words}"

    def halt(self) -> str:
        """Why the party got no further, if the ground stopped it."""
        if not (blocked := self._itinerary.blocked):
            return ""
        here, there = (self._hexmap.numbering.label(point.hex) for point in self._itinerary.ahead[:2])
        halt = f"The party halts at {here}, and cannot go on to {there}: {blocked.reason}."
        is_by_water = blocked is AFLOAT or blocked.reason.startswith(CUT_OFF)
        return f"{halt} {_LIMITS_OF_BOATS[self._costs.ground.boat]}" if is_by_water else halt

    def outcome(self) -> str:
        return f"{self.summary()}. {self.halt()}".strip()

    def distance(self, day: Day) -> str:
        return (self.measure * len(day.strides)).figure

    def terrain(self, day: Day) -> str:
        """Such as "plains by road ×3, boards the ship at Saltmere (15,23), sea by ship ×8"."""
        if not day.strides:
            return {DayKind.REST: "Rest day", DayKind.STAY: "Stay", DayKind.TRAVEL: "On the way"}[day.kind]
        return in_runs(name for stride in day.strides for name in self._going(stride))

    def _going(self, stride: Stride) -> list[str]:
        step, passage = self._costs.ground.steps[stride.kind], self._costs.passage(stride.kind)
        by_way = f"by {step.way.word}" if step.way and step.way is not Way.FERRY else ""
        is_land = not (self._costs.ground.rules.is_water(step.terrain) or step.terrain.is_guess)
        over = "shore" if passage and step.from_water and is_land else step.terrain.name
        if passage and passage.is_on_a_river:
            over = "river"
        going = [f"{over} {passage.words if passage else by_way}".strip()]
        for transfer in self._transfers.get(stride, ()):
            going.insert(0 if transfer.boards else len(going), transfer.in_words(self._hexmap))
        return going

    def ends_afloat(self, day: Day) -> bool:
        return is_afloat(self._costs.ground, day.camp)

    def steps(self, day: Day) -> list[StepAccount]:
        return [StepAccount(self._hexmap.describe(stride.hex), self._sums(stride)) for stride in day.strides]

    def checks(self, day: Day) -> str:
        """What the party must roll for, by the time that it spends on land that day."""
        return self._costs.travellers[0].checks(self._share(day.on_land_before), self._share(day.on_land))

    def ending(self, day: Day) -> str:
        """Why the day ends where it does."""
        camp = self._hexmap.describe(day.camp)
        if day.kind is DayKind.REST:
            return f"A rest day is due. The party stays at {camp}."
        if day.kind is DayKind.STAY:
            return f"The party stays at {camp}."
        if day.unfinished is None:
            last = day.strides[-1]
            is_goal = last.hex == self._itinerary.course[-1].hex
            arrival = "arrives at" if is_goal else "stops for the night at"
            if not is_goal and self.ends_afloat(day):
                arrival = "spends the night afloat at"
            return f"The party {arrival} {camp}. {self._pace_setter(last)} sets the pace."
        stride = day.unfinished
        if not self._is_lost and day.strides and self._clock.spent(day.strides[-1].ended)[0] == self._costs.day_ticks:
            return f"Night falls as the party reaches {camp}. {self._pace_setter(day.strides[-1])} sets the pace."
        onward, ticks = self._hexmap.describe(stride.hex), self._costs.ticks[stride.kind]
        if not (self._is_lost and day.strides):
            slowest, takes = self._slowest(stride, ticks), self._days(max(ticks))
            return f"Night falls on the way to {onward}, a step that takes {takes}. {slowest} sets the pace."
        shortfalls = [spent + price for spent, price in zip(self._clock.spent(stride.began), ticks, strict=True)]
        lane = shortfalls.index(max(shortfalls))
        traveller, left = self._costs.travellers[lane], self._remainder(lane, shortfalls[lane] - ticks[lane])
        cost = traveller.amount(self._share(ticks[lane]))
        return f"{traveller.name} ends the day: the step to {onward} costs {cost}, with {left}."

    def _sums(self, stride: Stride) -> list[str]:
        costs, spent = self._costs, self._clock.spent(stride.ended)
        ticks, longest = costs.ticks[stride.kind], max(costs.ticks[stride.kind])
        lines = []
        for lane, (traveller, price) in enumerate(zip(costs.travellers, costs.prices[stride.kind], strict=True)):
            result = self._remainder(lane, spent[lane]) if self._is_lost else self._days(ticks[lane])
            is_said = price.working.endswith((f"({result})", f"= {result}", f" in {result}"))
            lines.append(f"{traveller.name}: {price.working}" + ("" if is_said else f"; {result}"))
        if not self._is_lost:
            if spent[0] < longest:
                lines.append(f"This step was begun on an earlier day, and has {self._days(spent[0])} to go at dawn")
            lines.append(f"{self._pace_setter(stride)} sets the pace; {self._days(costs.day_ticks - spent[0])} left")
        elif longest > costs.day_ticks:
            slowest = costs.travellers[ticks.index(longest)].name
            lines.append(f"This step takes {slowest} {self._days(longest)} from dawn, and counts as that long for all")
        return lines

    def _pace_setter(self, stride: Stride) -> str:
        ticks = self._clock.spent(stride.ended) if self._is_lost else self._costs.ticks[stride.kind]
        return self._slowest(stride, ticks)

    def _slowest(self, stride: Stride, ticks: Sequence[int]) -> str:
        if (passage := self._costs.passage(stride.kind)) and min(ticks) == max(ticks):
            return f"The {passage.vessel}"
        return self._costs.travellers[ticks.index(max(ticks))].name

    def _share(self, ticks: int) -> Fraction:
        return Fraction(ticks, self._costs.day_ticks)

    def _days(self, ticks: int) -> str:
        return self._costs.travellers[0].time(self._share(ticks))
