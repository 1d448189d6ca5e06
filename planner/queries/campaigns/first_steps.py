"""What a GM does to get a new campaign going."""

from dataclasses import dataclass

from django.urls import reverse

from planner.models import Campaign, CampaignMap, Entry, Party, Role


@dataclass(frozen=True)
class FirstStep:
    text: str
    about: str
    url: str
    is_done: bool


def first_steps(campaign: Campaign, stored: CampaignMap, party: Party | None) -> list[FirstStep]:
    """None, once a day has been played. `party` is one that has someone in it."""
    if campaign.entries.filter(kind__in=[Entry.Kind.TURN, Entry.Kind.TABLE]).exists():
        return []
    has_invited = campaign.memberships.filter(role=Role.PLAYER).exists() or campaign.invitations.unexpired().exists()
    return [
        FirstStep(
            "Choose a map",
            "You can paint it, and write its secrets, at any time.",
            reverse("edit-map", args=[stored.id]),
            is_done=True,
        ),
        FirstStep(
            "Invite your players",
            "One link lets them all join. Skip this if they play from your screen.",
            reverse("members", args=[campaign.id]),
            has_invited,
        ),
        FirstStep(
            "Make a party",
            "It needs a place to start, and at least one character.",
            reverse("parties", args=[campaign.id]),
            party is not None,
        ),
        FirstStep(
            "Play the first day",
            "Move the party hex by hex at the table, or wait for its orders.",
            reverse("table", args=[party.id]) if party else "",
            is_done=False,
        ),
    ]


def step_to_take(steps: list[FirstStep]) -> FirstStep | None:
    """The one after the last that is done, since any may be skipped."""
    return steps[max(index for index, step in enumerate(steps) if step.is_done) + 1] if steps else None
