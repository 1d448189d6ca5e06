import re
from ipaddress import ip_address


def https_origin(url: str) -> str:
    """As a browser writes it in the Origin header."""
    found = re.fullmatch(r"(https://(?:[a-z0-9.-]+|\[[0-9a-f:]+\]))(?::443|(:\d{1,5}))?/?", url.strip().lower())
    if not found:
        raise SystemExit(f"ARCADIA_URL is {url!r}. It must be like https://arcadia.example.org, with no path.")
    return found[1] + (found[2] or "")


def is_this_computer_only(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def is_every_interface(host: str) -> bool:
    """Such an address is for listening on. In a link it means this computer, if it works at all."""
    return host in ("0.0.0.0", "::")
