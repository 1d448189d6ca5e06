from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Literal

from django.http import HttpRequest, HttpResponse
from ninja import Query, Router
from pydantic import Field

from planner import access, models
from planner.api.callers import reader, writer
from planner.api.errors import ApiError, Code
from planner.api.retries import Key, once
from planner.api.shapes import Answer, Body, Pair, as_posted, check_form, examples
from planner.core.fields import MAX_NUMBER, Whole
from planner.core.map.hexes import Hex, Numbering
from planner.core.travel.itinerary import DayKind
from planner.core.turns.story import LoggedDay, Story, Told
from planner.formats.planning.journey import Where
from planner.forms.notes import MAX_NOTE, NewNoteForm
from planner.queries.log.log_news import NEVER, Reader
from planner.queries.log.log_outline import outline_of
from planner.queries.log.timeline import Chapter, LogSection, chapters_of
from planner.services.log import notes

router = Router(tags=["The log"])
Audience = Literal["party", "writer", "gms"]


class Day(Answer):
    number: int
    date: str
    kind: DayKind
    start: Pair
    entered: list[Pair]
    camp: str
    """Where it ended, in words."""
    terrain: str
    distance: str
    """A number, in the story's `unit`."""
    weather: str
    discoveries: list[str]
    checks: str
    happenings: list[str]


class ToldByGM(Answer):
    day: int
    text: str


class TurnStory(Answer):
    """What happened, as the party is told it."""

    party: str
    """Its name then, which may be another's after a split or a merge."""
    unit: str
    days: list[Day]
    remarks: list[str]
    told: list[ToldByGM]
    """What the GM has said of encounters and other rolls."""
    message: str
    """What was sent with the orders."""
    reply: str
    narration: str
    """Markdown."""


class Entry(Answer):
    id: str
    kind: Literal["turn", "table", "correction", "regrouping"]
    """A run of moves at the `table` is one entry, which grows."""
    created: datetime
    is_rewound: bool
    """It was taken back, and only what people wrote is left."""
    story: TurnStory


class Note(Answer):
    id: str
    created: datetime
    author: str | None
    audience: Audience
    text: str
    """Markdown."""
    day: int | None
    hex: Pair | None
    """On the map that the party was on then."""
    is_rewound: bool
    """It is about a day that was taken back."""


class LoggedTurn(Answer):
    turn: int
    entries: list[Entry]
    """The oldest first."""
    notes: list[Note]
    """Those that you may read, the oldest first."""


class LogPage(Answer):
    turns: list[LoggedTurn]
    """The latest first. A game without weekly turns still counts them here."""
    earlier: int | None
    """The `to` of the page before this one, or null at the log's beginning."""


class NewNote(Body):
    """It is about a `day` or a `hex`. With neither, it is about the latest day."""

    text: str = Field(max_length=MAX_NOTE)
    """Markdown."""
    audience: Audience = "party"
    """A player's private note is for its `writer` and the GMs. A GM's is for `gms`."""
    day: Whole | None = None
    hex: Where | None = None

    model_config = examples({"text": "The ford is guarded.", "hex": [14, 6]})


@router.get("/parties/{slug:party_id}/log", response=LogPage)
def get_log(
    request: HttpRequest,
    party_id: str,
    to: Annotated[
        int | None, Query(ge=0, le=MAX_NUMBER, description="The page's last turn. Leave it out for the latest page.")
    ] = None,
) -> LogPage:
    """A page of the party's log: six turns, with their notes. Reading it does not mark it as read."""
    viewer, party = access.party(reader(request), party_id)
    window = outline_of(party).window(to)
    return LogPage(turns=list(map(_turn, chapters_of(party, window, Reader(viewer, NEVER)))), earlier=window.earlier)


@router.post("/parties/{slug:party_id}/notes", response=Note)
def write_note(request: HttpRequest, party_id: str, body: NewNote, key: Key = "") -> HttpResponse:
    """Write in the party's log. To write the same note twice within ten minutes, give each its own key."""
    viewer, party = access.party(writer(request), party_id)
    if body.hex is not None and body.day is not None:
        raise ApiError(Code.INVALID, "A note is about a day or a hex, and not both.", field="hex")
    at = Numbering.COMMA.label(body.hex) if isinstance(body.hex, Hex) else body.hex
    about = "day" if at is None else "hex"
    form = NewNoteForm(as_posted(text=body.text, audience=body.audience, about=about, day=body.day, hex=at), viewer)
    check_form(form)
    return once(
        request, key, viewer.campaign, lambda: lambda: _note(notes.add_note(party, viewer.user, **form.cleaned_data))
    )


def story_answer(story: Story, days: Iterable[LoggedDay], remarks: Iterable[str], told: Iterable[Told]) -> TurnStory:
    return TurnStory(
        party=story.party,
        unit=story.unit,
        days=[Day.model_validate(day, from_attributes=True) for day in days],
        remarks=list(remarks),
        told=[ToldByGM(day=one.day, text=one.text) for one in told],
        message=story.message,
        reply=story.reply,
        narration=story.narration,
    )


def _turn(chapter: Chapter) -> LoggedTurn:
    written = [*chapter.notes, *(note for day in chapter.days for note in day.notes)]
    return LoggedTurn(
        turn=chapter.turn,
        entries=list(map(_entry, chapter.passages)),
        notes=[_note(note) for note in sorted(written, key=lambda note: note.created)],
    )


def _entry(passage: LogSection) -> Entry:
    entry, days = passage.entry, [day for noted in passage.days for day in noted.spell.days]
    remarks, told = ([], []) if entry.is_rewound else (passage.remarks, passage.told)
    story = story_answer(passage.story, days, remarks, told)
    return Entry(id=entry.id, kind=entry.kind, created=entry.created, is_rewound=entry.is_rewound, story=story)


def _note(note: models.Note) -> Note:
    return Note(
        id=note.id,
        created=note.created,
        author=note.author.username if note.author else None,
        audience=note.audience,
        text=note.text,
        day=note.day,
        hex=note.hex,
        is_rewound=note.is_rewound,
    )
