from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ObjectDoesNotExist
from django.db import transaction
from django.db.models import Model

from planner.core.errors import Refused
from planner.models import Campaign
from planner.models.base import new_id


@contextmanager
def writing(campaign: Campaign, *rows: Model) -> Iterator[None]:
    """One transaction, and one writer at a time in a campaign. `rows` are read afresh once it is this one's turn.

    Open pages learn of no change that is made outside it.
    """
    with transaction.atomic():
        try:
            Campaign.objects.select_for_update().only("id").get(id=campaign.id)
            for row in rows:
                row.refresh_from_db()
        except ObjectDoesNotExist:
            raise Refused("Someone has just deleted that. Reload the page.") from None
        yield
        Campaign.objects.filter(id=campaign.id).update(last_write=new_id())
