"""Making moves at the table again, once one of their rolls has changed. Call these inside `writing`."""

from collections.abc import Sequence

from planner.core.errors import Refused
from planner.core.text.figures import counted
from planner.core.travel.travel_mode import TravelMode
from planner.core.turns.resolving import make_move
from planner.formats.packed import from_json
from planner.models import Entry, Party, User
from planner.queries.turns.judging import situation_of
from planner.queries.turns.party_time import day_stretch, is_mid_day, is_redated_since, rewindable_entries
from planner.services.log.entries import Before, stretch_the_day
from planner.services.turns.resolving import carry_out
from planner.services.turns.rewinding import erase_moves


def moves_since(party: Party, entry: Entry) -> list[Entry]:
    """That entry and the later ones, the newest first. Empty unless they are all moves that can be made again."""
    entries = list(rewindable_entries(party).filter(revision__gte=entry.revision))
    are_moves = all(one.before and one.before.get("move") for one in entries)
    if entry not in entries or not are_moves or is_redated_since(party, entry):
        return []
    # Moves that were made again would drop out of what others have been given.
    return [] if party.shares.filter(giver=party, is_undone=False, created__gt=entry.created).exists() else entries


def replay(party: Party, entries: Sequence[Entry], by: User) -> str:
    """A move that would now begin somewhere else is undone, with those after it. Returns what to say of that."""
    mode, revision, moves = party.mode, party.revision, entries[::-1]
    erase_moves(party, entries, by)
    made: list[Entry] = []
    undone = 0
    for index, old in enumerate(moves):
        before = from_json(Before, old.before)
        if before.move == "camp" and not (is_mid_day(party) and party.day == old.day):
            continue
        try:
            made.append(_again(party, old, before, by))
        except Refused:
            if not index:
                raise
            undone = len(moves) - index
            break
    _go_as(party, mode)
    if [entry.story for entry in made] == [entry.story for entry in moves]:
        # Nothing that the party knows has changed, so its players' pages must not stir.
        party.revision = revision
        for old, new in zip(moves, made, strict=True):
            Entry.objects.filter(id=new.id).update(revision=old.revision)
    party.save()
    return f"That left the party somewhere else, so it undid {counted(undone, 'later move')}." if undone else ""


def _again(party: Party, old: Entry, before: Before, by: User) -> Entry:
    assert before.move is not None
    if party.hex != before.hex:
        raise Refused("The party is no longer where that move began.")
    _go_as(party, before.mode)
    entry = carry_out(party, make_move(situation_of(party), before.move, before.rest_every), Entry.Kind.TABLE, by)
    Entry.objects.filter(id=entry.id).update(created=old.created, by=old.by_id, told_at=old.told_at)
    return entry


def _go_as(party: Party, mode: TravelMode) -> None:
    stretch_the_day(party, day_stretch(party, party.mode, mode))
    party.mode = mode
