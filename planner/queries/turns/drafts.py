"""Play-by-post results that are not published yet, with what a GM should look at in each. For GMs only."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from planner.core.errors import Refused
from planner.core.map.hexes import Hex, Numbering
from planner.core.text.figures import counted
from planner.core.turns.meetings import Meeting, Visit, meetings, visits
from planner.core.turns.resolving import Outcome, Ruling
from planner.core.turns.story import Story
from planner.formats.packed import from_json
from planner.models import Campaign, Draft, Entry, Orders, Party
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.by_post import BASIS, Standing, digest, standings
from planner.queries.turns.judging import judge

_MOST_NAMES = 3


@dataclass(frozen=True)
class Result:
    """What `Draft.outcome` holds. `obstacle` is why orders that were waiting could not be begun."""

    basis: str
    course: str
    outcome: Outcome
    obstacle: str = ""


@dataclass(frozen=True)
class Review:
    standing: Standing
    draft: Draft
    result: Result
    meetings: tuple[str, ...] = ()

    @property
    def is_halted(self) -> bool:
        return self.result.outcome.is_blocked or bool(self.result.obstacle)

    @property
    def is_flagged(self) -> bool:
        return bool(self.is_halted or self.result.outcome.secrets or self.meetings or self.standing.is_out_of_date)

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


def result_of(standing: Standing, ruling: Ruling) -> Result:
    """All that is left of the party's turn. With no orders that it can carry out, it waits."""
    party, course, obstacle = standing.party, course_mark(standing.orders), ""
    if standing.has_orders:
        try:
            return Result(standing.basis, course, judge(party, standing.orders, ruling, fills_the_turn=True))
        except Refused as refusal:
            obstacle = str(refusal)
    outcome = judge(party, None, replace(_without_stop(ruling), speed=100))
    if standing.has_stranded_orders:
        obstacle = "They begin somewhere else."
    why = f"It could not carry out its orders. {obstacle}" if obstacle else "It had no orders."
    story = replace(outcome.story, remarks=(f"The party waited. {why}", *outcome.story.remarks))
    return Result(standing.basis, course, replace(outcome, story=story), obstacle)


def checked_standings(campaign: Campaign) -> list[Standing]:
    """The basis of a draft from before an upgrade tells nothing. It holds if it would come out the same today."""
    everyone = standings(campaign)
    for standing in everyone:
        if standing.has_draft and not standing.drafted_on.startswith(BASIS):
            draft = draft_of(standing.party)
            if result_of(standing, ruling_to_keep(draft, standing.orders)).outcome == _result(draft).outcome:
                standing.drafted_on = standing.basis
    return everyone


def _result(draft: Draft) -> Result:
    return from_json(Result, draft.outcome)


def reviews(campaign: Campaign, everyone: list[Standing]) -> list[Review]:
    drafts = {draft.party_id: draft for draft in Draft.objects.filter(party__campaign=campaign)}
    found = [
        Review(standing, draft, _result(draft))
        for standing in everyone
        if standing.has_draft and (draft := drafts.get(standing.party.id))
    ]
    parties = {standing.party.id: standing.party for standing in everyone}
    played = _played_visits(campaign, {review.standing.turn for review in found}, parties)
    met = meetings([*_drafted_visits(campaign, found), *played])
    for index, review in enumerate(found):
        party = review.standing.party
        here = review.standing.turn, party.map_id
        words = (
            _in_words(one, party, parties) for one in met.get(party.id, ()) if (one.spot.turn, one.spot.map) == here
        )
        found[index] = replace(review, meetings=tuple(words))
    return found


def _drafted_visits(campaign: Campaign, found: list[Review]) -> Iterator[Visit]:
    for review in found:
        party, outcome = review.standing.party, review.result.outcome
        if not review.standing.is_out_of_date:
            days_gone = max(rules_of(campaign).turn_days - outcome.new_days, 0)
            for day in outcome.story.days:
                yield from visits(party.id, party.map_id, day, days_gone + day.number - party.day)


def _played_visits(campaign: Campaign, turns: set[int], parties: Mapping[str, Party]) -> Iterator[Visit]:
    """Those who were resolved alone, or at the table, can be met too."""
    entries = Entry.objects.filter(campaign=campaign, turn__in=turns, is_rewound=False, map__isnull=False)
    first_days: dict[tuple[str, int], int] = {}
    dawns: dict[tuple[str, int], Hex] = {}
    for party_id, map_id, story in entries.values_list("party", "map", "story"):
        for day in from_json(Story, story).days if party_id in parties else ():
            # At the table, one day comes in many entries.
            whole = replace(day, start=dawns.setdefault((party_id, day.number), day.start))
            first = first_days.setdefault((party_id, day.turn), day.number)
            yield from visits(party_id, map_id, whole, day.number - first + 1)


def _in_words(meeting: Meeting, party: Party, parties: Mapping[str, Party]) -> str:
    names = [parties[other].name for other in meeting.others(party.id, _MOST_NAMES)]
    more = len(meeting.parties) - 1 - len(names)
    who = ", ".join(names) + (f" and {counted(more, 'other')}" if more else "")
    where = Numbering(party.map.numbering).label(meeting.spot.hex)
    return f"Meets {who} at {where}, on day {meeting.spot.day} of the turn."
