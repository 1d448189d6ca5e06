"""How being lost ends outside a turn, and what becomes of it when sheets change party."""

from dataclasses import replace

from planner.core.day import noticing
from planner.core.day.belief import is_redrawn_by
from planner.core.fog.knowledge import Knowledge
from planner.core.turns import resolving
from planner.formats.packed import to_json
from planner.models import Entry, Orders, Party, User
from planner.queries.day.settings import astray_of, day_state_of
from planner.queries.fog.knowledge import knowledge_of, own_knowledge
from planner.queries.maps.true_maps import true_map
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.judging import open_orders, situation_of
from planner.queries.turns.live_play import latest_moves
from planner.services.fog.knowledge import reveal
from planner.services.log.entries import check_revision, keep_words
from planner.services.turns.resolving import carry_out
from planner.services.writing import writing


def tell_it_is_lost(party: Party, revision: int, by: User) -> None:
    with writing(party.campaign, party):
        check_revision(party, revision)
        notice(party, noticing.TOLD, by)


def notice(party: Party, why: str, by: User) -> None:
    """Call it inside `writing`. Its orders go on to the same stops, from where it really is."""
    situation, orders = situation_of(party), open_orders(party)
    kind = Entry.Kind.TABLE if latest_moves(party) else Entry.Kind.CORRECTION
    if orders is None or not orders.start_from(party):
        carry_out(party, resolving.tell_it_is_lost(situation, why), kind, by)
        return
    situation = replace(situation, mode=orders.mode, avoid=frozenset(orders.avoided_hexes))
    outcome = resolving.tell_it_is_lost(situation, why, orders.course)
    carry_out(party, outcome, kind, by, orders)
    kept = {field: getattr(orders, field) for field in ("author", "message", "reply")}
    if not outcome.is_blocked and orders.status != Orders.Status.HALTED:
        kept["status"] = orders.status
    if not Orders.objects.filter(party=party).update(**kept):
        keep_words(party, orders, "The party was where these orders led.")


def compare_maps(source: Party, target: Party, by: User, *, is_merge: bool) -> list[str]:
    """Ahead of a change of party, inside `writing`. Returns news for the GM.

    Parties that strayed as one share their mistake, and stay lost. Otherwise those who come bring what they saw to
    its true hexes, and a lost party that takes them in notices if that does not fit its own map.
    """
    theirs, ours, news = astray_of(source), astray_of(target), []
    is_same_map = source.map_id == target.map_id
    if theirs and ours and is_same_map and ours.is_turned_like(theirs):
        target.day_state = to_json(replace(day_state_of(target), astray=ours.joined_by(theirs)))
        target.save(update_fields=["day_state"])
        return []
    rules, sightings = rules_of(source.campaign), Knowledge()
    if theirs and is_merge:
        notice(source, f"it meets {target.name}", by)
        news.append(f"{source.name} has found that it was lost.")
    elif theirs:
        sightings = theirs.learned.knowledge(true_map(source.map), rules)
        news.append(f"{source.name} is still lost, but those who left it now have a true map.")
    brought = own_knowledge(target.map, source).plus(sightings if is_same_map else Knowledge())
    if ours and is_redrawn_by(brought, true_map(target.map), rules, knowledge_of(target.map, target), ours):
        notice(target, f"it compares maps with those from {source.name}", by)
        news.append(f"{target.name} has found that it was lost.")
    if sightings.hex_count:
        reveal(source.map, target, sightings, f"Seen while lost with {source.name}", by)
    return news
