import re
from typing import ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models
from django.db.models.functions import Lower


class _Users(UserManager["User"]):
    def named(self, username: str) -> models.QuerySet["User"]:
        # SQLite's `iexact` knows the case of ASCII letters only.
        return self.filter(username__iregex=f"^{re.escape(username)}$")

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "").earliest("id")

    def has_owner(self) -> bool:
        return self.filter(is_superuser=True).exists()


class User(AbstractUser):
    """The server's owner is the superuser. Letter case does not tell names apart."""

    # Set on a stand-in: someone from a campaign file, whose own name is kept as `first_name`.
    stands_in = models.ForeignKey("Campaign", models.CASCADE, null=True, related_name="stand_ins")
    stands_in_as_gm = models.BooleanField(default=False)
    invitations_used = models.ManyToManyField("planner.Invitation", related_name="used_by")

    objects: ClassVar[_Users] = _Users()

    class Meta:
        constraints = [
            models.UniqueConstraint(Lower("username"), name="one_user_a_name"),
            models.UniqueConstraint(fields=["is_superuser"], condition=models.Q(is_superuser=True), name="one_owner"),
        ]

    @property
    def own_name(self) -> str:
        return self.first_name or self.username
