import pytest
from django.urls import reverse

from planner.queries.turns.judging import calendar_of
from tests.cast import as_user
from tests.parties.sheet_pages import fresh, look, refusal, send

TYPED = {
    "months": "Thaw 30\r\n\r\nMonth 2, 5 days",
    "weekdays": "Sun, Moon,",
    "first_date": "5 month 2 -12",
    "first_weekday": "moon",
}


def save(cast, **typed):
    return send(cast.gm, "campaign-settings", cast.campaign, part="calendar", **TYPED | typed)


def dates(cast):
    return [calendar_of(fresh(cast.campaign)).date(day) for day in (1, 2)]


def test_a_calendar_is_saved_and_shown_as_it_can_be_saved_again(cast):
    save(cast)
    shown = look(cast.gm, "campaign-settings", cast.campaign).context["parts"]["calendar"].initial
    assert shown["first_date"] == "5 Month 2 -12"
    save(cast, **shown)
    assert dates(cast) == ["Moon, 5 Month 2 -12", "Sun, 1 Thaw -11"]


def test_clearing_the_names_brings_back_plain_numbers(cast):
    save(cast)
    save(cast, months="", weekdays="")
    assert dates(cast) == ["", ""]


def test_the_sample_follows_the_typing_and_saves_nothing(cast):
    address = reverse("campaign-settings", args=[cast.campaign.id])
    sample = as_user(cast.gm).get(address, TYPED | {"weekdays": "<i>, Moon"}, headers={"HX-Request": "true"})
    assert "day 2 (&lt;i&gt;, 1 Thaw -11)" in sample.text
    assert dates(cast) == ["", ""]
    assert as_user(cast.player).get(address, TYPED, headers={"HX-Request": "true"}).status_code == 403


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"months": "Thaw"}, "its number of days"),
        ({"months": "Thaw " + "9" * 5000}, "its number of days"),
        ({"months": "Thaw 0"}, "from 1 to 1,000 days"),
        ({"months": "Thaw 3\nthaw 4"}, "Two months"),
        ({"months": "Th\0aw 3"}, "Null characters"),
        ({"months": "T" * 41 + " 3"}, "too long"),
        ({"weekdays": ",".join(map(str, range(101)))}, "100 weekdays at most"),
        ({"first_date": "31 Thaw 1"}, "that month has 30 days"),
        ({"first_date": "3 Thwa 1"}, "Did you mean “Thaw”?"),
        ({"first_date": "soon"}, "a day, a month and a year"),
        ({"first_weekday": "Star"}, "no weekday “Star”"),
    ],
)
def test_a_mistake_is_named(cast, typed, reason):
    assert reason in refusal(save(cast, **typed))
    assert dates(cast) == ["", ""]
