from planner.core.chase.terms import Gear
from planner.core.travel.party import Mover
from planner.models import Note, Party
from planner.queries.parties.sheets import movers, sheets_of


def movers_with_items(party: Party) -> dict[Mover, list[Gear]]:
    """Several of a kind are dropped together."""
    sheets = sheets_of(party)
    return {
        mover: [
            Gear(item.name if item.count == 1 else f"{item.name} (x{item.count})", item.count * item.load)
            for item in sheet.items.all()
            if item.count and item.load
        ]
        for mover, sheet in zip(movers(sheets), sheets, strict=True)
    }


def is_in_log(party: Party, text: str) -> bool:
    """Whoever posted it, and on whatever day."""
    return party.notes.filter(text=text, audience=Note.Audience.PARTY, is_rewound=False).exists()
