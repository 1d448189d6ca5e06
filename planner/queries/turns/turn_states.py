"""Who may do what in each state of a party's turn. A GM may do anything in any of them."""

from enum import Enum, auto

from django.core.exceptions import PermissionDenied
from django.utils import timezone

from planner.core.errors import Refused
from planner.core.turns.story import Story
from planner.models import Campaign, Draft, Orders, Party, Role, User
from planner.queries.turns.judging import next_dawn, open_orders


class TurnState(Enum):
    OPEN = auto()
    PAST_DEADLINE = auto()
    RESOLVING = auto()
    # The GM has drafted the party's orders, and then asked for new ones.
    RETURNED = auto()


class PlayerAction(Enum):
    SEND_ORDERS = auto()
    WITHDRAW_ORDERS = auto()
    RESOLVE = auto()
    # Any move at the table, and undoing one.
    MOVE = auto()
    SET_OUT_OR_COME_HOME = auto()


_PLAYERS_MAY = {
    TurnState.OPEN: set(PlayerAction),
    TurnState.PAST_DEADLINE: set(),
    TurnState.RESOLVING: set(),
    TurnState.RETURNED: {PlayerAction.SEND_ORDERS},
}
_WHY_NOT = {
    TurnState.PAST_DEADLINE: "The deadline for turn {} has passed. A GM can move it, or act for the party.",
    TurnState.RESOLVING: "The GM is resolving turn {}, so nothing about it can change now.",
    TurnState.RETURNED: "The GM is resolving turn {}, and is waiting only for new orders.",
}


def turn_state(party: Party) -> TurnState:
    campaign = party.campaign
    if not campaign.is_by_post:
        return TurnState.OPEN
    state = _state_of_drafts(party)
    is_late = campaign.deadline and campaign.deadline < timezone.now()
    return TurnState.PAST_DEADLINE if is_late and state is not TurnState.RESOLVING else state


def _state_of_drafts(party: Party) -> TurnState:
    drafts = Draft.objects.filter(party__campaign=party.campaign_id)
    if draft := drafts.filter(party=party).only("carries_out_orders").first():
        orders = open_orders(party)
        is_returned = draft.carries_out_orders and orders and orders.status == Orders.Status.RETURNED
        return TurnState.RETURNED if is_returned else TurnState.RESOLVING
    # A party that has played the turn gets no draft, but the others' drafts rest on what it did.
    if drafts.exists() and next_dawn(party, party.sheets.all()).turn > party.campaign.turn:
        return TurnState.RESOLVING
    return TurnState.OPEN


def allowed_actions(party: Party, *, is_gm: bool) -> set[PlayerAction]:
    if not party.is_afield:
        return set()
    if is_gm:
        return set(PlayerAction)
    return _PLAYERS_MAY[turn_state(party)] - _kept_for_gms(party.campaign).keys()


def why_closed(party: Party) -> str:
    """Empty while the turn is open."""
    return _WHY_NOT.get(turn_state(party), "").format(party.campaign.turn)


def check_is_afield(party: Party) -> None:
    if party.is_home:
        raise Refused(f"Those at {party.name} are at home, and go nowhere. Start an expedition with them first.")
    if party.has_returned:
        raise Refused(f"{party.name} has come home, and its journey is over.")


def check_settings_allow(campaign: Campaign, action: PlayerAction, *, is_gm: bool) -> None:
    if not is_gm and (reason := _kept_for_gms(campaign).get(action)):
        raise PermissionDenied(reason)


def check_may(by: User, action: PlayerAction, party: Party) -> None:
    """Call it inside `writing`, with the party read afresh."""
    check_is_afield(party)
    if not is_gm_of(by, party):
        check_settings_allow(party.campaign, action, is_gm=False)
        if action not in _PLAYERS_MAY[turn_state(party)]:
            raise Refused(why_closed(party))


def check_may_reopen(by: User, turn: int, party: Party) -> None:
    """A turn that has been published stays so, unless a GM has sent the party back into it."""
    earliest = min(party.campaign.turn, next_dawn(party, party.sheets.all()).turn)
    if party.campaign.is_by_post and turn < earliest and not is_gm_of(by, party):
        raise Refused(f"Turn {turn} is over, so only a GM can undo a step of it.")


def check_may_forget(by: User, story: Story, party: Party) -> None:
    if story.trails and not is_gm_of(by, party):
        raise Refused("The party has found that it was lost, so only a GM can undo that step.")


def _kept_for_gms(campaign: Campaign) -> dict[PlayerAction, str]:
    kept = {}
    if not campaign.players_resolve:
        kept[PlayerAction.RESOLVE] = "In this campaign, a GM resolves the orders."
    if not campaign.players_step:
        kept[PlayerAction.MOVE] = "In this campaign, a GM moves the party at the table."
    if not campaign.players_set_out:
        kept[PlayerAction.SET_OUT_OR_COME_HOME] = "In this campaign, a GM starts and ends the expeditions."
    return kept


def is_gm_of(user: User, party: Party) -> bool:
    return user.memberships.filter(campaign=party.campaign_id, role=Role.GM).exists()
