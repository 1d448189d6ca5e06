import re
from contextlib import suppress
from ipaddress import IPv6Address, ip_address


def https_origin(url: str) -> str:
    """As a browser writes it in the Origin header."""
    found = re.fullmatch(r"(https://(?:[a-z0-9.-]+|\[[0-9a-f:]+\]))(?::443|(:\d{1,5}))?/?", url.strip().lower())
    if not found:
        raise SystemExit(f"--url or ARCADIA_URL must be like https://arcadia.example.org, with no path, not {url!r}.")
    return found[1] + (found[2] or "")


def listed(text: str) -> list[str]:
    return text.replace(",", " ").split()


def host_name(address: str) -> str:
    """As ALLOWED_HOSTS wants it, with no scheme and no port.

    >>> [host_name(each) for each in listed("Den.local:8000, http://10.0.0.2:80/ [fd00::1]:80 fd00::2,.example.org *")]
    ['den.local', '10.0.0.2', '[fd00::1]', '[fd00::2]', '.example.org', '*']
    """
    with suppress(ValueError):
        return f"[{IPv6Address(address)}]"
    found = re.fullmatch(r"(?:https?://)?(\*|[a-z0-9.-]+|\[[0-9a-f:]+\])(?::\d+)?/?", address.lower())
    if not found:
        raise SystemExit(f"ARCADIA_HOSTS must list names like den.local or 192.168.1.20:8000, not {address!r}.")
    return found[1]


def is_this_computer_only(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def is_every_interface(host: str) -> bool:
    """Such an address is for listening on. In a link it means this computer, if it works at all."""
    return host in ("0.0.0.0", "::")
