"""Unguessable ids and tokens. Only a token's digest is ever kept."""

import hashlib
import hmac
import secrets

ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"  # none that look alike, for typing off a screen
ID_LENGTH = 20


def new_id() -> str:
    """100 random bits."""
    return "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))


def new_token() -> str:
    """192 random bits, so a fast hash is enough to protect it."""
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def matches(given: str, kept: str | None) -> bool:
    """Whether two digests are the same."""
    return kept is not None and hmac.compare_digest(given, kept)
