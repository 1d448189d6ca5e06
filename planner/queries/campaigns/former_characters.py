from planner.models import Invitation, Party, Role, Sheet, User


def former_characters(invitation: Invitation, user: User | None) -> list[Sheet]:
    """Those that the user left behind and may take back. A link lets nobody in among players that it is not for."""
    if user is None or invitation.role != Role.PLAYER or invitation.stand_in_id:
        return []
    left = user.former_sheets.filter(party__campaign=invitation.campaign_id, owner=None)
    if invitation.party_id:
        return list(left.filter(party=invitation.party_id))
    played = Sheet.objects.exclude(owner=None).values("party")
    return list(left.exclude(party__stage=Party.Stage.HOME).exclude(party__in=played))
