"""What everyone who reads a channel may know."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet

from planner.models import Campaign, Membership, Party, Role, Webhook


@dataclass
class Audience:
    webhook: Webhook

    @property
    def campaign(self) -> Campaign:
        return self.webhook.campaign

    @property
    def is_gms(self) -> bool:
        return self.webhook.audience == Webhook.Audience.GMS

    @cached_property
    def party(self) -> Party | None:
        """The channel's own, or the only one that is afield if every player is in it."""
        if self.webhook.audience != Webhook.Audience.CAMPAIGN:
            return self.webhook.party
        parties = list(self.campaign.parties.afield()[:2])
        return parties[0] if len(parties) == 1 and self._has_every_player(parties[0]) else None

    def follows(self, party: Party) -> bool:
        """It may know all that the party's players all do."""
        if self.is_gms or party == self.party:
            return True
        is_everyones = self.webhook.audience == Webhook.Audience.CAMPAIGN
        return is_everyones and not party.is_afield and self._players.exists() and self._has_every_player(party)

    @property
    def _players(self) -> QuerySet[Membership]:
        return self.campaign.memberships.filter(role=Role.PLAYER)

    def _has_every_player(self, party: Party) -> bool:
        went = party.former_players.values("user")
        inside = went if party.has_returned else party.sheets.exclude(owner=None).values("owner")
        return not self._players.exclude(user__in=inside).exists()

    @property
    def sees_parties(self) -> bool:
        """It is told of every party: its name, the number of its hex, and whether it has sent orders."""
        return self.is_gms or (self.party is None and self.campaign.parties_see_each_other)
