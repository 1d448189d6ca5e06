from collections.abc import Mapping
from ipaddress import IPv6Address, IPv6Network, ip_address
from unicodedata import combining, normalize

from django.http import HttpRequest


def client_address(request: HttpRequest) -> str:
    """What a visitor is counted under. With IPv6, one household has a whole /64 to choose from."""
    try:
        address = ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return "0.0.0.0"
    if isinstance(address, IPv6Address) and not address.is_loopback:
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False).network_address)
    return str(address)


def folded_username(request: HttpRequest, credentials: Mapping[str, str] | None) -> str:
    """What failed log-ins are counted under: the same for every spelling that leads to one account."""
    typed = (credentials or request.POST).get("username") or ""
    # Folding can lengthen a name, and axes stores 255 letters.
    return "".join(letter for letter in normalize("NFKD", typed).upper() if not combining(letter))[:255]
