import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from planner.models import Picture, PictureTile
from planner.queries.maps.true_maps import true_map
from planner.services.campaigns import lifecycle
from planner.services.maps import editing, map_setup
from tests.cast import as_user
from tests.maps.pictures.gallery import file_of, hang, noise, painted, seen_in


def upload(cast, content):
    file = SimpleUploadedFile("scan.jpg", content)
    return as_user(cast.gm).post(reverse("map-picture", args=[cast.map.id]), {"file": file})


def test_a_photo_is_turned_upright_and_loses_its_metadata(cast):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "xyzzy"})
    assert upload(cast, file_of(Image.new("RGB", (60, 20)), "JPEG", exif=exif)).status_code == 302
    address = reverse("picture-tile", args=[Picture.objects.get().id])
    response = as_user(cast.gm).get(address)
    assert seen_in(response).size == (20, 60)
    assert b"xyzzy" not in response.content
    assert as_user(cast.player).get(address).status_code == 404


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: file_of(Image.new("RGB", (9, 9)), "PPM"), "not a PNG, JPEG, WebP, GIF, BMP, TIFF or AVIF"),
        (lambda: b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC photo"),
        (lambda: file_of(Image.effect_noise((99, 99), 50))[:999], "damaged or cut short"),
        (lambda: file_of(Image.new("1", (10_001, 10_000)))[:999], "10,001 by 10,000 pixels"),
    ],
)
def test_a_bad_picture_is_refused_with_its_cause(cast, make, cause):
    assert cause in upload(cast, make()).text
    assert not Picture.objects.exists()


def test_a_guess_is_one_edit_and_leaves_unlike_hexes_alone(cast):
    colours = [(0, 0, 200), (200, 200, 0), (250, 0, 250)]
    hang(cast.map, painted(cast.map.grid, lambda at: colours[at[0] % 3]))
    typed = {"request_id": "a" * 16, "labels": json.dumps([[[0, 0], "swamp"], [[1, 0], "hills"]]), "repaints": "on"}
    as_user(cast.gm).post(reverse("guess-terrain", args=[cast.map.id]), typed)

    def last_row():
        cast.map.refresh_from_db()
        truth = true_map(cast.map)
        return [truth.terrain_at(truth.grid.hex_at(5, column)).name for column in range(12, 15)]

    assert last_row() == ["swamp", "hills", "plains"]
    editing.undo(cast.map, "b" * 16, cast.gm)
    assert last_row() == ["plains"] * 3


def test_a_picture_is_duplicated_and_deleted_with_its_map(cast):
    tiles = hang(cast.map, noise(cast.map.grid, 0)).tiles
    copy = map_setup.duplicate(cast.map, "Copy")
    assert Picture.objects.get(map=copy).tiles.count() == tiles.count() > 1
    lifecycle.delete_map(copy)
    assert PictureTile.objects.count() == tiles.count()
