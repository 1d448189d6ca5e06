"""What everyone who reads a channel may know."""

from dataclasses import dataclass
from functools import cached_property

from planner.models import Campaign, Party, Role, Webhook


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
        """The channel's own, or the campaign's only one if every player is in it."""
        if self.webhook.audience != Webhook.Audience.CAMPAIGN:
            return self.webhook.party
        parties = list(self.campaign.parties.all()[:2])
        if len(parties) != 1:
            return None
        inside = parties[0].sheets.exclude(owner=None).values("owner")
        return None if self.campaign.memberships.filter(role=Role.PLAYER).exclude(user__in=inside) else parties[0]

    def follows(self, party: Party) -> bool:
        """It may know all that the party's players all do."""
        return self.is_gms or party == self.party

    @property
    def sees_parties(self) -> bool:
        """It is told of every party: its name, the number of its hex, and whether it has sent orders."""
        return self.is_gms or (self.party is None and self.campaign.parties_see_each_other)
