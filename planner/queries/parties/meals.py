"""What a party eats and finds in some days, worked out in memory."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import groupby

from planner.core.day.packing import carrier_of
from planner.core.turns.supplies import FORAGED, Supply, SupplyStack, eat
from planner.models import Item, Party, Sheet
from planner.models.sheets import MAX_ITEMS
from planner.queries.parties.sheets import movers
from planner.queries.parties.supplies import larders
from planner.queries.rules.campaign_rules import rules_of

_TODAYS_FINDS = ""


class Meals:
    def __init__(self, party: Party, sheets: Sequence[Sheet]) -> None:
        self._sheets, self._rules = sheets, rules_of(party.campaign)
        self.larders = {supply: (eaters, items) for supply, eaters, items in larders(party, sheets)}
        self.eaten, self.packed = Counter[Item](), Counter[Item]()
        self.short, self.finds_eaten, self.left_behind, self.days = Counter[Supply](), 0, 0, 0

    def eat(self, finds: Sequence[int]) -> "Meals":
        """`finds` has the food that was found on each day."""
        for has_finds, days in groupby(finds, key=bool):
            if has_finds:
                for found in days:
                    self._eat(1, found)
            else:
                self._eat(len(list(days)))
        return self

    def left(self, item: Item) -> int:
        return item.count + self.packed[item] - self.eaten[item]

    def loads(self) -> list[Decimal]:
        """What each sheet really carries now, whatever it has travelled with in this turn."""
        stacks = [item for _, items in self.larders.values() for item in items]
        return [
            sum(
                ((self.left(item) - item.count) * item.load for item in stacks if item.sheet_id == sheet.id),
                mover.load - sheet.eaten_load,
            )
            for mover, sheet in zip(movers(self._sheets), self._sheets, strict=True)
        ]

    def _eat(self, days: int, found: int = 0) -> None:
        """What is `found` on a day is eaten first, and the rest is packed."""
        self.days += days
        for supply, (eaters, items) in self.larders.items():
            stacks = [SupplyStack(_TODAYS_FINDS, "", found * (supply is Supply.FOOD), is_foraged=True)]
            stacks += [SupplyStack(item.id, item.sheet_id, self.left(item), item.name == FORAGED) for item in items]
            eaten, short = eat(stacks, [eater.id for eater in eaters], days)
            self.eaten.update({item: eaten[item.id] for item in items})
            self.short[supply] += short
            self.finds_eaten += eaten[_TODAYS_FINDS]
            found -= eaten[_TODAYS_FINDS]
        if Supply.FOOD in self.larders:
            self._pack(found)

    def _pack(self, count: int) -> None:
        load = next((one.load for one in self._rules.equipment if one.supply == "food"), Decimal(0))
        for packed in range(count):
            party = [replace(one, load=now) for one, now in zip(movers(self._sheets), self.loads(), strict=True)]
            carrier = carrier_of(load, party, self._rules)
            if not (stack := carrier and self._foraged_on(self._sheets[party.index(carrier)], load)):
                self.left_behind += count - packed
                return
            self.packed[stack] += 1

    def _foraged_on(self, sheet: Sheet, load: Decimal) -> Item | None:
        items = self.larders[Supply.FOOD][1]
        stack = next(
            (item for item in items if (item.sheet_id, item.name, item.load) == (sheet.id, FORAGED, load)), None
        )
        if stack is None and len(sheet.items.all()) < MAX_ITEMS:
            items.append(stack := Item(sheet=sheet, name=FORAGED, count=0, load=load, supply=Supply.FOOD))
            # As they would be read back, so that a week at once eats from the same stacks as seven single days.
            items.sort(key=lambda item: self._sheets.index(item.sheet))
        return stack
