import contextlib
import gzip
import os
import queue
import socket
import struct
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock
from urllib.parse import urlsplit

import pytest

import serve
from gamekit.site import console
from gamekit.site.layout import ROOT, page_files
from gamekit.site.runtime import InstallError
from serving import fetch, serving


def started(checkout):
    return serving([sys.executable, checkout / "serve.py"], cwd=checkout.parent)


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("/", "text/html"),
        ("/index.html?x=1", "text/html"),
        ("/chomp.css", "text/css"),
        ("/chomp.js", "text/javascript"),
        ("/more_games/xiangqi/sources.js", "text/javascript"),
    ],
)
def test_routes_have_types_gzip_and_etags(server, path, kind):
    status, headers, body = fetch(server, path)
    assert (status, headers.get_content_type(), headers["Cache-Control"]) == (200, kind, "no-cache")
    assert gzip.decompress(fetch(server, path, Accept_Encoding="br, gzip")[2]) == body
    assert fetch(server, path, Accept_Encoding="gzip;q=0")[2] == body
    assert fetch(server, path, If_None_Match=headers["ETag"])[::2] == (304, b"")
    assert fetch(server, path, "HEAD")[1]["Content-Length"] == str(len(body))


def test_every_page_is_served_at_its_folder(server):
    for name, file in page_files().items():
        assert fetch(server, "/" + name.removesuffix("index.html"))[2] == file.read_bytes()


def test_nothing_else_can_be_read(server):
    for path in (
        "/serve.py",
        "/chomp_core.py",
        "/../serve.py",
        "/.git/config",
        "/chomp.js/",
        "/%2e",
    ):
        assert fetch(server, path)[0] == 404
    assert fetch(server, "/", "POST")[0] == 501


def test_an_edit_reaches_the_next_reload_and_the_next_double_click(checkout):
    with started(checkout) as address:
        etag = fetch(address, "/chomp.js")[1]["ETag"]
        core = checkout / "chomp_core.py"
        core.write_text(core.read_text().replace("ROWS = 6", "ROWS = 11"))
        assert b"ROWS = 11" in fetch(address, "/chomp.js", If_None_Match=etag)[2]
        assert b"ROWS = 11" in (checkout / "chomp.js").read_bytes()


def test_200_clients_with_some_stalling_or_hanging_up(checkout):
    together = threading.Barrier(200, timeout=60)

    def client(number):
        together.wait()
        if number % 4:
            return fetch(address, "/chomp.js", Accept_Encoding="gzip")[::2]
        connection = socket.create_connection(("127.0.0.1", urlsplit(address).port))
        if number % 8:
            connection.sendall(b"GET /chomp.js HTTP/1.0\r\n\r\n")
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            return connection.close()
        connection.sendall(b"GET /cho")
        return idle.enter_context(connection) and None

    with started(checkout) as address, contextlib.ExitStack() as idle:
        with ThreadPoolExecutor(200) as pool:
            replies = [reply for reply in pool.map(client, range(200)) if reply]
        assert replies == [fetch(address, "/chomp.js", Accept_Encoding="gzip")[::2]] * 150
        assert replies[0][0] == 200


def test_a_busy_port_gives_one_line(server):
    with pytest.raises(SystemExit, match=r"^Cannot listen on 127.0.0.1:\d+ .* --port.*$"):
        serve.serve("127.0.0.1", urlsplit(server).port, open_browser=False)


def test_without_a_runtime_it_says_why_and_still_serves(monkeypatch, capsys):
    def refuse():
        raise InstallError("npm: not on PATH")

    served = []
    monkeypatch.setattr(serve, "ensure_runtime", refuse)
    monkeypatch.setattr(serve.Server, "serve_forever", lambda server: served.extend([server]))
    serve.serve("127.0.0.1", 0, open_browser=False)
    served[0].server_close()
    assert "npm: not on PATH" in capsys.readouterr().out
    assert served[0].routes.get("/chomp.js").plain.startswith(b"globalThis.chompRuntime = null")


def test_a_folder_redirects_to_its_slash(server):
    status, headers, _ = fetch(server, "/more_games/xiangqi")
    assert (status, headers["Location"]) == (301, "/more_games/xiangqi/")


def test_on_a_network_the_class_gets_the_address_and_no_name_is_looked_up(monkeypatch, capsys):
    """The server is held to loopback, and the look-up of the address is stood in for."""
    opened, real = queue.Queue(), serve.Server
    monkeypatch.setattr(real, "serve_forever", real.server_close)
    monkeypatch.setattr(serve, "Server", lambda _address, kind: real(("127.0.0.1", 0), kind))
    monkeypatch.setattr(console, "network_host", lambda: "192.0.2.7")
    monkeypatch.setattr(serve.webbrowser, "open", opened.put)
    monkeypatch.delattr(socket, "getfqdn")
    serve.serve("0.0.0.0", 0, open_browser=True)
    address = opened.get(timeout=10)
    assert address.startswith("http://192.0.2.7:")
    assert address in capsys.readouterr().out


def test_with_no_network_it_says_so(monkeypatch, capsys):
    monkeypatch.setattr(socket, "socket", Mock(side_effect=OSError))
    assert console.address_of("0.0.0.0", 80) == "http://127.0.0.1:80"
    assert "no network" in capsys.readouterr().out


@pytest.mark.parametrize("script", ["serve.py", "chomp_cli.py", "tools/check.py"])
def test_an_old_python_gets_one_line(script):
    code = f"import runpy, sys; sys.version_info = (3, 9, 6); runpy.run_path('{script}')"
    result = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert result.stderr == "Chomp needs Python 3.11 or later, and this is 3.9.\n"


def test_a_path_that_the_output_cannot_encode(tmp_path):
    command = [sys.executable, ROOT / "serve.py", "--export", tmp_path / "Łódź.html"]
    assert b"Exported" in subprocess.check_output(
        command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )


def test_ctrl_c_during_an_export_is_a_failure(monkeypatch):
    monkeypatch.setattr(serve, "export", Mock(side_effect=KeyboardInterrupt))
    monkeypatch.setattr(sys, "argv", ["serve.py", "--export", "site"])
    with pytest.raises(SystemExit, match="130"):
        serve.main()


def test_the_server_stays_short():
    assert len((ROOT / "serve.py").read_text("utf-8").splitlines()) < 100
