from django import forms

from planner.core.errors import Refused
from planner.core.hexes import Layout
from planner.core.lengths import Length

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
