"""What the members' log and the read-only one share: the part that is kept up to date."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from typing import Any

from django.db.models import Max
from django.http import HttpRequest

from planner.core.map.hexes import Hex
from planner.core.map.lengths import Length, Measure
from planner.core.turns.timeline import trail_of
from planner.forms.notes import PlaceInLog
from planner.models import Party
from planner.queries.hexes.links import HexLinks
from planner.queries.log.log_news import Reader, last_told
from planner.queries.log.log_outline import outline_of
from planner.queries.log.notes import notes_on_the_map, visible_notes
from planner.queries.log.timeline import Chapter, LogSection, chapters_of
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.judging import calendar_of, turn_clock_of

_FROM_OTHER_PAGES = 10


def live_context(request: HttpRequest, party: Party, reader: Reader) -> dict[str, Any]:
    viewer, outline = reader.viewer, outline_of(party)
    # Read first, so that what is written meanwhile is not marked as read.
    newest_note = visible_notes(party, viewer).aggregate(newest=Max("changed"))["newest"]
    told = last_told(party)
    window = outline.window(PlaceInLog(request.GET).read()[0])
    chapters = chapters_of(party, window, reader)
    today = party.day + (not turn_clock_of(party, ()).is_mid_day)
    rules = rules_of(party.campaign)
    context: dict[str, Any] = {
        "viewer": viewer,
        "party": party,
        "since": reader.since,
        "has_turns": rules.has_turns,
        "outline": outline,
        "window": window,
        "chapters": chapters,
        "links": HexLinks.of(party),
        "distance": _distance(outline.metres, rules.measure_of(Length.parse(party.map.size))),
        "today": today,
        "date": calendar_of(party.campaign).date(today),
        "may_write": viewer is not None and not party.campaign.is_archived,
        "route": {
            "parties": [{"hex": party.hex, "name": party.name}],
            "trail": _trail(party, chapters),
            "strayed": [trails.believed for passage in _on_this_map(party, chapters) for trails in passage.trails],
            "notes": notes_on_the_map(party, viewer),
        },
    }
    if viewer:
        news = visible_notes(party, viewer).filter(changed__gt=reader.since).exclude(window.rows())
        context["elsewhere"] = news.select_related("author").order_by("-changed")[:_FROM_OTHER_PAGES]
        context["newest"] = max(filter(None, (outline.newest, newest_note, told)), default=None)
    return context


def _on_this_map(party: Party, chapters: list[Chapter]) -> Iterator[LogSection]:
    passages = (passage for chapter in reversed(chapters) for passage in chapter.passages)
    return (passage for passage in passages if passage.entry.map_id == party.map_id and not passage.entry.is_rewound)


def _trail(party: Party, chapters: list[Chapter]) -> list[list[Hex]]:
    passages = list(_on_this_map(party, chapters))
    days = (noted.spell.day for passage in passages for noted in passage.days)
    return trail_of(days, [trails for passage in passages for trails in passage.trails])


def _distance(metres: Decimal, measure: Measure) -> dict[str, Any] | None:
    """None in a game that counts only hexes, which the totals give anyway."""
    if not isinstance(measure, Length):
        return None
    return {"amount": float(Fraction(metres) / Length(Decimal(1), measure.unit).metres), "unit": measure.unit_name}
