from django import forms

from planner.forms.maps.map_tools import OnceForm


class UndoForm(OnceForm):
    """An Undo or Redo button outside the editor. It names its `edit`, and the `page` to come back to."""

    do = forms.ChoiceField(choices=[("undo", "Undo"), ("redo", "Redo")], widget=forms.HiddenInput)
    edit = forms.IntegerField(widget=forms.HiddenInput)
    page = forms.ChoiceField(
        choices=[(name, name) for name in ("map-history", "map-picture")], widget=forms.HiddenInput
    )
