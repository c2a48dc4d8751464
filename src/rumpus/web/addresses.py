"""The names that a server answers to, and the pages that may speak to it."""

import ipaddress
import socket
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import urlsplit

from rumpus.engine.errors import RumpusError
from rumpus.table.refusals import ForbiddenError

# Nobody on the internet can own a name that ends in one of these.
PRIVATE_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".test")
USUAL_PORTS = {"http": 80, "https": 443}


class AddressError(RumpusError):
    """The server cannot listen where it was told to, or be known by that name."""


class Addresses:
    """A hostile site can point its own name at this machine, so only known names are served.

    `shared` is the origin that invitations give, if others can reach the server at all.
    """

    def __init__(
        self,
        public_url: str | None = None,
        names: Iterable[str] = (),
        lan_origin: str | None = None,
    ) -> None:
        self.public = None if public_url is None else read_public_url(public_url)
        self.shared = self.public or lan_origin
        self.on_network = lan_origin is not None
        self.names = {"localhost", *map(_host_name, names)}
        if self.public:
            self.names.add(_host_name(urlsplit(self.public).netloc))
        self._passed: set[tuple[str, str | None]] = set()

    def check(self, host: str, origin: str | None) -> None:
        """Refuse a request by its `Host` and `Origin` headers."""
        if (host, origin) in self._passed:
            return
        if not self._answers_to(name := _host_name(host)):
            raise ForbiddenError(
                f"This server does not answer to the name {name!r:.80}. "
                "Start it with --public-url or --allow-host to add the name."
            )
        if origin is not None and not self._is_own(origin.lower(), host.lower()):
            raise ForbiddenError(
                f"Pages from {origin!r:.80} may not use this server. "
                "If that is its address behind a proxy, start it with --public-url."
            )
        if len(self._passed) < 100:
            self._passed.add((host, origin))

    def _answers_to(self, name: str) -> bool:
        if not name:
            return False
        if name in self.names or name.endswith(".localhost") or _as_ip(name) is not None:
            return True
        return self.on_network and ("." not in name or name.endswith(PRIVATE_ENDINGS))

    def _is_own(self, origin: str, host: str) -> bool:
        own = (f"http://{host.removesuffix(':80')}", f"https://{host.removesuffix(':443')}")
        return origin in own or origin == self.public


def read_public_url(url: str) -> str:
    """The origin, as a browser would write it."""
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        is_bare = not (parts.path.strip("/") or parts.query or parts.fragment or parts.username)
        if parts.scheme in USUAL_PORTS and parts.hostname and is_bare:
            port = None if parts.port == USUAL_PORTS[parts.scheme] else parts.port
            return origin_of(parts.hostname.encode("idna").decode(), port, parts.scheme)
    raise AddressError(
        f"--public-url takes an address with no path, such as https://games.example.org, "
        f"not {url!r:.80}."
    )


def origin_of(host: str, port: int | None, scheme: str = "http") -> str:
    name = f"[{host}]" if ":" in host else host
    return f"{scheme}://{name}:{port}" if port else f"{scheme}://{name}"


def is_loopback(host: str) -> bool:
    address = _as_ip(host)
    return address is not None and address.is_loopback


def lan_address() -> str:
    """This machine's address on its network, or failing that its name."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        # Connecting a UDP socket sends nothing: it only looks up the route out.
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return socket.gethostname()


def _host_name(host: str) -> str:
    try:
        return (urlsplit(host if "//" in host else f"//{host}").hostname or "").rstrip(".")
    except ValueError:
        return ""


def _as_ip(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None
