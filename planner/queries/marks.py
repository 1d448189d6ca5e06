from hashlib import blake2b


def digest(*values: object) -> str:
    return blake2b(repr(values).encode(), digest_size=12).hexdigest()
