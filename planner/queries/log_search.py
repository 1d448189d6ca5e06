"""Searching a log, among only what the reader may read."""

from dataclasses import dataclass
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Q

from planner.access import Seat
from planner.core.searching import Line, lines_of, search_form
from planner.core.story import Story
from planner.formats.packed import from_json
from planner.models import Entry, Note, Party
from planner.queries.notes import visible_notes

HITS_A_PAGE = 20
MAX_WORDS = 12


@dataclass(frozen=True)
class Hit:
    """A note, or else those lines of an entry that hold any of the words."""

    row: Note | Entry
    lines: tuple[Line, ...] = ()


def search(party: Party, seat: Seat, typed: str, page_number: str) -> tuple[Page[Any], list[Hit]]:
    """The notes and entries that hold all of the words, the newest first."""
    words = search_form(typed).split()[:MAX_WORDS]
    notes = visible_notes(party, seat).filter(_has_all("words", words))
    entries = party.entries.filter(_has_all("words", words), Q(is_rewound=False) | _has_all("written_words", words))
    found = notes.order_by().values_list("id", "created").union(entries.order_by().values_list("id", "created"))
    page = Paginator(found.order_by("-created", "id"), HITS_A_PAGE).get_page(page_number)
    ids = [row_id for row_id, _ in page]
    hits = [Hit(note) for note in notes.filter(id__in=ids).select_related("author")]
    hits += [Hit(entry, _lines_with(entry, words)) for entry in entries.filter(id__in=ids)]
    return page, sorted(hits, key=lambda hit: ids.index(hit.row.id))


def _has_all(column: str, words: list[str]) -> Q:
    return Q(*((f"{column}__contains", word) for word in words)) if words else Q(id=None)


def _lines_with(entry: Entry, words: list[str]) -> tuple[Line, ...]:
    lines = lines_of(from_json(Story, entry.story), is_rewound=entry.is_rewound)
    return tuple(line for line in lines if any(word in search_form(line.text) for word in words))
