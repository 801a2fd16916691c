"""Check the settings in init.json, and name the first one that is bad."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gamekit.language import excerpt

if TYPE_CHECKING:
    from typing import TypedDict

    class Stage(TypedDict):
        width: float
        height: float
        light_color: str
        dark_color: str

    class Body(TypedDict):
        x: float
        y: float
        color: str
        border_color: str
        border_width: float

    class BallSettings(Body):
        radius: float
        lost_y: float
        start_vx: list[float]
        start_vy: list[float]
        return_vx: list[float]
        return_vy: list[float]

    class PaddleSettings(Body):
        width: float
        height: float
        start_speed: float
        pointer_speed: float
        acceleration: float
        friction: float

    class Config(TypedDict):
        stage: Stage
        clock: dict[str, float]
        ball: BallSettings
        paddle: PaddleSettings
        modes: dict[str, dict[str, float]]
        keys: dict[str, list[str]]
        sounds: dict[str, dict[str, float]]
        texts: dict[str, dict[str, str]]


MODES = ("slow", "normal", "speeding")
_LARGEST = 100_000
_DEFAULTS = {"clock.countdown": 1.5}  # For the settings that older files lack.
_TEXT_KEYS = (
    "title welcome playing paused over start stop pause resume record help stage mode "
    "slow normal speeding mute best rule_goal rule_spin"
)

# A kind of value is named by the words that an error message needs.
_POSITIVE = f"a number above 0, up to {_LARGEST}"
_SIZE = f"a number from 0 to {_LARGEST}"
_RANGE = "two numbers above 0, the smaller first"
_COLOR = 'a colour such as "#55aa55"'
_KEYS = 'a list of key names, such as ["ArrowLeft"]'
_TEXT = "a text without braces"
_SCORE = "a text with {score} in it, and no other braces"


def _all(names: str, shape: object) -> dict[str, object]:
    return dict.fromkeys(names.split(), shape)


def _join(*parts: dict[str, object]) -> dict[str, object]:
    return {name: shape for part in parts for name, shape in part.items()}


_BODY = _join(_all("x y border_width", _SIZE), _all("color border_color", _COLOR))
_LANGUAGE = _join(_all(_TEXT_KEYS, _TEXT), {"score": _SCORE})
_SHAPE = {
    "stage": _join(_all("width height", _POSITIVE), _all("light_color dark_color", _COLOR)),
    "clock": _join(_all("steps_per_second longest_frame", _POSITIVE), {"countdown": _SIZE}),
    "ball": _join(
        _BODY,
        _all("radius lost_y", _POSITIVE),
        _all("start_vx start_vy return_vx return_vy", _RANGE),
    ),
    "paddle": _join(
        _BODY,
        _all("width height start_speed pointer_speed", _POSITIVE),
        _all("acceleration friction", _SIZE),
    ),
    "modes": _all(
        " ".join(MODES), _join(_all("pace top_pace", _POSITIVE), {"gain_per_return": _SIZE})
    ),
    "keys": _all("left right pause mute", _KEYS),
    "sounds": _all("wall paddle return exit", _all("hertz seconds volume", _POSITIVE)),
    "texts": _all("en de", _LANGUAGE),
}


def check_config(config: Config) -> Config:
    """Return the settings, or raise a ValueError that names the bad one."""
    _check_shape(config, _SHAPE, "")
    stage = config["stage"]
    clock = config["clock"]
    ball = config["ball"]
    paddle = config["paddle"]
    radius = ball["radius"]
    keys = [key.lower() for names in config["keys"].values() for key in names]
    demands = [
        ("ball.x", radius <= ball["x"] <= stage["width"] - radius, "keep the ball on the stage"),
        ("ball.y", radius <= ball["y"] <= paddle["y"] - radius, "lie between ceiling and paddle"),
        ("ball.lost_y", ball["lost_y"] > paddle["y"] + paddle["height"], "lie below the paddle"),
        (
            "paddle.x",
            paddle["x"] + paddle["width"] <= stage["width"],
            "keep the paddle on the stage",
        ),
        (
            "paddle.y",
            paddle["y"] + paddle["height"] <= stage["height"],
            "keep the paddle on the stage",
        ),
        ("clock.steps_per_second", 10 <= clock["steps_per_second"] <= 1000, "be from 10 to 1000"),
        ("clock.longest_frame", 0.05 <= clock["longest_frame"] <= 1, "be from 0.05 to 1"),
        ("keys", len(set(keys)) == len(keys), "not bind a key twice"),
    ]
    for path, holds, demand in demands:
        if not holds:
            raise ValueError(f"init.json: {path} must {demand}.")
    return config


def _check_shape(value: object, shape: object, path: str) -> None:
    if not isinstance(shape, dict):
        if not _is_valid(value, shape):
            raise ValueError(f"init.json: {path} must be {shape}, not {excerpt(repr(value))}.")
        return
    if not isinstance(value, dict):
        raise ValueError(f"init.json: {path or 'the whole'} must be an object, in braces.")
    if path == "texts":  # Any two-letter code adds a language.
        shape = _join(shape, {code: _LANGUAGE for code in value if len(code) == 2})
    prefix = path + "." if path else ""
    for name in sorted(value):
        if name not in shape:
            raise ValueError(f"init.json: {prefix}{excerpt(name)} is no known setting.")
    for name in sorted(shape):
        if name not in value:
            if prefix + name not in _DEFAULTS:
                raise ValueError(f"init.json: {prefix}{name} is missing.")
            value[name] = _DEFAULTS[prefix + name]
        _check_shape(value[name], shape[name], prefix + name)


def _is_valid(value: object, kind: object) -> bool:
    if kind in (_POSITIVE, _SIZE):
        if isinstance(value, bool) or not isinstance(value, (int, float)):
            return False
        return 0 <= value <= _LARGEST and (kind == _SIZE or value > 0)
    if kind in (_RANGE, _KEYS):
        if not (isinstance(value, list) and value):
            return False
        if kind == _KEYS:
            return all(isinstance(key, str) and key for key in value)
        are_numbers = len(value) == 2 and all(_is_valid(end, _POSITIVE) for end in value)
        return are_numbers and value[0] <= value[1]
    if not (isinstance(value, str) and value):
        return False
    if kind == _SCORE:
        return "{score}" in value and _is_valid(value.replace("{score}", "0"), _TEXT)
    if kind == _COLOR:
        is_hex = all(char in "0123456789abcdef" for char in value[1:].lower())
        return value[0] == "#" and len(value) in (4, 7) and is_hex
    return not any(brace in value for brace in "{}")
