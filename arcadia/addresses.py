from ipaddress import ip_address


def is_this_computer_only(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def is_every_interface(host: str) -> bool:
    """Such an address is for listening on. In a link it means this computer, if it works at all."""
    return host in ("0.0.0.0", "::")
