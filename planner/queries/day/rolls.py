"""A party's dice. For GMs only."""

from collections.abc import Mapping
from dataclasses import replace

from django.db.models import Q

from planner.core.day.rolls import Due, Purpose, Roller, RollOverride, keyed
from planner.models import Party


def roller_of(party: Party, choices: Mapping[Due, RollOverride] | None = None) -> Roller:
    """With those choices, or else the GM's from the day that is or was last under way."""

    def key_on(day: int) -> str:
        return next((key for key, until in party.inherited_dice if day <= until), party.dice_key)

    return Roller(
        keyed(party.campaign.dice_secret, key_on), choices_of(party, party.day) if choices is None else choices
    )


def choices_of(party: Party, since: int) -> dict[Due, RollOverride]:
    """The weather is chosen for every party, and told to each."""
    rows = party.campaign.roll_choices.filter(Q(party=party) | Q(party=None), day__gte=since)
    found: dict[Due, RollOverride] = {}
    for row in sorted(rows, key=lambda row: row.party_id is not None):
        due, choice = (
            Due(row.day, Purpose(row.purpose), row.about),
            RollOverride(row.rerolls, row.total, row.is_dropped, row.told),
        )
        found[due] = replace(found[due], told=row.told) if due in found else choice
    return found
