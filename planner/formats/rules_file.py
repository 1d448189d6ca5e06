"""A ruleset file: JSON with every figure of one game. See docs/formats.md."""

from planner.core.rules.arcadia import ArcadiaRules
from planner.formats.json_file import JsonFile


def read(content: bytes) -> ArcadiaRules:
    return JsonFile(content).read(ArcadiaRules)
