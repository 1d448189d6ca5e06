import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse
from PIL import Image

from tests.cast import as_user
from tests.maps.pictures.gallery import file_of

PAGE = Image.new("RGB", (40, 40), "green")
HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"


def send(client, address, content):
    typed = {"file": SimpleUploadedFile("scan", content), "source": "file", "name": "North", "game": "arcadia"}
    return client.post(address, typed, follow=True)


@pytest.mark.parametrize("door", ["new-campaign", "add-map", "import-over-map", "map-picture"])
def test_every_door_of_a_campaign_takes_a_scan_and_names_what_it_refuses(cast, door):
    address = reverse(door, args={"new-campaign": [], "add-map": [cast.campaign.id]}.get(door, [cast.map.id]))
    taken = send(as_user(cast.gm), address, file_of(PAGE, "TIFF", save_all=True, append_images=[PAGE]))
    assert taken.resolver_match.url_name == "line-up-picture"
    assert "Only the first is taken" in taken.text
    assert "HEIC photo" in send(as_user(cast.gm), address, HEIC).text


@pytest.mark.parametrize("content", [HEIC, file_of(PAGE, "BMP")], ids=["HEIC", "BMP"])
def test_a_visitor_is_told_that_a_picture_needs_a_campaign(db, content):
    [error] = send(Client(), reverse("open-map"), content).context["form"].non_field_errors()
    assert "a campaign" in error
