"""How a chase tends to end, found by playing it many times."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil, sqrt
from random import Random

from planner.core.chase.dice import ChaseRollDue, d20
from planner.core.chase.play import Play
from planner.core.chase.runner import Exact, Fate
from planner.core.chase.terms import Orders, Terms
from planner.core.work import spend

MAX_RUNS = 1000
# Turns and checks, counted for each entrant. No run is begun once so many are played.
MAX_WORK = 60_000
_Z_95 = 1.96


@dataclass(frozen=True)
class ChaseOdds:
    """`fates` counts None for a run that was left undecided. `times` are those of each who reached the end."""

    runs: int
    all_away: int
    fates: Mapping[str, Counter[Fate | None]]
    times: Mapping[str, list[Exact]]

    @property
    def margin(self) -> int:
        """In percentage points: the widest that Wilson's 95% interval lies from any of the shares."""
        counts = [self.all_away, *(count for fates in self.fates.values() for count in fates.values())]
        return ceil(100 * max(_margin(count / self.runs, self.runs) for count in counts))


def odds(
    terms: Terms, orders: Orders, rolled: Mapping[ChaseRollDue, int], earlier: Mapping[int, Terms] | None = None
) -> ChaseOdds:
    """Every run has the same orders and the dice already `rolled`. The same question gets the same answer."""
    chance, runs, work, all_away = Random(0), 0, 0, 0
    fates: dict[str, Counter[Fate | None]] = {}
    times: dict[str, list[Exact]] = {}
    crowd = max(len(one.entrants) for one in (terms, *(earlier or {}).values()))
    while runs < MAX_RUNS and work < MAX_WORK:
        play = Play(terms, orders, lambda due: rolled.get(due) or d20(chance), earlier).until()
        spend()
        runs += 1
        work += sum(crowd + len(turn.checks) for turn in play.turns) + crowd
        all_away += all(runner.fate in (Fate.ESCAPED, Fate.FINISHED) for runner in play.fleeing)
        for runner in play.fleeing:
            fates.setdefault(runner.mover.name, Counter())[runner.fate] += 1
            if runner.finished_at:
                times.setdefault(runner.mover.name, []).append(runner.finished_at)
    return ChaseOdds(runs, all_away, fates, times)


def _margin(share: float, runs: int) -> float:
    pull = _Z_95**2 / runs
    centre = (share + pull / 2) / (1 + pull)
    return abs(centre - share) + sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
