import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from planner.core.map.hexes import Hex
from planner.models import Campaign
from planner.queries.maps.true_maps import true_map
from tests.cast import as_user


def create(cast, **typed):
    return as_user(cast.stranger).post(
        "/campaigns/new/", {"name": "Far\nSouth", "game": "arcadia", **typed}, follow=True
    )


def first_map():
    return Campaign.objects.get(name="Far South").maps.get()


def test_on_the_sample_which_says_that_it_is_public(cast):
    page = create(cast, source="sample", columns="nonsense")
    campaign = first_map().campaign
    assert page.redirect_chain == [(campaign.get_absolute_url(), 302)]
    assert campaign.memberships.get(user=cast.stranger).is_gm
    assert "which is public" in as_user(cast.stranger).get(f"/campaign-maps/{first_map().id}/setup/").text


def test_on_a_blank(cast):
    create(cast, source="blank", columns=7, rows=3, blank_size="6 km", blank_layout="even-r", map_name="Steppe")
    hexmap = true_map(first_map())
    assert (hexmap.name, hexmap.grid.shape, hexmap.grid.layout, str(hexmap.size)) == (
        "Steppe",
        (3, 7),
        "even-r",
        "6 km",
    )
    assert hexmap.terrain_at(Hex(6, 2)).name == "plains"
    assert not first_map().is_sample


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"source": "file"}, "Choose a map file"),
        ({"source": "file", "file": SimpleUploadedFile("bad.json", b"{")}, "bad.json"),
        ({"source": "blank", "columns": 2000, "rows": 2000}, "the most is"),
        ({"source": "blank", "columns": "9" * 30, "rows": 1}, "less than or equal"),
        ({"source": "blank", "columns": 1, "rows": 1, "blank_size": "far"}, "a number and a unit"),
        ({"source": "sample", "game": "../chess"}, "valid choice"),
        ({"source": "sample", "name": "\0"}, "required"),
        ({"source": "sample", "name": "x" * 201}, "at most 200"),
    ],
)
def test_bad_input_makes_nothing(cast, typed, message):
    assert message in str(create(cast, **typed).context["form"].errors)
    assert Campaign.objects.count() == 1
