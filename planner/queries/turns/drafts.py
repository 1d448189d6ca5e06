"""Play-by-post results that are not published yet, with what a GM should look at in each. For GMs only."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from django.db.models import QuerySet

from planner.core.day.rolls import Purpose
from planner.core.day.state import DayState
from planner.core.errors import Refused
from planner.core.map.hexes import Hex, Numbering
from planner.core.text.figures import counted
from planner.core.turns.meetings import Meeting, Presence, meetings, visits
from planner.core.turns.situation import Outcome, Ruling
from planner.core.turns.story import LoggedDay, Story
from planner.formats.packed import from_json
from planner.models import Campaign, Draft, Entry, Orders, Party
from planner.queries.day.day_sheet import DaySheet, encounters_of
from planner.queries.marks import digest
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.by_post import BASIS, TurnStatus, turn_statuses
from planner.queries.turns.judging import judge

_MOST_NAMES = 3


@dataclass(frozen=True)
class DraftResult:
    """What `Draft.outcome` holds. `obstacle` is why orders that were waiting could not be begun."""

    basis: str
    course: str
    outcome: Outcome
    obstacle: str = ""


@dataclass(frozen=True)
class DraftReview:
    turn_status: TurnStatus
    draft: Draft
    result: DraftResult
    meetings: tuple[str, ...] = ()

    @property
    def is_halted(self) -> bool:
        return self.result.outcome.is_blocked or bool(self.result.obstacle)

    @property
    def is_dying(self) -> bool:
        return any(roll.is_mishap and roll.due.purpose is Purpose.SAVE for roll in self.result.outcome.rolls)

    @property
    def untold(self) -> int:
        return sum(roll.awaits_gm for roll in self.result.outcome.rolls)

    @property
    def is_lost(self) -> bool:
        return self.result.outcome.state.astray is not None

    @property
    def was_lost(self) -> bool:
        return bool(self.result.outcome.story.trails)

    @property
    def needs(self) -> tuple[bool, ...]:
        """What the GM should look at, the most pressing first."""
        stands_out = self.turn_status.is_out_of_date or self.result.outcome.secrets or self.meetings or self.was_lost
        return self.is_dying, self.untold > 0, self.is_lost, self.is_halted, bool(stands_out)

    @property
    def is_flagged(self) -> bool:
        return any(self.needs)

    @property
    def encounters(self) -> DaySheet:
        return encounters_of(self.turn_status.party, self.result.outcome.rolls)

    @property
    def narration_seen(self) -> str:
        return narration_mark(self.draft)


def draft_of(party: Party) -> Draft:
    if found := Draft.objects.filter(party=party).first():
        return found
    raise Refused(f"{party.name} has no draft now. It has been published or discarded, or was never made.")


def ruling_of(draft: Draft) -> Ruling:
    return from_json(Ruling, draft.ruling)


def course_mark(orders: Orders | None) -> str:
    """A stop is a count of steps or days, so it means something only on the course that it was chosen for."""
    return digest(orders and orders.course)


def ruling_to_keep(draft: Draft, orders: Orders | None) -> Ruling:
    is_same_course = _result(draft).course == course_mark(orders)
    return ruling_of(draft) if is_same_course else _without_stop(ruling_of(draft))


def _without_stop(ruling: Ruling) -> Ruling:
    return replace(ruling, stop_after_days=None, stop_after_steps=None)


def narration_mark(draft: Draft) -> str:
    """A form sends back the mark that it was drawn with, so that one GM cannot unknowingly write over another."""
    return digest(draft.id, ruling_of(draft).narration)


def ruling_mark(draft: Draft) -> str:
    return digest(draft.id, ruling_of(draft))


def result_of(turn_status: TurnStatus, ruling: Ruling) -> DraftResult:
    """All that is left of the party's turn. With no orders that it can carry out, it waits."""
    party, course, obstacle = turn_status.party, course_mark(turn_status.orders), ""
    situation = turn_status.situation()
    if turn_status.has_orders:
        try:
            outcome = judge(party, turn_status.orders, ruling, situation, fills_the_turn=True)
            return DraftResult(turn_status.basis, course, outcome)
        except Refused as refusal:
            obstacle = str(refusal)
    outcome = judge(party, None, replace(_without_stop(ruling), speed=100), situation)
    if turn_status.has_stranded_orders:
        obstacle = "They begin somewhere else."
    why = f"It could not carry out its orders. {obstacle}" if obstacle else "It had no orders."
    story = replace(outcome.story, remarks=(f"The party waited. {why}", *outcome.story.remarks))
    return DraftResult(turn_status.basis, course, replace(outcome, story=story), obstacle)


def checked_statuses(campaign: Campaign) -> list[TurnStatus]:
    """The basis of a draft from before an upgrade tells nothing. It holds if it would come out the same today."""
    everyone = turn_statuses(campaign)
    for turn_status in everyone:
        if turn_status.has_draft and not turn_status.drafted_on.startswith(BASIS):
            draft = draft_of(turn_status.party)
            if result_of(turn_status, ruling_to_keep(draft, turn_status.orders)).outcome == _result(draft).outcome:
                turn_status.drafted_on = turn_status.basis
    return everyone


def _result(draft: Draft) -> DraftResult:
    return from_json(DraftResult, draft.outcome)


def reviews(campaign: Campaign, everyone: list[TurnStatus]) -> list[DraftReview]:
    """Those that most need the GM come first."""
    drafts = {draft.party_id: draft for draft in Draft.objects.filter(party__campaign=campaign)}
    found = [
        DraftReview(turn_status, draft, _result(draft))
        for turn_status in everyone
        if turn_status.has_draft and (draft := drafts.get(turn_status.party.id))
    ]
    parties = {turn_status.party.id: turn_status.party for turn_status in everyone}
    played = _played_visits(campaign, {review.turn_status.turn for review in found}, parties)
    met = meetings([*_drafted_visits(campaign, found), *played])
    for index, review in enumerate(found):
        party = review.turn_status.party
        here = review.turn_status.turn, party.map_id
        words = (
            _in_words(one, party, parties) for one in met.get(party.id, ()) if (one.spot.turn, one.spot.map) == here
        )
        found[index] = replace(review, meetings=tuple(words))
    return sorted(found, key=lambda review: (*review.needs, review.draft.carries_out_orders), reverse=True)


def _drafted_visits(campaign: Campaign, found: list[DraftReview]) -> Iterator[Presence]:
    for review in found:
        party, outcome = review.turn_status.party, review.result.outcome
        if not review.turn_status.is_out_of_date:
            days_gone = max(rules_of(campaign).turn_days - outcome.new_days, 0)
            for day in outcome.true_days:
                yield from visits(party.id, party.map_id, day, days_gone + day.number - party.day)


def _played_visits(campaign: Campaign, turns: set[int], parties: Mapping[str, Party]) -> Iterator[Presence]:
    """Those who were resolved alone, or at the table, can be met too."""
    entries = Entry.objects.filter(campaign=campaign, turn__in=turns, is_rewound=False, map__isnull=False)
    first_days: dict[tuple[str, int], int] = {}
    dawns: dict[tuple[str, int], Hex] = {}
    for party_id, map_id, days in true_days_of(entries.filter(party__in=list(parties)), parties):
        for day in days:
            # At the table, one day comes in many entries.
            whole = replace(day, start=dawns.setdefault((party_id, day.number), day.start))
            first = first_days.setdefault((party_id, day.turn), day.number)
            yield from visits(party_id, map_id, whole, day.number - first + 1)


def true_days_of(entries: QuerySet[Entry], parties: Mapping[str, Party]) -> list[tuple[str, str, Sequence[LoggedDay]]]:
    """Of each entry, with its party and map. How things stood after one is how they stood before the next."""
    states, found = {key: party.day_state for key, party in parties.items()}, []
    for party_id, map_id, story, before in entries.reverse().values_list("party", "map", "story", "before__day_state"):
        found.append((party_id, map_id, from_json(DayState, states[party_id]).true_days(from_json(Story, story).days)))
        states[party_id] = states[party_id] if before is None else before
    return found[::-1]


def _in_words(meeting: Meeting, party: Party, parties: Mapping[str, Party]) -> str:
    names = [parties[other].name for other in meeting.others(party.id, _MOST_NAMES)]
    more = len(meeting.parties) - 1 - len(names)
    who = ", ".join(names) + (f" and {counted(more, 'other')}" if more else "")
    where = Numbering(party.map.numbering).label(meeting.spot.hex)
    return f"Meets {who} at {where}, on day {meeting.spot.day} of the turn."
