from django.db.models import Q, QuerySet

from planner.access import Seat
from planner.models import Note, Party


def visible_notes(party: Party, seat: Seat | None) -> QuerySet[Note]:
    """With no seat, as for the read-only link, only those that are for the whole party."""
    if seat and seat.is_gm:
        return party.notes.all()
    readable = Q(audience=Note.Audience.PARTY)
    if seat:
        readable |= Q(audience=Note.Audience.WRITER_AND_GMS, author=seat.user)
    return party.notes.filter(readable)
