from collections.abc import Sequence

from django.db import connection
from django.db.models import DateTimeField, JSONField, Model


def upsert(model: type[Model], rows: Sequence[Model], changing: Sequence[str]) -> None:
    """As `bulk_create(update_conflicts=True)`, which takes longer to write its SQL than the database to run it."""
    fields, quote = model._meta.fields, connection.ops.quote_name
    columns = [
        [field.get_db_prep_save(field.pre_save(row, add=True), connection) for row in rows]
        if isinstance(field, DateTimeField | JSONField)
        else [getattr(row, field.attname) for row in rows]
        for field in fields
    ]
    names = ", ".join(quote(str(field.column)) for field in fields)
    changes = ", ".join(f"{name} = excluded.{name}" for name in map(quote, changing))
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({', '.join(['%s'] * len(fields))})"
            f" ON CONFLICT (id) DO UPDATE SET {changes}",
            list(zip(*columns, strict=True)),
        )
