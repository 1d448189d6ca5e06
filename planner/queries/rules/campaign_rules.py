from functools import lru_cache

from planner import builtin
from planner.core.map.hexmap import HexMap
from planner.core.rules.fitting import fitted
from planner.core.rules.ruleset import Ruleset
from planner.formats.rules import rules_file
from planner.models import Campaign, RuleEdit


def rules_of(campaign: Campaign) -> Ruleset:
    return _parsed(campaign.rules, campaign.is_by_post or campaign.has_turns)


def fitted_to(campaign: Campaign, hexmap: HexMap) -> HexMap:
    """A map from elsewhere, which may use terrains of the built-in game that the campaign has renamed or removed."""
    rules = rules_of(campaign)
    return fitted(hexmap, rules, builtin.original(rules))


def readable_terrains(campaign: Campaign) -> list[str]:
    """The names that a map may use, undeclared, and still be fitted to the campaign."""
    rules = rules_of(campaign)
    return list({**rules.terrains, **builtin.rules(rules.system).terrains})


@lru_cache(maxsize=32)
def _parsed(text: str, has_turns: bool | None) -> Ruleset:
    rules = rules_file.read(text.encode())
    has_turns = rules.requires_turns or has_turns
    return rules if has_turns is None else rules.model_copy(update={"has_turns": has_turns})


def last_rule_edit(campaign: Campaign) -> RuleEdit | None:
    return campaign.rule_edits.defer("rules_before", "tables_before").last()
