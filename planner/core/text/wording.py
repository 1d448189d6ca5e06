from hashlib import blake2b


def as_typed(text: str) -> str:
    """The same however a browser sends its line breaks."""
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "").strip()


def fingerprint(text: str) -> str:
    """Tells one wording from another, and is the same after a trip through a form.

    >>> fingerprint("A\\r\\nB ") == fingerprint("A\\nB") != fingerprint("A B")
    True
    """
    return blake2b(as_typed(text).encode(errors="replace"), digest_size=8).hexdigest()
