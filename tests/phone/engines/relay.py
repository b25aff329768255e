"""A phone's own address for `cardgen serve`, which makes up for what WebDriver lacks.

Storage goes by address, so phones share none. A script is put ahead of the page's own, to report
its errors and to run a test's init scripts.
"""

from contextlib import closing, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import ClassVar
from urllib.parse import urlsplit

PRELUDE = """
delete Navigator.prototype.serviceWorker;
const report = (error) => {
  const request = new XMLHttpRequest();
  request.open("POST", "/errors", false); // Not asynchronous, since the page may be leaving.
  request.send(String(error));
};
addEventListener("error", (event) => report(event.message));
addEventListener("unhandledrejection", (event) => report(event.reason));
addEventListener("securitypolicyviolation", (event) => {
  report(`Content Security Policy: ${event.violatedDirective} forbids ${event.blockedURI}`);
});
"""


class Relay(ThreadingHTTPServer):
    class Handler(BaseHTTPRequestHandler):
        def log_message(self, *_):
            pass

        def handle(self):
            with suppress(ConnectionError):  # A page that is left hangs up.
                super().handle()

        def do_GET(self):
            if self.path == "/prelude.js":
                scripts = "".join(f"{{{script}\n}}" for script in self.server.scripts)
                return self.answer(200, {"content-type": "text/javascript"}, scripts.encode())
            with closing(HTTPConnection(self.server.verifier)) as link:
                link.request("GET", self.path)
                response = link.getresponse()
                headers, body = dict(response.headers), response.read()
            if headers["content-type"].startswith("text/html"):
                body = body.replace(b"<script", b'<script src="/prelude.js"></script><script', 1)
            return self.answer(response.status, headers, body)

        def do_POST(self):
            self.server.errors.append(self.rfile.read(int(self.headers["content-length"])).decode())
            self.answer(200, {}, b"")

        def answer(self, status, headers, body):
            self.send_response_only(status)
            for name, value in (headers | {"content-length": len(body)}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    request_queue_size = 64
    # A browser remembers an address's storage, so a port that the system gives again is refused.
    used_ports: ClassVar = set()

    def __init__(self, verifier_url):
        super().__init__(("127.0.0.1", 0), self.Handler)
        while self.server_port in self.used_ports:
            self.server_close()
            super().__init__(("127.0.0.1", 0), self.Handler)
        self.used_ports.add(self.server_port)
        self.verifier = urlsplit(verifier_url).netloc
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.scripts = [PRELUDE]
        self.errors = []
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def switch_off(self):
        self.shutdown()
        self.server_close()
