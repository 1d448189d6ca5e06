from django.db import migrations


class Migration(migrations.Migration):
    # PostgreSQL cannot alter a table in the transaction that has updated its rows.
    dependencies = [("planner", "0008_figures_and_options")]

    operations = [
        migrations.RemoveField("party", "gait"),
        migrations.RemoveField("orders", "gait"),
        migrations.RemoveField("draft", "revision"),
        *(
            migrations.RemoveField("sheet", name)
            for name in ("strength_bonus", "strength", "stamina", "agility", "agility_adjustment", "body")
        ),
    ]
