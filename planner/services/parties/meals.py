"""What a party eats and finds in some days. It is worked out in memory, and then saved."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from planner.core.day.packing import carrier_of
from planner.core.text.figures import counted
from planner.core.turns.supplies import FORAGED, Supply, SupplyStack, eat, meals_in_words
from planner.models import Item, Party, Sheet, User
from planner.models.sheets import MAX_ITEMS
from planner.queries.parties.sheets import movers
from planner.queries.parties.supplies import larders
from planner.queries.rules.campaign_rules import rules_of
from planner.services.parties.sheets import record

_TODAYS_FINDS = ""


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


class Meals:
    def __init__(self, party: Party, sheets: Sequence[Sheet]) -> None:
        self._sheets, self._rules = sheets, rules_of(party.campaign)
        self._larders = {supply: (eaters, items) for supply, eaters, items in larders(party, sheets)}
        self._eaten, self._packed = Counter[Item](), Counter[Item]()
        self._short, self._finds_eaten, self._left_behind, self._days = Counter[Supply](), 0, 0, 0

    def eat(self, days: int, found: int = 0) -> None:
        """What is `found` on a day is eaten first, and the rest is packed."""
        self._days += days
        for supply, (eaters, items) in self._larders.items():
            stacks = [SupplyStack(_TODAYS_FINDS, "", found * (supply is Supply.FOOD), is_foraged=True)]
            stacks += [SupplyStack(item.id, item.sheet_id, self._left(item), item.name == FORAGED) for item in items]
            eaten, short = eat(stacks, [eater.id for eater in eaters], days)
            self._eaten.update({item: eaten[item.id] for item in items})
            self._short[supply] += short
            self._finds_eaten += eaten[_TODAYS_FINDS]
            found -= eaten[_TODAYS_FINDS]
        if Supply.FOOD in self._larders:
            self._pack(found)

    def save(self, by: User | None) -> tuple[list[Eaten], list[str]]:
        """With words for the log."""
        gone, remarks = [], []
        for supply, (_, items) in self._larders.items() if self._days else ():
            gone += [self._save(item, by) for item in items if self._eaten[item] or self._packed[item]]
            eaten = sum(self._eaten[item] for item in items) + self._finds_eaten * (supply is Supply.FOOD)
            left = sum(item.count for item in items)
            remarks.append(meals_in_words(supply, eaten, left, self._short[supply]))
        if self._left_behind:
            remarks.append(f"Nobody could carry {counted(self._left_behind, 'ration')} of the food that was found.")
        return gone, remarks

    def _left(self, item: Item) -> int:
        return item.count + self._packed[item] - self._eaten[item]

    def _pack(self, count: int) -> None:
        load = next((one.load for one in self._rules.equipment if one.supply == "food"), Decimal(0))
        for packed in range(count):
            party = [
                replace(mover, load=mover.load + self._gained(sheet))
                for mover, sheet in zip(movers(self._sheets), self._sheets, strict=True)
            ]
            carrier = carrier_of(load, party, self._rules)
            if not (stack := carrier and self._foraged_on(self._sheets[party.index(carrier)], load)):
                self._left_behind += count - packed
                return
            self._packed[stack] += 1

    def _gained(self, sheet: Sheet) -> Decimal:
        """Beyond the load that the sheet travels with in this turn."""
        items = (item for _, items in self._larders.values() for item in items if item.sheet_id == sheet.id)
        return sum(((self._left(item) - item.count) * item.load for item in items), -Decimal(sheet.eaten_load))

    def _foraged_on(self, sheet: Sheet, load: Decimal) -> Item | None:
        items = self._larders[Supply.FOOD][1]
        stack = next(
            (item for item in items if (item.sheet_id, item.name, item.load) == (sheet.id, FORAGED, load)), None
        )
        if stack is None and len(sheet.items.all()) < MAX_ITEMS:
            items.append(stack := Item(sheet=sheet, name=FORAGED, count=0, load=load, supply=Supply.FOOD))
        return stack

    def _save(self, item: Item, by: User | None) -> Eaten:
        eaten, packed = self._eaten[item], self._packed[item]
        if packed:
            record(item.sheet, by, f"Found on the way: {packed} × {item.name}")
        if eaten:
            record(item.sheet, by, f"Eaten in {counted(self._days, 'day')}: {eaten} × {item.name}")
        item.count = self._left(item)
        if item.count or item.name != FORAGED:
            item.save()
        else:
            Item.objects.filter(id=item.id).delete()
        return Eaten(item.sheet_id, item.id, item.name, eaten - packed, item.load, item.supply, item.price)
