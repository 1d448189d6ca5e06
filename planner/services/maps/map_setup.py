"""Resizing a map, and duplicating one."""

from dataclasses import replace

from planner.core.errors import Refused, quoted
from planner.core.map.editing.cropping import crop_to
from planner.core.map.editing.record_actions import Resize
from planner.models import CampaignMap, User
from planner.queries.maps.true_maps import true_map
from planner.services.maps import editing, pictures
from planner.services.maps.adding import add_map
from planner.services.maps.workbench import check_parties_fit
from planner.services.writing import writing


def resize(stored: CampaignMap, request_id: str, action: Resize, confirmed: str, by: User) -> str:
    """If it drops anything, `confirmed` must be the crop's mark."""
    with writing(stored.campaign, stored):
        if not stored.edits.filter(request_id=request_id).exists():
            crop = crop_to(true_map(stored), action.resized(stored.grid))
            check_parties_fit(stored, crop.grid)
            if crop.dropped and confirmed != crop.mark:
                raise Refused("Nothing is cropped yet. Look over what would be left off, and tick the box.")
        return editing.edit(stored, request_id, action, by)


def duplicate(stored: CampaignMap, name: str) -> CampaignMap:
    """The name must be new, which also makes one copy of a double click."""
    with writing(stored.campaign, stored):
        if stored.campaign.maps.filter(name=name).exists():
            raise Refused(f"There is already a map called {quoted(name)}. Choose another name.")
        made = add_map(stored.campaign, replace(true_map(stored), name=name), is_sample=stored.is_sample)
        pictures.copy(stored, made)
        return made
