"""What is new in a log since a user last read it."""

from dataclasses import dataclass
from datetime import UTC, datetime

from planner.access import Seat
from planner.models import Party

NEVER = datetime(2000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Reader:
    """With no seat, someone who has the read-only link. Nothing is new to them."""

    seat: Seat | None = None
    since: datetime = NEVER

    def is_new(self, when: datetime, by: object) -> bool:
        return self.seat is not None and when > self.since and by != self.seat.user.id


def read_to(party: Party, seat: Seat) -> datetime:
    return party.log_visits.filter(user=seat.user).values_list("read_to", flat=True).first() or NEVER
