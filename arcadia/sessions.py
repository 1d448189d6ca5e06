from django.contrib.sessions.exceptions import SessionInterrupted
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest, HttpResponse

from planner.services.storage_trouble import trouble_behind


class Sessions(SessionMiddleware):
    """A notice that cannot be stored, or crossed off, must neither hide a page nor call a saved change unsaved."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        try:
            return super().process_response(request, response)
        except SessionInterrupted as error:
            if trouble_behind(error):
                return response
            raise
