"""Talk to the server as a user's browser does."""

import contextlib
import http.client
import subprocess
from urllib.parse import urlsplit


def fetch(address, path, method="GET", **headers):
    with contextlib.closing(http.client.HTTPConnection(urlsplit(address).netloc, timeout=30)) as to:
        to.request(method, path, headers={k.replace("_", "-"): v for k, v in headers.items()})
        reply = to.getresponse()
        return reply.status, reply.headers, reply.read()


@contextlib.contextmanager
def serving(command, **options):
    """Run a server's command, and give its address. It must never print an error."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--port", "0", "--no-browser"], **pipes, **options) as process:
        try:
            yield process.stdout.readline().removeprefix("Chomp is at ").split()[0]
        finally:
            process.terminate()
        assert process.stderr.read() == ""
