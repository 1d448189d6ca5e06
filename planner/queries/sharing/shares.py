"""What has been shared, and who may read it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Count, Exists, Max, OuterRef, Q, QuerySet, Sum

from planner.access import Viewer
from planner.core.day.state import DayState
from planner.formats.packed import from_json
from planner.models import Campaign, Entry, Note, Party, Share, Visit

_FOR_EVERYONE = Q(recipient_name="")


@dataclass(frozen=True)
class Readership:
    """The people of some `parties`, or a GM. Without `gets_shares`, someone who has a party's read-only link."""

    campaign: Campaign
    parties: Sequence[Party]
    is_gm: bool = False
    gets_shares: bool = True

    @classmethod
    def of(cls, viewer: Viewer) -> "Readership":
        return cls(viewer.campaign, [] if viewer.is_gm else [*viewer.parties, *viewer.past_expeditions], viewer.is_gm)

    @cached_property
    def unnoticed(self) -> list[str]:
        """The strayings whose truth is kept from these readers. They are never sent."""
        states = [] if self.is_gm else self.campaign.parties.afield().values_list("day_state", flat=True)
        lost = filter(None, (from_json(DayState, state).astray for state in states))
        return [key for astray in lost for key in (astray.key, *astray.other_keys)]

    @property
    def shares(self) -> QuerySet[Share]:
        standing = self.campaign.shares.filter(is_undone=False)
        if not self.gets_shares:
            return standing.none()
        return standing if self.is_gm else standing.filter(_FOR_EVERYONE | _held_by(self.parties))

    @property
    def entries(self) -> QuerySet[Entry]:
        return self.campaign.entries.filter(self.is_shared("id"), is_rewound=False)

    @property
    def notes(self) -> QuerySet[Note]:
        """One that has been made private since is no longer shared."""
        shared = Exists(Share.notes.through.objects.filter(note=OuterRef("id"), share__in=self.shares))
        own = Exists(Note.parties.through.objects.filter(note=OuterRef("id"), party__in=self.parties))
        notes = self.campaign.notes.filter(shared, audience=Note.Audience.PARTY, is_rewound=False)
        return notes.filter(own | ~Q(straying__in=self.unnoticed)) if self.unnoticed else notes

    def is_shared(self, entry: str) -> Q:
        """Of the entry in that column. Those of a party that is still lost are read only by its own people."""
        shared = Q(Exists(Share.entries.through.objects.filter(entry=OuterRef(entry), share__in=self.shares)))
        lost = Visit.objects.filter(entry=OuterRef(entry), straying__in=self.unnoticed)
        return shared & (self.is_own(entry) | ~Q(Exists(lost))) if self.unnoticed else shared

    def is_own(self, entry: str) -> Q:
        return Q(Exists(Entry.parties.through.objects.filter(entry=OuterRef(entry), party__in=self.parties)))

    def summary(self) -> object:
        """For the change feed."""
        if not (shares := list(self.shares.values_list("id", "giver__name"))):
            return None
        entries = self.entries.aggregate(Count("id"), Max("told_at"))
        return shares, entries, self.notes.aggregate(Count("id"), Sum("version"))


def given_to(party: Party, to: Party | None) -> QuerySet[Share]:
    """The standing shares in which the party had a hand, and which have reached that audience."""
    standing = party.shares.filter(is_undone=False)
    return standing.filter(_FOR_EVERYONE | _held_by([to]) if to else _FOR_EVERYONE)


def shareable_notes(party: Party) -> QuerySet[Note]:
    return party.notes.filter(audience=Note.Audience.PARTY, is_rewound=False)


def recipients(viewer: Viewer, party: Party) -> QuerySet[Party]:
    """A player is offered only the parties that they know of: home, those in sight, and those that have shared."""
    in_sight, givers = [one.id for one in viewer.visible_parties], Readership.of(viewer).shares.values("giver")
    known = Q(stage=Party.Stage.HOME) | Q(id__in=in_sight) | Q(id__in=givers)
    return viewer.campaign.parties.on_the_map().filter(known).exclude(id=party.id)


def _held_by(parties: Sequence[Party]) -> Q:
    return Q(id__in=Share.parties.through.objects.filter(party__in=parties).values("share"))
