from typing import Any

from django.db import migrations

from planner.services.log.visits import fill_in_visits


def fill_in(apps: Any, schema_editor: Any) -> None:
    for campaign in apps.get_model("planner", "Campaign").objects.all():
        fill_in_visits(campaign)


class Migration(migrations.Migration):
    dependencies = [("planner", "0022_sharing")]

    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
