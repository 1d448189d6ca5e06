"""Writing, editing and deleting notes. To htmx a success is an event, on which the page fetches the log afresh."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST
from django_htmx.http import trigger_client_event

from planner import access
from planner.core.errors import Refused
from planner.forms.notes import EditNoteForm, NewNoteForm
from planner.models import Note, Party
from planner.models.base import new_id
from planner.queries.log.notes import is_read_elsewhere, readable_note
from planner.services.log import notes
from planner.templatetags.log import anchor
from planner.views.callers import caller
from planner.views.form_pages import objection, page_with_form, posted
from planner.views.htmx import wants_fragment


@require_POST
def add(request: HttpRequest, party_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)
    form = NewNoteForm(request.POST, viewer)
    if form.is_valid():
        try:
            return _done(request, party, notes.add_note(party, viewer.user, **form.cleaned_data))
        except Refused as refusal:
            form.add_error(None, str(refusal))
    template = "parts/form_errors.html" if wants_fragment(request) else "log/note_page.html"
    return render(request, template, {"viewer": viewer, "party": party, "form": form})


@page_with_form
def edit(request: HttpRequest, party_id: str, note_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)
    note = readable_note(party, viewer, note_id)
    if note.author_id != viewer.user.id:
        raise PermissionDenied("Only its writer can edit a note.")
    form, is_stale = EditNoteForm(posted(request), viewer, note), False
    if form.is_valid():
        try:
            notes.edit_note(party, note, **form.cleaned_data)
            return _done(request, party, note)
        except Refused as refusal:
            form.add_error(None, str(refusal))
            if is_stale := isinstance(refusal, notes.NoteOvertaken):
                # The writer is shown the other wording, so the next save replaces it knowingly.
                form.data = {**request.POST.dict(), "version": note.version}
    context = {"viewer": viewer, "party": party, "note": note, "form": form, "is_stale": is_stale}
    context["is_read_elsewhere"] = is_read_elsewhere(note)
    return render(request, "log/edit_form.html" if wants_fragment(request) else "log/note_page.html", context)


@require_POST
def delete(request: HttpRequest, party_id: str, note_id: str) -> HttpResponse:
    viewer, party = access.party(caller(request), party_id)
    note = readable_note(party, viewer, note_id)
    if note.author_id != viewer.user.id and not viewer.is_gm:
        raise PermissionDenied("Only its writer or a GM can delete a note.")
    objection(lambda: notes.delete_note(note))
    return _done(request, party)


def _done(request: HttpRequest, party: Party, note: Note | None = None) -> HttpResponse:
    if not wants_fragment(request):
        return redirect("log", party.id)
    written = {"id": note and f"note-{anchor(note.id)}", "once": new_id()}
    return trigger_client_event(HttpResponse(status=204), "log:written", written)
