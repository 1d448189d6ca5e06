"""Long work counts itself here, so that it can be stopped: when nobody waits for it, or when it has had its share.

A unit of work is about a microsecond. It is reckoned from what was done and never from a clock, so a question is cut
short at the same point on any machine.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

# Each is told of all the work that is done within its `watched`, and may raise to stop it.
Watcher = Callable[[int], None]
_watchers: ContextVar[tuple[Watcher, ...]] = ContextVar("watchers", default=())


def spend(units: int = 0) -> None:
    """Call it every few milliseconds of any work that can be long."""
    for watcher in _watchers.get():
        watcher(units)


@contextmanager
def watched(watcher: Watcher) -> Iterator[None]:
    token = _watchers.set((*_watchers.get(), watcher))
    try:
        yield
    finally:
        _watchers.reset(token)
