"""Each change returns sentences on the links that it revoked."""

from planner.core.errors import Refused
from planner.models import FormerPlayer, Membership, Role, Sheet
from planner.services.campaigns.links import revoking_links
from planner.services.writing import writing


def change_role(membership: Membership, role: Role) -> list[str]:
    with writing(membership.campaign, membership), revoking_links(membership.campaign) as revoked:
        if role != Role.GM:
            check_not_last_gm(membership)
        membership.role = role
        membership.save(update_fields=["role"])
    return revoked


def leave(membership: Membership) -> list[str]:
    """Their characters stay in their parties, for the GM to play or to hand on. Past expeditions close for good."""
    with writing(membership.campaign, membership), revoking_links(membership.campaign) as revoked:
        check_not_last_gm(membership)
        characters = Sheet.objects.filter(party__campaign=membership.campaign, owner=membership.user)
        characters.update(owner=None, former_owner=membership.user)
        FormerPlayer.objects.filter(party__campaign=membership.campaign, user=membership.user).delete()
        membership.delete()
    return revoked


def remove(membership: Membership, *, revoke_links: bool = False) -> list[str]:
    """No link made so far lets their account back in. `revoke_links` is for those that others may have sent them."""
    with writing(membership.campaign):
        revoked = leave(membership)
        invitations = membership.campaign.invitations.all()
        if revoke_links:
            invitations.delete()
        for invitation in invitations:
            invitation.barred.add(membership.user)
    return revoked


def check_not_last_gm(membership: Membership) -> None:
    if membership.is_gm and membership.campaign.memberships.filter(role=Role.GM).count() == 1:
        raise Refused(f"{membership} is the only GM, and a campaign needs one. Make someone else a GM first.")
