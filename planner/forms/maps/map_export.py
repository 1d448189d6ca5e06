from dataclasses import replace

from django import forms

from planner.formats.maps.chart import PAPERS, Chart
from planner.formats.maps.exports import EXPORTS


class MapExportForm(forms.Form):
    """Only `file` is needed, so that a short address can ask for one."""

    file = forms.ChoiceField(choices=[(key, export.name) for key, export in EXPORTS.items()])
    paper = forms.ChoiceField(choices=[(name, name) for name in PAPERS], required=False)
    hex_mm = forms.TypedChoiceField(
        label="Hexes",
        choices=[(10, "Small (10 mm)"), (15, "Medium (15 mm)"), (25, "Large (25 mm)")],
        coerce=int,
        required=False,
    )
    with_route = forms.BooleanField(label="Draw the route", required=False, initial=True)
    with_picture = forms.BooleanField(label="Show the map’s picture", required=False, initial=True)
    numbers = forms.BooleanField(label="Number the hexes, where they are large enough", required=False, initial=True)
    save_ink = forms.BooleanField(label="White ground, to save ink", required=False)

    def applied_to(self, chart: Chart) -> Chart:
        chosen = self.cleaned_data
        return replace(
            chart,
            route=chart.route if chosen["with_route"] or chosen["file"] == "handout" else None,
            has_numbers=chosen["numbers"],
            saves_ink=chosen["save_ink"],
            paper=chosen["paper"] or chart.paper,
            tiled_hex_mm=chosen["hex_mm"] or chart.tiled_hex_mm,
        )
