from io import BytesIO

import pytest
from PIL import Image

from planner.models import Picture
from tests.maps.pictures.gallery import hang, painted
from tests.parties.sheet_pages import look

HOME, FAR = (255, 0, 255), (0, 255, 255)


def hang_two_colours(cast, shown, far=FAR):
    hang(cast.map, painted(cast.map.grid, lambda at: far if at[0] > 9 else HOME), shown)


def colours(response):
    counted = Image.open(BytesIO(response.content)).getcolors(10**6)
    return {
        paint
        for paint in (HOME, FAR)
        for _, found in counted
        if max(abs(a - b) for a, b in zip(paint, found, strict=True)) < 9
    }


def test_each_viewer_gets_as_much_of_the_picture_as_they_may_see(cast):
    hang_two_colours(cast, Picture.Shown.EVERYONE)
    assert colours(look(cast.gm, "export-map", cast.map, file="png", with_picture="on")) == {HOME, FAR}
    assert colours(look(cast.player, "export-plan", cast.party, file="png", with_picture="on")) == {HOME}
    assert colours(look(cast.player, "export-plan", cast.party, file="png")) == set()


def test_a_picture_that_is_not_for_everyone_is_in_no_party_s_export(cast):
    hang_two_colours(cast, Picture.Shown.EDITOR)
    assert colours(look(cast.player, "export-plan", cast.party, file="png", with_picture="on")) == set()


@pytest.mark.parametrize("file", ["svg", "pdf", "tiles", "handout"])
def test_a_party_s_file_does_not_depend_on_what_it_has_not_seen(cast, file):
    files = []
    for far in (FAR, (0, 0, 0)):
        hang_two_colours(cast, Picture.Shown.EVERYONE, far)
        files.append(look(cast.player, "export-plan", cast.party, file=file, to="13,1", with_picture="on").content)
    assert files[0] == files[1]
    assert b"<image" in files[0] or b"/Subtype /Image" in files[0]
