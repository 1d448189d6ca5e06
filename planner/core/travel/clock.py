"""How steps fill days, under either leftover rule. The search and the itinerary both keep time with this."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from planner.core.rules.parts import Leftover

MAX_DAYS = 10_000


class Clock:
    """A *moment* is a day and what each *lane* has spent of it, packed into one integer. Earlier days are smaller.

    Under `lost` a lane is a traveller. Under `carried` there is one lane, which pays each step's largest price.

    The search takes a step and compares two moments some thousands of times a click. Packed, each is one addition,
    however large the party: a lane's count starts so high that overspending the day sets the lane's top bit.
    A step that sets no bit of `overspent` adds just its kind's entry in `today`, and no step adds less.
    """

    def __init__(self, day_ticks: int, prices: Mapping[int, Sequence[int]], lanes: int, leftover: Leftover) -> None:
        """`prices` has each kind of step's ticks in each lane; none for a step that cannot be taken."""
        self.day_ticks = day_ticks
        width = (day_ticks + 1).bit_length() + 1
        self.lane_shifts = [lane * width for lane in range(lanes)]
        self.lane_mask = (1 << width) - 1
        self.day_shift = lanes * width
        self._unspent = (1 << width - 1) - 1 - day_ticks
        self._each_lane = sum(1 << shift for shift in self.lane_shifts)
        self.overspent = self._each_lane << width - 1
        self._one_day = 1 << self.day_shift
        self._kept_overnight = -self._one_day if leftover is Leftover.LOST else -1
        self.start = self.end_of_day(0)
        self.never = (1 << 80) * self._one_day

        self.today = [self.never] * (max(prices) + 1)
        self._overnight = self.today.copy()
        for kind, ticks in prices.items():
            if ticks:
                self.today[kind], self._overnight[kind] = self._additions(ticks, leftover)

    def _additions(self, ticks: Sequence[int], leftover: Leftover) -> tuple[int, int]:
        """What a step adds to a moment if it fits in today, and what it adds if it does not."""
        whole_days, rest = divmod(max(ticks) - 1, self.day_ticks)
        longest = whole_days * self._one_day + (rest + 1) * self._each_lane
        if leftover is Leftover.CARRIED:
            return longest, longest + self._one_day - self.day_ticks
        next_dawn = self._one_day + self._unspent * self._each_lane
        if whole_days:
            return (self.day_ticks + 1) * self._each_lane, next_dawn + longest
        each_its_own = sum(price << shift for price, shift in zip(ticks, self.lane_shifts, strict=True))
        return each_its_own, next_dawn + each_its_own

    def after(self, moment: int, kind: int) -> int:
        """The moment at which a step ends; `never` or later if it cannot be taken."""
        later = moment + self.today[kind]
        return (moment & self._kept_overnight) + self._overnight[kind] if later & self.overspent else later

    def running_on(self, moment: int, ticks: int) -> int:
        """The moment that many ticks later for everyone, with no stop at nightfall."""
        whole_days, rest = divmod(max(self.spent(moment)) + ticks - 1, self.day_ticks)
        return self.moment(self.day(moment) + whole_days, [rest + 1] * len(self.lane_shifts))

    def moment(self, day: int, spent: Sequence[int]) -> int:
        lanes = zip(spent, self.lane_shifts, strict=True)
        return day * self._one_day + sum(self._unspent + ticks << shift for ticks, shift in lanes)

    def end_of_day(self, day: int) -> int:
        return day * self._one_day + (self._unspent + self.day_ticks) * self._each_lane

    def day(self, moment: int) -> int:
        return moment >> self.day_shift

    def spent(self, moment: int) -> list[int]:
        return [(moment >> shift & self.lane_mask) - self._unspent for shift in self.lane_shifts]

    def time(self, moment: int) -> Fraction:
        return self.day(moment) - 1 + Fraction(max(self.spent(moment)), self.day_ticks)

    def spent_no_more(self, moment: int, other: int) -> bool:
        """Whether no lane has spent more at `moment` than at `other`, on the same day."""
        return ((other | self.overspent) - moment) & self.overspent == self.overspent
