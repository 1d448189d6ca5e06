from planner.core.errors import Refused
from planner.models import Membership, Role, Sheet
from planner.services.writing import writing


def change_role(membership: Membership, role: Role) -> None:
    with writing(membership.campaign, membership):
        if role != Role.GM:
            _step_down(membership)
        membership.role = role
        membership.save(update_fields=["role"])


def leave(membership: Membership) -> None:
    """Their characters stay in their parties, for the GM to play or to hand on."""
    with writing(membership.campaign, membership):
        _step_down(membership)
        Sheet.objects.filter(party__campaign=membership.campaign, owner=membership.user).update(owner=None)
        membership.delete()


def remove(membership: Membership, *, revoke_links: bool = False) -> None:
    """No link made so far lets their account back in. Only revoking the links also stops a new account of theirs."""
    with writing(membership.campaign):
        leave(membership)
        invitations = membership.campaign.invitations.all()
        if revoke_links:
            invitations.delete()
        for invitation in invitations:
            invitation.barred.add(membership.user)


def check_not_last_gm(membership: Membership) -> None:
    if membership.is_gm and membership.campaign.memberships.filter(role=Role.GM).count() == 1:
        raise Refused(f"{membership} is the only GM, and a campaign needs one. Make someone else a GM first.")


def _step_down(membership: Membership) -> None:
    """A GM has seen every link, and could come back by one that makes GMs."""
    check_not_last_gm(membership)
    if membership.is_gm:
        membership.campaign.invitations.filter(role=Role.GM).delete()
