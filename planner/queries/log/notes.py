from typing import Any

from django.db.models import Q, QuerySet
from django.db.models.functions import Left
from django.utils.text import Truncator

from planner.access import Gone, Viewer
from planner.models import Note, Party, User

_ON_THE_MAP = 160


def visible_notes(party: Party, viewer: Viewer | None) -> QuerySet[Note]:
    """With no viewer, as for the read-only link, only those that are for the whole party."""
    if viewer and viewer.is_gm:
        return party.notes.all()
    return party.notes.filter(for_player(viewer.user) if viewer else Q(audience=Note.Audience.PARTY))


def for_player(user: User) -> Q:
    return Q(audience=Note.Audience.PARTY) | Q(audience=Note.Audience.WRITER_AND_GMS, author=user)


def readable_note(party: Party, viewer: Viewer, note_id: str) -> Note:
    """One that the user may not read is, to them, one that is not there."""
    note = visible_notes(party, viewer).filter(id=note_id).first()
    if note is None:
        raise Gone("That note has been deleted.")
    return note


def is_read_elsewhere(note: Note) -> bool:
    """It was shared, or has gone with someone into another party's log."""
    has_spread = note.parties.count() > 1 or note.shares.filter(is_undone=False).exists()
    return note.audience == Note.Audience.PARTY and has_spread


def notes_on_the_map(party: Party, viewer: Viewer | None) -> list[dict[str, Any]]:
    """The beginning of each, as `<hex-map>` takes them."""
    notes = visible_notes(party, viewer).filter(map=party.map_id, column__isnull=False)
    return [
        {"hex": (column, row), "text": Truncator(text).chars(_ON_THE_MAP)}
        for column, row, text in notes.values_list("column", "row", Left("text", _ON_THE_MAP + 1))
    ]
