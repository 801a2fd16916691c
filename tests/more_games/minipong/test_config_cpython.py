import json
from pathlib import Path

from more_games.minipong.config import check_config
from more_games.minipong.keys import Keys
from more_games.minipong.state import PongState


def test_the_released_settings_load_and_gain_space_and_the_countdown():
    text = (Path(__file__).parents[2] / "samples" / "minipong.init.v1.json").read_text("utf-8")
    config = check_config(json.loads(text))
    assert Keys(config["keys"]).press(" ", "Space") == "pause"
    state = PongState(config, 1)
    for action in (state.start_or_stop, state.toggle_pause, state.toggle_pause):
        action()
    assert state.count() == 3
