"""Each property test has a few seeds. `SEEDS_TIMES=10` gives it ten times as many."""

import os
from itertools import count, islice

TIMES = int(os.environ.get("SEEDS_TIMES", 1))


def seeds(usual):
    more = (seed for seed in count() if seed not in usual)
    return [*usual, *islice(more, (TIMES - 1) * len(usual))]
