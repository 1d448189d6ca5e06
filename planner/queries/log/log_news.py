"""What is new in a log since a user last read it."""

from dataclasses import dataclass
from datetime import UTC, datetime

from planner.access import Viewer
from planner.models import Party

NEVER = datetime(2000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Reader:
    """With no viewer, someone who has the read-only link. Nothing is new to them."""

    viewer: Viewer | None = None
    since: datetime = NEVER

    def is_new(self, when: datetime, by: object) -> bool:
        return self.viewer is not None and when > self.since and by != self.viewer.user.id


def read_to(party: Party, viewer: Viewer) -> datetime:
    return party.log_visits.filter(user=viewer.user).values_list("read_to", flat=True).first() or NEVER
