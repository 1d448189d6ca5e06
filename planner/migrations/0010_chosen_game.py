from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("planner", "0009_drop_game_columns")]

    operations = [migrations.AlterField(model_name="pendingimport", name="game", field=models.TextField(blank=True))]
