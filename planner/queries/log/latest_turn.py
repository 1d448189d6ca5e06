"""What has just happened to a party, for a player who has not yet read it."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q

from planner.access import Viewer
from planner.core.turns.story import Story
from planner.formats.packed import from_json
from planner.models import Entry, Party
from planner.queries.log.log_news import read_to
from planner.queries.log.notes import visible_notes
from planner.queries.log.timeline import Chapter, LogSection


@dataclass(frozen=True)
class LatestTurn:
    """`has_more` if the log holds other things that are unread and no newer than `newest`."""

    passages: list[LogSection]
    newest: datetime
    has_more: bool


def unread_turn(party: Party, viewer: Viewer) -> LatestTurn | None:
    """Whoever resolved a turn is told of it too, but not of the steps that they took at the table."""
    if viewer.is_gm or viewer.campaign.is_archived:
        return None
    since = read_to(party, viewer)
    is_new = (Q(created__gt=since) & ~Q(kind=Entry.Kind.TABLE, by=viewer.user)) | Q(told_at__gt=since)
    unread = party.entries.filter(is_new, is_rewound=False)
    played = unread.filter(kind__in=Entry.PLAYED)
    turn = played.order_by("-created").values_list("turn", flat=True).first()
    if turn is None:
        return None
    chapter, newest = Chapter(turn), since
    for entry in unread.filter(turn=turn).defer("before", "rolls").order_by("created", "revision"):
        story, newest = from_json(Story, entry.story), max(newest, entry.told_at or entry.created)
        passage = chapter.passage_for(entry, story)
        passage.parts += story.days
        passage.add_words(story)
    notes = visible_notes(party, viewer).filter(changed__gt=since, changed__lte=newest).exclude(author=viewer.user)
    has_more = unread.filter(created__lte=newest).exclude(turn=turn).exists() or notes.exists()
    return LatestTurn(chapter.passages, newest, has_more)
