"""School browsers and learning platforms, with their real settings."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from gamekit.site.layout import ROOT
from games import cell
from tools.browsers import file_server, launch, running
from tools.environment import find_browser

FIREFOX_REFUSAL = "The operation is insecure"  # It logs this of PyScript's IndexedDB.


def play_with_nothing_saved(page):
    page.locator("html[data-ready]").wait_for()
    page.locator("#settings > summary").click()
    page.locator("#size").fill("3x4")
    page.locator("#size").press("Enter")
    expect(page.locator("#notice")).to_contain_text("nothing is saved")
    page.locator("#notice-close").click()
    page.locator("#sharing > summary").click()
    page.locator("#open-code").fill("size=3x4&opponent=perfect")
    page.locator("#open-code").press("Enter")
    page.locator(cell(2, 3)).click()
    expect(page.locator("#moves li")).to_have_text(["34", "23"])
    assert page.locator("#notice").is_hidden()
    assert page.locator("#failure").is_hidden()


def test_firefox_with_all_cookies_blocked(chromium, playwright, server):
    with launch(playwright, "firefox", {"network.cookie.cookieBehavior": 2}) as chromium.browser:
        chromium.home, chromium.tolerated = server, [FIREFOX_REFUSAL]
        chromium.prepare()
        play_with_nothing_saved(chromium.open())
        chromium.context = None


def test_chromium_with_site_data_blocked(chromium, playwright, server, tmp_path):
    (tmp_path / "Default").mkdir()
    settings = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default/Preferences").write_text(json.dumps(settings))
    chromium.context = playwright.chromium.launch_persistent_context(
        tmp_path, executable_path=find_browser("chromium"), channel="chromium", locale="en-GB"
    )
    chromium.home = server
    play_with_nothing_saved(chromium.open())


def test_inside_a_sandboxed_frame(visitor, exports, tmp_path):
    visitor.tolerated.append(FIREFOX_REFUSAL)
    shutil.copytree(exports / "site", tmp_path / "games")
    frame = '<iframe sandbox="allow-scripts" src="games/index.html" width=1100 height=680></iframe>'
    (tmp_path / "index.html").write_text('<!doctype html><link rel=icon href="data:,">' + frame)
    with running(file_server(tmp_path)) as visitor.home:
        play_with_nothing_saved(visitor.open(until="iframe").frame_locator("iframe"))


def framed(visitor, exports, folder, frame):
    """Give a server for a page that holds the frame, with the site under `games`."""
    shutil.copytree(exports / "site", folder / "games")
    (folder / "index.html").write_text('<!doctype html><link rel=icon href="data:,">' + frame)
    visitor.without_cdn(viewport={"width": 1200, "height": 800})
    return running(file_server(folder))


FRAME_CONTROLS = (
    (["#mode-teach", "#tool-print"], "#print", "allow-modals"),
    (["#mode-learn", "#tool-code"], "#download", "allow-downloads"),
    (["#mode-play", "#settings > summary", "#backup summary"], "#save-all", "allow-downloads"),
    (["#mode-teach", "#tool-explore"], "#full-screen", 'allow="fullscreen"'),
)


def test_a_frame_that_forbids_something_is_named(chromium, exports, tmp_path):
    chromium.tolerated += ["sandbox", "ermissions policy", "CORS", "ERR_FAILED"]
    frame = '<iframe sandbox="allow-scripts" src="games/#mode=bot" width=1100 height=780></iframe>'
    with framed(chromium, exports, tmp_path, frame) as chromium.home:
        game = chromium.open(until="iframe").frame_locator("iframe")
        for openers, control, permission in FRAME_CONTROLS:
            for selector in ("#notice-close", *openers, control):
                game.locator(selector).click()
            expect(game.locator("#notice")).to_contain_text(permission)
            expect(game.locator("#notice")).not_to_contain_text("is downloaded")


def test_the_documented_frame_allows_everything(chromium, exports, tmp_path):
    hosting = (ROOT / "docs/hosting.md").read_text("utf-8")
    frame = re.search(r"<iframe.*?</iframe>", hosting, re.S)[0]
    sandbox = re.search(r'^sandbox=".*"', hosting, re.M)[0]
    chromium.tolerated += ["Unrecognized feature"]
    with running(file_server(exports / "site")) as site:  # Another port is another origin.
        chromium.tolerated.append(site)
        frame = frame.replace("https://YOUR-SITE", site).replace("<iframe", "<iframe " + sandbox)
        with framed(chromium, exports, tmp_path, frame) as chromium.home:
            page = chromium.open(until="iframe")
            game = page.frame_locator("iframe")
            game.locator("#mode-teach").click()
            game.locator("#tool-print").click()
            game.locator("#print").click()
            page.wait_for_timeout(700)
            expect(game.locator("#notice")).to_be_hidden()
            game.locator("#mode-learn").click()
            game.locator("#tool-code").click()
            with page.expect_download():
                game.locator("#download").click()
            game.locator("#mode-teach").click()
            game.locator("#tool-explore").click()
            game.locator("#full-screen").click()
            page.wait_for_function("document.fullscreenElement")
            expect(game.locator("#notice")).to_be_hidden()


def least_policy():
    return re.search(r"^default-src .*", (ROOT / "docs/hosting.md").read_text("utf-8"), re.M)[0]


def test_the_documented_policy_is_enough(visitor, exports):
    with running(file_server(exports / "site", least_policy())) as visitor.home:
        page = visitor.open("index.html#moves=67&opponent=perfect")
        page.locator("#moves li:nth-child(2)").wait_for(state="attached")


@pytest.mark.parametrize("cut", ["; .*", " 'unsafe-eval'", " blob:", " data:"])
def test_a_stricter_policy_is_named(chromium, exports, cut):
    chromium.tolerated.append("")  # The browser logs each thing that it blocks.
    policy = re.sub(cut, "", least_policy(), count=1)
    with running(file_server(exports / "site", policy)) as chromium.home:
        page = chromium.open("index.html#opponent=easy", until="html")
        expect(page.locator("#failure")).to_contain_text("Content-Security-Policy")
        expect(page.locator("#failure")).to_contain_text(least_policy())


def test_a_browser_that_is_too_old_is_told(chromium):
    chromium.prepare().add_init_script("delete String.prototype.toWellFormed")
    page = chromium.open(until="html[data-failed]")
    expect(page.locator("#failure")).to_contain_text("too old")


def test_a_worker_that_dies_is_started_again_and_at_last_given_up(chromium):
    chromium.prepare().add_init_script("""globalThis.deaths = 1;
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (message) {
            if (String(message).includes("choose_move") && deaths-- > 0) this.terminate();
            postMessage.call(this, message);
        }""")
    page = chromium.open("index.html#moves=67&opponent=perfect")
    expect(page.locator("#moves li")).to_have_count(2)
    page.clock.install()
    page.evaluate("deaths = 99")
    page.click(cell(5, 3))
    page.clock.run_for(30_000)
    expect(page.locator("#detail")).to_contain_text("stopped answering")
