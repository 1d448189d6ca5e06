"""Leading a campaign's party astray."""

from planner.models import RollChoice
from tests.play import settle


def play_with(cast, *parts, **settings):
    settle(cast, day_settings={"parts": list(parts)}, players_step=True, **settings)


def choose(party, purpose, total, *days):
    for day in days:
        RollChoice.objects.create(campaign=party.campaign, party=party, day=day, purpose=purpose, total=total)


def lose_the_way(party, *, to_the_left=True):
    """At its first check, and at every one for a month. It needs a game whose checks are so many in 6."""
    choose(party, "way", 1, *range(1, 30))
    choose(party, "side", 1 if to_the_left else 6, *range(1, 30))
