import json

from checks import IS_MICROPYTHON, refusal
from gamekit.fields import Fields
from gamekit.seeded import Random
from more_games.minipong import config as config_module
from more_games.minipong.collision import way_out
from more_games.minipong.config import check_config
from more_games.minipong.core import Game
from more_games.minipong.state import PongState
from more_games.minipong.stepper import Stepper


def load_config():
    with open(config_module.__file__.replace("config.py", "init.json"), encoding="utf-8") as file:
        return check_config(json.loads(file.read()))


CONFIG = load_config()


def staged(x, y, vx, vy, paddle_x=175, direction=0):
    game = Game(CONFIG, "normal", Random(1))
    game.ball.x, game.ball.y, game.ball.vx, game.ball.vy = x, y, vx, vy
    game.paddle.x, game.direction = paddle_x, direction
    return game


def run(game, steps):
    return [event for _ in range(steps) for event in game.step()]


def rally(seed, steps, mode="normal"):
    """Let a bot play that follows the ball with the keys, and yield after each step."""
    game = Game(CONFIG, mode, Random(seed))
    for _ in range(steps):
        gap = game.ball.x + game.ball.vx * 0.15 - game.paddle.x - 25
        toward_ball = 1 if gap > 0 else -1
        game.direction = toward_ball if abs(gap) > 6 else 0
        yield game, game.step()


def test_the_start():
    games = [Game(CONFIG, "normal", Random(seed)) for seed in range(40)]
    for game in games:
        assert (game.ball.x, game.ball.y, game.paddle.x, game.paddle.y) == (195, 10, 175, 287)
        assert 50 <= abs(game.ball.vx) <= 200
        assert 150 <= abs(game.ball.vy) <= 200
    assert len({(game.ball.vx > 0, game.ball.vy > 0) for game in games}) == 4


def test_walls_mirror():
    game = staged(11, 11, -240, -240)
    assert game.step() == ["wall", "wall"]
    assert (round(game.ball.x), round(game.ball.y), game.ball.vx, game.ball.vy) == (
        11,
        11,
        240,
        240,
    )


def test_a_corner_bounces_and_scores():
    game = staged(169, 270, 0, 150)
    assert (run(game, 30), game.score) == (["return"], 1)
    assert (round(game.ball.vx), game.ball.vy) == (-144, -120)


def test_a_side_bounces_and_is_lost():
    game = staged(160, 286, 200, 150)
    assert (run(game, 60), game.score, game.ball.vx) == (["paddle", "exit"], 0, -200)
    assert game.is_over
    assert round(game.ball.y) == 315


def test_an_overlap_is_pushed_out_the_shortest_way():
    game = staged(169, 283, 200, 150)
    game.step()
    assert 164 < game.ball.x < 167
    assert 280 < game.ball.y < 282


def test_a_point_comes_only_at_the_touch():
    game = staged(170, 276, 0, 150)
    assert (game.step(), game.step()) == ([], ["return"])


def test_nothing_tunnels():
    for speed in (1100, 5000, 30_000):
        game = staged(200, 276.5, 0, speed)
        assert game.step()[0] == "return"
        assert game.ball.y < 277


def test_the_underside_bounces_without_a_point():
    game = staged(200, 308, 30, -150)
    assert (run(game, 20), game.score) == (["paddle", "exit"], 0)


def test_a_squeezed_ball_gets_out():
    for y in range(276, 304, 2):
        for x, paddle_x, direction in ((10, 21, -1), (390, 329, 1)):
            game = staged(x, y, 20 * direction, 120, paddle_x, direction)
            for _ in range(60):
                game.step()
                assert way_out(game.ball, game.paddle) is None
                assert 9.999 < game.ball.x < 390.001
            assert game.score <= 1
            assert game.is_over or game.ball.y < 270


def test_spin_and_its_limits():
    def vx_after(*state):
        game = staged(*state)
        assert "return" in game.step()
        return game.ball.vx

    assert round(vx_after(200, 276.9, 50, 150, 175, 1), 6) == 80
    assert vx_after(200, 276.9, 395, 150, 175, 1) == 400
    assert vx_after(200, 276.9, 0, 150) == 20
    assert vx_after(25, 276.9, 50, 150, 0, -1) == 50


def test_the_paddle_accelerates_and_stops_at_once():
    game = staged(200, 20, 20, 1, direction=1)
    run(game, 25)
    assert round(game.paddle.vx) == 200
    game.direction, place = 0, game.paddle.x
    game.step()
    assert (game.paddle.x, game.paddle.vx) == (place, 0)
    game.direction = -1
    run(game, 240)
    assert (game.paddle.x, game.paddle.vx) == (0, 0)


def test_wild_play_near_the_paddle_keeps_every_promise():
    random, returns = Random(15), 0
    for _ in range(100 if IS_MICROPYTHON else 3000):
        x, y = random.uniform(10, 390), random.uniform(250, 300)
        game = staged(
            x, y, random.uniform(-400, 400), random.uniform(120, 450), min(max(x - 60, 0), 350)
        )
        for step in range(45):
            if step % 9 == 0:
                game.target = x + random.uniform(-120, 120)
            if "return" in game.step() and game.ball.vy < 0:
                returns += 1
                assert 20 <= abs(game.ball.vx) <= 400
                assert 120 <= -game.ball.vy <= 450
            assert way_out(game.ball, game.paddle) is None
            assert 9.999 < game.ball.x < 390.001
        assert game.score <= 1
    assert returns > 20


def test_the_same_game_at_any_frame_rate():
    ends = set()
    for hertz in (30, 60, 144):
        stepper = Stepper(staged(300, 100, 170, 190, direction=1), 0.1)
        events = [event for _ in range(2 * hertz) for event in stepper.advance(1 / hertz)]
        ends.add((stepper.game.ball.x, stepper.game.ball.y, " ".join(events)))
    assert len(ends) == 1


def test_a_stall_is_clamped_and_frames_are_interpolated():
    stepper = Stepper(staged(100, 100, 120, 0), 0.1)
    stepper.advance(60)
    assert round(stepper.game.ball.x, 6) == 112
    stepper.advance(1 / 240)
    assert round(stepper.shown_places()[0], 6) == 111.5


def test_the_modes_set_the_pace():
    paces = []
    for mode in ("slow", "normal", "speeding"):
        game = Game(CONFIG, mode, Random(1))
        game.score, game.ball.vx = 10, 120
        game.step()
        paces.append(round(game.ball.x - 195, 6))
    assert paces == [0.65, 1, 1.7]


def test_a_bad_setting_is_named():
    cases = [
        ("ball", "radius", -1),
        ("ball", "radius", True),
        ("ball", "color", "green-ish"),
        ("ball", "start_vx", [200, 50]),
        ("ball", "x", 399),
        ("ball", "raduis", 1),
        ("paddle", "friction", "0.3"),
        ("clock", "steps_per_second", 5000),
        ("keys", "left", "a"),
        ("modes", "slow", 1),
    ]
    for group, name, value in cases:
        config = load_config()
        config[group][name] = value
        assert f"init.json: {group}.{name} " in refusal(check_config, config)
    config = load_config()
    config["texts"]["de"]["score"] = "Punkte: {punkte}"
    assert "texts.de.score must" in refusal(check_config, config)
    del config["ball"]
    assert "ball is missing" in refusal(check_config, config)


def test_the_settings_may_add_a_language():
    config = load_config()
    config["texts"]["fr"] = dict(config["texts"]["en"], title="Petit Pong")
    assert check_config(config)["texts"]["fr"]["title"] == "Petit Pong"
    del config["texts"]["fr"]["help"]
    assert "texts.fr.help is missing" in refusal(check_config, config)
    config["texts"]["french"] = config["texts"].pop("fr")
    assert "texts.french is no known setting" in refusal(check_config, config)


def fingerprint():
    """The exact bits of where long rallies end."""
    import struct

    ends = [list(rally(seed, 4000, "speeding"))[-1][0] for seed in range(3)]
    return [(g.score, list(struct.pack("<ddd", g.ball.x, g.ball.vx, g.paddle.x))) for g in ends]


def test_the_state_keeps_records_by_mode_and_ends_on_a_miss():
    state = PongState(CONFIG, 1)
    state.toggle_pause()
    state.set_mode("slow")
    assert state.phase == "welcome"
    state.start_or_stop()
    game = state.stepper.game
    while game.score < 2:
        state.pass_time(0.05, 0, game.ball.x)
    while state.pass_time(0.05, 0, (game.ball.x + 200) % 400) != "exit":
        assert state.phase == "playing"
    assert (state.phase, state.has_record, state.best["normal"]) == ("over", True, 0)
    state.read_save(Fields("best_slow=1&best_normal=9"))()
    assert (state.best["slow"], state.best["normal"]) == (game.score, 9)
    state.start_or_stop()
    state.best["normal"] = 0
    state.pass_time(0.01, 0, None)
    state.set_mode("speeding")
    assert (state.phase, state.has_record) == ("over", False)
