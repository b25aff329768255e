"""Where a QR code leads."""

import re
from ipaddress import IPv4Address, ip_address, ip_network
from urllib.parse import quote, urlsplit, urlunsplit

from cardgen.defaults import DEFAULT_PORT, EVERY_ADDRESS
from cardgen.errors import CardgenError

MAX_URL_LENGTH = 500

_EXAMPLE = "https://example.org/cardgen/"
_PAGE_NAME = re.compile(r"\.(x?html?|php|aspx?)$", re.IGNORECASE)
_LOCAL_NAME = re.compile(r"^[^.]+$|\.(local|lan|home|home\.arpa|internal)$")
_HOST_NAME = re.compile(r"([a-z0-9_-]+\.)*[a-z0-9_-]+\.?")

# Linux and macOS give an interface a short name, and Windows a description.
_OUT_OF_REACH = re.compile(
    r"^(br-|cali|cni|docker|flannel|ipsec|lx[cd]|podman|ppp|tap|u?tun|veth(?!ernet)|virbr|wg|zt)"
    r"|anyconnect|host-only|nordlynx|tailscale|tunnel|vboxnet|vmnet|vpn|warp|wireguard|zerotier",
    re.IGNORECASE,
)
_PERHAPS_VIRTUAL = re.compile(r"^(br|bridge)\d|vethernet|virtual", re.IGNORECASE)
_WIFI_OR_ETHERNET = re.compile(r"^(en|eth|wl)|ethernet|wi-?fi|wireless", re.IGNORECASE)
# The ranges that routers hand out, likeliest first.
_PRIVATE = ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")


def lan_url(port: int = DEFAULT_PORT) -> str | None:
    """This computer's address as a phone on its network knows it; None if it is on no network."""
    import ifaddr
    import psutil

    # Windows keeps an unplugged adapter's last address, and ifaddr does not say that it is down.
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    found = [
        (adapter.nice_name, IPv4Address(address.ip))
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
        and address.nice_name not in down
        and not _OUT_OF_REACH.search(adapter.nice_name)
    ]
    usable = [
        (name, address)
        for name, address in found
        if not (address.is_loopback or address.is_link_local or address.is_unspecified)
    ]
    if not usable:
        return None
    _, best = min(usable, key=lambda interface: _rank(*interface))
    return f"http://{best}:{port}/"


def _rank(name: str, address: IPv4Address) -> tuple[bool, ...]:
    outside = [address not in ip_network(network) for network in _PRIVATE]
    is_virtual = bool(_PERHAPS_VIRTUAL.search(name))
    return (is_virtual, all(outside), not _WIFI_OR_ETHERNET.search(name), *outside)


def served_url(host: str, port: int) -> str:
    """The best address for a server that listens on this IP address and port."""
    if host == EVERY_ADDRESS:
        return lan_url(port) or f"http://127.0.0.1:{port}/"
    return f"http://{_ascii_host('::1' if host == '::' else host)}:{port}/"


def checked_url(url: str) -> str:
    """A web address in plain ASCII, ready for `#` and a code."""
    url = url.strip().removesuffix("#")
    if len(url) > MAX_URL_LENGTH:
        raise CardgenError(
            f"The address is longer than the limit of {MAX_URL_LENGTH} characters.",
            "Use a shorter one: every character makes the QR codes larger.",
        )
    if not url.lower().startswith(("http://", "https://")):
        raise _bad_url(url, "does not start with http:// or https://")
    if "#" in url:
        raise CardgenError(
            f"The address {url!r} has a #, and the code goes there.",
            "Leave out the # and what follows it.",
        )
    if not url.isprintable() or " " in url or "\\" in url:
        raise _bad_url(url, "holds a space, a backslash or a hidden character")
    try:
        parts = urlsplit(url)
        # Not `hostname`, whose small letters are not always a browser's.
        host = re.sub(r"^.*@|:[0-9]*$", "", parts.netloc).strip("[]")
        place = _ascii_host(host) + _port_suffix(parts.port)
    except ValueError:
        raise _bad_url(url, "has no usable host name or port") from None
    if parts.username is not None:
        raise CardgenError(
            "The address holds a user name or a password, which every card would show.",
            "Leave out the @ and what comes before it.",
        )
    path, query = (quote(part, safe="%/?:@!$&'()*+,;=") for part in (parts.path, parts.query))
    # The offline copy answers only inside its folder, so a folder needs its closing slash.
    if not (path.endswith("/") or _PAGE_NAME.search(path)):
        path += "/"
    return urlunsplit((parts.scheme, place, path, query, ""))


def _bad_url(url: str, fault: str) -> CardgenError:
    return CardgenError(f"The address {url!r} {fault}.", f"Give a whole one, such as {_EXAMPLE}")


def _ascii_host(host: str) -> str:
    if ":" in host:
        return f"[{ip_address(host)}]"
    name = host.lower() if host.isascii() else _as_browsers_spell(host)
    if not _HOST_NAME.fullmatch(name):
        raise ValueError(name)
    return name


def _as_browsers_spell(host: str) -> str:
    """Python's own codec follows an older standard, in which fußball is fussball."""
    import idna

    labels = idna.uts46_remap(host, std3_rules=False).split(".")
    return ".".join(
        label if label.isascii() else f"xn--{label.encode('punycode').decode()}" for label in labels
    )


def _port_suffix(port: int | None) -> str:
    if port == 0:
        raise ValueError(port)
    return f":{port}" if port else ""


def needs_serve(url: str) -> bool:
    """Whether an address is one at which our own server answers on a local network."""
    parts = urlsplit(url)
    host = (parts.hostname or "").removesuffix(".")
    try:
        is_local = not ip_address(host).is_global
    except ValueError:
        is_local = bool(_LOCAL_NAME.search(host))
    is_ours = parts.port == DEFAULT_PORT or (is_local and not is_loopback(url))
    return is_ours and parts.scheme == "http" and parts.path in ("/", "/index.html")


def is_loopback(url: str) -> bool:
    """Whether a phone would take the address to mean the phone itself."""
    host = (urlsplit(url).hostname or "").removesuffix(".")
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
