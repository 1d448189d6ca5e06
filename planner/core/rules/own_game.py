"""A ruleset from a GM's answers. It is made from a game that has answers of its own, in miles and pounds."""

from decimal import Decimal
from fractions import Fraction
from math import ceil

from planner.core.map.lengths import HEX, UNIT_NAMES, Length
from planner.core.rules.answers import Answers
from planner.core.rules.load_units import converted
from planner.core.rules.ruleset import Ruleset
from planner.core.rules.values import Data, as_data, checked, rename_unit

# As games round it: a 6-mile hex is one of 10 km.
_KM_A_MILE = Fraction(5, 3)
_POUNDS_A_SLOT = 10


def own_game(model: Ruleset, answers: Answers) -> Ruleset:
    assert model.answers
    data: Data = as_data(model) | {"name": answers.name, "answers": answers.model_dump(), "speed_unit": answers.unit}
    _set_speeds(data, model.answers, answers)
    _set_ground(data, model.answers, answers)
    rename_unit(data, *(f"{UNIT_NAMES[one.unit]} a day" for one in (model.answers, answers)))
    if answers.unit == HEX:
        # A hex may be of any size, so a boat keeps its proportion to a walker.
        ranges = {key: value.amount for key, value in model if key.endswith("_range")}
        share = answers.distance / model.answers.distance
        data |= {key: f"{round(miles * share, 2)} hexes" for key, miles in ranges.items()}
    if answers.unit == "km":
        lengths = {key: value for key, value in model if isinstance(value, Length)}
        data |= {key: f"{round(Fraction(length.amount) * _KM_A_MILE)} km" for key, length in lengths.items()}
        data["sample"]["size"] = data["hex_size"]
    if answers.most_load:
        _set_loads(data, answers.load_unit, answers.most_load)
    return checked(data)


def _set_speeds(data: Data, usual: Answers, answers: Answers) -> None:
    """Whatever is not the model's mount keeps its proportion to a walker. If mounts do not count, all keep pace."""
    for kind in data["kinds"].values():
        speed = Decimal(kind["speed"])
        if not answers.mounted:
            kind["speed"] = answers.distance
        elif speed == usual.mounted:
            kind["speed"] = answers.mounted
        else:
            kind["speed"] = round(answers.distance * speed / usual.distance, 2)


def _set_ground(data: Data, usual: Answers, answers: Answers) -> None:
    shares = {usual.rough: answers.rough, usual.very_rough: answers.very_rough}
    for row in data["costs"].values():
        row.update({column: shares.get(share, share) for column, share in row.items()})
    rough = Fraction(answers.rough)
    # Even a road that speeds nobody up leads through ground that is otherwise impassable.
    road = max(Fraction(answers.road), min(rough, Fraction(answers.very_rough)))
    for way, share in {"road": road, "trail": min(road, Fraction(1)), "path": min(road, rough)}.items():
        data["ways"][way]["share"] = str(share)


def _set_loads(data: Data, unit: str, most: int) -> None:
    def in_unit(pounds: float) -> Decimal:
        load = converted(Decimal(str(pounds)), "lb", unit)
        return Decimal(ceil(pounds / _POUNDS_A_SLOT)) if load is None else load

    data["has_loads"], data["words"]["load_unit"], data["body"] = True, unit, round(in_unit(data["body"]))
    rename_unit(data, "lb", unit)
    for item in data["equipment"].values():
        item["load"] = in_unit(item["load"])
    for kind in data["kinds"].values():
        laden_riders = kind["seats"] * (data["body"] + most)
        is_character = kind["role"] == "character"
        kind["most_load"] = most if is_character else max(round(in_unit(kind["most_load"])), laden_riders)
