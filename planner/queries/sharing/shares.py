"""What has been shared, and who may read it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Case, Count, Exists, Max, OuterRef, Q, QuerySet, Subquery, Sum, When

from planner.access import Viewer
from planner.core.day.state import DayState
from planner.formats.packed import from_json
from planner.models import Campaign, Entry, FormerPlayer, Note, Party, Role, Share, Sheet, User, Visit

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
        if not (shares := list(self.shares.values_list("id", "giver__name" if self.is_gm else "giver_name"))):
            return None
        entries = self.entries.aggregate(Count("id"), Max("told_at"))
        names = [party.name for party in self.parties]
        return shares, names, entries, self.notes.aggregate(Count("id"), Sum("version"))


def given_to(party: Party, to: Party | None) -> QuerySet[Share]:
    """The standing shares in which the party had a hand, and which have reached that audience."""
    standing = party.shares.filter(is_undone=False)
    return standing.filter(_FOR_EVERYONE | _held_by([to]) if to else _FOR_EVERYONE)


def shareable_notes(party: Party) -> QuerySet[Note]:
    return party.notes.filter(audience=Note.Audience.PARTY, is_rewound=False)


def recipients(viewer: Viewer, party: Party) -> QuerySet[Party]:
    """A player is offered home, those in sight, and those that have shared. Each is `known_as` they last heard."""
    in_sight = Q(stage=Party.Stage.HOME) | Q(id__in=[one.id for one in viewer.visible_parties])
    heard = Readership.of(viewer).shares.filter(giver=OuterRef("id")).order_by("-created").values("giver_name")
    known_as = Case(When(in_sight, then="name"), default=Subquery(heard[:1]))
    parties = viewer.campaign.parties.on_the_map().exclude(id=party.id)
    return parties.annotate(known_as=known_as).filter(known_as__isnull=False)


def players_on_both_sides(party: Party, to: Party | None) -> QuerySet[User]:
    """The party's players who can also open a map on which its share would land."""
    maps = [to] if to else party.campaign.parties.exclude(id=party.id)
    sheets, past = Sheet.objects.filter(party__in=maps), FormerPlayer.objects.filter(party__in=maps)
    elsewhere = Q(id__in=sheets.values("owner")) | Q(id__in=past.values("user"))
    players = party.campaign.memberships.filter(role=Role.PLAYER, user__in=party.sheets.values("owner"))
    return User.objects.filter(elsewhere, id__in=players.values("user"))


def _held_by(parties: Sequence[Party]) -> Q:
    return Q(id__in=Share.parties.through.objects.filter(party__in=parties).values("share"))
