from planner.core.news import NoteWritten
from planner.formats.reports.report import ReportPart
from planner.models import Note
from planner.queries.log.reports import quoted_note
from planner.queries.news.audience import Audience
from planner.queries.news.post import Post, heir, log_page, notice


def written(event: NoteWritten, audience: Audience) -> Post | None:
    note = audience.campaign.notes.filter(id=event.note, is_rewound=False).first()
    party = heir(note.parties.all(), event.party) if note else None
    if note is None or party is None or not audience.follows(party):
        return None
    if note.audience != Note.Audience.PARTY and not audience.is_gms:
        return None
    return Post(
        notice(f"New in the log of {party.name}", ReportPart(passages=[quoted_note(note)])), log_page(party), party
    )
