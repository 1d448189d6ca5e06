"""What a process keeps between requests of all that grows with a map. It is bounded in bytes, here."""

from collections.abc import Callable, Hashable
from functools import wraps
from operator import attrgetter, itemgetter
from threading import Condition
from typing import Any, Generic, ParamSpec, TypeVar, cast
from weakref import ref

from cachetools import LRUCache, cached

Given = ParamSpec("Given")
Made = TypeVar("Made")

# A place or the like, with its name and its entries in the map's indexes.
RECORD_BYTES = 600


class Bulky:
    """As an argument of a kept function it is held weakly, so that what was made of an old map does not keep it."""

    @property
    def footprint(self) -> int:
        """Roughly the bytes that holding it takes."""
        raise NotImplementedError


class Unkeyed(Generic[Made]):
    """As an argument of a kept function, it says how to make the answer but not which, and is not held."""

    def __init__(self, value: Made) -> None:
        self.value = value


class ByteCache:
    """What was used longest ago makes room. Threads that want the same thing wait for the one that is making it."""

    def __init__(self, most_bytes: int) -> None:
        self._entries: LRUCache[Hashable, tuple[Any, int]] = LRUCache(most_bytes, getsizeof=itemgetter(1))
        self._turn = Condition()

    def keeps(
        self, weigh: Callable[[Any], int] = attrgetter("footprint")
    ) -> Callable[[Callable[Given, Made]], Callable[Given, Made]]:
        """A giant counts as a third of the store, or it would be made afresh for every click."""

        def decorate(make: Callable[Given, Made]) -> Callable[Given, Made]:
            def key(*args: Hashable, **named: Hashable) -> Hashable:
                keyed = (one for one in args if not isinstance(one, Unkeyed))
                return make, *(ref(one) if isinstance(one, Bulky) else one for one in keyed), *named.items()

            @cached(self._entries, key, condition=self._turn)
            def entry(*args: Given.args, **named: Given.kwargs) -> tuple[Made, int]:
                made = make(*args, **named)
                return made, min(RECORD_BYTES + weigh(made), int(self._entries.maxsize) // 3)

            return cast("Callable[Given, Made]", wraps(make)(lambda *args, **named: entry(*args, **named)[0]))

        return decorate

    def clear(self) -> None:
        with self._turn:
            self._entries.clear()


def as_records(records: list[Any] | tuple[Any, ...]) -> int:
    return RECORD_BYTES * len(records)


MAPS = ByteCache(80 * 2**20)
# Apart, since advice tries many parties in a row, and they must not push the maps out.
COST_TABLES = ByteCache(24 * 2**20)
