"""News of a map that has been shared."""

from dataclasses import replace

from django.urls import reverse

from planner.core.news import MapShared
from planner.formats.packed import to_json
from planner.formats.reports.report import ReportPart, Section
from planner.models import Party, Share
from planner.queries.log.reports import entries_report, quoted_note
from planner.queries.news.audience import Audience
from planner.queries.news.post import Post, notice
from planner.queries.sharing.campaign_log import shared_story
from planner.queries.sharing.shares import Readership

_MOST_ENTRIES, _MOST_NOTES = 200, 20


def shared(event: MapShared, audience: Audience) -> Post | None:
    share = audience.campaign.shares.filter(id=event.share, is_undone=False).first()
    if share is None or (share.recipient_name and not any(map(audience.follows, share.parties.all()))):
        return None
    report = notice(f"{share.giver_name} has shared its map with {share.audience}.")
    # A party that is still out may be lost, and what was left out of its story would tell its players so.
    if share.giver and share.giver.has_returned and not audience.follows(share.giver):
        report = replace(report, sections=_contents(share, share.giver))
    return Post(report, reverse("campaign-log", args=[share.campaign_id]))


def _contents(share: Share, giver: Party) -> list[Section]:
    """The latest of it, as the campaign log shows it."""
    readers = Readership(share.campaign, list(share.parties.exclude(id=giver.id)))
    entries = list(readers.entries.filter(shares=share).order_by("-created", "-revision")[:_MOST_ENTRIES])[::-1]
    for entry in entries:
        entry.story = to_json(shared_story(entry))
    notes = readers.notes.filter(shares=share).select_related("author").order_by("-created")[:_MOST_NOTES]
    quotes = list(map(quoted_note, notes))[::-1]
    return [
        *entries_report(giver, entries).sections,
        *([Section("Notes", parts=[ReportPart(passages=quotes)])] if quotes else []),
    ]
