from secrets import token_hex, token_urlsafe
from typing import Any

from django.db import migrations


def give_each_its_own(apps: Any, schema_editor: Any) -> None:
    """A new column's default is drawn once, for all the rows that there are."""
    for model, column, draw in (("Campaign", "dice_secret", token_urlsafe), ("Party", "dice_key", token_hex)):
        rows = apps.get_model("planner", model).objects.using(schema_editor.connection.alias)
        for row_id in list(rows.values_list("id", flat=True)):
            rows.filter(id=row_id).update(**{column: draw(24 if model == "Campaign" else 8)})


class Migration(migrations.Migration):
    dependencies = [("planner", "0012_travelling_day")]

    operations = [migrations.RunPython(give_each_its_own, migrations.RunPython.noop)]
