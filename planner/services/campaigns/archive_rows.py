"""Putting the rows of a campaign file or a backup into the database."""

from collections.abc import Collection

from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError
from django.db.models import Model

from planner.core.errors import Refused, quoted
from planner.formats.archive import Archive
from planner.formats.archive_upgrades import Row
from planner.queries.campaigns.archive_rows import columns_of


def check_tables(file: Archive, known: Collection[str]) -> None:
    for table in file.tables:
        if table not in known:
            raise _too_new(table)


def unsaved(model: type[Model], row: Row) -> Model:
    """A column that is newer than the file takes its default."""
    columns = columns_of(model)
    for name in row.keys() - columns.keys():
        raise _too_new(name)
    try:
        values = {name: None if value is None else columns[name].to_python(value) for name, value in row.items()}
    except ValidationError as error:
        raise ValueError(error) from None
    return model(**values)


def insert(row: Model) -> None:
    """Just as it is, dates and all."""
    try:
        row.save_base(raw=True, force_insert=True)
    except (DataError, IntegrityError) as error:
        raise ValueError(error) from None


def _too_new(part: str) -> Refused:
    return Refused(f"The file holds {quoted(part)}, which this Arcadia does not know. It needs a newer one.")
