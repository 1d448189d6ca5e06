"""Changing the game of a campaign in which nothing has been played."""

from dataclasses import replace

from django.http import QueryDict

from planner import builtin
from planner.core.rules.composing import OPTION_KEYS
from planner.core.rules.ruleset import Ruleset
from planner.formats.rules import rules_file
from planner.models import Campaign, Item, Orders, Party, User
from planner.queries.campaigns.game_change import Conversion, GameChangeEffects, effects
from planner.queries.maps.true_maps import listed_terrains, true_map
from planner.services.day.settings import play_the_games_parts
from planner.services.day.stored_tables import follow_terrains
from planner.services.log.entries import advance
from planner.services.parties.sheets import record
from planner.services.rules.following_rules import relist
from planner.services.turns.drafts import retire_draft
from planner.services.writing import writing


def change_game(campaign: Campaign, new: Ruleset, by: User) -> GameChangeEffects:
    with writing(campaign, campaign):
        found = effects(campaign, new)
        for conversion in found.conversions:
            _save_sheet(conversion, new, by)
        for orders in found.orders:
            _return(orders)
        for draft in found.drafts:
            retire_draft(draft, draft.party, by)
        for party in campaign.parties.all():
            _forget_options(party)
        for stored in campaign.maps.all():
            listed = replace(true_map(stored), terrains=tuple(listed_terrains(stored)))
            relist(stored, found.change.terrains(listed, builtin.rules(found.change.old.system)))
        follow_terrains(campaign, {name: one.was for name, one in found.change.old.terrains.items() if one.was})
        campaign.rule_edits.all().delete()
        campaign.rules = rules_file.write(new)
        campaign.save(update_fields=["rules"])
        play_the_games_parts(campaign, by)
    return found


def _save_sheet(conversion: Conversion, new: Ruleset, by: User) -> None:
    conversion.sheet.save()
    Item.objects.bulk_update(conversion.items, ["load"])
    to_check = [f"Check the load of {', '.join(conversion.to_check)}"] if conversion.to_check else []
    record(conversion.sheet, by, ". ".join([f"The game is now {new.name}", *conversion.notes, *to_check]))


def _return(orders: Orders) -> None:
    """Their route and message stay, to be sent again as they are or planned afresh."""
    if orders.status == Orders.Status.WAITING:
        orders.status = Orders.Status.RETURNED
        orders.reply = orders.reply or "The game has changed. Look over these orders, and send them again."
    orders.options, orders.planned, orders.planned_camps = {}, "", []
    orders.save()


def _forget_options(party: Party) -> None:
    party.options, party.momentum = {}, {}
    advance(party)
    for plan in party.plans.all():
        query = QueryDict(plan.query, mutable=True)
        for key in OPTION_KEYS:
            query.pop(key, None)
        plan.query = query.urlencode()
        plan.save()
