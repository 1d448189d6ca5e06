"""What has changed in a log: since a page of it was drawn, and since a user last read it."""

from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import blake2b
from typing import NamedTuple

from django.db.models import Count, Max

from planner.access import Seat
from planner.models import Party
from planner.queries.knowledge import glimpse
from planner.queries.notes import visible_notes

NEVER = datetime(2000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Reader:
    """With no seat, someone who has the read-only link. Nothing is new to them."""

    seat: Seat | None = None
    since: datetime = NEVER

    def is_new(self, when: datetime, by: object) -> bool:
        return self.seat is not None and when > self.since and by != self.seat.user.id


class State(NamedTuple):
    token: str
    newest_note: datetime | None
    drawn_at: str


def read_to(party: Party, seat: Seat) -> datetime:
    return party.log_visits.filter(user=seat.user).values_list("read_to", flat=True).first() or NEVER


def state_of(party: Party, seat: Seat | None) -> State:
    """It is made only of what the reader may know, so a private note changes nobody else's token."""
    notes = visible_notes(party, seat).aggregate(count=Count("id"), newest=Max("changed"))
    drawn_at = f"{party.revision}-{glimpse(party)}"
    facts = (drawn_at, party.campaign.calendar, party.campaign.is_archived, seat and seat.is_gm, notes)
    return State(blake2b(repr(facts).encode(), digest_size=6).hexdigest(), notes["newest"], drawn_at)
