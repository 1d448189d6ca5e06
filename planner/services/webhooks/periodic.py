"""Work that the clock sets off."""

from collections.abc import Callable

# `serve` calls each about once a minute, in every process. So what one stores needs a `Message.key`.
JOBS: list[Callable[[], None]] = []
