"""What the API's requests and answers are made of."""

from typing import Annotated, Any

from django.forms import BaseForm
from django.http import QueryDict
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, WithJsonSchema

from planner.api.errors import ApiError, Code
from planner.core.fields import Record
from planner.core.text.wording import as_typed
from planner.models.orders import MAX_TEXT

Pair = Annotated[
    tuple[int, int],
    WithJsonSchema(
        {"type": "array", "items": {"type": "integer"}, "minItems": 2, "maxItems": 2, "examples": [[12, 7]]}
    ),
]
Text = Annotated[str, Field(max_length=MAX_TEXT), AfterValidator(as_typed)]
Revision = Annotated[
    int, Field(ge=0, strict=True, description="The party's `revision`, as you last read it. An old one is `stale`.")
]


class Answer(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True, json_schema_serialization_defaults_required=True)


class Body(Record):
    model_config = ConfigDict(use_attribute_docstrings=True, extra="forbid")


def examples(*bodies: Any) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": list(bodies)})


def as_posted(**values: object) -> QueryDict:
    """For a page's form to read, so that its rules hold here too."""
    typed = QueryDict(mutable=True)
    for key, value in values.items():
        if value is not None:
            typed.setlist(key, list(map(str, value if isinstance(value, list) else [value])))
    return typed


def check_form(form: BaseForm) -> None:
    for field, errors in form.errors.items():
        raise ApiError(Code.INVALID, f"“{field}”: {errors[0]}", field=field)
