import pytest
from playwright.sync_api import expect

from tools.benchmarks.minipong import BOT

PAGE = "more_games/minipong/index.html"
BUTTON = "#button_start_stop"
SEEDED = "{ let last = 1; Math.random = () => (last = (last * 48271) % 2147483647) / 2147483647 }"


def press(page, selector=BUTTON):
    """Playwright's own click waits for animation frames, which the bot holds back."""
    page.locator(selector).dispatch_event("click")


def with_bot(visitor):
    page = visitor.open(PAGE)
    page.evaluate(f"() => {{ {BOT.read_text('utf-8')} }}")
    return page


def paddle_moves(page):
    """Run a few frames, and tell which way the paddle went: -1, 0 or 1."""
    return page.evaluate("""async () => {
        await bot.run(3);
        const before = bot.paddle;
        await bot.run(3);
        return Math.sign(bot.paddle - before);
    }""")


def test_it_runs_on_real_frames(visitor):
    before, first, later, after = visitor.open(PAGE).evaluate("""async () => {
        const picture = () => document.getElementById("stage").toDataURL();
        const pictures = [picture()];
        button_start_stop.click();
        pictures.push(picture());
        for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
        pictures.push(picture());
        button_start_stop.click();
        return [...pictures, picture()];
    }""")
    assert before == after
    assert len({before, first, later}) == 3


def test_a_whole_game_in_german(visitor):
    """The seed is fixed, since with some the ball keeps finding a paddle that shuns it."""
    visitor.prepare().add_init_script(SEEDED)
    page = with_bot(visitor)
    press(page, "#language")
    expect(page.locator("#message")).to_have_text("Willkommen bei MiniPong")
    press(page)
    expect(page.locator(BUTTON)).to_have_text("Spiel beenden")
    page.evaluate("bot.run(600, (ball) => ball)")
    page.evaluate("bot.run(6000, (ball) => (ball + 200) % 400)")
    expect(page.locator("#message")).to_have_text("Das Spiel ist vorbei :-(")
    expect(page.locator(BUTTON)).to_have_text("Spiel starten")
    assert page.evaluate("[bot.ball, bot.paddle, bot.frames.size]") == [None, None, 0]
    score = page.inner_text("#score").removeprefix("Punkte: ")
    assert int(score) >= 2
    press(page)
    expect(page.locator("#score")).to_have_text("Punkte: 0")
    visitor.reload(page)
    expect(page.locator("dd")).to_have_text(["0", score, "0"])


def test_keys(visitor):
    page = with_bot(visitor)
    page.set_viewport_size({"width": 800, "height": 300})
    press(page)
    page.keyboard.down("ArrowLeft")
    page.keyboard.down("ArrowRight")
    assert paddle_moves(page) == 1
    page.keyboard.up("ArrowRight")
    assert paddle_moves(page) == -1
    page.evaluate("dispatchEvent(new Event('blur'))")
    assert paddle_moves(page) == 0
    page.evaluate("addEventListener('keydown', (key) => (globalThis.held = key.defaultPrevented))")
    page.keyboard.press("ArrowDown")
    assert page.evaluate("held")


def test_space_pauses_and_resumes_with_the_end_button_in_focus(visitor):
    page = with_bot(visitor)
    page.focus(BUTTON)
    for message in ("Keep the ball in play", "Paused", "Keep the ball in play"):
        page.keyboard.press("Space")
        assert page.inner_text("#message") == message
        assert page.locator("#help").is_hidden()
        assert page.get_attribute(".primary", "id") == "pause"
    assert page.get_attribute("#court", "data-count") == "3"
    assert page.evaluate("bot.ball")
    page.evaluate("bot.run(95)")
    page.evaluate("dispatchEvent(new KeyboardEvent('keydown', { key: 'ф', code: 'KeyA' }))")
    assert paddle_moves(page) == -1


def test_a_double_click_starts_one_game(chromium):
    page = chromium.open(PAGE)
    page.dblclick(BUTTON)
    assert page.inner_text(BUTTON) == "End game"


def test_there_is_one_loop_at_most_and_none_at_rest(chromium):
    page = with_bot(chromium)
    for presses in range(1, 12):
        press(page)
        assert page.evaluate("bot.frames.size") == presses % 2
    page.keyboard.press("P")
    assert page.evaluate("bot.frames.size") == 0
    press(page, "#pause")
    assert page.evaluate("bot.frames.size") == 1
    page.evaluate("""Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"))""")
    expect(page.locator("#message")).to_have_text("Paused")
    assert page.evaluate("bot.frames.size") == 0


def test_sound_and_mute(chromium):
    page = with_bot(chromium)
    page.evaluate("() => { globalThis.tones = 0; OscillatorNode.prototype.start = () => tones++ }")
    press(page)
    page.evaluate("bot.run(300, (ball) => ball)")
    heard = page.evaluate("tones")
    page.keyboard.press("m")
    page.evaluate("bot.run(300, (ball) => ball)")
    assert page.evaluate("tones") == heard > 0


def test_a_finger_steers_on_a_sharp_canvas(chromium):
    chromium.prepare(has_touch=True, device_scale_factor=3, viewport={"width": 360, "height": 700})
    page = with_bot(chromium)
    box = page.locator("#stage").bounding_box()
    assert int(page.get_attribute("#stage", "width")) == pytest.approx(3 * box["width"], abs=1)
    press(page)
    page.touchscreen.tap(box["x"] + 5, box["y"] + box["height"] + 20)
    assert paddle_moves(page) == -1


def test_the_stage_and_the_score_are_in_sight_on_a_phone_held_sideways(chromium):
    chromium.prepare(has_touch=True, viewport={"width": 568, "height": 320})
    page = chromium.open(PAGE)
    page.evaluate("scrollTo(0, 300)")
    page.tap(BUTTON)
    for part in ("#stage", "#score", "#pause"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_it_is_accessible_in_every_state(chromium):
    page = with_bot(chromium)
    for button in (BUTTON, "#pause", BUTTON):
        press(page, button)
        chromium.audit(page)


def test_sound_that_ios_has_interrupted_is_woken(chromium):
    page = with_bot(chromium)
    page.evaluate("""() => {
        Object.defineProperty(BaseAudioContext.prototype, "state", { value: "interrupted" });
        AudioContext.prototype.resume = async () => (globalThis.woken = true);
    }""")
    press(page)
    assert page.evaluate("woken")
