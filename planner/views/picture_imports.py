"""From an uploaded picture to a map with the picture on it."""

from pathlib import PurePath
from urllib.parse import urlencode

from django.http import HttpRequest
from django.urls import reverse

from planner import access
from planner.core.fields import MAX_NAME, one_line
from planner.formats import pictures as picture_format
from planner.models import Campaign, CampaignMap
from planner.services import pictures


def begin(
    request: HttpRequest, content: bytes, filename: str, *, campaign: Campaign | None, stored: CampaignMap | None
) -> str:
    """Keep the picture, and say where it is lined up. With no `stored` that makes a map; with neither, a campaign."""
    name = one_line(PurePath(filename).stem)[:MAX_NAME] or "Picture"
    picture = pictures.keep(picture_format.read(content), name, access.user_of(request))
    goal = {"map": stored.id} if stored else {"campaign": campaign.id} if campaign else {}
    return f"{reverse('line-up-picture', args=[picture.id])}?{urlencode(goal)}"
