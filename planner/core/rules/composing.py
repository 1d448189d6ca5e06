"""Making the class of a ruleset out of the mechanics that its file names."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, cast, get_args

from pydantic import create_model

from planner.core.errors import Refused, quoted, unknown
from planner.core.fields import Name
from planner.core.rules.mechanics.burden_curve import BurdenCurve
from planner.core.rules.mechanics.chases import Chases
from planner.core.rules.mechanics.daily_speed import DailySpeed
from planner.core.rules.mechanics.exhaustion import Exhaustion
from planner.core.rules.mechanics.forced_march import ForcedMarch
from planner.core.rules.mechanics.gaits import Gaits
from planner.core.rules.mechanics.ground_shares import GroundShares
from planner.core.rules.mechanics.load_bands import LoadBands
from planner.core.rules.mechanics.load_limit import LoadLimit
from planner.core.rules.mechanics.long_days import LongDays
from planner.core.rules.mechanics.marching import Marching
from planner.core.rules.mechanics.paces import Paces
from planner.core.rules.mechanics.points import Points
from planner.core.rules.mechanics.skill_checks import SkillChecks
from planner.core.rules.mechanics.top_paces import TopPaces
from planner.core.rules.ruleset import Ruleset

# One that stands later refines what those before it do.
MECHANICS: dict[str, Any] = {
    "points": Points,
    "burden-curve": BurdenCurve,
    "gaits": Gaits,
    "chases": Chases,
    "daily-speed": DailySpeed,
    "load-bands": LoadBands,
    "paces": Paces,
    "load-limit": LoadLimit,
    "ground-shares": GroundShares,
    "top-paces": TopPaces,
    "long-days": LongDays,
    "exhaustion": Exhaustion,
    "forced-march": ForcedMarch,
    "skill-checks": SkillChecks,
}
# What a link or a trip file may choose, in one game or another.
OPTION_KEYS = tuple(dict.fromkeys(filter(None, (mechanic.option_key for mechanic in MECHANICS.values()))))
_DECIDED = {"speed": "how fast a mover is", "load": "how a load tells", "ground": "how ground is priced"}


def ruleset_class(names: Sequence[str]) -> type[Ruleset]:
    for name in names:
        if name not in MECHANICS:
            raise Refused(unknown("mechanic", name, MECHANICS))
    return _composed(tuple(name for name in MECHANICS if name in names))


@cache
def _composed(names: tuple[str, ...]) -> type[Ruleset]:
    _check_fit(names)
    mechanics = tuple(MECHANICS[name] for name in reversed(names))
    tables: dict[str, Any] = {}
    for table in ("kinds", "terrains"):
        rows = _most_derived([get_args(mechanic.model_fields[table].annotation)[1] for mechanic in mechanics])
        tables[table] = Mapping[Name, create_model("Row", __base__=rows)]  # type: ignore[misc]
    ground = next(mechanic for mechanic in mechanics if "ground" in vars(mechanic).get("decides", ()))
    tables["costs"] = ground.model_fields["costs"].annotation
    return cast("type[Ruleset]", create_model("Game", __base__=_most_derived(mechanics), **tables))


def _most_derived(classes: Sequence[Any]) -> tuple[Any, ...]:
    return tuple(dict.fromkeys(one for one in classes if not any(one in other.mro()[1:] for other in classes)))


def _check_fit(names: tuple[str, ...]) -> None:
    for part, words in _DECIDED.items():
        deciding = [name for name in names if part in vars(MECHANICS[name]).get("decides", ())]
        if len(deciding) != 1:
            able = deciding or [name for name, one in MECHANICS.items() if part in vars(one).get("decides", ())]
            raise Refused(f"Name exactly one mechanic that says {words}, of {', '.join(map(quoted, able))}.")
    marching = [name for name in names if issubclass(MECHANICS[name], Marching)]
    if marching and (others := [name for name in names if issubclass(MECHANICS[name], Points | Gaits)]):
        raise Refused(f"The mechanic {quoted(marching[0])} counts a distance a day, and {quoted(others[0])} does not.")
    for name in names:
        for other, mechanic in MECHANICS.items():
            if other not in names and issubclass(MECHANICS[name], mechanic):
                raise Refused(f"The mechanic {quoted(name)} needs {quoted(other)} too.")
