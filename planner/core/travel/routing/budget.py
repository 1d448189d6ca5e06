"""How much work one plan or one reach may be, before it is refused."""

from contextlib import AbstractContextManager

from planner.core.errors import Refused
from planner.core.work import checking, spent

# Under two seconds, and well under 300 MB.
MAX_WORK = 2_800_000


def within_budget(refusal: str) -> AbstractContextManager[None]:
    most = spent() + MAX_WORK

    def check() -> None:
        if spent() > most:
            raise Refused(refusal)

    return checking(check)
