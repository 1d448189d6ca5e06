"""A page of all that has been shared with a reader, and the trails that go with it."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import F, QuerySet, Value

from planner.core.map.hexes import Hex
from planner.core.turns.story import Story
from planner.formats.packed import from_json
from planner.models import CampaignMap, Entry, Note, Share, Visit
from planner.queries.hexes.visits import visits_for
from planner.queries.log.timeline import Chapter
from planner.queries.log.trails import marches_of, stretches
from planner.queries.sharing.shares import Readership

ITEMS_A_PAGE = 30
_SHARE, _NOTE, _ENTRY = range(3)


@dataclass
class SharedChapter:
    """What a page holds of one share. It `was_lost` only if the reader may know that."""

    share: Share
    chapter: Chapter = field(default_factory=Chapter)
    is_continued: bool = True
    was_lost: bool = False


def page_of(readers: Readership, number: str) -> tuple[Page[Any], list[SharedChapter]]:
    """The latest share is first. In each, the notes lead, and the days are in order."""
    shares = readers.shares
    notes = Share.notes.through.objects.filter(share__in=shares, note__in=readers.notes)
    entries = Share.entries.through.objects.filter(share__in=shares, entry__in=readers.entries)
    items = _listed(shares, _SHARE, "", "").union(
        _listed(notes, _NOTE, "share__", "note__"), _listed(entries, _ENTRY, "share__", "entry__"), all=True
    )
    page = Paginator(items.order_by("-shared", "of", "sort", "made"), ITEMS_A_PAGE).get_page(number)
    ids = [item for *_, item in page]
    chapters = {share.id: SharedChapter(share) for share in shares.filter(id__in={row[1] for row in page})}
    note_of = Note.objects.select_related("author").in_bulk(ids)
    entry_of = Entry.objects.defer("before", "rolls").in_bulk(ids)
    strayed = Visit.objects.filter(entry__in=ids).exclude(straying__in=["", *readers.unnoticed])
    lost = set(strayed.values_list("entry", flat=True))
    for _, share_id, _, _, item in page:
        if not (shared := chapters.get(share_id)):
            continue
        if note := note_of.get(item):
            shared.chapter.notes.append(note)
            shared.was_lost |= note.straying not in ["", *readers.unnoticed]
        elif entry := entry_of.get(item):
            _add_entry(shared.chapter, entry)
            shared.was_lost |= item in lost
        else:
            shared.is_continued = False
    return page, sorted(chapters.values(), key=lambda shared: shared.share.created, reverse=True)


def _listed(rows: QuerySet[Any], sort: int, share: str, item: str) -> QuerySet[Any]:
    columns = {
        "shared": F(f"{share}created"),
        "of": F(f"{share}id"),
        "sort": Value(sort),
        "made": F(f"{item}created"),
        "item": F(f"{item}id"),
    }
    listed: QuerySet[Any] = rows.order_by().annotate(**columns).values_list(*columns)
    return listed


def shared_story(entry: Entry) -> Story:
    """Without its orders, or what is worked out from the party's sheets."""
    whole = from_json(Story, entry.story)
    days = tuple(replace(day, steps=(), planned_camp="", checks="", ending="") for day in whole.days)
    return Story(whole.party, whole.unit, days, narration=whole.narration, told=whole.told)


def _add_entry(chapter: Chapter, entry: Entry) -> None:
    story = shared_story(entry)
    passage = chapter.passage_for(entry, story)
    passage.parts += story.days
    passage.told += story.told


def trails_of(readers: Readership, stored: CampaignMap, is_shown: Callable[[Hex], bool]) -> dict[str, list[list[Hex]]]:
    """Each party's shared ways, in stretches."""
    walked = defaultdict[str, list[Hex]](list)
    for march in marches_of(visits_for(readers, stored.visits.all()).filter(readers.is_shared("entry"))):
        walked[march.walker] += march.hexes
    trails = {name: list(stretches(hexes, stored.grid.layout, is_shown)) for name, hexes in walked.items()}
    return {name: ways for name, ways in trails.items() if ways}


def common_map(readers: Readership) -> CampaignMap | None:
    """For a player with no party: the map of which something was last shared with everyone."""
    maps = readers.campaign.maps.filter(knowledge_changes__share__in=readers.shares)
    return maps.order_by("-knowledge_changes__id").first()
