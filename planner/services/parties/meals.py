"""Taking meals off the sheets, and putting finds on them."""

from dataclasses import dataclass
from decimal import Decimal

from planner.core.text.figures import counted
from planner.core.turns.supplies import FORAGED, Supply, meals_in_words
from planner.models import Item, User
from planner.queries.parties.meals import Meals
from planner.services.parties.sheets import record


@dataclass(frozen=True)
class Eaten:
    """The count is below 0 where more was found than eaten."""

    sheet_id: str
    item_id: str
    name: str
    count: int
    load: Decimal
    supply: str
    price: str = ""


def save_meals(meals: Meals, by: User | None) -> tuple[list[Eaten], list[str]]:
    """With words for the log."""
    gone, remarks = [], []
    for supply, (_, items) in meals.larders.items() if meals.days else ():
        gone += [_save(meals, item, by) for item in items if meals.eaten[item] or meals.packed[item]]
        eaten = sum(meals.eaten[item] for item in items) + meals.finds_eaten * (supply is Supply.FOOD)
        left = sum(item.count for item in items)
        remarks.append(meals_in_words(supply, eaten, left, meals.short[supply]))
    if meals.left_behind:
        remarks.append(f"Nobody could carry {counted(meals.left_behind, 'ration')} of the food that was found.")
    return gone, remarks


def _save(meals: Meals, item: Item, by: User | None) -> Eaten:
    eaten, packed = meals.eaten[item], meals.packed[item]
    if packed:
        record(item.sheet, by, f"Found on the way: {packed} × {item.name}")
    if eaten:
        record(item.sheet, by, f"Eaten in {counted(meals.days, 'day')}: {eaten} × {item.name}")
    item.count = meals.left(item)
    if item.count or item.name != FORAGED:
        item.save()
    else:
        Item.objects.filter(id=item.id).delete()
    return Eaten(item.sheet_id, item.id, item.name, eaten - packed, item.load, item.supply, item.price)
