from collections.abc import Collection

from django import forms

from planner.core.errors import Refused
from planner.core.hexes import Layout
from planner.core.lengths import Length
from planner.formats.maps import read_map
from planner.formats.reading import Corrections, Reading, check_size

LAYOUTS = [
    (Layout.ODD_Q, "Flat tops, odd columns lower"),
    (Layout.EVEN_Q, "Flat tops, even columns lower"),
    (Layout.ODD_R, "Pointed tops, odd rows to the right"),
    (Layout.EVEN_R, "Pointed tops, even rows to the right"),
]


class HexSizeField(forms.Field):
    def to_python(self, value: str | None) -> Length | None:
        try:
            return Length.parse(value) if value and value.strip() else None
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None


class MapUploadForm(forms.Form):
    file = forms.FileField(label="Map file", error_messages={"required": "Choose a map file."})
    size = HexSizeField(label="Hex size", required=False, help_text="Such as 6 mi or 10 km. Empty: as the file says.")
    layout = forms.ChoiceField(label="Hex layout", required=False, choices=[("", "As the file says"), *LAYOUTS])

    def reading(self, known_terrains: Collection[str]) -> Reading:
        file, layout = self.cleaned_data["file"], self.cleaned_data["layout"]
        corrections = Corrections(Layout(layout) if layout else None, self.cleaned_data["size"])
        try:
            check_size(file.size)
            return read_map(file.read(), file.name, known_terrains, corrections)
        except Refused as refusal:
            raise Refused(f"{file.name}: {refusal}") from None
