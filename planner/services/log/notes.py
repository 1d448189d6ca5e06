from collections.abc import Sequence

from planner.core.errors import Refused
from planner.core.map.hexes import Hex
from planner.core.travel.trip import check_on_map
from planner.core.turns.story import LoggedDay
from planner.models import Note, Party, User
from planner.queries.day.lost import as_believed
from planner.queries.day.settings import astray_of
from planner.queries.fog.knowledge import knowledge_of, party_view
from planner.queries.log.timeline import turn_of_day
from planner.queries.marks import id_from
from planner.queries.turns.judging import next_dawn
from planner.services.news.announcing import announce_note
from planner.services.writing import writing


class NoteOvertaken(Refused):
    pass


def add_note(
    party: Party,
    author: User,
    *,
    about: str,
    day: int | None = None,
    hex: str = "",
    text: str,
    audience: str,
    once: str,
) -> Note:
    if about == "hex":
        return note_hex(party, hex, text, audience, author, once)
    return note_day(party, day, text, audience, author, once)


def note_day(party: Party, day: int | None, text: str, audience: str, author: User, once: str = "") -> Note:
    """About a day in the log, or the next to dawn. With no `day`, about the latest."""
    with writing(party.campaign, party):
        number = party.day if day is None else day
        turn = turn_of_day(party, number)
        if turn is None:
            if day not in (None, party.day + 1):
                raise Refused(f"The log has no day {day}. Choose one of its days, or day {party.day + 1}, the next.")
            number, turn = party.day + 1, next_dawn(party, party.sheets.all()).turn
        return _add_once(party, Note(text=text, audience=audience, author=author, turn=turn, day=number), once, day)


def note_hex(
    party: Party, address: str, text: str, audience: str, author: User, once: str = "", *, is_true: bool = False
) -> Note:
    """With `is_true`, the address is from a GM's map."""
    with writing(party.campaign, party):
        known = party_view(party).map
        at = known.find(address)
        check_on_map(at, known)
        note = Note(text=text, audience=audience, author=author, turn=party.turn, map=party.map)
        _put_on_hex(note, party, at, is_true=is_true)
        return _add_once(party, note, once, at)


def edit_note(party: Party, note: Note, version: int, text: str, audience: str) -> None:
    """One that was private is opened to this party alone, wherever else it has been carried unread."""
    with writing(note.campaign, note):
        if (note.text, note.audience) == (text, audience):
            return
        if note.version != version:
            raise NoteOvertaken("You have changed this note elsewhere. Save again to replace that with this.")
        is_opened = audience == Note.Audience.PARTY and note.audience != audience
        is_true = note.audience == Note.Audience.GMS and not note.straying
        note.text, note.audience, note.version = text, audience, version + 1
        if is_opened and is_true and note.hex and note.map_id == party.map_id and astray_of(party):
            _put_on_hex(note, party, note.hex, is_true=True)
        note.save()
        if is_opened:
            note.parties.set([party])
            note.shares.clear()
            announce_note(party, note)


def delete_note(note: Note) -> None:
    with writing(note.campaign):
        note.delete()


def wake_notes(party: Party, days: Sequence[LoggedDay]) -> None:
    """Notes that were rewound with these days stand under them again."""
    turns = {day.number: day.turn for day in days}
    for note in party.notes.filter(day__in=turns, is_rewound=True):
        party.notes.filter(id=note.id).update(is_rewound=False, turn=turns[note.day or 0])


def _put_on_hex(note: Note, party: Party, at: Hex, *, is_true: bool) -> None:
    """A lost party reads of a true hex by the one that it takes it for."""
    if is_true and note.audience == Note.Audience.PARTY:
        at, is_true = as_believed(party, at), False
    note.column, note.row, note.place = *at, party_view(party).map.describe(at)
    astray = None if is_true else astray_of(party)
    if astray and (at in astray.believed_trail[1:] or not knowledge_of(party.map, party).has_seen(at)):
        note.straying = astray.key


def _add_once(party: Party, note: Note, once: str, about: object) -> Note:
    """`once` tells one filling-in of a form from the next: the same one, sent twice, adds nothing more."""
    if once:
        note.id = id_from(once, party.id, note.author_id, note.text, note.audience, about)
        if twin := party.notes.filter(id=note.id).first():
            return twin
    note.campaign_id = party.campaign_id
    note.save()
    note.parties.add(party)
    announce_note(party, note)
    return note
