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
    if campaign.entries.filter(kind__in=Entry.PLAYED).exists():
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
            "Make a party",
            "It needs a name and a place to start.",
            reverse("parties", args=[campaign.id]),
            campaign.parties.exists(),
        ),
        FirstStep(
            "Invite your players",
            "One link lets them all join it. If they play from your screen, add their characters to the party instead.",
            reverse("members", args=[campaign.id]),
            has_invited,
        ),
        FirstStep(
            "Play the first day",
            "Move the party hex by hex at the table, or wait for its orders.",
            reverse("table", args=[party.id]) if party else "",
            is_done=False,
        ),
    ]


def step_to_take(steps: list[FirstStep]) -> FirstStep | None:
    """Playing, as soon as a party has someone in it. Until then, a GM who has done the rest waits for players."""
    if not steps or steps[-1].url:
        return steps[-1] if steps else None
    return next((step for step in steps[:-1] if not step.is_done), steps[-2])
