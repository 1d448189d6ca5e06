import pytest

from planner.formats.webhooks import addresses
from tests.webhooks.stand_in import standing_in


@pytest.fixture
def discord(monkeypatch, settings):
    """It takes Discord's place, and is also the one other host that is allowed."""
    with standing_in() as server:
        monkeypatch.setattr(addresses, "DISCORD_API", f"http://{server.host}/api/v10")
        settings.WEBHOOK_HOSTS = [server.host]
        yield server
