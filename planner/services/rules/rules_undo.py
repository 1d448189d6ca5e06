"""Taking back the latest change to a campaign's rules, and what it did to sheets and maps."""

from collections.abc import Mapping

import numpy as np

from planner.core.errors import Refused, quoted
from planner.core.map.editing.workbench import CHUNK_SHAPE, TERRAIN
from planner.core.map.hexmap import MapTerrain
from planner.core.rules.rows import Amendment
from planner.core.rules.ruleset import Ruleset
from planner.formats.archive import damage_in
from planner.formats.maps.own_terrain import from_entry
from planner.formats.packed import unpack_change
from planner.formats.rules import rules_file
from planner.models import Campaign, CampaignMap, RuleEdit, Sheet, User
from planner.models.base import new_id
from planner.queries.rules.campaign_rules import rules_of
from planner.services.day import stored_tables
from planner.services.maps import editing
from planner.services.maps.workbench import StoredWorkbench
from planner.services.rules.following_rules import drop_lost_choices, follow_on_sheets, followed_terrains, relist
from planner.services.writing import writing


def undo(campaign: Campaign, edit_id: str, by: User) -> str:
    """`edit_id` names the change that the button offered, so a double click or a second GM takes back no other."""
    with writing(campaign, campaign):
        edit = campaign.rule_edits.last()
        if edit is None or str(edit.id) != edit_id:
            raise Refused("Nothing was undone: that change is undone already, or another has been made since.")
        now = rules_of(campaign)
        # The history may have come in a campaign file.
        with damage_in("the history of the rules"):
            done = Amendment(now, edit.successors)
            back = done.opposite(rules_file.read(edit.rules_before.encode()))
            if back.rules.system != now.system:
                raise ValueError
            lists = {row.map_id: list(map(from_entry, row.terrains)) for row in edit.former_terrains.all()}
            tables = stored_tables.read_former(edit.tables_before)
        try:
            if tables:
                stored_tables.restore(campaign, tables)
            _restore_sheets(edit, done, back, by)
            drop_lost_choices(campaign, back.rules)
            campaign.rules = edit.rules_before
            campaign.save(update_fields=["rules"])
            for stored in campaign.maps.all():
                _restore_map(stored, edit, followed_terrains(stored, now, back), lists.get(stored.id, []), by)
        except Refused as refusal:
            raise Refused(f"That change cannot be undone. {refusal}") from None
        edit.delete()
    return f"Undid: {edit.text}."


def _restore_sheets(edit: RuleEdit, done: Amendment, back: Amendment, by: User) -> None:
    """A sheet that has been given another kind since keeps it."""
    former = {
        row.sheet_id: row.kind
        for row in edit.former_kinds.select_related("sheet")
        if row.sheet.kind == done.successor("kinds", row.kind)
    }
    for sheet in Sheet.objects.filter(party__campaign=edit.campaign).select_related("party"):
        if (former.get(sheet.id) or back.successor("kinds", sheet.kind)) not in back.rules.kinds:
            raise _in_use(sheet.kind, f"{sheet.name} of {sheet.party.name}")
    follow_on_sheets(edit.campaign, done.rules, back, by, former)


def _restore_map(
    stored: CampaignMap, edit: RuleEdit, followed: list[MapTerrain], former: list[MapTerrain], by: User
) -> None:
    """`followed` is its whole list with renames reversed; `former` is the part that it had before the edit."""
    terrains = [*former, *followed[len(former) :]]
    _check_terrains(stored, terrains, rules_of(edit.campaign))
    relist(stored, terrains)
    pairs = enumerate(zip(former, followed, strict=False), start=1)
    if shared := {code: replacement for code, (was, replacement) in pairs if was.name != replacement.name}:
        editing.new_edit(stored, new_id(), by, lambda bench: _keep_painting(bench, stored, edit, shared))


def _check_terrains(stored: CampaignMap, terrains: list[MapTerrain], rules: Ruleset) -> None:
    for terrain in terrains:
        if terrain.name not in rules.terrains and terrain.like not in rules.terrains:
            raise _in_use(terrain.like or terrain.name, f"the map {stored} or its history")


def _keep_painting(
    bench: StoredWorkbench, stored: CampaignMap, edit: RuleEdit, shared: Mapping[int, MapTerrain]
) -> str:
    """A replacement takes over the removed terrain's number. What was painted with that since meant the replacement."""
    later = stored.edits.filter(created__gt=edit.created).exclude(reverses__created__lte=edit.created)
    for packed in later.values_list("packed", flat=True).iterator(chunk_size=50):
        for corner, positions, _, after in unpack_change(bytes(packed)).cells:
            cells, is_terrain = bench.chunk(corner).reshape(-1), np.unravel_index(positions, CHUNK_SHAPE)[2] == TERRAIN
            for code, replacement in shared.items():
                if len(painted := positions[is_terrain & (after == code) & (cells[positions] == code)]):
                    cells[painted] = bench.code_for(replacement)
    return f"Kept what was painted after a change to the rules that is undone ({edit.text})"


def _in_use(name: str, user: str) -> Refused:
    return Refused(f"{quoted(name)} is now used by {user}. Use Remove in its row, which asks what replaces it.")
