"""Following advice: all of its edits to the sheets, or none."""

from planner.access import Viewer
from planner.core.errors import Refused
from planner.core.text.figures import listed
from planner.core.travel.advice.changes import PartyChange
from planner.models import Party
from planner.queries.parties.sheets import item_of, sheets_of
from planner.queries.planning.advice import barred_from, circumstances
from planner.services.parties import items
from planner.services.parties.sheets import add_sheet, change_sheet, delete_sheet
from planner.services.writing import writing


def follow(viewer: Viewer, party: Party, change: PartyChange, seen: str) -> None:
    """`seen` is the party's `circumstances` when it was advised. Following alters them, so no click counts twice."""
    by = viewer.user
    with writing(party.campaign, party):
        present = sheets_of(party)
        if circumstances(party, present) != seen:
            raise Refused("Something has changed since this advice was given, so it was not applied.")
        if barred := barred_from(viewer, present, change):
            raise Refused(f"This changes the sheet of {listed(barred)}, which only its player or a GM can do.")
        sheets = {sheet.name: sheet for sheet in present}
        item_ids = {sheet.name: [item.id for item in sheet.items.all()] for sheet in present}
        sheets |= {new.name: add_sheet(party, new.name, new.kind, None, by) for new in change.added}
        for rider, mount in change.rides.items():
            change_sheet(sheets[rider], "rides", sheets[rider].rides_id, sheets[mount].id if mount else None, by)
        for move in change.moves:
            giver = sheets[move.stack.owner]
            item = item_of(giver, item_ids[giver.name][move.stack.line])
            if move.taker:
                items.hand_over(giver, item.id, item.count, move.count, sheets[move.taker].id, by)
            elif move.count == item.count:
                items.delete_item(giver, item.id, item.count, by)
            else:
                items.change_item(giver, item.id, "count", item.count, item.count - move.count, by)
        for name in change.left:
            delete_sheet(sheets[name], by)
