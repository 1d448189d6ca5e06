from collections.abc import Sequence

from planner.access import Viewer, may_edit
from planner.core.travel.advice.changes import PartyChange, Stack
from planner.models import Party, Sheet
from planner.queries.fog.knowledge import party_view
from planner.queries.marks import digest
from planner.queries.parties.sheets import movers
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.turns.judging import next_dawn


def stacks_of(sheets: Sequence[Sheet]) -> list[Stack]:
    return [
        Stack(sheet.name, item.name, item.load, item.count, line)
        for sheet in sheets
        for line, item in enumerate(sheet.items.all())
    ]


def circumstances(party: Party, sheets: Sequence[Sheet]) -> str:
    """Differs whenever advice to the party might. It is made only of what the party knows."""
    known = party_view(party)
    return digest(movers(sheets), stacks_of(sheets), party.hex, next_dawn(party, sheets), known.mark, known.rules)


def barred_from(viewer: Viewer, sheets: Sequence[Sheet], change: PartyChange) -> list[str]:
    """The names on the sheets that the change needs, and that this user may not edit."""
    rules, touched = rules_of(viewer.campaign), change.touched
    return [sheet.name for sheet in sheets if sheet.name in touched and not may_edit(viewer, sheet, rules)]
