"""`words new --endpoint`, against a stand-in server on loopback."""

import json
import socket
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread

import pytest

from cardgen.words.lists.wordlist import load_wordlist

KEY = "sk-Zq81xW4mPv07LtB2"
SEA = ["whale", "reef", "crab", "tide", "kelp"]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.asked.append((self.path, self.headers["Authorization"], body))
        replies = self.server.replies
        with suppress(ConnectionError):
            (replies.pop(0) if replies[1:] else replies[0])(self)

    def log_message(self, *_):
        pass


def http(status, body="", **headers):
    data = (body if isinstance(body, str) else json.dumps(body)).encode()

    def reply(handler):
        handler.send_response(status)
        for name, value in {"Content_Length": len(data), **headers}.items():
            handler.send_header(name.replace("_", "-"), value)
        handler.end_headers()
        handler.wfile.write(data)

    return reply


def chat(content, finish="stop"):
    text = json.dumps({"words": content}) if isinstance(content, list) else content
    return http(200, {"choices": [{"message": {"content": text}, "finish_reason": finish}]})


def dripping(start):
    def reply(handler):
        handler.wfile.write(start)
        while not handler.server.is_over.wait(0.02):
            handler.wfile.write(b" ")

    return reply


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("CARDGEN_API_KEY", KEY)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as stand_in:
        stand_in.asked, stand_in.is_over = [], Event()
        stand_in.url = f"http://127.0.0.1:{stand_in.server_port}"
        Thread(target=stand_in.serve_forever, args=[0.01]).start()
        yield stand_in
        stand_in.is_over.set()
        stand_in.shutdown()


@pytest.fixture
def ask(cardgen, server):
    def run(*replies, options=()):
        server.replies = list(replies)
        model = ("--endpoint", server.url, "--model", "tiny:1b")
        return cardgen("words", "new", "sea", "-n", 5, *model, *options)

    return run


def prompt(server):
    return server.asked[-1][2]["messages"][0]["content"]


def test_the_words_are_written_to_a_file_that_names_the_model(ask, server):
    result = ask(chat(SEA))
    assert result.stdout == "Wrote sea.txt: 5 words.\n"
    assert "Look them over" in result.stderr
    assert list(load_wordlist("sea.txt").words) == SEA
    assert "# These words are model-written, by tiny:1b." in Path("sea.txt").read_text()
    [(path, key, body)] = server.asked
    assert (path, key, body["model"]) == ("/v1/chat/completions", f"Bearer {KEY}", "tiny:1b")


def test_the_wishes_are_in_the_prompt(ask, server):
    ask(
        chat(SEA), options=["--language", "pt-BR", "--kids", "--like", "baleia", "--exclude", "sal"]
    )
    for wish in ("sea", "Portuguese (Brazil)", "child", "baleia", '"sal"'):
        assert wish in prompt(server)
    assert load_wordlist("sea.txt").language == "pt"


def test_a_reply_passes_the_checks_of_any_list(ask):
    Path("old.txt").write_text("shark\neel\n")
    bad = ["Whale", "whales", "sharks", "x" * 61, "\x1b[2Jwave", "# language: de", KEY, KEY[5:15]]
    result = ask(chat([SEA[0], *bad, *SEA[1:], "gull"]), options=["--exclude", "old.txt"])
    assert list(load_wordlist("sea.txt").words) == SEA
    assert "Dropped 5 of the model's 14 items" in result.stderr


def test_a_list_grows_in_its_own_language(ask, server):
    Path("mar.txt").write_text("# language: es\nola\nballena\n")
    ask(chat(["ola", "faro", "playa", "barco"]), options=["--grow", "mar.txt"])
    assert load_wordlist("mar-grown.txt").words == ("ola", "ballena", "faro", "playa", "barco")
    assert "after the first 2 are model-written" in Path("mar-grown.txt").read_text()
    assert "Spanish" in prompt(server)


@pytest.mark.parametrize("status", [400, 422, 500])
def test_a_server_that_rejects_the_schema_is_asked_without_it(ask, server, status):
    assert ask(http(status), chat("\n".join(f"- {word}" for word in SEA))).exit_code == 0
    assert ["response_format" in body for *_, body in server.asked] == [True, False]


def test_a_server_without_v1_is_found(ask, server):
    assert ask(http(404), chat(SEA)).exit_code == 0
    assert server.asked[-1][0] == "/chat/completions"


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (http(401, {"error": {"message": f"Bad key sk-...{KEY[-4:]}"}}), "CARDGEN_API_KEY"),
        (http(403), "refused access"),
        (http(404, {"error": "pull it first"}), 'no model "tiny:1b"'),
        (http(429, Retry_After="20"), "Try again in 20 s"),
        (http(503, {"error": {"message": "Loading\x1b model"}}), '(HTTP 503): "Loading model"'),
        (http(500, {"error": {"message": f"Bad header {KEY.upper()}"}}), "failed (HTTP 500)."),
        (http(400, {"message": "Too long"}), "Too long"),
        (http(302, Location=f"/next?key={KEY}"), "redirects"),
        (chat('{"words": ["whale", "re', "length"), "cut off"),
        (http(200, '{"choices"', Content_Length=500), "cut off"),
        (lambda handler: None, "cut off"),
        (lambda handler: handler.wfile.write(f"{KEY}\r\n".encode()), "does not speak HTTP"),
        (http(200, "<html>Welcome</html>"), "malformed"),
        (http(200, "[" * 100_000), "malformed"),
        (http(200, {"choices": []}), "malformed"),
        (chat(None), "malformed"),
        (chat("I would rather not."), "no list of words"),
        (chat("", "content_filter"), "declined"),
        (chat(["whale"] * 9 + ["reef"]), "only 2 good words"),
        (chat("whale\n" * 500_000), "limit of 1 MB"),
    ],
)
def test_a_failure_gets_one_message_without_the_key_and_writes_nothing(ask, reply, message):
    result = ask(reply)
    assert (result.exit_code, result.stderr.count("Error:")) == (2, 1)
    assert message in result.stderr
    assert KEY[-4:].lower() not in result.output.lower()
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("start", [b"", b"HTTP/1.1 200 OK\r\nX: ", b"HTTP/1.1 200 OK\r\n\r\n"])
def test_the_time_out_covers_a_reply_that_drips(ask, start):
    result = ask(dripping(start), options=["--timeout", 0.3])
    assert "timed out" in result.stderr
    assert "--timeout" in result.stderr


@pytest.mark.parametrize("status", [301, 303, 307])
def test_a_redirect_is_named_and_never_followed(ask, server, status):
    result = ask(http(status, Location=f"{server.url}/next"), chat(SEA))
    assert f"{server.url}/next" in result.stderr
    assert len(server.asked) == 1


def test_plain_http_never_goes_through_a_proxy(ask, server, monkeypatch):
    monkeypatch.setenv("http_proxy", server.url)
    monkeypatch.setenv("no_proxy", "")
    ask(chat(SEA))
    # A proxy is sent the whole address.
    assert server.asked[0][0] == "/v1/chat/completions"


def test_no_connection_names_the_server(cardgen):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{deaf.getsockname()[1]}"
        result = cardgen("words", "new", "sea", "--endpoint", host, "--model", "tiny")
    assert f"Cannot connect to {host}" in result.stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["-o", "taken.txt"], "taken.txt"),
        (["-n", 2_001], "limit of 2,000"),
        (["--language", "Elvish"], "not a language"),
        (["--from", "taken.txt"], "only one"),
        (["--timeout", "nan"], "time-out"),
        (["--model", "a\nb"], "not a model's name"),
    ],
)
def test_nothing_is_asked_for_a_request_that_cannot_work(ask, server, options, message):
    Path("taken.txt").touch()
    assert message in ask(chat(SEA), options=options).stderr
    assert server.asked == []


def test_a_damaged_key_is_neither_sent_nor_shown(ask, server, monkeypatch):
    monkeypatch.setenv("CARDGEN_API_KEY", f"{KEY}\nmore")
    result = ask(chat(SEA))
    assert "CARDGEN_API_KEY" in result.stderr
    assert (KEY in result.output, server.asked) == (False, [])
