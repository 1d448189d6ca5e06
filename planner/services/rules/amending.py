"""Changing a campaign's rules, so that its maps and sheets still agree with them. The log is never touched."""

from collections.abc import Callable

from planner import builtin
from planner.core.errors import Refused, quoted
from planner.core.rules import rows
from planner.core.rules.rows import Amendment, folded
from planner.core.rules.ruleset import Ruleset
from planner.core.rules.values import Path, as_data, checked, in_words, values, with_value
from planner.formats.rules import rules_file
from planner.models import Campaign, FormerKind, FormerTerrains, RuleEdit, User
from planner.models.rule_edits import MAX_RULE_EDITS
from planner.queries.rules.campaign_rules import rules_of
from planner.queries.rules.rule_uses import own_terrains, stranded
from planner.services.day import stored_tables
from planner.services.parties.sheets import overtaken
from planner.services.rules.following_rules import drop_lost_choices, follow_on_sheets, followed_terrains, relist
from planner.services.writing import writing


def amend(campaign: Campaign, by: User, work: Callable[[Ruleset], Amendment]) -> RuleEdit | None:
    """`work` is given the rules as they stand once it is this writer's turn."""
    with writing(campaign, campaign):
        old = rules_of(campaign)
        amendment = work(old)
        for use in stranded(campaign, amendment.rules):
            if amendment.successor(use.table, use.name) not in use.choices:
                raise Refused(f"{quoted(use.name)} is used by {use.users}. Choose what replaces it.")
        former_tables = _amend_tables(campaign, old, amendment)
        if (written := rules_file.write(amendment.rules)) == rules_file.write(old) and not former_tables:
            return None
        text = amendment.words or rows.summary(rows.differences(old, amendment.rules))
        edit = campaign.rule_edits.create(
            by=by, text=text, rules_before=campaign.rules, successors=amendment.successors, tables_before=former_tables
        )
        former = follow_on_sheets(campaign, old, amendment, by, {})
        FormerKind.objects.bulk_create(FormerKind(edit=edit, sheet_id=id, kind=kind) for id, kind in former.items())
        for stored in campaign.maps.all():
            before = stored.terrains
            if relist(stored, followed_terrains(stored, old, amendment)):
                FormerTerrains.objects.create(edit=edit, map=stored, terrains=before)
        drop_lost_choices(campaign, amendment.rules)
        campaign.rules = written
        campaign.save(update_fields=["rules"])
        too_old = campaign.rule_edits.reverse().values_list("id", flat=True)[MAX_RULE_EDITS:]
        campaign.rule_edits.filter(id__in=list(too_old)).delete()
        return edit


def _amend_tables(campaign: Campaign, old: Ruleset, amendment: Amendment) -> stored_tables.Former:
    if amendment.tables is not None:
        return stored_tables.store(campaign, amendment.tables, amendment.renamed_tables)
    return stored_tables.follow_terrains(campaign, amendment.renamed_terrains(old))


def set_value(campaign: Campaign, path: Path, seen: str, text: str, by: User) -> RuleEdit | None:
    """A value is saved alone, and only over the one that its editor saw."""

    def work(rules: Ruleset) -> Amendment:
        now = values(rules).get(path)
        if now is None:
            raise Refused("That has just been renamed or removed, so this is not saved. Reload the page.")
        new = with_value(rules, path, text)
        if now not in (seen, values(new)[path]):
            raise overtaken(in_words(path, now))
        return Amendment(new)

    return amend(campaign, by, work)


def add_row(campaign: Campaign, table: str, name: str, like: str, has_own_column: bool, by: User) -> None:
    def work(rules: Ruleset) -> Amendment:
        _check_is_no_maps_own(campaign, table, name)
        return rows.add(rules, builtin.original(rules), table, name, like, has_own_column)

    amend(campaign, by, work)


def rename_row(campaign: Campaign, table: str, old: str, new: str, by: User) -> None:
    def work(rules: Ruleset) -> Amendment:
        _check_is_no_maps_own(campaign, table, new)
        return rows.rename(rules, builtin.original(rules), table, old, new)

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
