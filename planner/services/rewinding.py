"""Taking back what last happened to a party. The entries stay, marked, with whatever people wrote in them."""

from collections.abc import Sequence
from itertools import takewhile

from planner.core.errors import Refused
from planner.core.story import Story
from planner.formats.packed import from_json
from planner.models import Entry, Orders, Party, User
from planner.queries.standing import is_mid_day, standing_entries
from planner.queries.turns import open_orders
from planner.services.entries import Before, advance, check_revision, write
from planner.services.knowledge import take_back
from planner.services.supplies import give_back
from planner.services.writing import writing


def last_turn(party: Party) -> list[Entry]:
    """What Rewind would take back, the newest first: one entry, or all of one turn's latest moves at the table."""
    entries = standing_entries(party)
    last = entries.first()
    if last is None:
        raise Refused(f"{party.name} has no turn to rewind.")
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
        _take_back(party, last_turn(party), by)


def undo_step(party: Party, revision: int, by: User) -> None:
    with writing(party.campaign, party):
        check_revision(party, revision)
        last = standing_entries(party).first()
        if last is None or last.kind != Entry.Kind.TABLE:
            raise Refused("The last thing that happened was not a move at the table, so there is no step to undo.")
        _check_can_go_back(party, last)
        _take_back(party, [last], by)


def _check_can_go_back(party: Party, entry: Entry) -> None:
    before = from_json(Before, entry.before)
    stored = party.campaign.maps.filter(id=before.map_id).first()
    if stored is None:
        raise Refused("The map that the party was on has been deleted, so this cannot be rewound.")
    if before.hex not in stored.grid:
        raise Refused("The hex that the party was on has been cropped off the map, so this cannot be rewound.")


def _take_back(party: Party, entries: Sequence[Entry], by: User) -> None:
    for entry in entries:
        party.notes.filter(day__gt=entry.day - entry.day_count, day__lte=entry.day).update(is_rewound=True)
        give_back(party, from_json(Before, entry.before).eaten, by)
    party.own_entries.filter(id__in=[entry.id for entry in entries]).update(is_rewound=True)
    take_back(party, entries)
    _restore(party, from_json(Before, entries[-1].before), sum(entry.day_count for entry in entries))
    advance(party)


def _restore(party: Party, before: Before, days: int) -> None:
    party.map_id, party.hex, party.turn = before.map_id, before.hex, before.turn
    party.momentum, party.days_unfed = before.momentum, before.days_unfed
    # A GM may have set the date back since, and there is no day before the first.
    party.day = max(party.day - days, int(is_mid_day(party)))
    for sheet in party.sheets.all():
        sheet.days_spent = before.days_spent.get(sheet.id, max(before.days_spent.values(), default=0))
        sheet.save(update_fields=["days_spent"])
    # Going back may put the party afloat again, after it has given up its boat.
    party.boat = party.boat or before.means.boat or ""
    if before.orders:
        party.rest_every, party.means = before.rest_every, before.means
        _give_back_orders(party, before)


def _give_back_orders(party: Party, before: Before) -> None:
    if later := open_orders(party):
        if later.message or later.reply:
            story = Story(
                remarks=("Orders that were sent after a rewound turn.",), message=later.message, reply=later.reply
            )
            write(party, Entry.Kind.TURN, story, later.author, None, is_rewound=True)
        later.delete()
    fields = dict(before.orders or {})
    author = User.objects.filter(id=fields.pop("author")).first()
    Orders.objects.create(party=party, map_id=before.map_id, author=author, **fields)
