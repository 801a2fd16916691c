"""Drive WebKit: the system's through WebDriver, or else Playwright's own build."""

import contextlib
import os
import signal
import socket
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Playwright
from selenium import webdriver
from selenium.webdriver.remote.client_config import ClientConfig

from tools.environment import find_browser

_BROWSER = ("lib*/webkit2gtk-4.1/MiniBrowser", "lib/*/webkit2gtk-4.1/MiniBrowser")


class DriverPage:
    """The few methods of Playwright's page that the WebKit tests use."""

    def __init__(self, driver: webdriver.Remote) -> None:
        self.driver = driver

    def goto(self, address: str) -> None:
        self.driver.get(address)

    def evaluate(self, expression: str) -> Any:
        return self.driver.execute_script("return " + expression)

    def click(self, selector: str) -> None:
        self.driver.find_element("css selector", selector).click()


@contextlib.contextmanager
def webkit_page(playwright: Playwright) -> Iterator[Any]:
    """Give a page in a new profile."""
    program = find_browser("webkit")
    if not program:
        with playwright.webkit.launch() as browser:
            yield browser.new_page()
        return
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(
        next(p for pattern in _BROWSER for p in Path("/usr").glob(pattern))
    )
    options.add_argument("--automation")
    with _driver_process(program) as address:
        # Ending the process ends the browser too, even one that has stopped answering.
        limits = ClientConfig(address, timeout=60)
        yield DriverPage(webdriver.Remote(address, options=options, client_config=limits))


@contextlib.contextmanager
def _driver_process(program: str) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["xvfb-run", "-a", program, f"--port={port}", "--host=127.0.0.1"]
    # With no graphics card, compositing runs on Mesa's software renderer, which crashes at times.
    environment = os.environ | {"LANGUAGE": "en", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with subprocess.Popen(
        command,
        start_new_session=True,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env=environment,
    ) as process:
        try:
            for _ in range(300):
                with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}"
        finally:
            os.killpg(process.pid, signal.SIGTERM)
