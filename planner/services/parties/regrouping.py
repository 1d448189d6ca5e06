"""Splitting and merging parties. A sheet changes party in `change_party`, and nowhere else."""

from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction

from planner.core.errors import Refused
from planner.core.map.hexes import Numbering
from planner.core.text.figures import counted
from planner.core.travel.course import stops_of
from planner.core.travel.itinerary import Momentum
from planner.core.turns.story import Story
from planner.formats.packed import from_json, to_json
from planner.models import Draft, Entry, Orders, Party, Sheet, User
from planner.queries.day.settings import true_hex
from planner.queries.parties.sheets import sheets_of
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.by_post import turn_statuses
from planner.queries.turns.judging import open_orders
from planner.queries.turns.turn_states import check_is_afield
from planner.services.campaigns.links import hand_on_links, revoking_links
from planner.services.day.inherited_dice import inherit_dice
from planner.services.day.lost import compare_maps
from planner.services.day.untold_words import keep_untold_words
from planner.services.fog.knowledge import bequeath, pass_on
from planner.services.log.entries import advance, keep_words, share_log, write
from planner.services.parties.forwarding import forward
from planner.services.parties.management import unused_name
from planner.services.parties.sheets import check_party, dismount, record
from planner.services.parties.supplies import eat_for, feed
from planner.services.turns.drafts import retire_draft, store_draft
from planner.services.webhooks.management import hand_on_webhooks
from planner.services.writing import writing


def move_sheets(source: Party, target: Party, sheet_ids: Collection[str], by: User) -> list[str]:
    """They bring what they know. Returns news for the GM."""
    with writing(source.campaign, source, target), revoking_links(source.campaign) as revoked:
        if target == source or target.campaign_id != source.campaign_id:
            raise Refused("Choose another party of this campaign.")
        check_is_afield(source)
        check_is_afield(target)
        leaving = take_leave(source, target, sheet_ids, by)
        found_out = compare_maps(source, target, by, is_merge=len(leaving) == source.sheets.count())
        if not target.sheets.exists():
            inherit_dice(source, target)
        meals = {party: feed(party, (), by)[1] for party in (source, target)}
        if any(sheet.owner_id for sheet in leaving):
            _share_writing(source, target)
        waiting = _wait_for_the_later(source, target, sheet_ids, by)
        _keep_time(source, target, sheet_ids)
        change_party(source, target, leaving, by)
        names = ", ".join(sheet.name for sheet in leaving) or "Nobody"
        for party, news in (
            (source, [f"{names} left for {target.name}."]),
            (target, [*waiting, f"{names} came from {source.name}."]),
        ):
            write(party, Entry.Kind.REGROUPING, Story(remarks=(*meals[party], *news)), by, None)
        pass_on(source, target, f"Brought from {source.name}", by)
    return [*found_out, *revoked]


def take_leave(source: Party, target: Party, sheet_ids: Collection[str], by: User) -> list[Sheet]:
    """Those who go, if they can. A rider who is parted from their mount gets down. Call it inside `writing`."""
    sheets = sheets_of(source)
    leaving = [sheet for sheet in sheets if sheet.id in sheet_ids]
    if len(leaving) != len(set(sheet_ids)):
        raise Refused(f"Some of those are no longer in {source.name}. Reload the page.")
    for sheet in sheets:
        if sheet.rides_id and (sheet.id in sheet_ids) != (sheet.rides_id in sheet_ids):
            dismount(sheet, by)
    try:
        check_party([*sheets_of(target), *leaving], rules_of(source.campaign))
    except Refused as refusal:
        raise Refused(f"They cannot join {target.name}. {refusal}") from None
    return leaving


def change_party(source: Party, target: Party, leaving: Collection[Sheet], by: User) -> None:
    """For those that `take_leave` gave."""
    source.sheets.filter(id__in=[sheet.id for sheet in leaving]).update(party=target)
    forward(source, leaving)
    for sheet in leaving:
        record(sheet, by, f"Party: {source.name} → {target.name}")


def _share_writing(source: Party, target: Party) -> None:
    """A player reads through their party, so what they could read in the old one must be open in the new."""
    share_log(source, target)
    held = set(target.plans.values_list("map", "name", "query"))
    for plan in source.plans.all():
        if (plan.map_id, plan.name, plan.query) not in held:
            target.plans.create(map_id=plan.map_id, name=plan.name, query=plan.query, author_id=plan.author_id)


def _wait_for_the_later(source: Party, target: Party, sheet_ids: Collection[str], by: User) -> list[str]:
    """Those whose date is the earlier live through the days between. Returns the words for the log."""
    days, earlier = abs(source.day - target.day), min(source, target, key=lambda party: party.day)
    waiting = [sheet for sheet in sheets_of(earlier) if earlier == target or sheet.id in sheet_ids]
    if not days or not waiting:
        return []
    names = ", ".join(sheet.name for sheet in waiting)
    return [f"{names} waited {counted(days, 'day')} for the others.", *eat_for([0] * days, earlier, waiting, by)[1]]


def _keep_time(source: Party, target: Party, sheet_ids: Collection[str]) -> None:
    """The later date and turn hold. Days spent in that same turn stay spent, so a change of party is no fresh week."""
    if source.turn < target.turn:
        source.sheets.filter(id__in=sheet_ids).begin_a_turn()
    elif source.turn > target.turn:
        target.sheets.begin_a_turn()
    target.momentum = to_json(_joint_momentum(source, target))
    target.day, target.turn = max(source.day, target.day), max(source.turn, target.turn)


def _joint_momentum(source: Party, target: Party) -> Momentum:
    """A day stays open only if both are in the middle of it. A part-paid step counts only from where it was begun."""
    theirs, ours = (from_json(Momentum, party.momentum) for party in (source, target))
    is_same_day = source.day == target.day and (source.turn == target.turn or not rules_of(source.campaign).has_turns)
    if not target.sheets.exists():
        is_same_hex = len({(party.map_id, party.hex, true_hex(party)) for party in (source, target)}) == 1
        ours = theirs if is_same_hex else replace(theirs, heading_for=None, paid=Fraction(0))
    spent: dict[str, Fraction] = {}
    if is_same_day and theirs.spent and ours.spent:
        spent = {**ours.spent} | {name: max(share, ours.spent.get(name, share)) for name, share in theirs.spent.items()}
    return replace(ours, days_in_a_row=max(ours.days_in_a_row, theirs.days_in_a_row), spent=spent)


def split_party(source: Party, name: str, sheet_ids: Collection[str], by: User) -> tuple[Party, list[str]]:
    """The new party does not look around, so it knows just what the old one knew. With news for the GM."""
    campaign = source.campaign
    with writing(campaign, source):
        name = unused_name(campaign, name)
        fields = "map", "column", "row", "day", "turn", "rest_every", "mode", "day_state"
        kept = {field: getattr(source, field) for field in fields}
        party = Party.objects.create(campaign=campaign, name=name, **kept)
        _share_writing(source, party)
        news = move_sheets(source, party, sheet_ids, by)
        if Draft.objects.filter(party=source).exists():
            # Its turn is as closed as the old party's is.
            for turn_status in turn_statuses(campaign, party):
                if turn_status.needs_drafting:
                    store_draft(turn_status)
    return party, news


def merge_parties(absorbed: Party, target: Party, by: User) -> list[str]:
    """Nothing that was written for the absorbed party goes with it. Returns news for the GM."""
    with writing(absorbed.campaign, absorbed):
        hand_on_links(absorbed, target)
        hand_on_webhooks(absorbed, target)
        absorbed.plans.update(party=target)
        news = move_sheets(absorbed, target, [sheet.id for sheet in absorbed.sheets.all()], by)
        share_log(absorbed, target)
        if orders := open_orders(absorbed):
            news += _hand_on_orders(orders, absorbed, target)
        for draft in Draft.objects.filter(party=absorbed):
            if retire_draft(draft, target, by):
                news.append("Its unpublished narration is in the log, as a note for GMs only.")
        if keep_untold_words(absorbed, target, by):
            news.append("What you had written for its coming rolls is in the log, as a note for GMs only.")
        bequeath(absorbed, target)
        absorbed.delete()
    return news


def _hand_on_orders(orders: Orders, absorbed: Party, target: Party) -> list[str]:
    if orders.start_from(target) and not open_orders(target):
        orders.party = target
        orders.save()
        advance(target)
        return [f"Its orders are now those of {target.name}."]
    label = Numbering(orders.map.numbering).label
    route = ", then ".join(label(stop.hex) for stop in stops_of(orders.course)[1:])
    why = f"The orders of {absorbed.name} {f'to go to {route}' if route else 'to stay'} ended with the merge."
    keep_words(target, orders, why)
    return [why + (" What was written with them is in the log." if orders.message or orders.reply else "")]
