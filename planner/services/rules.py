"""Changing a campaign's rules, so that its maps and sheets still agree with them. The log is never touched."""

from collections.abc import Callable
from dataclasses import replace

from planner import builtin
from planner.core.errors import Refused, quoted
from planner.core.hexmap import MapTerrain
from planner.core.rules import rows
from planner.core.rules.rows import Amendment, folded
from planner.core.rules.ruleset import Ruleset
from planner.core.rules.values import Path, as_data, checked, in_words, values, with_value
from planner.formats import rules_file
from planner.formats.own_terrain import to_entry
from planner.models import Campaign, Sheet, SheetChange, User
from planner.queries.maps import listed_terrains
from planner.queries.rule_uses import own_terrains, stranded
from planner.queries.rules import rules_of
from planner.services.sheets import check_party, overtaken
from planner.services.writing import writing


def amend(campaign: Campaign, by: User, work: Callable[[Ruleset], Amendment]) -> None:
    """`work` is given the rules as they stand once it is this writer's turn."""
    with writing(campaign, campaign):
        old = rules_of(campaign)
        amendment = work(old)
        for use in stranded(campaign, amendment.rules):
            if amendment.successor(use.table, use.name) not in use.choices:
                raise Refused(f"{quoted(use.name)} is used by {use.users}. Choose what replaces it.")
        if amendment.rules.kinds != old.kinds:
            _follow_on_sheets(campaign, old, amendment, by)
        _follow_on_maps(campaign, old, amendment)
        campaign.rules = rules_file.write(amendment.rules)
        campaign.save(update_fields=["rules"])


def set_value(campaign: Campaign, path: Path, seen: str, text: str, by: User) -> None:
    """A value is saved alone, and only over the one that its editor saw."""

    def work(rules: Ruleset) -> Amendment:
        now = values(rules).get(path)
        if now is None:
            raise Refused("That has just been renamed or removed, so this is not saved. Reload the page.")
        new = with_value(rules, path, text)
        if now not in (seen, values(new)[path]):
            raise overtaken(in_words(path, now))
        return Amendment(new)

    amend(campaign, by, work)


def add_row(campaign: Campaign, table: str, name: str, like: str, has_own_column: bool, by: User) -> None:
    def work(rules: Ruleset) -> Amendment:
        _check_is_no_maps_own(campaign, table, name)
        return rows.add(rules, builtin.rules(rules.system), table, name, like, has_own_column)

    amend(campaign, by, work)


def rename_row(campaign: Campaign, table: str, old: str, new: str, by: User) -> None:
    def work(rules: Ruleset) -> Amendment:
        _check_is_no_maps_own(campaign, table, new)
        return rows.rename(rules, builtin.rules(rules.system), table, old, new)

    amend(campaign, by, work)


def adopt_terrain(campaign: Campaign, name: str, by: User) -> None:
    """Put a map's own terrain in the rules, just as it is priced and drawn now."""

    def work(rules: Ruleset) -> Amendment:
        data = as_data(rules)
        if terrain := own_terrains(campaign).get(name):
            data["terrains"][name] = rules.look(terrain).model_dump()
            data["costs"][name] = {column: cost for column, cost in rules.traits(terrain).costs if cost}
        return Amendment(checked(data))

    amend(campaign, by, work)


def _check_is_no_maps_own(campaign: Campaign, table: str, name: str) -> None:
    if table == "terrains" and folded(name) in map(folded, own_terrains(campaign)):
        raise Refused(f"A map has a terrain of its own called {quoted(name)}. Make that editable, or use another name.")


def _follow_on_maps(campaign: Campaign, old: Ruleset, amendment: Amendment) -> None:
    """Entries keep their places in a map's list, since its history goes by their numbers."""

    def follow(terrain: MapTerrain) -> MapTerrain:
        if terrain.name in old.terrains:
            return MapTerrain(amendment.successor("terrains", terrain.name))
        if terrain.name in amendment.rules.terrains:
            return MapTerrain(terrain.name)
        own = terrain.own and terrain.own.renaming(amendment.successors.get("columns", {}))
        return replace(terrain, like=amendment.successor("terrains", old.name_for(terrain)), own=own)

    for stored in campaign.maps.all():
        entries = [to_entry(follow(terrain)) for terrain in listed_terrains(stored)]
        if entries != stored.terrains:
            stored.terrains, stored.revision = entries, stored.revision + 1
            stored.save(update_fields=["terrains", "revision"])


def _follow_on_sheets(campaign: Campaign, old: Ruleset, amendment: Amendment, by: User) -> None:
    new, changed, history = amendment.rules, [], []
    for party in campaign.parties.prefetch_related("sheets__items"):
        sheets = list(party.sheets.all())
        try:
            for sheet in sheets:
                was, sheet.kind = sheet.kind, amendment.successor("kinds", sheet.kind)
                if (old.kinds[was].role == "character") != (new.kinds[sheet.kind].role == "character"):
                    raise Refused(
                        f"{sheet.name} is {quoted(was)}, which cannot change between a {new.words.race_in_full}"
                        f" and a {new.words.mount}."
                    )
                if sheet.kind != was:
                    changed.append(sheet)
                    history.append(SheetChange(sheet=sheet, by=by, text=f"Kind: {was} → {sheet.kind}"))
            check_party(sheets, new)
        except Refused as refusal:
            raise Refused(f"That would spoil a sheet of {party.name}. {refusal}") from None
    Sheet.objects.bulk_update(changed, ["kind"])
    SheetChange.objects.bulk_create(history)
