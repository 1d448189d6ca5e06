"""A report as a page to copy or print from, or as a file."""

import re
from collections.abc import Iterable, Mapping
from io import BytesIO
from itertools import count
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from planner.formats.reports import FORMATS, Format
from planner.formats.reports.report import Report

PRINT = "print"
# At four bytes a letter, this still leaves room for an ending within the 255 bytes of a file's name.
_MAX_STEM = 55


def chosen_format(request: HttpRequest) -> Format:
    return FORMATS.get(request.GET.get("format", ""), FORMATS["markdown"])


def export_page(request: HttpRequest, report: Report, context: Mapping[str, Any]) -> HttpResponse:
    chosen = chosen_format(request)
    if "download" in request.GET:
        name = f"{file_stem(report.title)}.{chosen.extension}"
        return attachment(chosen.file(report), f"{chosen.media_type}; charset=utf-8", name)
    shown: dict[str, Any] = {}
    if request.GET.get("format") != PRINT:
        shown["format"] = chosen
        shown |= {"pieces": chosen.messages(report)} if chosen.messages else {"text": chosen.text(report)}
    return render(request, "log/exports/page.html", {**context, **shown, "report": report, "formats": FORMATS})


def zipped(title: str, reports: Iterable[tuple[str, Report]], chosen: Format) -> HttpResponse:
    """Each report comes with what its file is to be named for."""
    packed, taken = BytesIO(), set[str]()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for subject, report in reports:
            names = (f"{file_stem(subject)}{f'-{n}' if n > 1 else ''}.{chosen.extension}" for n in count(1))
            name = next(name for name in names if name.casefold() not in taken)
            taken.add(name.casefold())
            archive.writestr(name, chosen.file(report))
    return attachment(packed.getvalue(), "application/zip", f"{file_stem(title)}.zip")


def json_file(content: bytes, title: str) -> HttpResponse:
    return attachment(content, "application/json", f"{file_stem(title) or 'arcadia'}.json")


def file_stem(title: str) -> str:
    """Windows keeps a few names for devices, and cannot unpack a file that has one.

    >>> file_stem("Aux"), file_stem("Aux: the rear guard")
    ('aux_', 'aux-the-rear-guard')
    """
    stem = slugify(title, allow_unicode=True)[:_MAX_STEM].rstrip("-")
    return f"{stem}_" if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem) else stem


def attachment(content: bytes, content_type: str, name: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return HttpResponse(content, content_type=content_type, headers={"Content-Disposition": disposition})
