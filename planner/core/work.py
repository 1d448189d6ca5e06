"""Long work counts itself here, so that it can be stopped: when nobody waits for it, or when it has had its share.

A unit of work is about a microsecond. It is reckoned from what was asked for, never from a clock or from what a cache
happened to lack, so a question is always cut short at the same point.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import local


class _Tally(local):
    units = 0
    checks: tuple[Callable[[], None], ...] = ()


_tally = _Tally()


def spend(units: int = 0) -> None:
    """Call it every few milliseconds of any work that can be long. It raises whatever a check raises."""
    _tally.units += units
    for check in _tally.checks:
        check()


def spent() -> int:
    """By this thread. Like a clock's readings, only the difference between two means anything."""
    return _tally.units


@contextmanager
def checking(check: Callable[[], None]) -> Iterator[None]:
    """Have every `spend` within the block call `check`, which raises to stop the work."""
    before = _tally.checks
    _tally.checks = (*before, check)
    try:
        yield
    finally:
        _tally.checks = before
