from django import forms

from planner.core.fields import MAX_NOTES
from planner.forms.naming import NameField
from planner.forms.notes import LongText

_TEXTS = ("name", "notes", "gm_notes")


class KeyTextForm(forms.Form):
    """A place's words, or a hex's own. A field counts only if it comes with the fingerprint of what it first held."""

    name = NameField(required=False)
    notes = LongText(label="What players read", required=False, max_length=MAX_NOTES)
    gm_notes = LongText(label="GM’s notes", required=False, max_length=MAX_NOTES)

    @property
    def seen(self) -> dict[str, str]:
        return {name: self.data[f"seen_{name}"] for name in _TEXTS if f"seen_{name}" in self.data}

    @property
    def typed(self) -> dict[str, str]:
        return {name: self.cleaned_data[name] for name in self.seen}
