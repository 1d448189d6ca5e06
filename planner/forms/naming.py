from typing import Any

from django import forms

from planner.core.fields import MAX_NAME, one_line


class NameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=MAX_NAME, **options)

    def to_python(self, value: str | None) -> str:
        return one_line(value or "")


class NameForm(forms.Form):
    name = NameField()
