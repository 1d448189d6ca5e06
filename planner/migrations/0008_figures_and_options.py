from django.apps.registry import Apps
from django.db import migrations, models

from planner.formats.archive_upgrades import STEPS

_FIGURES = ("strength_bonus", "strength", "stamina", "agility", "agility_adjustment", "body")


def upgrade_rows(apps: Apps, schema_editor: object) -> None:
    for table, old, new in (
        ("party", ["gait"], "options"),
        ("orders", ["gait"], "options"),
        ("sheet", _FIGURES, "figures"),
        ("entry", ["before"], "before"),
    ):
        rows = apps.get_model("planner", table).objects
        for row in list(rows.values("id", *old)):
            if value := STEPS[1][table](row)[new]:
                rows.filter(id=row["id"]).update(**{new: value})


class Migration(migrations.Migration):
    dependencies = [("planner", "0007_last_write_but_maps")]

    operations = [
        migrations.AddField("party", "options", models.JSONField(default=dict)),
        migrations.AddField("orders", "options", models.JSONField(default=dict)),
        migrations.AddField("sheet", "figures", models.JSONField(default=dict)),
        migrations.AddField("item", "price", models.CharField(blank=True, max_length=200)),
        migrations.RunPython(upgrade_rows),
    ]
