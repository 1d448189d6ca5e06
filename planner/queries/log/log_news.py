"""What is new in a log since a user last read it."""

from dataclasses import dataclass
from datetime import UTC, datetime

from django.db.models import Exists, OuterRef

from planner.access import Viewer
from planner.models import Entry, Party

NEVER = datetime(2000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Reader:
    """With no viewer, someone who has the read-only link. Nothing is new to them."""

    viewer: Viewer | None = None
    since: datetime = NEVER

    def is_new(self, entry: Entry) -> bool:
        """What a GM has told of it later is news to players alone."""
        if self.viewer is None:
            return False
        is_told = not self.viewer.is_gm and (entry.told_at or NEVER) > self.since
        return is_told or (entry.created > self.since and entry.by_id != self.viewer.user.id)


def last_told(party: Party) -> datetime | None:
    """When an entry of its log was last amended. Only the amended are looked at, however long the log is."""
    in_log = Exists(Entry.parties.through.objects.filter(entry=OuterRef("id"), party=party))
    amended = Entry.objects.filter(in_log, campaign=party.campaign_id, told_at__isnull=False)
    return amended.order_by("-told_at").values_list("told_at", flat=True).first()


def read_to(party: Party, viewer: Viewer) -> datetime:
    return party.log_visits.filter(user=viewer.user).values_list("read_to", flat=True).first() or NEVER
