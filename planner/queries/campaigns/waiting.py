"""What is waiting for a user in their campaigns. Each source asks about all of them at once."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Exists, OuterRef
from django.urls import reverse

from planner.core.text.figures import counted
from planner.models import Campaign, Invitation, Membership, Orders, Party, Role, Sheet, User
from planner.queries.campaigns.awaiting_gm import count_waiting_orders
from planner.queries.campaigns.reminders import Reminder, Reminders
from planner.queries.log.unread import unread
from planner.queries.parties.sheets import movers
from planner.queries.rules.campaign_rules import rules_of


def waiting_for(user: User, memberships: Sequence[Membership]) -> dict[str, list[Reminder]]:
    """By campaign id."""
    entries = defaultdict(list)
    for source in (_orders, unread, _setting_up, _packing):
        for campaign_id, entry in source(user, memberships):
            entries[campaign_id].append(entry)
    return entries


def _orders(user: User, memberships: Sequence[Membership]) -> Reminders:
    campaigns = {membership.campaign_id: membership.campaign for membership in memberships}
    gm_of = [membership.campaign_id for membership in memberships if membership.is_gm]
    for campaign_id, count in count_waiting_orders(gm_of).items():
        yield (
            campaign_id,
            Reminder(f"Orders from {counted(count, 'party', 'parties')}", reverse("campaign", args=[campaign_id])),
        )
    parties = Party.objects.afield().filter(campaign__in=campaigns, sheets__owner=user).distinct()
    statuses = dict(Orders.objects.filter(party__in=parties).values_list("party", "status"))
    for party in parties:
        campaign, status = campaigns[party.campaign_id], statuses.get(party.id)
        if status == Orders.Status.RETURNED:
            yield campaign.id, Reminder(f"The GM returned the orders of {party.name}", party.get_absolute_url())
        elif status != Orders.Status.WAITING and (status or campaign.is_by_post):
            yield campaign.id, Reminder(f"{party.name} needs orders", party.get_absolute_url())


def _setting_up(user: User, memberships: Sequence[Membership]) -> Reminders:
    here = {"campaign": OuterRef("id")}
    gm_of = {membership.campaign_id for membership in memberships if membership.is_gm}
    campaigns = Campaign.objects.filter(id__in=[membership.campaign_id for membership in memberships]).annotate(
        has_party=Exists(Party.objects.filter(**here)),
        has_player=Exists(Membership.objects.filter(role=Role.PLAYER, **here)),
        has_link=Exists(Invitation.objects.unexpired().filter(**here)),
        has_character=Exists(Sheet.objects.filter(owner=user, party__campaign=OuterRef("id"))),
    )
    for campaign in campaigns.only("id"):
        if campaign.id not in gm_of:
            if not campaign.has_character:
                yield campaign.id, Reminder("You have no character yet", campaign.get_absolute_url())
            continue
        if not campaign.has_player and not campaign.has_link:
            yield campaign.id, Reminder("Nobody is invited yet", reverse("members", args=[campaign.id]))
        if not campaign.has_party:
            yield campaign.id, Reminder("There is no party yet", reverse("parties", args=[campaign.id]))


def _packing(user: User, memberships: Sequence[Membership]) -> Reminders:
    """Only in parties that hold a character of the user's: a GM may have hundreds of others."""
    campaigns = {membership.campaign_id: membership.campaign for membership in memberships}
    parties = Party.objects.filter(campaign__in=campaigns, sheets__owner=user).distinct()
    for party in parties.prefetch_related("sheets__items"):
        rules, url = rules_of(campaigns[party.campaign_id]), reverse("sheets", args=[party.id])
        sheets = list(party.sheets.all())
        everyone = movers(sheets)
        for sheet, mover in zip(sheets, everyone, strict=True):
            if sheet.owner_id == user.id and not sheet.items.all():
                yield party.campaign_id, Reminder(f"{sheet.name} has no gear yet", url)
            if party.is_afield and mover.rides is None and rules.burden(mover, everyone).excess:
                yield party.campaign_id, Reminder(f"{sheet.name} is overloaded, so {party.name} cannot set out", url)
