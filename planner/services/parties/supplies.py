from collections.abc import Sequence

from django.db.models import F

from planner.models import Item, Party, Sheet, User
from planner.queries.parties.meals import Meals
from planner.queries.parties.sheets import sheets_of
from planner.services.parties.items import stow
from planner.services.parties.meals import Eaten, save_meals
from planner.services.parties.sheets import record


def eat_for(
    finds: Sequence[int], party: Party, sheets: Sequence[Sheet], by: User | None
) -> tuple[list[Eaten], list[str]]:
    """Take meals from the sheets, and say so in words for the log. `finds` has the food that was found on each day."""
    return save_meals(Meals(party, sheets).eat(finds), by)


def feed(party: Party, finds: Sequence[int], by: User | None) -> tuple[list[Eaten], list[str]]:
    """Everyone in the party eats for those days, and for any that are owed. The caller saves the party."""
    finds, party.days_unfed = [0] * party.days_unfed + list(finds), 0
    return eat_for(finds, party, sheets_of(party), by) if finds and party.campaign.has_supplies else ([], [])


def keep_weight(party: Party, eaten: Sequence[Eaten]) -> None:
    """A plan takes loads to stay as they are, so at the table meals and finds change none until the turn ends."""
    for meal in eaten:
        party.sheets.filter(id=meal.sheet_id).update(eaten_load=F("eaten_load") + meal.count * meal.load)


def shed_weight(party: Party) -> None:
    party.sheets.update(eaten_load=0)


def give_back(party: Party, eaten: list[Eaten], by: User) -> None:
    """To the stack that it came from, or else to its sheet, or else to whoever is first in the party."""
    for meal in eaten:
        if meal.count < 0:
            _take_finds_back(party, meal, by)
        elif meal.count and (sheet := party.sheets.filter(id=meal.sheet_id).first() or party.sheets.first()):
            stack = sheet.items.filter(id=meal.item_id).first()
            like = stack or meal
            stow(sheet, like.name, meal.count, like.load, like.supply, like.price)
            record(sheet, by, f"Given back by a rewind: {meal.count} × {like.name}")


def _take_finds_back(party: Party, finds: Eaten, by: User) -> None:
    """From whoever has them now."""
    stacks, owed = Item.objects.filter(sheet__party=party, name=finds.name), -finds.count
    for stack in sorted(stacks, key=lambda stack: stack.sheet_id != finds.sheet_id):
        if taken := min(stack.count, owed):
            record(stack.sheet, by, f"Taken back by a rewind: {taken} × {stack.name}")
            stack.count, owed = stack.count - taken, owed - taken
            if stack.count:
                stack.save(update_fields=["count"])
            else:
                stack.delete()
