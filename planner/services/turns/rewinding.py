"""Taking back what last happened to a party. The entries stay, marked, with whatever people wrote in them."""

from collections.abc import Sequence
from itertools import takewhile

from planner.core.day.state import DayState
from planner.core.errors import Refused
from planner.core.turns.story import Story
from planner.formats.packed import from_json
from planner.models import Entry, Orders, Party, User
from planner.queries.maps.true_maps import true_map
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.judging import open_orders
from planner.queries.turns.party_time import day_stretch, is_redated_since, rewindable_entries
from planner.queries.turns.turn_states import PlayerAction, check_may, check_may_forget, check_may_reopen
from planner.services.day.tiring import untire
from planner.services.fog.knowledge import take_back
from planner.services.log.entries import Before, advance, check_revision, end_the_day, keep_words, stretch_the_day
from planner.services.news.announcing import announce_rewind
from planner.services.parties.supplies import give_back
from planner.services.rules.following_rules import drop_lost_choices
from planner.services.writing import writing


def last_turn(party: Party) -> list[Entry]:
    """What Rewind would take back, the newest first: one entry, or all of one turn's latest moves at the table."""
    if party.has_returned:
        raise Refused(f"{party.name} has come home. Undo that first, beside its map.")
    entries = rewindable_entries(party)
    last = entries.first()
    if last is None:
        raise Refused(f"{party.name} has nothing to rewind.")
    if last.kind == Entry.Kind.REGROUPING:
        raise Refused("A rewind cannot go back past a split, a merge or a change of party. Post a correction instead.")
    taken = [last]
    if last.kind == Entry.Kind.TABLE:
        taken = list(takewhile(lambda entry: entry.kind == last.kind, entries.filter(turn=last.turn)))
    _check_can_go_back(party, taken[-1])
    return taken


def rewind(party: Party, revision: int, by: User) -> None:
    with writing(party.campaign, party):
        check_revision(party, revision)
        entries = last_turn(party)
        for entry in entries:
            about_it = party.notes.filter(day__gt=entry.day - entry.day_count, day__lte=entry.day)
            # One that was written ahead of its day tells of nothing that is taken back.
            about_it.filter(created__gte=entry.created).update(is_rewound=True)
        _take_back(party, entries, sum(entry.day_count for entry in entries), by)
        announce_rewind(party, entries)


def undo_step(party: Party, revision: int, by: User) -> None:
    with writing(party.campaign, party):
        check_revision(party, revision)
        check_may(by, PlayerAction.MOVE, party)
        last = rewindable_entries(party).first()
        if last is None or last.kind != Entry.Kind.TABLE:
            raise Refused("The last thing that happened was not a move at the table, so there is no step to undo.")
        check_may_reopen(by, last.turn, party)
        check_may_forget(by, from_json(Story, last.story), party)
        _check_can_go_back(party, last)
        _take_back(party, [last], 0 if is_redated_since(party, last) else last.day_count, by)


def erase_moves(party: Party, entries: Sequence[Entry], by: User) -> None:
    """Those that are about to be made again, the newest first. They leave no trace. Call it inside `writing`."""
    _check_can_go_back(party, entries[-1])
    _take_back(party, entries, sum(entry.day_count for entry in entries), by)
    party.own_entries.filter(id__in=[entry.id for entry in entries]).delete()


def _check_can_go_back(party: Party, entry: Entry) -> None:
    before = from_json(Before, entry.before)
    stored = party.campaign.maps.filter(id=before.map_id).first()
    if stored is None:
        raise Refused("The map that the party was on has been deleted, so this cannot be rewound.")
    true = from_json(DayState, before.day_state).true(before.hex)
    if before.hex not in stored.grid or true not in stored.grid:
        raise Refused("The hex that the party was on has been cropped off the map, so this cannot be rewound.")
    if true_map(stored).terrain_at(true) is None:
        raise Refused("The hex that the party was on has been erased, so this cannot be rewound.")


def _take_back(party: Party, entries: Sequence[Entry], days: int, by: User) -> None:
    for entry in entries:
        before = from_json(Before, entry.before)
        give_back(party, before.eaten, by)
        untire(party, before.tiring, by)
    party.own_entries.filter(id__in=[entry.id for entry in entries]).update(is_rewound=True)
    take_back(party, entries)
    _restore(party, entries[-1], days)
    advance(party)
    drop_lost_choices(party.campaign, rules_of(party.campaign))


def _restore(party: Party, earliest: Entry, days: int) -> None:
    before = from_json(Before, earliest.before)
    party.map_id, party.hex, party.turn = before.map_id, before.hex, before.turn
    party.momentum, party.days_unfed, party.day_state = before.momentum, before.days_unfed, before.day_state
    if is_redated_since(party, earliest):
        # The day that was under way then is not the one that the party has been put in.
        end_the_day(party)
    # A GM may have set the date back since, and there is no day before the first, or before a homecoming.
    party.day = max([party.day - days, 0, *party.sheets.values_list("came_home_on", flat=True)])
    for sheet in party.sheets.all():
        sheet.days_spent = before.days_spent.get(sheet.id, max(before.days_spent.values(), default=0))
        sheet.eaten_load = before.eaten_loads.get(sheet.id, 0)
        sheet.save(update_fields=["days_spent", "eaten_load"])
    # Going back may put the party afloat again, after it has given up its boat.
    party.boat = party.boat or before.mode.boat or ""
    if before.orders:
        party.rest_every, party.mode = before.rest_every, before.mode
        _give_back_orders(party, before)
    stretch_the_day(party, day_stretch(party, before.mode, party.mode))


def _give_back_orders(party: Party, before: Before) -> None:
    if later := open_orders(party):
        keep_words(party, later, "Orders that were sent after what has been rewound.")
        later.delete()
    fields = dict(before.orders or {})
    author = User.objects.filter(id=fields.pop("author")).first()
    Orders.objects.create(party=party, map_id=before.map_id, author=author, **fields)
