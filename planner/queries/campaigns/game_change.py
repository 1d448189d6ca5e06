"""What changing a campaign's game would do. The page that says so and the change itself both go by this."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from planner import builtin
from planner.core.errors import Refused
from planner.core.rules.changing_games import GameChange
from planner.core.rules.ruleset import Ruleset
from planner.core.rules.values import values
from planner.models import Campaign, Draft, Entry, Item, Orders, Sheet
from planner.models.sheets import plain
from planner.queries.rules.campaign_rules import rules_of


@dataclass
class Conversion:
    """A sheet and its items as they would be, unsaved. `notes` say what differs."""

    sheet: Sheet
    items: list[Item]
    notes: list[str] = field(default_factory=list)
    to_check: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class GameChangeEffects:
    change: GameChange
    conversions: list[Conversion]
    orders: list[Orders]
    drafts: list[Draft]

    @property
    def loses_house_rules(self) -> bool:
        return values(self.change.old) != values(builtin.original(self.change.old))


def check_game_can_change(campaign: Campaign) -> None:
    played = campaign.entries.filter(kind__in=Entry.PLAYED, is_rewound=False)
    if played.exists():
        raise Refused(
            "The game cannot change now, since play has begun and the log’s journeys go by its rules."
            " You can still edit the rules, or start a new campaign."
        )


def effects(campaign: Campaign, new: Ruleset) -> GameChangeEffects:
    check_game_can_change(campaign)
    change = GameChange(rules_of(campaign), new)
    if (change.old.answers, change.old.system) == (new.answers, new.system):
        raise Refused(f"This campaign plays {new.name} already.")
    return GameChangeEffects(
        change,
        list(_conversions(campaign, change)),
        list(Orders.objects.filter(party__campaign=campaign)),
        list(Draft.objects.filter(party__campaign=campaign).select_related("party")),
    )


def _conversions(campaign: Campaign, change: GameChange) -> Iterator[Conversion]:
    sheets = list(Sheet.objects.filter(party__campaign=campaign).select_related("party").prefetch_related("items"))
    names = {sheet.id: sheet.name for sheet in sheets}
    free_seats = {sheet.id: change.new.kinds[change.kind(sheet.kind)].seats for sheet in sheets}
    for sheet in sheets:
        conversion = Conversion(sheet, list(sheet.items.all()))
        _convert_kind_and_figures(conversion, change)
        if mount := sheet.rides_id:
            free_seats[mount] -= 1
            if free_seats[mount] < 0:
                sheet.rides = None
                conversion.notes.append(f"Walks, since {names[mount]} has no seat left")
        _convert_loads(conversion, change)
        yield conversion


def _convert_kind_and_figures(conversion: Conversion, change: GameChange) -> None:
    sheet, kind = conversion.sheet, change.kind(conversion.sheet.kind)
    if kind != sheet.kind:
        conversion.notes.append(f"Kind: {sheet.kind} → {kind}")
    kept = change.figures(sheet.figures, kind)
    for stat in change.old.figures:
        if stat.key in sheet.figures.keys() - kept.keys():
            conversion.notes.append(f"{stat.label} of {sheet.figures[stat.key]} no longer applies")
    sheet.kind, sheet.figures = kind, kept


def _convert_loads(conversion: Conversion, change: GameChange) -> None:
    unit, new_unit = change.old.load_unit, change.new.load_unit
    for item in conversion.items:
        was, load = item.load, change.load(item.name, item.load)
        item.load = round(was, change.new.load_decimals) if load is None else load
        if load is None:
            conversion.to_check.append(item.name)
        elif load != was and change.new.has_loads:
            conversion.notes.append(f"{item.name}: {plain(was)} {unit} → {plain(load)} {new_unit}")
