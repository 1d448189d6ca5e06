import re

from tests.parties.sheet_pages import look


def words(cast):
    return " ".join(re.sub("<[^>]+>", " ", look(cast.player, "rules", cast.campaign).text).split())


def test_members_read_the_figures_with_their_sources(cast):
    page = words(cast)
    for row in ("forest 15 10 20 15 20 15 25 – cannot enter", "elf book 60 book 8", "pony 65 14 1", "road 70 15"):
        assert row in page
    assert "60% 45 54 40 36 −10%" in page
    assert "Fodder, 1 day 1 " in page
    assert look(cast.stranger, "rules", cast.campaign).status_code == 404


def test_a_changed_book_value_is_a_house_value(cast):
    assert "all camp. book" in words(cast)
    cast.campaign.rules = cast.campaign.rules.replace('"lost"', '"carried"').replace('"base_mp": 60', '"base_mp": 61')
    cast.campaign.save()
    assert "overnight. house" in words(cast)
    assert "elf 61 book 8" in words(cast)
