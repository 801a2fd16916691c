"""Serve the games at http://127.0.0.1:1234. They run in the browser: this only sends files."""

import argparse
import contextlib
import socketserver
import sys
import threading
import webbrowser
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from gamekit.site.console import address_of, plain_terminal
from gamekit.site.export import export
from gamekit.site.routes import Routes, accepts_gzip
from gamekit.site.runtime import InstallError, ensure_runtime


class Server(ThreadingHTTPServer):
    request_queue_size = 512  # A whole class may connect at once.
    allow_reuse_address = sys.platform != "win32"  # On Windows it would hide a busy port.
    routes: Routes

    def server_bind(self) -> None:  # HTTPServer's own looks up the host's name, slowly on a Mac.
        socketserver.TCPServer.server_bind(self)
        self.server_port = self.server_address[1]


class Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 30
    protocol_version = "HTTP/1.1"  # Under 1.0, Chromium ignores ETags and fetches all anew.
    disable_nagle_algorithm = True  # Or a small file would wait 40 ms after its headers.

    def do_GET(self) -> None:
        resource = self.server.routes.get(self.path.partition("?")[0])
        if resource is None:
            self.send_error(404)
            return
        is_cached = resource.etag in self.headers.get("If-None-Match", "")
        is_gzipped = accepts_gzip(self.headers.get("Accept-Encoding", ""))
        body = resource.gzipped if is_gzipped else resource.plain
        status = 304 if is_cached else 200
        self.send_response(301 if resource.moved_to else status)
        if resource.moved_to:
            self.send_header("Location", resource.moved_to)
        self.send_header("Content-Type", resource.content_type)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", resource.etag)
        self.send_header("Cache-Control", "no-cache")
        self.send_header("Vary", "Accept-Encoding")
        if is_gzipped:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        if self.command == "GET" and not is_cached:
            self.wfile.write(body)

    do_HEAD = do_GET  # noqa: N815 (The base class looks for this name.)

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # A client may hang up at any time.
            super().handle()

    def log_message(self, *_details: object) -> None:
        """Keep the terminal for the address and for real trouble."""


def serve(host: str, port: int, open_browser: bool) -> None:
    try:
        server = Server((host, port), Handler)
    except (OSError, OverflowError, TypeError) as error:
        sys.exit(f"Cannot listen on {host}:{port} ({error}). Try another --port or --host.")
    try:
        server.routes = Routes(ensure_runtime())
    except InstallError as error:
        print(f"Cannot install the runtime ({error}). The page will load it from jsDelivr.")
        server.routes = Routes(None)
    address = address_of(host, server.server_port)
    print(f"Chomp is at {address} (Ctrl-C stops it)", flush=True)
    if open_browser:  # In a thread, since a text-mode browser does not return.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=1234)
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 shares it on your network")
    parser.add_argument("--no-browser", action="store_true", help="do not open the browser")
    parser.add_argument("--export", metavar="DIR|FILE.html", help="write a copy, and do not serve")
    options = parser.parse_args()
    with plain_terminal():
        if options.export is None:
            serve(options.host, options.port, not options.no_browser)
        else:
            export(options.export)


if __name__ == "__main__":
    main()
