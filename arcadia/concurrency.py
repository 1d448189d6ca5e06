"""Two ways to share a process: a few requests at a time, and so many seconds of work a minute."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Condition, Lock
from time import monotonic, process_time


class TooBusy(Exception):
    pass


@dataclass(frozen=True)
class ThreadQuota:
    """`threads` counts those that wait as well as those `at_work`."""

    at_work: int
    threads: int


# Python runs one thread at a time, so more threads add no speed: they let quick requests pass slow ones. Each also
# keeps a database connection, and PostgreSQL allows 100 unless told otherwise. A browser sends six requests at once.
ONE_USER = ThreadQuota(at_work=4, threads=8)
ONE_ADDRESS = ThreadQuota(at_work=2, threads=8)
ALL_VISITORS = ThreadQuota(at_work=3, threads=12)
ALL_GUESTS = ThreadQuota(at_work=3, threads=12)
THREADS = ALL_VISITORS.threads + ALL_GUESTS.threads + ONE_USER.threads + 4
PATIENCE = 10


class ConcurrencyLimit:
    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._changed = Condition()
        self._threads: Counter[str] = Counter()
        self._at_work: Counter[str] = Counter()

    @contextmanager
    def take(self, shares: Mapping[str, ThreadQuota]) -> Iterator[None]:
        """Wait for room in every one of the named shares."""
        with (
            self._counted(self._threads, {name: share.threads for name, share in shares.items()}, 0),
            self._counted(self._at_work, {name: share.at_work for name, share in shares.items()}, self._patience),
        ):
            yield

    @contextmanager
    def _counted(self, counts: Counter[str], most: dict[str, int], patience: float) -> Iterator[None]:
        one_each = Counter(most.keys())
        with self._changed:
            if not self._changed.wait_for(lambda: all(counts[name] < most[name] for name in most), patience):
                raise TooBusy
            counts += one_each
        try:
            yield
        finally:
            with self._changed:
                # This also forgets the names that fall to nought.
                counts -= one_each
                self._changed.notify_all()


class TimeQuotas:
    """Each name may spend `burst` seconds at once, and earns back `rate` of a second every second."""

    def __init__(self, burst: float, rate: float, most_names: int, clock: Callable[[], float] = monotonic) -> None:
        self._burst, self._rate, self._most_names, self._clock = burst, rate, most_names, clock
        self._lock = Lock()
        self._full_again_at: dict[str, float] = {}

    def wait(self, name: str) -> float:
        """The seconds until it has something to spend."""
        with self._lock:
            now = self._clock()
            return max(0, self._full_again_at.get(name, now) - now - self._burst / self._rate)

    def charge(self, name: str, seconds: float) -> None:
        with self._lock:
            now = self._clock()
            self._full_again_at[name] = max(now, self._full_again_at.pop(name, now)) + seconds / self._rate
            if len(self._full_again_at) > self._most_names:
                del self._full_again_at[next(iter(self._full_again_at))]


class ProcessorLoad:
    """Whether this process has lately used most of the one core that Python gives it. Ask it often."""

    _SECONDS, _HIGH = 0.5, 0.6

    def __init__(self) -> None:
        self._since, self._used, self._is_high = monotonic(), process_time(), False

    def is_high(self) -> bool:
        if (passed := monotonic() - self._since) >= self._SECONDS:
            self._is_high = process_time() - self._used > self._HIGH * passed
            self._since, self._used = monotonic(), process_time()
        return self._is_high
