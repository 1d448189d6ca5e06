from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from django.db.models import F

from planner.core.text.figures import counted
from planner.core.turns.supplies import SupplyStack, eat
from planner.models import Party, Sheet, User
from planner.queries.parties.sheets import sheets_of
from planner.queries.parties.supplies import larders
from planner.services.parties.items import stow
from planner.services.parties.sheets import record


@dataclass(frozen=True)
class Eaten:
    sheet_id: str
    item_id: str
    name: str
    count: int
    load: Decimal
    supply: str
    price: str = ""


def eat_for(days: int, party: Party, sheets: Sequence[Sheet], by: User | None) -> tuple[list[Eaten], list[str]]:
    """Take those days' meals from the sheets, and say so in words for the log."""
    gone, remarks = [], []
    for supply, eaters, items in larders(party, sheets) if days else ():
        stacks = [SupplyStack(item.id, item.sheet_id, item.count) for item in items]
        eaten, short = eat(stacks, [eater.id for eater in eaters], days)
        for item in items:
            if count := eaten[item.id]:
                record(item.sheet, by, f"Eaten in {counted(days, 'day')}: {count} × {item.name}")
                gone.append(Eaten(item.sheet_id, item.id, item.name, count, item.load, item.supply, item.price))
                item.count -= count
                item.save(update_fields=["count"])
        left = sum(item.count for item in items)
        outcome = f"It ran out, {short} short." if short else f"{left} left."
        remarks.append(f"{supply.title()} eaten: {eaten.total()}. {outcome}")
    return gone, remarks


def feed(party: Party, days: int, by: User | None) -> tuple[list[Eaten], list[str]]:
    """Everyone in the party eats for those days, and for any that are owed. The caller saves the party."""
    days, party.days_unfed = days + party.days_unfed, 0
    return eat_for(days, party, sheets_of(party), by) if days else ([], [])


def keep_weight(party: Party, eaten: Sequence[Eaten]) -> None:
    """A plan takes loads to stay as they are, so at the table a meal weighs on its carrier until the turn ends."""
    for meal in eaten:
        party.sheets.filter(id=meal.sheet_id).update(eaten_load=F("eaten_load") + meal.count * meal.load)


def shed_weight(party: Party) -> None:
    party.sheets.update(eaten_load=0)


def give_back(party: Party, eaten: list[Eaten], by: User) -> None:
    """To the stack that it came from, or else to its sheet, or else to whoever is first in the party."""
    for meal in eaten:
        if sheet := party.sheets.filter(id=meal.sheet_id).first() or party.sheets.first():
            stack = sheet.items.filter(id=meal.item_id).first()
            like = stack or meal
            stow(sheet, like.name, meal.count, like.load, like.supply, like.price)
            record(sheet, by, f"Given back by a rewind: {meal.count} × {like.name}")
