"""The export page's tab for the map itself."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from planner.core.errors import Refused
from planner.core.map.hexmap import HexMap
from planner.formats.maps.chart import Chart
from planner.formats.maps.exports import EXPORTS, FileExport
from planner.formats.reports import FORMATS
from planner.forms.maps.map_export import MapExportForm
from planner.queries.maps.pictures import PictureView
from planner.queries.maps.portable import for_elsewhere
from planner.views.downloads import attachment, file_stem
from planner.views.htmx import refusal_notice, wants_fragment

_PICTURE_PIXELS = 12_000_000


def map_export_page(request: HttpRequest, chart: Chart, whole: HexMap, context: Mapping[str, Any]) -> HttpResponse:
    """`whole` is the chart's map with its secret ways still marked as secret, for the files that can keep them so."""
    form, refusal = MapExportForm(request.GET if "file" in request.GET else None), ""
    if form.is_bound:
        try:
            return _file(form, chart, whole, context.get("face"))
        except Refused as error:
            refusal = str(error)
        if wants_fragment(request):
            return refusal_notice(refusal)
    page = {"form": form, "chart": chart, "exports": EXPORTS, "formats": FORMATS, "is_map": True, "objection": refusal}
    return render(request, "maps/export.html", {**context, **page}, status=422 if refusal else 200)


def _file(form: MapExportForm, chart: Chart, whole: HexMap, face: PictureView | None) -> HttpResponse:
    if not form.is_valid():
        raise Refused("That kind of file, paper or hex size is not on offer. Choose again.")
    key = form.cleaned_data["file"]
    export = EXPORTS[key]
    if isinstance(export, FileExport):
        writing = export.write(for_elsewhere(whole, chart.rules))
    else:
        picture = face.whole(_PICTURE_PIXELS) if face and form.cleaned_data["with_picture"] else None
        writing = export.write(replace(form.applied_to(chart), picture=picture))
    stem = file_stem(chart.route.itinerary.title if chart.route and key == "handout" else whole.name)
    response = attachment(writing.content, export.media_type, f"{stem or 'arcadia'}{export.suffix}")
    response["Arcadia-Remarks"] = json.dumps(writing.remarks)
    return response
