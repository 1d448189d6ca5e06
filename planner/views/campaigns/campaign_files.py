"""A whole campaign as one file, out and in again."""

from tempfile import SpooledTemporaryFile

from django import forms
from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_safe

from planner import access
from planner.formats.reading import MAX_FILE_BYTES, MAX_UNPACKED_BYTES, check_size
from planner.queries.campaigns.archive_rows import write_campaign
from planner.services.campaigns.campaign_import import import_campaign
from planner.views.callers import caller
from planner.views.downloads import file_stem
from planner.views.form_pages import form_page, page_with_form, posted

# So that a campaign can still be rescued from a server whose disk is full.
_MOST_IN_MEMORY = 16 * 1024 * 1024


class _FileForm(forms.Form):
    file = forms.FileField(label="Campaign file", error_messages={"required": "Choose a campaign file."})


@require_safe
def download(request: HttpRequest, campaign_id: str) -> FileResponse:
    viewer = access.viewer(caller(request), campaign_id, gm=True)
    file = SpooledTemporaryFile(_MOST_IN_MEMORY)  # noqa: SIM115 (the response closes it)
    write_campaign(file, viewer.campaign, viewer.user)
    file.seek(0)
    name = f"{file_stem(viewer.campaign.name) or 'campaign'}-{timezone.localdate()}.arcadia"
    return FileResponse(file, as_attachment=True, filename=name, content_type="application/zip")


@page_with_form
def upload(request: HttpRequest) -> HttpResponse:
    form = _FileForm(posted(request), request.FILES or None)

    def save() -> str:
        check_size(form.cleaned_data["file"].size)
        campaign = import_campaign(form.cleaned_data["file"], caller(request).user, MAX_UNPACKED_BYTES)
        messages.success(request, f"{campaign} is here, and you are its GM.")
        return reverse("members", args=[campaign.id]) if campaign.stand_ins.exists() else campaign.get_absolute_url()

    return form_page(request, "campaigns/import.html", {"max_bytes": MAX_FILE_BYTES}, form, save)
