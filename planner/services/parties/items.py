"""What is carried. Items of one name, load, supply and price make one stack."""

from decimal import Decimal

from planner.core.errors import Refused
from planner.core.fields import MAX_NUMBER
from planner.core.text.figures import with_unit
from planner.models import Item, Sheet, SheetChange, User
from planner.models.base import new_id
from planner.models.sheets import MAX_ITEMS, plain
from planner.queries.marks import id_from
from planner.queries.parties.sheets import item_of
from planner.queries.rules.campaign_rules import rules_of
from planner.services.parties.sheets import Overtaken, editing, overtaken, record


def add_item(sheet: Sheet, name: str, count: int, load: Decimal, by: User, once: str = "") -> None:
    """`once` tells one filling-in of a form from the next: the same one, sent twice, adds nothing more."""
    text = f"Added {count} × {name}{_each(sheet, load)}"
    change_id = id_from(once or new_id(), sheet.id, text)
    with editing(sheet):
        _, is_new = SheetChange.objects.get_or_create(id=change_id, defaults={"sheet": sheet, "by": by, "text": text})
        if is_new:
            stow(sheet, name, count, load, *_supply_and_price(sheet, name, load))


def _each(sheet: Sheet, load: Decimal) -> str:
    rules = rules_of(sheet.party.campaign)
    return f", at {with_unit(plain(load), rules.load_unit)} each" if rules.has_loads else ""


def _supply_and_price(sheet: Sheet, name: str, load: Decimal) -> tuple[str, str]:
    """More of what is already carried is marked as that is. Anything else is marked as on the equipment list."""
    listed = (one for one in rules_of(sheet.party.campaign).equipment if one.name.casefold() == name.casefold())
    like = sheet.items.filter(name=name, load=load).first() or next(listed, None)
    return (like.supply, like.price) if like else ("", "")


def change_item(sheet: Sheet, item_id: str, field: str, seen: object, value: object, by: User) -> None:
    with editing(sheet):
        item = item_of(sheet, item_id)
        before = getattr(item, field)
        if value == before:
            return
        was, now = (plain(either) or "none" for either in (before, value))
        if seen != before:
            raise overtaken(was)
        label = rules_of(sheet.party.campaign).load_unit if field == "load" else field.capitalize()
        record(sheet, by, f"{label} of {item.name}: {was} → {now}")
        setattr(item, field, value)
        item.save()


def delete_item(sheet: Sheet, item_id: str, seen_count: int, by: User) -> None:
    with editing(sheet):
        item = _as_seen(sheet, item_id, seen_count)
        record(sheet, by, f"Removed {item.count} × {item.name}{_each(sheet, item.load)}")
        item.delete()


def hand_over(sheet: Sheet, item_id: str, seen_count: int, count: int, taker_id: str, by: User) -> None:
    with editing(sheet):
        item = _as_seen(sheet, item_id, seen_count)
        taker = next((other for other in sheet.party.sheets.exclude(id=sheet.id) if other.id == taker_id), None)
        if taker is None:
            raise Refused("Choose someone else in this party to take it.")
        if count > item.count:
            raise Refused(f"{sheet.name} has only {item.count:,} × {item.name}.")
        stow(taker, item.name, count, item.load, item.supply, item.price)
        record(sheet, by, f"Handed {count} × {item.name} to {taker.name}: {item.count} → {item.count - count}")
        record(taker, by, f"Took {count} × {item.name} from {sheet.name}")
        item.count -= count
        if item.count:
            item.save()
        else:
            item.delete()


def _as_seen(sheet: Sheet, item_id: str, seen_count: int) -> Item:
    """Refusing a stack whose count has changed is also what stops a repeated request from acting twice."""
    item = item_of(sheet, item_id)
    if item.count != seen_count:
        raise Overtaken(f"That has just changed: {sheet.name} now has {item.count:,} × {item.name}. Try again.")
    return item


def stow(sheet: Sheet, name: str, count: int, load: Decimal, supply: str, price: str) -> None:
    stack = sheet.items.filter(name=name, load=load, supply=supply, price=price).first()
    if stack is None:
        if sheet.items.count() >= MAX_ITEMS:
            raise Refused(f"{sheet.name} already carries {MAX_ITEMS} different items, the most that a sheet holds.")
        stack = Item(sheet=sheet, name=name, count=0, load=load, supply=supply, price=price)
    stack.count += count
    if stack.count > MAX_NUMBER:
        raise Refused(f"{sheet.name} would have {stack.count:,} × {name}; the most is {MAX_NUMBER:,}.")
    stack.save()
