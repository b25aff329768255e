"""A static host on loopback."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class Host(ThreadingHTTPServer):
    """Any static host, with the site under a path, that notes what it is asked for."""

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

        def do_GET(self):
            self.server.asked.append(self.path)
            # Its whole seconds would hide a version that is released within the same one.
            del self.headers["If-Modified-Since"]
            super().do_GET()

        def translate_path(self, path):
            return self.server.sign_in_page or super().translate_path(path)

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), partial(self.Handler, directory=root))
        self.asked = []
        self.sign_in_page = None  # A file that answers every request, as on a hotel's Wi-Fi.
        self.folder = root / "games" / "my cards"
        self.url = f"http://127.0.0.1:{self.server_port}/games/my%20cards/"
        Thread(target=self.serve_forever, args=[0.01]).start()

    def switch_off(self):
        self.shutdown()
        self.server_close()
