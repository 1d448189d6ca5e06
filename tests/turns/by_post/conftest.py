import pytest

from planner.services.turns import by_post
from tests.play import settle
from tests.post_desk import Desk


@pytest.fixture
def front_page(cast, monkeypatch):
    """Each party is a batch of its own."""
    monkeypatch.setattr(by_post, "BATCH", 1)
    settle(cast, is_by_post=True)
    return Desk(cast)
