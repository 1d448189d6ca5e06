from typing import ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models
from django.db.models.functions import Lower


class _Users(UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username__iexact=username)


class User(AbstractUser):
    """The server's owner is the superuser. Letter case does not tell names apart."""

    objects: ClassVar[_Users] = _Users()

    class Meta:
        constraints = [models.UniqueConstraint(Lower("username"), name="one_user_a_name")]
