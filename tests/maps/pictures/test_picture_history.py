from io import BytesIO

import pytest
from django.urls import reverse
from PIL import Image

from planner.core.map.pictures.placement import Pin
from planner.models import Membership, Picture, Role
from planner.models.base import new_id
from planner.queries.campaigns.archive_rows import write_campaign
from planner.queries.campaigns.backup import write_backup
from planner.queries.maps.pictures import picture_of
from planner.services.campaigns.campaign_import import import_campaign
from planner.services.campaigns.restoring import restore
from planner.services.maps import editing, map_setup, picture_history, pictures
from tests.cast import as_user
from tests.making import map_json
from tests.maps.editing.hands import Editor
from tests.maps.imports.hands import Review
from tests.maps.pictures.gallery import ACROSS, hang, pins_for, seen_in

RED, BLUE = (255, 0, 0), (0, 0, 255)
PLAINS = ["." * 16] * 6


def scan(colour):
    return Image.new("RGB", (300, 200), colour)


@pytest.fixture
def gm(cast):
    return Editor(cast.gm, cast.map)


@pytest.fixture
def red(cast):
    return hang(cast.map, scan(RED), shown="everyone")


def players_see(cast):
    """The colour of the hex that they stand in, if they get a picture."""
    response = as_user(cast.player).get(reverse("party-picture", args=[cast.party.id]))
    return None if response.status_code == 404 else seen_in(response).getpixel((115, 142))[:3]


def buttons(gm, page="map-picture"):
    forms = gm.client.get(reverse(page, args=[gm.stored.id])).context["undo_forms"]
    return {form.initial["do"]: {field.name: field.value() for field in form} for form, _ in forms}


def press(gm, button):
    return gm.client.post(reverse("map-history", args=[gm.stored.id]), button, follow=True)


def line_up(gm, picture, shift):
    pins = [Pin(column, row, x + shift, y) for column, row, x, y in pins_for(gm.stored.grid)]
    return pictures.put_on(gm.stored, picture, pins, gm.stored.campaign.memberships.get(role=Role.GM).user)


def other_gm(cast):
    Membership.objects.create(campaign=cast.campaign, user=cast.stranger, role=Role.GM)
    return Editor(cast.stranger, cast.map)


def test_replacing_and_removing_are_undone_and_redone_on_the_picture_page(cast, gm, red):
    hang(cast.map, scan(BLUE))
    assert players_see(cast) is None
    gm.client.post(reverse("remove-picture", args=[cast.map.id]))
    assert picture_of(cast.map) is None
    undo = buttons(gm)["undo"]
    for _ in range(2):
        page = press(gm, undo)
    assert "Undid: Removed the picture." in page.text
    assert page.context["picture"] not in (None, red)
    press(gm, buttons(gm)["undo"])
    assert players_see(cast) == RED
    press(gm, buttons(gm, "map-history")["redo"])
    assert players_see(cast) is None


def test_a_button_that_is_out_of_date_undoes_nothing_else(cast, gm, red):
    undo = buttons(gm)["undo"]
    gm.paint("hills", [0, 0, 0])
    assert "nothing was done" in press(gm, undo).text
    assert (gm.row(0)[0], picture_of(cast.map)) == ("h", red)


@pytest.mark.parametrize("layout", ["odd-r", "even-q"])
def test_replacing_the_map_takes_the_picture_off_until_that_is_undone(cast, gm, red, layout):
    review = Review.over(cast, map_json(*PLAINS, layout=layout))
    assert "picture is taken off" in review.page.text
    review.finish()
    assert picture_of(cast.map) is players_see(cast) is None
    gm("undo")
    assert players_see(cast) == RED
    gm("redo")
    assert players_see(cast) is None


def test_a_file_that_is_laid_over_leaves_the_picture(cast, red):
    review = Review.over(cast, b"hex,name\n0303,Mill\n", "key.csv")
    assert "picture is taken off" not in review.page.text
    assert review.finish().status_code == 302
    assert players_see(cast) == RED


def test_a_picture_older_than_the_history_goes_when_the_layout_changes_under_it(cast, gm):
    Review.over(cast, map_json(*PLAINS, layout="even-q")).finish()
    cast.map.refresh_from_db()
    hang(cast.map, scan(RED), shown="everyone")
    cast.map.edits.last().delete()
    assert "without the picture, which is for another hex layout" in gm("undo")["text"]
    assert players_see(cast) is None
    gm("redo")
    assert picture_of(cast.map).shown == "everyone"


def test_a_picture_that_comes_back_over_another_country_is_for_gms_alone(cast, gm, red):
    other = other_gm(cast)
    pictures.remove(cast.map, cast.stranger)
    Review.over(cast, map_json(*PLAINS)).finish()
    other("undo")
    assert (picture_of(cast.map), players_see(cast)) == (red, None)


def test_undo_leaves_a_picture_that_another_gm_has_put_on_since(cast, gm, red):
    other = other_gm(cast)
    pictures.remove(cast.map, cast.stranger)
    blue = hang(cast.map, scan(BLUE))
    assert "except where" in other("undo")["text"]
    assert picture_of(cast.map) == blue


def test_players_keep_a_picture_that_is_nudged_and_lose_one_that_slides(cast, gm, red):
    assert line_up(gm, red, 3) == "Lined the picture up again"
    assert players_see(cast) == RED
    assert "now for GMs alone" in line_up(gm, red, 2 * ACROSS)
    assert players_see(cast) is None
    pictures.show(cast.map, "everyone")
    assert "now for GMs alone" in gm("undo")["text"]
    assert players_see(cast) is None
    gm("undo")
    assert picture_of(cast.map).pins == pins_for(cast.map.grid)


def test_only_so_many_earlier_pictures_are_kept(cast, gm, red, monkeypatch):
    first = cast.map.edits.last()
    later = [hang(cast.map, scan(BLUE)) for _ in range(picture_history.MAX_EARLIER + 1)]
    assert set(Picture.objects.all()) == set(later)
    assert "no longer kept" in editing.restore(cast.map, new_id(), first, cast.gm)
    assert picture_of(cast.map) is None
    monkeypatch.setattr(picture_history, "MAX_UNPACKED_BYTES", len(later[-1].tiles.get().content))
    newest = hang(cast.map, scan(RED))
    assert set(Picture.objects.all()) == {later[-1], newest}


@pytest.mark.django_db(transaction=True)
def test_earlier_pictures_go_into_a_campaign_file_and_a_backup_but_not_a_duplicate(cast, gm, red):
    first = cast.map.edits.last()
    hang(cast.map, scan(BLUE))
    campaign_file, backup = BytesIO(), BytesIO()
    write_campaign(campaign_file, cast.campaign, cast.gm)
    write_backup(backup)
    assert map_setup.duplicate(cast.map, "Copy").pictures.count() == 1

    imported = import_campaign(campaign_file, cast.gm).maps.get()
    editing.undo(imported, new_id(), cast.gm)
    tile = gm.client.get(reverse("picture-tile", args=[picture_of(imported).id]))
    assert seen_in(tile).getpixel((0, 0))[:3] == RED
    assert picture_of(cast.map) != red

    restore(backup)
    editing.restore(cast.map, new_id(), first, cast.gm)
    assert players_see(cast) == RED


def test_a_page_that_is_out_of_date_shows_players_no_other_picture(cast, gm, red):
    address = reverse("map-picture", args=[cast.map.id])
    typed = {field.name: field.value() for field in gm.client.get(address).context["shown"]}
    hang(cast.map, scan(BLUE))
    assert "replaced or removed meanwhile" in gm.client.post(address, typed).text
    assert players_see(cast) is None
