"""A GM's changes to rolls, whether their days are yet to come or have been played."""

from dataclasses import dataclass, replace

from planner.core.day.choosing import RollChange
from planner.core.day.rolls import Due, Purpose, Roll, RollOverride
from planner.core.errors import Refused
from planner.core.turns.story import Story, Told
from planner.formats.packed import from_json, to_json
from planner.models import Entry, Party, RollChoice, User
from planner.queries.day.day_sheet import choice_mark, rolls_of
from planner.queries.day.rolls import choices_of, roller_of
from planner.queries.day.tables import tables_on
from planner.queries.turns.by_post import TurnStatus, turn_statuses
from planner.services.day.replaying import moves_since, replay
from planner.services.log.entries import AlreadyDone, advance, amend, check_revision
from planner.services.news.announcing import announce_telling
from planner.services.turns.drafts import store_draft
from planner.services.writing import writing

_CHANGED = "That roll has just changed, so this was not done. Look again."


@dataclass(frozen=True)
class RollSeen:
    """A roll as a page drew it: one of an entry's, or else one that lay ahead of the party at that `revision`."""

    due: Due
    mark: str
    revision: int
    entry_id: str = ""


@dataclass(frozen=True)
class Changed:
    """The basis of the party's turn, before and after, and anything that the GM should know."""

    before: str
    after: str
    remark: str


def change_roll(party: Party, seen: RollSeen, change: RollChange, by: User) -> Changed:
    """A draft that was up to date is kept so."""
    with writing(party.campaign, party.campaign, party):
        before, remark = _status(party), ""
        if seen.entry_id:
            remark = _change_played(party, seen, change, by)
        else:
            check_revision(party, seen.revision)
            choice = _changed(choices_of(party, seen.due.day).get(seen.due, RollOverride()), seen, change)
            _store(party, seen.due, choice, change)
        after = _status(party)
        if before and after and after.is_out_of_date and not before.is_out_of_date:
            store_draft(after)
        return Changed(before.basis if before else "", after.basis if after else "", remark)


def _status(party: Party) -> TurnStatus | None:
    return next(iter(turn_statuses(party.campaign, party)), None)


def _changed(choice: RollOverride, seen: RollSeen, change: RollChange) -> RollOverride:
    if choice_mark(choice) != seen.mark:
        raise AlreadyDone(_CHANGED)
    return change.made_to(choice)


def _store(party: Party, due: Due, choice: RollOverride, change: RollChange) -> None:
    """The weather is chosen for every party, and told to each."""
    dice = {"rerolls": choice.rerolls, "total": choice.total, "is_dropped": choice.is_dropped}
    RollChoice.objects.update_or_create(
        campaign=party.campaign,
        party=None if due.purpose is Purpose.WEATHER and not change.is_only_words else party,
        day=due.day,
        purpose=due.purpose,
        about=due.about,
        defaults={"told": choice.told} if change.is_only_words else dice,
    )


def _change_played(party: Party, seen: RollSeen, change: RollChange, by: User) -> str:
    entry = party.entries.filter(id=seen.entry_id, is_rewound=False).first()
    roll = next((roll for roll in rolls_of(entry) if roll.due == seen.due), None) if entry else None
    if entry is None or roll is None:
        raise AlreadyDone(_CHANGED)
    changed = replace(roll, choice=_changed(roll.choice, seen, change))
    # That of a party that has merged into this one must not overrule this one's own roll for the same day.
    if entry.party_id == party.id:
        _store(party, roll.due, changed.choice, change)
    is_encounter, remark = roll.due.purpose is Purpose.ENCOUNTER, ""
    if is_encounter and not change.is_only_words:
        changed = _read_again(party, entry, roll, changed.choice)
    if not change.is_only_words and (not is_encounter or changed.effect != roll.effect):
        if moves := moves_since(party, entry):
            return replay(party, moves, by)
        if not is_encounter:
            raise Refused("That day can no longer be played again from here. Rewind it, and then change the roll.")
        remark = "That day has been played, so its march stays as it was."
    rolls = [changed if one == roll else one for one in rolls_of(entry)]
    _rewrite(entry, rolls)
    if changed.is_told and not roll.is_told:
        announce_telling(party, entry, rolls.index(changed))
    return remark


def _read_again(party: Party, entry: Entry, roll: Roll, choice: RollOverride) -> Roll:
    tables = tables_on(entry.map or party.map)
    if table := tables.named(roll.table):
        roller = roller_of(entry.party or party, {roll.due: choice})
        return replace(roller.on_table(roll.due, table, tables), hex=roll.hex, time=roll.time, steps=roll.steps)
    if (choice.rerolls, choice.total) != (roll.choice.rerolls, roll.choice.total):
        raise Refused("The table that this was rolled on is no longer there.")
    return replace(roll, choice=choice)


def _rewrite(entry: Entry, rolls: list[Roll]) -> None:
    """Players' pages hear of it only if they are told something new."""
    story = from_json(Story, entry.story)
    told = tuple(Told(roll.due.day, roll.choice.told) for roll in rolls if roll.is_told)
    entry.rolls = list(map(to_json, rolls))
    amend(entry, replace(story, told=told))
    if told != story.told:
        for party in entry.parties.all():
            advance(party)
