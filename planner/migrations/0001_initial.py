import uuid

import django.contrib.auth.validators
import django.db.models.deletion
import django.db.models.functions.text
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import planner.models.base
import planner.models.campaigns
import planner.models.users


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="Campaign",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=planner.models.base.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("name", models.CharField(max_length=200)),
                ("rules", models.TextField()),
                ("has_fog", models.BooleanField(default=True)),
                ("sight_radius", models.PositiveSmallIntegerField(default=1)),
                ("parties_see_each_other", models.BooleanField(default=False)),
                ("is_archived", models.BooleanField(default=False)),
                ("players_resolve", models.BooleanField(default=False)),
                ("players_step", models.BooleanField(default=False)),
                ("has_supplies", models.BooleanField(default=False)),
                ("calendar", models.JSONField(default=dict)),
                ("is_by_post", models.BooleanField(default=False)),
                ("turn", models.PositiveIntegerField(default=1)),
                ("day", models.IntegerField(default=0)),
                ("deadline", models.DateTimeField(null=True)),
            ],
            options={
                "ordering": ["created"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="VisitorMap",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("visitor", models.CharField(db_index=True, max_length=64)),
                ("name", models.CharField(max_length=200)),
                ("game", models.CharField(default="arcadia", max_length=200)),
                ("packed_file", models.BinaryField()),
                ("remarks", models.JSONField(default=list)),
                ("expires", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="User",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                ("last_login", models.DateTimeField(blank=True, null=True, verbose_name="last login")),
                (
                    "is_superuser",
                    models.BooleanField(
                        default=False,
                        help_text="Designates that this user has all permissions without explicitly assigning them.",
                        verbose_name="superuser status",
                    ),
                ),
                (
                    "username",
                    models.CharField(
                        error_messages={"unique": "A user with that username already exists."},
                        help_text="Required. 150 characters or fewer. Letters, digits and @/./+/-/_ only.",
                        max_length=150,
                        unique=True,
                        validators=[django.contrib.auth.validators.UnicodeUsernameValidator()],
                        verbose_name="username",
                    ),
                ),
                ("first_name", models.CharField(blank=True, max_length=150, verbose_name="first name")),
                ("last_name", models.CharField(blank=True, max_length=150, verbose_name="last name")),
                ("email", models.EmailField(blank=True, max_length=254, verbose_name="email address")),
                (
                    "is_staff",
                    models.BooleanField(
                        default=False,
                        help_text="Designates whether the user can log into this admin site.",
                        verbose_name="staff status",
                    ),
                ),
                (
                    "is_active",
                    models.BooleanField(
                        default=True,
                        help_text="Designates whether this user should be treated as active. Unselect this instead of deleting accounts.",
                        verbose_name="active",
                    ),
                ),
                ("date_joined", models.DateTimeField(default=django.utils.timezone.now, verbose_name="date joined")),
                (
                    "groups",
                    models.ManyToManyField(
                        blank=True,
                        help_text="The groups this user belongs to. A user will get all permissions granted to each of their groups.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.group",
                        verbose_name="groups",
                    ),
                ),
                (
                    "user_permissions",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Specific permissions for this user.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.permission",
                        verbose_name="user permissions",
                    ),
                ),
                (
                    "stands_in",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="stand_ins",
                        to="planner.campaign",
                    ),
                ),
            ],
            managers=[
                ("objects", planner.models.users._Users()),
            ],
        ),
        migrations.CreateModel(
            name="CampaignMap",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=planner.models.base.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("name", models.CharField(max_length=200)),
                ("revision", models.PositiveIntegerField(default=1)),
                ("is_sample", models.BooleanField(default=False)),
                ("layout", models.CharField(max_length=10)),
                ("first_column", models.IntegerField()),
                ("first_row", models.IntegerField()),
                ("columns", models.PositiveIntegerField()),
                ("rows", models.PositiveIntegerField()),
                ("size", models.CharField(max_length=30)),
                ("numbering", models.CharField(max_length=10)),
                ("terrains", models.JSONField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="maps", to="planner.campaign"
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=planner.models.base.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("turn", "Turn"),
                            ("table", "Table"),
                            ("correction", "Correction"),
                            ("regrouping", "Regrouping"),
                        ],
                        max_length=12,
                    ),
                ),
                ("revision", models.PositiveIntegerField()),
                ("turn", models.PositiveIntegerField()),
                ("day", models.IntegerField()),
                ("day_count", models.PositiveIntegerField(default=0)),
                ("hex_count", models.PositiveIntegerField(default=0)),
                ("metres", models.DecimalField(decimal_places=3, default=0, max_digits=20)),
                ("is_rewound", models.BooleanField(default=False)),
                ("words", models.TextField(default="")),
                ("written_words", models.TextField(default="")),
                ("story", models.JSONField()),
                ("before", models.JSONField(null=True)),
                (
                    "by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="entries", to="planner.campaign"
                    ),
                ),
                (
                    "map",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="planner.campaignmap",
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="MapChunk",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("column", models.IntegerField()),
                ("row", models.IntegerField()),
                ("packed", models.BinaryField()),
                (
                    "map",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="chunks", to="planner.campaignmap"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="MapEdit",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("request_id", models.CharField(max_length=16)),
                ("text", models.TextField()),
                (
                    "state",
                    models.CharField(choices=[("done", "Done"), ("undone", "Undone"), ("past", "Past")], max_length=10),
                ),
                ("packed", models.BinaryField()),
                ("created", models.DateTimeField(auto_now_add=True)),
                (
                    "by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "map",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="edits", to="planner.campaignmap"
                    ),
                ),
                (
                    "reverses",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reversals",
                        to="planner.mapedit",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="MapLabel",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=planner.models.base.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("name", models.CharField(max_length=200)),
                ("column", models.IntegerField()),
                ("row", models.IntegerField()),
                (
                    "map",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="labels", to="planner.campaignmap"
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="MapPlace",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=planner.models.base.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("name", models.CharField(max_length=200)),
                ("column", models.IntegerField()),
                ("row", models.IntegerField()),
                ("kind", models.CharField(blank=True, max_length=200)),
                ("notes", models.TextField(blank=True)),
                ("gm_notes", models.TextField(blank=True)),
                ("secret", models.BooleanField(default=False)),
                ("rumour", models.BooleanField(default=False)),
                (
                    "map",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="places", to="planner.campaignmap"
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="MapSecret",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=planner.models.base.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("kind", models.CharField(max_length=10)),
                ("hexes", models.JSONField()),
                (
                    "map",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="secrets", to="planner.campaignmap"
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=planner.models.base.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("role", models.CharField(choices=[("player", "Player"), ("gm", "GM")], max_length=10)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="memberships", to="planner.campaign"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Party",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=planner.models.base.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("name", models.CharField(max_length=200)),
                ("column", models.IntegerField()),
                ("row", models.IntegerField()),
                ("boat", models.CharField(blank=True, choices=[("ship", "ship"), ("canoe", "canoe")], max_length=5)),
                (
                    "gait",
                    models.CharField(
                        blank=True, choices=[("shuffle", "shuffle"), ("walk", "walk"), ("jog", "jog")], max_length=7
                    ),
                ),
                ("revision", models.PositiveIntegerField(default=0)),
                ("day", models.IntegerField(default=0)),
                ("turn", models.PositiveIntegerField(default=1)),
                ("momentum", models.JSONField(default=dict)),
                ("rest_every", models.PositiveIntegerField(null=True)),
                ("days_unfed", models.PositiveIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="parties", to="planner.campaign"
                    ),
                ),
                (
                    "map",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT, related_name="parties", to="planner.campaignmap"
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Orders",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=planner.models.base.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("boat", models.CharField(blank=True, choices=[("ship", "ship"), ("canoe", "canoe")], max_length=5)),
                (
                    "gait",
                    models.CharField(
                        blank=True, choices=[("shuffle", "shuffle"), ("walk", "walk"), ("jog", "jog")], max_length=7
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("returned", "Returned"),
                            ("offered", "Offered"),
                            ("halted", "Halted"),
                        ],
                        max_length=10,
                    ),
                ),
                ("waypoints", models.JSONField()),
                ("avoid", models.JSONField(default=list)),
                ("rest_every", models.PositiveIntegerField(null=True)),
                ("planned", models.TextField(blank=True)),
                ("planned_camps", models.JSONField(default=list)),
                ("message", models.TextField(blank=True)),
                ("reply", models.TextField(blank=True)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "map",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="planner.campaignmap"
                    ),
                ),
                (
                    "party",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="planner.party"
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=planner.models.base.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
                (
                    "audience",
                    models.CharField(
                        choices=[("party", "The party"), ("writer", "Only me and the GM"), ("gms", "GMs only")],
                        max_length=10,
                    ),
                ),
                ("text", models.TextField()),
                ("day", models.IntegerField(null=True)),
                ("column", models.IntegerField(null=True)),
                ("row", models.IntegerField(null=True)),
                ("changed", models.DateTimeField(auto_now=True)),
                ("is_rewound", models.BooleanField(default=False)),
                ("turn", models.PositiveIntegerField(default=1)),
                ("place", models.CharField(blank=True, max_length=400)),
                ("version", models.PositiveIntegerField(default=1)),
                ("words", models.TextField(default="")),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="notes", to="planner.campaign"
                    ),
                ),
                (
                    "map",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="planner.campaignmap",
                    ),
                ),
                ("parties", models.ManyToManyField(related_name="notes", to="planner.party")),
            ],
            options={
                "ordering": ["created"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="LogVisit",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("read_to", models.DateTimeField()),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "party",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="log_visits", to="planner.party"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LogLink",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("token", models.CharField(default=planner.models.campaigns.new_token, max_length=64, unique=True)),
                (
                    "party",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="log_link", to="planner.party"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="KnownGround",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("packed", models.BinaryField()),
                (
                    "map",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="known", to="planner.campaignmap"
                    ),
                ),
                (
                    "party",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="known", to="planner.party"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="KnowledgeChange",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("hides", models.BooleanField()),
                ("packed", models.BinaryField()),
                ("cause", models.TextField()),
                ("created", models.DateTimeField(auto_now_add=True)),
                (
                    "by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "entry",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="reveals",
                        to="planner.entry",
                    ),
                ),
                (
                    "map",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="knowledge_changes",
                        to="planner.campaignmap",
                    ),
                ),
                (
                    "party",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="knowledge_changes",
                        to="planner.party",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=planner.models.base.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("token", models.CharField(default=planner.models.campaigns.new_token, max_length=64, unique=True)),
                ("role", models.CharField(choices=[("player", "Player"), ("gm", "GM")], max_length=10)),
                ("expires", models.DateTimeField()),
                ("column", models.IntegerField(null=True)),
                ("row", models.IntegerField(null=True)),
                ("barred", models.ManyToManyField(related_name="+", to=settings.AUTH_USER_MODEL)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="invitations", to="planner.campaign"
                    ),
                ),
                (
                    "map",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="invitations",
                        to="planner.campaignmap",
                    ),
                ),
                (
                    "stand_in",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "party",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="invitations",
                        to="planner.party",
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="entry",
            name="parties",
            field=models.ManyToManyField(related_name="entries", to="planner.party"),
        ),
        migrations.AddField(
            model_name="entry",
            name="party",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="own_entries", to="planner.party"
            ),
        ),
        migrations.CreateModel(
            name="Draft",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=planner.models.base.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("revision", models.PositiveIntegerField()),
                ("ruling", models.JSONField()),
                ("outcome", models.JSONField()),
                ("carries_out_orders", models.BooleanField()),
                (
                    "party",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="planner.party"
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="PendingImport",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=planner.models.base.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("uploader", models.CharField(db_index=True, max_length=64)),
                ("campaign_name", models.CharField(blank=True, max_length=200)),
                ("game", models.CharField(blank=True, max_length=200)),
                ("filename", models.TextField()),
                ("choices", models.TextField()),
                ("imported_to", models.TextField(blank=True)),
                ("expires", models.DateTimeField(db_index=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="planner.campaign"
                    ),
                ),
                (
                    "map",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="planner.campaignmap",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="PendingFile",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.TextField()),
                ("content", models.BinaryField()),
                (
                    "pending",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="files", to="planner.pendingimport"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Picture",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=planner.models.base.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("name", models.CharField(max_length=200)),
                ("width", models.PositiveIntegerField()),
                ("height", models.PositiveIntegerField()),
                ("pins", models.JSONField(default=list)),
                (
                    "shown",
                    models.CharField(
                        choices=[
                            ("gms", "The map’s face, for GMs alone"),
                            ("everyone", "The map’s face, for players too"),
                            ("editor", "Only to paint over, for GMs alone"),
                        ],
                        default="gms",
                        max_length=10,
                    ),
                ),
                (
                    "map",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="picture",
                        to="planner.campaignmap",
                    ),
                ),
                (
                    "uploader",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="PictureTile",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=planner.models.base.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("level", models.PositiveSmallIntegerField()),
                ("x", models.PositiveSmallIntegerField()),
                ("y", models.PositiveSmallIntegerField()),
                ("content", models.BinaryField()),
                (
                    "picture",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="tiles", to="planner.picture"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SavedPlan",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=planner.models.base.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("name", models.CharField(max_length=200)),
                ("query", models.TextField()),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "map",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="plans", to="planner.campaignmap"
                    ),
                ),
                (
                    "party",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="plans", to="planner.party"
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Sheet",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=planner.models.base.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("name", models.CharField(max_length=200)),
                ("kind", models.CharField(max_length=200)),
                ("strength_bonus", models.IntegerField(default=0)),
                ("strength", models.IntegerField(default=10)),
                ("stamina", models.IntegerField(default=10)),
                ("agility", models.IntegerField(default=10)),
                ("agility_adjustment", models.IntegerField(default=0)),
                ("body", models.DecimalField(decimal_places=6, max_digits=13, null=True)),
                ("days_spent", models.IntegerField(default=0)),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="sheets",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "party",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="sheets", to="planner.party"
                    ),
                ),
                (
                    "rides",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="riders",
                        to="planner.sheet",
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Item",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=planner.models.base.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("name", models.CharField(max_length=200)),
                ("count", models.PositiveIntegerField(default=1)),
                ("load", models.DecimalField(decimal_places=6, max_digits=13)),
                (
                    "supply",
                    models.CharField(blank=True, choices=[("food", "Food"), ("fodder", "Fodder")], max_length=10),
                ),
                (
                    "sheet",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="items", to="planner.sheet"
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="SheetChange",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=planner.models.base.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("text", models.TextField()),
                (
                    "by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "sheet",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="changes", to="planner.sheet"
                    ),
                ),
            ],
            options={
                "ordering": ["created"],
                "abstract": False,
            },
        ),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(
                django.db.models.functions.text.Lower("username"), name="one_user_a_name"
            ),
        ),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_superuser", True)), fields=("is_superuser",), name="one_owner"
            ),
        ),
        migrations.AddConstraint(
            model_name="mapchunk",
            constraint=models.UniqueConstraint(fields=("map", "column", "row"), name="one_chunk_a_corner"),
        ),
        migrations.AddIndex(
            model_name="mapedit",
            index=models.Index(fields=["map", "by", "state"], name="planner_map_map_id_8536a8_idx"),
        ),
        migrations.AddConstraint(
            model_name="mapedit",
            constraint=models.UniqueConstraint(fields=("map", "request_id"), name="one_edit_a_request"),
        ),
        migrations.AddConstraint(
            model_name="membership",
            constraint=models.UniqueConstraint(fields=("campaign", "user"), name="one_role_a_campaign"),
        ),
        migrations.AddConstraint(
            model_name="logvisit",
            constraint=models.UniqueConstraint(fields=("party", "user"), name="one_visit_a_reader"),
        ),
        migrations.AddConstraint(
            model_name="knownground",
            constraint=models.UniqueConstraint(fields=("map", "party"), name="one_knowledge_a_party"),
        ),
        migrations.AddConstraint(
            model_name="knownground",
            constraint=models.UniqueConstraint(
                condition=models.Q(("party", None)), fields=("map",), name="one_common_knowledge"
            ),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["party", "revision"], name="planner_ent_party_i_a584a0_idx"),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["campaign", "turn"], name="planner_ent_campaig_82bf00_idx"),
        ),
        migrations.AddConstraint(
            model_name="picturetile",
            constraint=models.UniqueConstraint(fields=("picture", "level", "x", "y"), name="one_tile_a_spot"),
        ),
    ]
