"""Work that the clock sets off."""

from collections.abc import Callable

from planner.services.news.timed import announce_deadlines, announce_sittings

# `serve` calls each about once a minute, in every process. So what one stores needs a key of its own.
JOBS: list[Callable[[], None]] = [announce_deadlines, announce_sittings]
