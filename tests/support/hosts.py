"""A static host with the habits of real ones, which a test can change while it runs."""

import mimetypes
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Host(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder = folder
        self.headers = {}
        self.minifies = False
        self.missing = "^$"  # A pattern for the names that get 404.
        self.state = "up"  # Or "down", "silent", or the status of a page that stands in for ours.
        self.filtered = ""  # A pattern for the names that get that page.
        self.closing = threading.Event()

    def server_close(self):
        self.closing.set()
        super().server_close()

    def handle_error(self, *_details):
        pass  # A browser may hang up.


def minified(body):
    """Take out the comments that stand at the end of a file, and the spaces of its last rule."""
    head, last = body[:-400], body[-400:]
    return head + re.sub(rb"/\*.*?\*/|<!--.*?-->|\n// .*|(?<=[:={]) ", b"", last)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        name = re.sub(r"/$", "/index.html", self.path.partition("?")[0])[1:]
        file = host.folder / name
        if host.state == "silent":
            host.closing.wait(10)
        elif host.state == "down":
            return
        elif host.state != "up" and re.search(host.filtered, name):
            self.send_response(host.state)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(b"<title>Filter</title><link rel=icon href=data:,>")
        elif re.search(host.missing, name) or not file.is_file():
            self.send_error(404)
        else:
            is_minified = host.minifies and file.suffix in {".css", ".js", ".html"}
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
            for header in host.headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(minified(file.read_bytes()) if is_minified else file.read_bytes())

    def log_message(self, *_details):
        pass
