"""These only read addresses; nothing here opens a connection."""

import pytest

from cardgen.errors import CardgenError
from cardgen.words.themes.model.endpoint import find_endpoint

CHAT = "chat/completions"


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("http://localhost:8080", f"http://localhost:8080/v1/{CHAT}"),
        (" http://localhost:8080/v1/ ", f"http://localhost:8080/v1/{CHAT}"),
        (f"http://localhost/v1/{CHAT}/", f"http://localhost/v1/{CHAT}"),
        ("localhost:11434", f"http://localhost:11434/v1/{CHAT}"),
        ("[::1]:8080", f"http://[::1]:8080/v1/{CHAT}"),
        ("attic.local:8080", f"http://attic.local:8080/v1/{CHAT}"),
        ("дом.example:81", f"https://xn--d1aqf.example:81/v1/{CHAT}"),
        ("models.example/api", f"https://models.example/api/v1/{CHAT}"),
        ("HTTPS://models.example/v1beta/openai", f"https://models.example/v1beta/openai/{CHAT}"),
        (f"https://a.example/my model/{CHAT}?v=2#x", f"https://a.example/my%20model/{CHAT}?v=2"),
    ],
)
def test_an_address_is_taken_as_people_give_it(typed, first):
    assert find_endpoint(typed, {}).urls[0] == first


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "file:///tmp/x",
        "ftp://a.example",
        "a b",
        "localhost:x",
        "[::1",
        "a..b",
        "me:pw@a.example",
    ],
)
def test_what_is_no_plain_web_address_is_refused_and_not_repeated(typed):
    with pytest.raises(CardgenError, match="endpoint") as refusal:
        find_endpoint(typed, {})
    assert not typed or typed not in str(refusal.value)


@pytest.mark.parametrize(
    ("address", "variable", "is_sent"),
    [
        ("https://models.example", "CARDGEN_API_KEY", True),
        ("http://127.0.0.1:8080", "CARDGEN_API_KEY", True),
        ("http://models.example", "CARDGEN_API_KEY", False),
        ("http://localhost.example", "CARDGEN_API_KEY", False),
        ("attic.local", "CARDGEN_API_KEY", False),
        ("https://api.openai.com", "OPENAI_API_KEY", True),
        ("http://api.openai.com", "OPENAI_API_KEY", False),
        ("https://api.openai.com.example", "OPENAI_API_KEY", False),
        ("http://localhost", "OPENAI_API_KEY", False),
    ],
)
def test_a_key_goes_only_where_it_is_meant_and_cannot_be_overheard(address, variable, is_sent):
    endpoint = find_endpoint(address, {variable: "hush\n"})
    assert endpoint.key == ("hush" if is_sent else "")
    assert "hush" not in repr(endpoint)


def test_a_key_that_was_held_back_is_explained():
    assert "https" in find_endpoint("http://models.example", {"CARDGEN_API_KEY": "k"}).key_advice


def test_a_dummy_key_hides_only_itself():
    endpoint = find_endpoint("localhost", {"CARDGEN_API_KEY": "x"})
    assert endpoint.shows_key("Bearer x")
    assert not endpoint.shows_key("fox")
