"""Changing a campaign's tables. Each change joins the history of the rules, whose Undo takes it back."""

from planner.core.day import table_editing
from planner.core.day.tables import Table, Tables
from planner.core.errors import Refused, quoted
from planner.core.rules.rows import Amendment
from planner.models import Campaign, User
from planner.queries.day.tables import tables_of, usual_tables_lacking
from planner.services.day.stored_tables import store
from planner.services.rules.amending import amend
from planner.services.writing import writing


class TableOvertaken(Refused):
    """`version` is the one to send, to save over the other GM's work. It is 0 for a table that is not stored."""

    def __init__(self, message: str, version: int) -> None:
        super().__init__(message)
        self.version = version


def give_usual_tables(campaign: Campaign) -> None:
    """Unless it has tables already."""
    with writing(campaign):
        if not campaign.tables.exists():
            store(campaign, Tables(usual_tables_lacking(campaign)))


def add_usual_tables(campaign: Campaign, by: User) -> None:
    with writing(campaign, campaign):
        tables = Tables(tables_of(campaign).tables + usual_tables_lacking(campaign))
        _amend(campaign, by, tables, "Add the usual tables")


def save_table(campaign: Campaign, table: Table, table_id: str, version: int, by: User) -> None:
    """Only over the version that its editor saw. Links to it follow a new name."""
    with writing(campaign, campaign):
        stored = campaign.tables.filter(id=table_id).first()
        if stored is None and version:
            raise TableOvertaken("Someone has just deleted this table. Save again to make it anew.", 0)
        tables = table_editing.with_table(tables_of(campaign), table, stored.name if stored else "")
        if stored and stored.version != version and tables != tables_of(campaign):
            raise TableOvertaken(
                "This table has been changed since you opened it. Save again to put yours in its place.",
                stored.version,
            )
        words = f"{'Change' if stored else 'Add'} the table {quoted(table.name)}"
        _amend(campaign, by, tables, words, {stored.name: table.name} if stored else {})


def delete_table(campaign: Campaign, table_id: str, version: int, by: User) -> str:
    """Returns its name."""
    with writing(campaign, campaign):
        stored = campaign.tables.filter(id=table_id).first()
        if stored is None or stored.version != version:
            raise Refused("Nothing was deleted: that table has just been changed, or is gone already.")
        tables = table_editing.without(tables_of(campaign), stored.name)
        _amend(campaign, by, tables, f"Delete the table {quoted(stored.name)}")
    return stored.name


def _amend(campaign: Campaign, by: User, tables: Tables, words: str, renamed: dict[str, str] | None = None) -> None:
    amend(campaign, by, lambda rules: Amendment(rules, words=words, tables=tables, renamed_tables=renamed or {}))
