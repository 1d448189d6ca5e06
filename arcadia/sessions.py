from datetime import timedelta

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends import db
from django.contrib.sessions.exceptions import SessionInterrupted
from django.contrib.sessions.middleware import SessionMiddleware
from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from planner.services.storage_trouble import trouble_behind

_RENEW_EVERY = timedelta(days=1)


class SessionStore(db.SessionStore):
    """A log-in is saved again, with a new expiry and cookie, on its first use in a day. Other uses write nothing."""

    def _get_session_from_db(self) -> Session | None:
        stored: Session | None = super()._get_session_from_db()  # type: ignore[misc]
        renewed_expiry = timezone.now() + timedelta(seconds=self.get_session_cookie_age())
        if stored and stored.expire_date < renewed_expiry - _RENEW_EVERY:
            self.modified |= SESSION_KEY in self.decode(stored.session_data)
        return stored


class Sessions(SessionMiddleware):
    """A notice that cannot be stored, or crossed off, must neither hide a page nor call a saved change unsaved."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        try:
            return super().process_response(request, response)
        except SessionInterrupted as error:
            if trouble_behind(error):
                return response
            raise
