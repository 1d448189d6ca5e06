from typing import Any

from django import forms

from planner.core.errors import Refused
from planner.core.fields import MAX_NAME, one_line
from planner.core.fog.knowledge import Fact, Knowledge
from planner.core.map.hexes import Hex
from planner.core.map.hexmap import HexMap
from planner.core.text.figures import counted
from planner.core.travel.trip import check_on_map

MAX_STROKE = 2000
MAX_BRUSH = 12
MAX_RADIUS = 2000


def _choice(*words: str) -> forms.ChoiceField:
    return forms.ChoiceField(choices=[(word, word) for word in words])


def cleaned(form: forms.Form) -> dict[str, Any]:
    """For forms that stay on the page as they were typed, and are answered with a sentence."""
    for field in form:
        for error in field.errors:
            raise Refused(f"{field.label}: {error}")
    return form.cleaned_data


class ErrandForm(forms.Form):
    id = forms.RegexField(r"^[0-9a-f]{16}\Z", label="The request's id", required=False)


class ReversalForm(forms.Form):
    action = _choice("undo", "redo")


class GroundForm(forms.Form):
    """`hexes` are a brush's path or an area's corners, as "3,4 4,4"; for a circle, one hex's number or name."""

    action = _choice("reveal", "hide")
    shape = _choice("brush", "area", "circle", "all")
    hexes = forms.CharField(required=False, strip=True)
    radius = forms.IntegerField(required=False, min_value=0, max_value=MAX_RADIUS)

    def ground(self, hexmap: HexMap) -> tuple[Knowledge, str]:
        """The hexes, and words for them."""
        given, grid = cleaned(self), hexmap.grid
        radius = given["radius"] or 0
        if given["shape"] == "all":
            return Knowledge.of_area(grid, grid.origin, grid.last), "the whole map"
        if not given["hexes"]:
            raise Refused("Give a hex's number or a place's name.")
        if given["shape"] == "circle":
            check_on_map(at := hexmap.find(given["hexes"]), hexmap)
            around = f" and {counted(radius, 'hex', 'hexes')} around" if radius else ""
            return Knowledge.around(grid, [at], radius), hexmap.describe(at) + around
        hexes = self._path(hexmap)
        first, last = hexmap.describe(hexes[0]), hexmap.describe(hexes[-1])
        if given["shape"] == "area":
            if len(hexes) != 2:
                raise Refused("An area has two corners.")
            return Knowledge.of_area(grid, *hexes), f"the area from {first} to {last}"
        if radius > MAX_BRUSH:
            raise Refused(f"A brush reaches {MAX_BRUSH} hexes at most.")
        where = f"at {first}" if first == last else f"from {first} to {last}"
        return Knowledge.around(grid, set(hexes), radius), f"a stroke {where}"

    def _path(self, hexmap: HexMap) -> list[Hex]:
        numbers = self.cleaned_data["hexes"].split()
        if len(numbers) > MAX_STROKE:
            raise Refused(f"One stroke passes over {MAX_STROKE:,} hexes at most.")
        hexes = [at for at in map(hexmap.numbering.parse, numbers) if at and at in hexmap.grid]
        if len(hexes) < len(numbers):
            raise Refused("Some of those hexes are not on this map. Reload the page.")
        return hexes


class TellForm(forms.Form):
    action = _choice("tell", "take-back")
    fact = _choice(*Fact)
    about = forms.CharField()


class RumourForm(forms.Form):
    name = forms.CharField(label="Rumoured name", max_length=MAX_NAME)
    at = forms.CharField(label="Rumoured hex", max_length=MAX_NAME)

    def clean_name(self) -> str:
        if name := one_line(self.cleaned_data["name"]):
            return name
        raise forms.ValidationError("Give the rumour a name.")
