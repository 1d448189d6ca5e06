"""Leaving for an empty party, as in a split, gives no second try at the dice."""

from dataclasses import replace

from django.db.models import Max

from planner.formats.packed import to_json
from planner.models import Party, RollChoice
from planner.models.base import new_id
from planner.queries.day.settings import day_state_of
from planner.queries.turns.party_time import today


def inherit_dice(source: Party, heir: Party) -> None:
    """For the day at hand, and for any later one that was played and taken back. The caller saves the heir."""
    until = max(today(source), source.own_entries.aggregate(last=Max("day"))["last"] or 0)
    heir.inherited_dice = [*source.inherited_dice, [source.dice_key, until]]
    heir.day_state = to_json(replace(day_state_of(heir), today=day_state_of(source).today))
    days = source.day, max(last for _, last in heir.inherited_dice)
    heir.roll_choices.filter(day__range=days).delete()
    choices = list(source.roll_choices.filter(day__range=days))
    for choice in choices:
        choice.id, choice.party = new_id(), heir
    RollChoice.objects.bulk_create(choices)
