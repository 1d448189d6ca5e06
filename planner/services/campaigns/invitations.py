from datetime import timedelta

from django.utils import timezone

from planner.core.errors import Refused
from planner.core.fields import MAX_NAME
from planner.core.map.hexes import Hex
from planner.core.travel.trip import check_on_map
from planner.models import Campaign, CampaignMap, Invitation, Membership, Party, Role, Sheet, User
from planner.queries.campaigns.former_characters import former_characters
from planner.queries.maps.true_maps import true_map
from planner.services.accounts.users import add_user
from planner.services.campaigns.stand_ins import take_place
from planner.services.parties.management import create_party
from planner.services.parties.sheets import add_sheet, change_sheet
from planner.services.writing import writing

CLOSED = "This invitation has run out, or was withdrawn. Ask the GM for a new link."


def invite_gms(campaign: Campaign, days: int) -> Invitation:
    with writing(campaign):
        return _open(Invitation(campaign=campaign, role=Role.GM), days)


def invite_to_party(party: Party, days: int) -> Invitation:
    with writing(party.campaign, party):
        return _open(Invitation(campaign=party.campaign, role=Role.PLAYER, party=party), days)


def invite_to_start(stored: CampaignMap, at: Hex, days: int) -> Invitation:
    check_on_map(at, true_map(stored))
    with writing(stored.campaign, stored):
        return _open(Invitation(campaign=stored.campaign, role=Role.PLAYER, map=stored, **at._asdict()), days)


def invite_in_place_of(campaign: Campaign, stand_in: User) -> Invitation:
    """It works once, since it goes when the stand-in does."""
    with writing(campaign, stand_in):
        campaign.invitations.filter(stand_in=stand_in).delete()
        role = Role.GM if stand_in.stands_in_as_gm else Role.PLAYER
        return _open(Invitation(campaign=campaign, role=role, stand_in=stand_in), days=30)


def revoke(campaign: Campaign, invitation_id: str) -> None:
    with writing(campaign):
        campaign.invitations.filter(id=invitation_id).delete()


def check_admits(invitation: Invitation, user: User | None) -> None:
    if invitation.campaign.is_archived:
        raise Refused("This campaign is archived, and takes no new members.")
    if user and invitation.barred.contains(user):
        raise Refused("You were removed from this campaign after this link was made. Ask the GM for a new one.")


def accept(
    invitation: Invitation,
    user: User,
    character: str = "",
    kind: str = "",
    party_name: str = "",
    *,
    takes_back: bool = False,
) -> Sheet | None:
    """All or nothing, the account too if `user` is not yet stored. It gives the character that it made, if any.

    For a member, it changes nothing.
    """
    campaign = invitation.campaign
    with writing(campaign, campaign):
        fresh = campaign.invitations.unexpired().filter(id=invitation.id).first()
        if fresh is None:
            raise Refused(CLOSED)
        if user.pk is None:
            add_user(user)
        check_admits(fresh, user)
        member, is_new = Membership.objects.get_or_create(campaign=campaign, user=user, defaults={"role": fresh.role})
        if is_new:
            fresh.used_by.add(user)
        if is_new and fresh.stand_in:
            take_place(fresh.stand_in, member)
        elif is_new and fresh.role == Role.PLAYER:
            former = [sheet for sheet in former_characters(fresh, user) if takes_back or sheet.name == character]
            for sheet in former:
                change_sheet(sheet, "owner", None, user.id, user)
            if takes_back and not former and not character:
                raise Refused("Your character has just been given to someone else. Reload the page.")
            if character not in [sheet.name for sheet in former] and (character or not former):
                party = fresh.party or _start_party(fresh, party_name or f"{character}'s party"[:MAX_NAME], user)
                return add_sheet(party, character, kind, user, user)
    return None


def _open(invitation: Invitation, days: int) -> Invitation:
    invitation.campaign.invitations.filter(expires__lte=timezone.now()).delete()
    invitation.expires = timezone.now() + timedelta(days=days)
    invitation.save()
    return invitation


def _start_party(invitation: Invitation, name: str, by: User) -> Party:
    assert invitation.map
    try:
        return create_party(invitation.map, name, invitation.start, by)
    except Refused:
        # The refusal itself speaks of the true map.
        raise Refused("A party can no longer start from this invitation. Ask the GM for a new link.") from None
