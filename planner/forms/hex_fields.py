from django import forms

from planner.core.errors import Refused
from planner.core.map.hexes import NUMBERING_STYLES, Layout
from planner.core.map.lengths import Length

LAYOUTS = [
    (Layout.ODD_Q, "Flat tops, odd columns lower"),
    (Layout.EVEN_Q, "Flat tops, even columns lower"),
    (Layout.ODD_R, "Pointed tops, odd rows to the right"),
    (Layout.EVEN_R, "Pointed tops, even rows to the right"),
]
NUMBERINGS = [(style.value, style.value) for style in NUMBERING_STYLES]
NUMBERING_HELP = "How column 12, row 7 is shown. A02 and A01 go up by two: A02 touches A04 and B03."


class HexSizeField(forms.Field):
    def to_python(self, value: str | None) -> Length | None:
        try:
            return Length.parse(value) if value and value.strip() else None
        except Refused as refusal:
            raise forms.ValidationError(str(refusal)) from None
