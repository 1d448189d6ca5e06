"""Searching a log, among only what the reader may read."""

import re
from dataclasses import dataclass
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Q

from planner.access import Viewer
from planner.core.map.hexes import Hex, Numbering
from planner.core.text.figures import day_range
from planner.core.text.searching import Line, lines_of, search_form
from planner.core.turns.story import Story
from planner.formats.packed import from_json
from planner.models import Entry, Note, Party
from planner.queries.log.notes import visible_notes

HITS_A_PAGE = 20
MAX_WORDS = 12


@dataclass(frozen=True)
class Hit:
    """A note, or else those lines of an entry that hold any of the words."""

    row: Note | Entry
    lines: tuple[Line, ...] = ()
    day_range: str = ""


@dataclass(frozen=True)
class _Word:
    """Any of its `spellings` will do. A hex's number is found only whole, so that 1,2 is not found in 11,23."""

    spellings: tuple[str, ...]
    at: Hex | None = None

    @property
    def pattern(self) -> str:
        either = "|".join(map(re.escape, self.spellings))
        return rf"(?<![0-9a-z])(?<![0-9][.,])(?<![ (]-)({either})(?![0-9a-z]|[.,][0-9])" if self.at else either

    def within(self, column: str) -> Q:
        found = Q(*((f"{column}__contains", spelling) for spelling in self.spellings), _connector=Q.OR)
        return found & Q((f"{column}__regex", self.pattern)) if self.at else found


def search(party: Party, viewer: Viewer, typed: str, page_number: str) -> tuple[Page[Any], list[Hit]]:
    """The notes and entries that hold all of the words, the newest first."""
    words = _words(search_form(typed), Numbering(party.map.numbering))
    notes = visible_notes(party, viewer).filter(_has_all("words", words) | _is_about(party, words))
    entries = party.entries.filter(_has_all("words", words), Q(is_rewound=False) | _has_all("written_words", words))
    found = notes.order_by().values_list("id", "created").union(entries.order_by().values_list("id", "created"))
    page = Paginator(found.order_by("-created", "id"), HITS_A_PAGE).get_page(page_number)
    ids = [row_id for row_id, _ in page]
    hits = [Hit(note) for note in notes.filter(id__in=ids).select_related("author")]
    hits += [_hit(entry, words) for entry in entries.filter(id__in=ids)]
    return page, sorted(hits, key=lambda hit: ids.index(hit.row.id))


def _words(typed: str, numbering: Numbering) -> list[_Word]:
    # A log keeps the numbering of its day. Lettered numberings disagree with each other, so only one of those is tried.
    lettered = numbering if numbering.is_lettered else Numbering.LETTERED
    styles = (Numbering.COMMA, Numbering.DIGITS, Numbering.DOTTED, lettered)

    def word(text: str) -> _Word:
        at = numbering.parse(text)
        labels = [search_form(style.label(at)) for style in styles] if at else []
        return _Word((text, *labels), at)

    is_one_hex = "," in typed and numbering.parse(typed)
    return [word(text) for text in ([typed] if is_one_hex else typed.split()[:MAX_WORDS])]


def _has_all(column: str, words: list[_Word]) -> Q:
    return Q(*(word.within(column) for word in words)) if words else Q(id=None)


def _is_about(party: Party, words: list[_Word]) -> Q:
    at = words[0].at if len(words) == 1 else None
    return Q(map=party.map, column=at.column, row=at.row) if at else Q(id=None)


def _hit(entry: Entry, words: list[_Word]) -> Hit:
    story = from_json(Story, entry.story)
    lines = lines_of(story, is_rewound=entry.is_rewound)
    found = tuple(line for line in lines if any(re.search(word.pattern, search_form(line.text)) for word in words))
    return Hit(entry, found, day_range([day.number for day in story.days] or [max(entry.day, 1)]))
