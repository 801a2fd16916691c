"""Start real browsers and the project's server, for tests and benchmarks."""

import contextlib
import functools
import threading
from collections.abc import Iterator
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Playwright

import serve
from gamekit.site.routes import Routes
from tools.environment import find_browser

_FIREFOX_PREFERENCES: dict[str, str | float | bool] = {
    # Automated Firefox would let file:// pages read their neighbours, and so pass a broken page.
    "security.fileuri.strict_origin_policy": True,
    "browser.download.alwaysOpenPanel": False,  # It would take the keyboard from the page.
}
_MEDIA_FEATURES = ("color_scheme", "reduced_motion", "forced_colors", "contrast")
# Chromium loads its address bar's menus as two pages in each new window, even when headless. It
# heeds only the last list of features, so the lines after the first repeat Playwright's own.
_UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "AimEnabled,AutoDeElevate,AvoidCorsURLLoaderRestartOnRedirect,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,BlockOriginHeaderModificationOnRedirect,"
    "DestroyProfileOnBrowserClose,DialMediaRouteProvider,GlobalMediaControls,HttpsUpgrades,"
    "LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,"
    "ThirdPartyStoragePartitioning,Translate"
)


def launch(
    playwright: Playwright,
    name: str,
    preferences: dict[str, float] | None = None,
    downloads: Path | None = None,
) -> Browser:
    path = find_browser(name)
    if name == "chromium":
        return playwright.chromium.launch(
            executable_path=path,
            downloads_path=downloads,
            args=["--disable-features=" + _UNWANTED_FEATURES],
        )
    return playwright.firefox.launch(
        channel="moz-firefox" if path else None,
        executable_path=path,
        downloads_path=downloads,
        firefox_user_prefs=_FIREFOX_PREFERENCES | (preferences or {}),
    )


def new_context(browser: Browser, **options: Any) -> BrowserContext:
    if browser.browser_type.name == "firefox":  # A stock Firefox cannot emulate these.
        options |= dict.fromkeys(_MEDIA_FEATURES, "null")
    return browser.new_context(**options)


@contextlib.contextmanager
def running(server: TCPServer) -> Iterator[str]:
    """Run a server in a thread, and give its address."""
    with server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_address[1]}"
        finally:
            server.shutdown()


def file_server(folder: Path, policy: str = "") -> ThreadingHTTPServer:
    """Serve a folder as a static host does, with a Content-Security-Policy if one is given."""

    class Files(SimpleHTTPRequestHandler):
        def end_headers(self) -> None:
            if policy:
                self.send_header("Content-Security-Policy", policy)
            super().end_headers()

        def log_message(self, *_details: object) -> None:
            pass

    return ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Files, directory=folder))


def game_server(runtime: str | None) -> serve.Server:
    server = serve.Server(("127.0.0.1", 0), serve.Handler)
    server.routes = Routes(runtime)
    return server
