"""Every change to a sheet is kept in its history. A field is saved alone, and only over the value its editor saw."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from planner.core.errors import Refused, quoted
from planner.core.rules.ruleset import Ruleset
from planner.core.text.names import checked_name
from planner.core.travel.party import MAX_MOVERS, check_names
from planner.models import Party, Role, Sheet, SheetChange, User
from planner.models.sheets import plain
from planner.queries.parties.sheets import days_spent, figure_of, movers, sheets_of
from planner.queries.rules.campaign_rules import rules_of
from planner.services.campaigns.links import revoking_links
from planner.services.writing import writing

MAX_ROSTER = 200
# Any other field is one of the game's figures.
_COLUMNS = {"name": "name", "kind": "kind", "rides": "rides_id", "owner": "owner_id"}


class Overtaken(Refused):
    """Someone else changed the same thing first."""


def add_sheet(
    party: Party, name: str, kind: str, owner: User | None, by: User | None, figures: Mapping[str, str] | None = None
) -> Sheet:
    """`owner` is passed over for one that is no character, and so is the whole party's."""
    with writing(party.campaign, party):
        if party.has_returned:
            raise Refused(f"{party.name} has come home. Add {quoted(name)} to the roster there.")
        rules = rules_of(party.campaign)
        others = sheets_of(party)
        sheet = Sheet(party=party, name=checked_name(name), kind=kind, days_spent=days_spent(others))
        sheet.figures = dict(figures or {})
        check_party([*others, sheet], rules)
        sheet.owner = owner if rules.kinds[kind].role == "character" else None
        sheet.save()
        record(sheet, by, f"Joined {party.name} ({kind})")
    return sheet


def change_sheet(sheet: Sheet, field: str, seen: object, value: object, by: User) -> None:
    """The values of `rides` and `owner` are ids, or None."""
    with editing(sheet):
        before, was = _value(sheet, field), _in_words(sheet, field)
        if value == before:
            return
        if seen != before:
            raise overtaken(was)
        rules, others = rules_of(sheet.party.campaign), [other for other in sheets_of(sheet.party) if other != sheet]
        was_character = rules.kinds[sheet.kind].role == "character"
        _put(sheet, field, value)
        if sheet.rides_id not in [None, *(other.id for other in others)]:
            raise Refused(f"{sheet.name} can only ride {rules.words.a_carrier} of this party.")
        if field == "owner" and value is not None:
            _check_owner(sheet, was_character)
        check_party([*others, sheet], rules)
        if was_character != (rules.kinds[sheet.kind].role == "character"):
            raise Refused(
                f"A character cannot become {rules.words.a_carrier}, nor the other way round. Add a new sheet."
            )
        if field == "owner":
            sheet.former_owner = None
        with revoking_links(sheet.party.campaign):
            sheet.save()
        record(sheet, by, f"{_label(sheet, field)}: {was} → {_in_words(sheet, field)}")


def delete_sheet(sheet: Sheet, by: User) -> None:
    campaign = sheet.party.campaign
    with editing(sheet), revoking_links(campaign):
        is_last = sheet.owner_id == by.id and by.sheets.filter(party__campaign=campaign).count() == 1
        if is_last and not campaign.memberships.filter(user=by, role=Role.GM).exists():
            raise Refused(f"{sheet.name} is your last character. Make another first, or you would have no party.")
        for rider in sheet.riders.all():
            dismount(rider, by)
        sheet.delete()


@contextmanager
def editing(sheet: Sheet) -> Iterator[None]:
    """`writing`, so long as the sheet's party and owner, which gave the right to edit it, are still the same."""
    rights = sheet.party_id, sheet.owner_id
    with writing(sheet.party.campaign, sheet):
        if rights != (sheet.party_id, sheet.owner_id):
            raise Refused(f"{sheet.name} has just gone to another party or player. Reload the page.")
        yield


def check_party(sheets: Sequence[Sheet], rules: Ruleset) -> None:
    """The engine's checks, less the two that only stop a party from setting out: overload, and no character."""
    party = movers(sheets)
    check_names(party, MAX_ROSTER if sheets and sheets[0].party.is_home else MAX_MOVERS)
    for mover in party:
        rules.burden(mover, party)
        rules.check_seats(mover, party)


def dismount(rider: Sheet, by: User | None) -> None:
    record(rider, by, f"{_label(rider, 'rides')}: {_in_words(rider, 'rides')} → none")
    rider.rides = None
    rider.save(update_fields=["rides"])


def record(sheet: Sheet, by: User | None, text: str) -> None:
    SheetChange.objects.create(sheet=sheet, by=by, text=text)


def overtaken(now: str) -> Overtaken:
    return Overtaken(f"Someone else has just changed this to {quoted(now)}, so yours is not saved.")


def _check_owner(sheet: Sheet, is_character: bool) -> None:
    if not is_character:
        raise Refused(f"{sheet.name} belongs to the whole party. Only a character has a player.")
    if sheet.owner_id not in set(sheet.party.campaign.memberships.values_list("user", flat=True)):
        raise Refused("That player is not a member of this campaign.")


def _label(sheet: Sheet, field: str) -> str:
    rules = rules_of(sheet.party.campaign)
    labels = {"name": "Name", "kind": "Kind", "rides": rules.words.mount.capitalize(), "owner": "Player"}
    return (labels | {stat.key: stat.label for stat in rules.stats(sheet.kind)})[field]


def _in_words(sheet: Sheet, field: str) -> str:
    value = getattr(sheet, field) if field in _COLUMNS else _value(sheet, field)
    return "none" if value is None else plain(value)


def _value(sheet: Sheet, field: str) -> object:
    if field in _COLUMNS:
        return sheet.serializable_value(field)
    return figure_of(sheet.figures[field]) if field in sheet.figures else rules_of(sheet.party.campaign).preset(field)


def _put(sheet: Sheet, field: str, value: object) -> None:
    if field in _COLUMNS:
        setattr(sheet, _COLUMNS[field], value)
    elif value is None:
        del sheet.figures[field]
    else:
        sheet.figures[field] = plain(value)
