"""A piece of advice on its way through the browser. It is signed, so what comes back is what was offered."""

from django.core.signing import BadSignature, Signer
from pydantic import TypeAdapter

from planner.core.errors import Refused
from planner.core.travel.advice.changes import PartyChange

_OFFER = TypeAdapter(tuple[PartyChange, str])
_SALT = "advice"


def write_offer(change: PartyChange, seen: str) -> str:
    return Signer(salt=_SALT).sign_object(_OFFER.dump_python((change, seen), mode="json"), compress=True)


def read_offer(text: str) -> tuple[PartyChange, str]:
    try:
        return _OFFER.validate_python(Signer(salt=_SALT).unsign_object(text))
    except BadSignature:
        raise Refused("That advice could not be read, so nothing was changed.") from None
