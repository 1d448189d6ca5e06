from functools import lru_cache

from planner.core.rules.arcadia import ArcadiaRules
from planner.formats import rules_file
from planner.models import Campaign


def rules_of(campaign: Campaign) -> ArcadiaRules:
    return _parsed(campaign.rules)


@lru_cache(maxsize=32)
def _parsed(text: str) -> ArcadiaRules:
    return rules_file.read(text.encode())
