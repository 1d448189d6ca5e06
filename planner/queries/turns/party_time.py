"""Where a party stands in time, and what last happened to it."""

from collections.abc import Sequence
from fractions import Fraction

from django.db.models import Q, QuerySet, Subquery

from planner.core.travel.itinerary import TurnClock
from planner.core.travel.travel_mode import TravelMode
from planner.models import Entry, Party, Sheet
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.judging import may_begin_a_turn, next_dawn, turn_clock_of

SET_THE_DATE = "The GM set the date to"


def is_mid_day(party: Party) -> bool:
    return bool(party.momentum.get("spent"))


def today(party: Party) -> int:
    """The day that is under way, or else the one that is about to begin."""
    return party.day if is_mid_day(party) else party.day + 1


def day_stretch(party: Party, old: TravelMode, new: TravelMode) -> Fraction:
    """How many times as long the party's day becomes, when it changes how it goes."""
    rules = rules_of(party.campaign)
    return rules.day_length(new) / rules.day_length(old)


def present_turn(party: Party, sheets: Sequence[Sheet]) -> TurnClock:
    """The turn that is under way, or else the one that is about to begin, if the party may begin it."""
    return (
        next_dawn(party, sheets) if may_begin_a_turn(party) and not is_mid_day(party) else turn_clock_of(party, sheets)
    )


def rewindable_entries(party: Party) -> QuerySet[Entry]:
    """Those that a rewind takes back or stops at, the newest first. It passes over corrected dates and supplies."""
    entries = party.own_entries.filter(is_rewound=False).exclude(kind=Entry.Kind.CORRECTION, before__isnull=True)
    return entries.order_by("-revision")


def is_redated_since(party: Party, entry: Entry) -> bool:
    """A correction of the date is known by its words, which is all that its entry holds."""
    later = party.own_entries.filter(kind=Entry.Kind.CORRECTION, before__isnull=True, revision__gt=entry.revision)
    return later.filter(story__remarks__0__startswith=SET_THE_DATE).exists()


def is_told(party: Party, narration: str) -> bool:
    """Whether the party's latest turn has these words, as it does after the first click of a double click."""
    latest = rewindable_entries(party).filter(kind=Entry.Kind.TURN).values_list("story", flat=True).first()
    return narration.strip() in (latest["narration"] if latest else "")


def is_told_since_last_entry(party: Party) -> Q:
    """Of an entry that a GM has told more of, with nothing happening to the party since."""
    return Q(told_at__gt=Subquery(party.entries.filter(is_rewound=False).order_by("-created").values("created")[:1]))
