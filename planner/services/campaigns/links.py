"""A link can be copied, so it lasts only while everyone who has seen it may still have what it opens."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from planner.core.text.figures import counted
from planner.models import (
    Campaign,
    DisplayLink,
    FormerPlayer,
    Invitation,
    LogLink,
    LostLogLink,
    Party,
    Role,
    Sheet,
    User,
    Webhook,
)
from planner.services.writing import writing

_Link = LogLink | DisplayLink | Invitation | Webhook


@contextmanager
def revoking_links(campaign: Campaign) -> Iterator[list[str]]:
    """Put it round any change to who is in a campaign or a party. The list then has sentences on what was revoked."""
    said: list[str] = []
    with writing(campaign):
        before = _holders(campaign)
        yield said
        invitations = 0
        for link, holders in _holders(campaign).items():
            gone = before.get(link, set()) - holders
            if gone and isinstance(link, Webhook):
                # Arcadia cannot see who reads a channel, so it has to ask.
                if Webhook.objects.filter(id=link.id, is_held=False).update(is_held=True):
                    said.append(f"Discord news for “{link}” is held until a GM lets it carry on, in Settings.")
            elif gone:
                link.delete()
                if isinstance(link, LogLink):
                    names = ", ".join(sorted(User.objects.filter(id__in=gone).values_list("username", flat=True)))
                    LostLogLink.objects.update_or_create(party=link.party, defaults={"leavers": names})
                    said.append(f"The read-only link to the log of {link.party} is revoked.")
                elif isinstance(link, DisplayLink):
                    if not link.party.display_links.exists():
                        said.append(f"The display link of {link.party} is revoked.")
                else:
                    invitations += 1
        if invitations:
            said.append(f"{counted(invitations, 'invitation link')} {'is' if invitations == 1 else 'are'} revoked.")


def hand_on_links(absorbed: Party, target: Party) -> None:
    """For a merge, before any sheet moves: the links of `absorbed` lead to `target` from now on."""
    with writing(absorbed.campaign):
        absorbed.invitations.update(party=target)
        absorbed.display_links.update(party=target)
        theirs, ours = (LogLink.objects.filter(party=party).first() for party in (absorbed, target))
        if theirs and ours:
            theirs.aliases.update(link=ours)
            ours.aliases.create(token=theirs.token)
            theirs.delete()
        elif theirs:
            LogLink.objects.filter(id=theirs.id).update(party=target)
            LostLogLink.objects.filter(party=target).delete()


def _holders(campaign: Campaign) -> dict[_Link, set[int]]:
    """For each link, the users who have been shown it and have a right to what it opens."""
    roles = dict(campaign.memberships.values_list("user", "role"))
    gms = {user for user, role in roles.items() if role == Role.GM}
    players: dict[str, set[int]] = defaultdict(set)
    for party, owner in Sheet.objects.filter(party__campaign=campaign, owner__in=roles).values_list("party", "owner"):
        players[party].add(owner)
    for former in FormerPlayer.objects.filter(party__campaign=campaign, user__in=roles):
        players[former.party_id].add(former.user_id)
    if home := campaign.parties.home():
        # Setting out takes nobody's right to home away.
        players[home.id] = set(roles)
    holders: dict[_Link, set[int]] = {
        link: gms | players[link.party_id]
        for kind in (LogLink, DisplayLink)
        for link in kind.objects.filter(party__campaign=campaign).select_related("party")
    }
    for webhook in campaign.webhooks.select_related("party"):
        is_everyones = webhook.audience == Webhook.Audience.CAMPAIGN
        holders[webhook] = set(roles) if is_everyones else gms | players[webhook.party_id or ""]
    for invitation in campaign.invitations.unexpired().prefetch_related("used_by"):
        entitled = players[invitation.party_id] if invitation.party_id else set(roles)
        joined = {user.id for user in invitation.used_by.all()} if invitation.role == Role.PLAYER else set()
        holders[invitation] = gms | (joined & entitled)
    return holders
