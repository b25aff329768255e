import socket
from types import SimpleNamespace
from urllib.parse import urlsplit

import ifaddr
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.errors import CardgenError
from cardgen.phone.address import checked_url, is_loopback, lan_url, needs_serve, served_url

LOOPBACK = {"lo": "127.0.0.1"}


@pytest.fixture
def interfaces(monkeypatch):
    def install(addresses):
        adapters = [
            ifaddr.Adapter(
                name, name, [ifaddr.IP(("fe80::1", 0, 2), 64, name), ifaddr.IP(ip, 24, name)]
            )
            for name, ip in (LOOPBACK | addresses).items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr(psutil, "net_if_stats", dict)

    return install


@pytest.mark.parametrize(
    "addresses",
    [
        {"wlan0": "192.168.1.20"},
        {"docker0": "172.17.0.1", "virbr0": "192.168.122.1", "wlp3s0": "10.0.0.7"},
        {"tun0": "192.168.9.2", "tailscale0": "100.101.1.2", "enp0s31f6": "172.20.1.9"},
        {"utun3": "10.8.0.2", "bridge100": "192.168.64.1", "en5": "169.254.3.4", "en0": "10.1.1.5"},
        {
            "Hyper-V Virtual Ethernet Adapter": "192.168.80.1",
            "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
            "TAP-Windows Adapter V9": "192.168.9.2",
            "Intel(R) Wi-Fi 6 AX201 160MHz": "10.0.0.7",
        },
        {"eth0": "203.0.113.9", "wlan0": "192.168.1.20"},
        {"docker0": "172.17.0.1", "eth0": "203.0.113.9"},
        {"br-4f2a9c": "172.18.0.1", "br0": "192.168.1.20"},
    ],
)
def test_the_lan_address_is_the_one_that_a_phone_can_reach(interfaces, addresses):
    *_, reachable = addresses.values()
    for order in (addresses, dict(reversed(addresses.items()))):
        interfaces(order)
        assert lan_url() == f"http://{reachable}:8765/"


@pytest.mark.parametrize(
    "addresses", [{}, {"eth0": "169.254.3.4"}, {"docker0": "172.17.0.1", "wg0": "10.8.0.2"}]
)
def test_with_no_lan_there_is_no_address(interfaces, addresses):
    interfaces(addresses)
    assert lan_url() is None


def test_an_unplugged_adapters_last_address_is_passed_over(monkeypatch):
    # On Windows an adapter has a description, and its addresses bear the name that psutil uses.
    adapters = [
        ifaddr.Adapter("{1}", "Realtek Ethernet", [ifaddr.IP("192.168.1.9", 24, "Ethernet")]),
        ifaddr.Adapter("{2}", "Intel(R) Wi-Fi 6", [ifaddr.IP("10.0.0.7", 24, "WLAN")]),
    ]
    states = {"Ethernet": SimpleNamespace(isup=False), "WLAN": SimpleNamespace(isup=True)}
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert lan_url() == "http://10.0.0.7:8765/"
    states["Ethernet"].isup = True
    assert lan_url() == "http://192.168.1.9:8765/"


def test_the_address_is_found_without_a_socket(monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    url = lan_url(9000)
    assert url is None or (url.endswith(":9000/") and not is_loopback(url))


def test_a_server_on_every_interface_is_known_by_its_lan_address(interfaces):
    interfaces({"wlan0": "192.168.1.20"})
    assert served_url("0.0.0.0", 9000) == "http://192.168.1.20:9000/"
    assert served_url("127.0.0.1", 9000) == "http://127.0.0.1:9000/"
    assert served_url("::1", 9000) == "http://[::1]:9000/"
    interfaces({})
    assert served_url("0.0.0.0", 9000) == "http://127.0.0.1:9000/"


@pytest.mark.parametrize(
    ("typed", "ready"),
    [
        ("https://example.org", "https://example.org/"),
        (" HTTPS://Example.org/Cards/# ", "https://example.org/Cards/"),
        ("http://192.168.1.20:8765", "http://192.168.1.20:8765/"),
        ("http://[fd00::5]:8765/", "http://[fd00::5]:8765/"),
        ("https://example.org/a%20b/index.html?v=2", "https://example.org/a%20b/index.html?v=2"),
        ("https://bücher.example/é", "https://xn--bcher-kva.example/%C3%A9/"),
        ("https://example.org/cardgen", "https://example.org/cardgen/"),
        ("https://example.org/cards.v2?x=1", "https://example.org/cards.v2/?x=1"),
        ("https://fußball.example/", "https://xn--fuball-cta.example/"),
    ],
)
def test_an_address_is_made_ready_for_a_fragment(typed, ready):
    assert checked_url(typed) == ready


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "http://"),
        ("example.org/cards", "http://"),
        ("file:///cards/index.html", "http://"),
        ("https://", "host"),
        ("https://example..org/", "host"),
        ("https://example.org:99999/", "port"),
        ("https://example.org:0/", "port"),
        ("http://[fd00::5/", "host"),
        ("https://example.org/my cards", "space"),
        ("https://example.org/\ncards", "hidden character"),
        ("https://example.org/#top", "#"),
        ("https://me:secret@example.org/", "password"),
        ("https://example.org/" + "a" * 500, "limit"),
    ],
)
def test_a_bad_address_gets_its_cause_and_a_fix(typed, cause):
    with pytest.raises(CardgenError) as refusal:
        checked_url(typed)
    assert cause in refusal.value.cause
    assert refusal.value.fix


def test_a_host_is_spelled_as_a_browser_spells_it(javascript):
    hosts = [
        "Fußball.example",
        "ΟΔΟΣ.example",
        "οδός.example",
        "例え。テスト",
        "i❤.example:81",
        "a_b.ü",
    ]
    typed = [f"https://{host}/" for host in hosts]
    in_browser = javascript.evaluate("urls => urls.map((url) => new URL(url).href)", typed)
    assert [checked_url(url) for url in typed] == in_browser


@pytest.mark.parametrize(
    ("url", "is_served"),
    [
        ("http://192.168.1.20:8765/", True),
        ("http://10.0.0.7:9000/", True),
        ("http://100.70.1.2:9000/", True),
        ("http://laptop.local:9000/", True),
        ("http://localhost:8765/", True),
        ("http://127.0.0.1:8000/", False),
        ("http://192.168.1.20/cardgen/", False),
        ("http://example.org/", False),
        ("https://example.org/cardgen/", False),
    ],
)
def test_an_address_of_cardgen_serve_is_told_from_one_that_lasts(url, is_served):
    assert needs_serve(url) == is_served


@given(st.text() | st.text("ab.:/[]@%?#é0-"))
def test_any_text_gives_a_stable_ascii_address_or_our_own_error(rest):
    try:
        url = checked_url(f"https://{rest}")
    except CardgenError:
        return
    assert url.isascii()
    assert checked_url(url) == url
    assert urlsplit(f"{url}#CG1").fragment == "CG1"


@pytest.mark.parametrize("host", ["localhost", "cards.localhost", "127.0.0.2", "[::1]", "0.0.0.0"])
def test_an_address_that_means_the_phone_itself_is_loopback(host):
    assert is_loopback(f"http://{host}:8765/")


@pytest.mark.parametrize("host", ["192.168.1.20", "localhost.example.org", "127.example.org"])
def test_other_addresses_are_not_loopback(host):
    assert not is_loopback(f"http://{host}:8765/")
