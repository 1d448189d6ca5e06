"""Where the server may post. An address is put together again from the parts that were checked."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from planner.core.errors import Refused

# With no version, Discord answers as version 6 did, whose pauses are in milliseconds.
DISCORD_API = "https://discord.com/api/v10"

_DISCORD_HOST = re.compile(r"(?:(?:ptb|canary)\.)?discord(?:app)?\.com")
_DISCORD_PATH = re.compile(
    r"/api(?:/v[0-9]{1,2})?/webhooks/([0-9]{15,22}/[\w-]{20,200})/?(?:\?thread_id=([0-9]{15,22}))?", re.ASCII
)
_ADDRESS = re.compile(
    r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(?::([1-9][0-9]{0,4}))?(/[\w.~%!$&'()*+,;=:@/?-]*)?",
    re.ASCII | re.IGNORECASE,
)
_USUAL_PORTS = {"http": "80", "https": "443"}


@dataclass(frozen=True)
class Destination:
    url: str = field(repr=False)
    is_discord: bool


def destination(address: str, other_hosts: Collection[str]) -> Destination:
    """Each of `other_hosts` is a name, with a port unless that is the usual one. No refusal repeats the address."""
    found = _ADDRESS.fullmatch(address)
    if not found:
        raise Refused("That is not a webhook's address. In Discord, press Copy Webhook URL, and paste all of it here.")
    scheme, host, port, path = found[1].lower(), found[2].lower(), found[3], found[4] or "/"
    if _DISCORD_HOST.fullmatch(host):
        webhook = _DISCORD_PATH.fullmatch(path)
        if not webhook or scheme != "https" or port:
            raise Refused(
                "That is at Discord, but is not a webhook's whole address, which begins"
                " https://discord.com/api/webhooks/. In Discord, press Copy Webhook URL."
            )
        # Unless it is told to wait, Discord reports success for a message that it then fails to save.
        query = "wait=true" + (f"&thread_id={webhook[2]}" if webhook[2] else "")
        return Destination(f"{DISCORD_API}/webhooks/{webhook[1]}?{query}", is_discord=True)
    port = port or _USUAL_PORTS[scheme]
    names = {f"{host}:{port}", host} if port == _USUAL_PORTS[scheme] else {f"{host}:{port}"}
    if names.isdisjoint(listed.strip().lower() for listed in other_hosts):
        raise Refused("This server posts only to Discord, and to hosts that its owner lists in ARCADIA_WEBHOOK_HOSTS.")
    return Destination(f"{scheme}://{host}:{port}{path}", is_discord=False)


def is_at_discord(address: str) -> bool:
    found = _ADDRESS.fullmatch(address)
    return bool(found and _DISCORD_HOST.fullmatch(found[2].lower()))
