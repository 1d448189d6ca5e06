from uuid import uuid4

from django.db import models
from django.urls import reverse

from planner.core.fields import MAX_NAME


class VisitorMap(models.Model):
    """A map that someone opened without an account. It never changes, and is deleted when it expires."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    visitor = models.CharField(max_length=64, db_index=True)
    name = models.CharField(max_length=MAX_NAME)
    game = models.CharField(max_length=MAX_NAME, default="arcadia")
    packed_file = models.BinaryField()
    remarks = models.JSONField(default=list)
    expires = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("visitor-map", args=[self.id])
