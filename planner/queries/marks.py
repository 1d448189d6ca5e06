from hashlib import blake2b


def digest(*values: object) -> str:
    return blake2b(repr(values).encode(), digest_size=12).hexdigest()


def id_from(*values: object) -> str:
    """For a row that the same request, sent again, must find and not double."""
    return digest(*values)[:16]
