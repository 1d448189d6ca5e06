"""Splitting and merging parties. A sheet changes party in `move_sheets`, and nowhere else."""

from collections.abc import Collection

from planner.core.errors import Refused
from planner.models import Party, User
from planner.queries.parties import sheets_of
from planner.queries.rules import rules_of
from planner.services.knowledge import pass_on
from planner.services.parties import unused_name
from planner.services.sheets import check_party, dismount, record
from planner.services.writing import writing


def move_sheets(source: Party, target: Party, sheet_ids: Collection[str], by: User) -> None:
    """They bring what they know. A rider who is parted from their mount gets down."""
    with writing(source.campaign, source, target):
        if target == source or target.campaign_id != source.campaign_id:
            raise Refused("Choose another party of this campaign.")
        sheets = sheets_of(source)
        leaving = [sheet for sheet in sheets if sheet.id in sheet_ids]
        if len(leaving) != len(set(sheet_ids)):
            raise Refused(f"Some of those are no longer in {source.name}. Reload the page.")
        for sheet in sheets:
            if sheet.rides_id and (sheet.id in sheet_ids) != (sheet.rides_id in sheet_ids):
                dismount(sheet, by)
        try:
            check_party([*sheets_of(target), *leaving], rules_of(source.campaign))
        except Refused as refusal:
            raise Refused(f"They cannot join {target.name}. {refusal}") from None
        source.sheets.filter(id__in=sheet_ids).update(party=target)
        for sheet in leaving:
            record(sheet, by, f"Party: {source.name} → {target.name}")
        pass_on(source, target, f"Brought from {source.name}", by)


def split_party(source: Party, name: str, sheet_ids: Collection[str], by: User) -> Party:
    """The new party does not look around, so it knows just what the old one knew."""
    campaign = source.campaign
    with writing(campaign, source):
        name = unused_name(campaign, name)
        party = Party.objects.create(campaign=campaign, map=source.map, name=name, **source.hex._asdict())
        move_sheets(source, party, sheet_ids, by)
    return party


def merge_parties(absorbed: Party, target: Party, by: User) -> None:
    with writing(absorbed.campaign, absorbed):
        move_sheets(absorbed, target, [sheet.id for sheet in absorbed.sheets.all()], by)
        absorbed.plans.update(party=target)
        absorbed.invitations.update(party=target)
        absorbed.delete()
