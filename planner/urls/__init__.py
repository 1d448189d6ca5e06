from django.urls import register_converter
from django.urls.converters import StringConverter


class _Id(StringConverter):
    regex = "[0-9a-f]{16}"


register_converter(_Id, "id")
