from gamekit.fields import Fields
from more_games.minipong.keys import Keys
from more_games.minipong.state import PongState
from tests.more_games.minipong.test_core import CONFIG


def with_a_record():
    state = PongState(CONFIG, 1)
    state.start_or_stop()
    while not state.has_record:
        state.pass_time(0.05, 0, state.stepper.game.ball.x)
    return state


def test_resuming_counts_down_before_anything_moves():
    state = with_a_record()
    places, counts = state.stepper.shown_places(), []
    state.toggle_pause()
    assert state.count() == 0
    state.toggle_pause()
    while state.count():
        counts.append(state.count())
        state.pass_time(0.0625, 1, None)
    assert counts == [3] * 8 + [2] * 8 + [1] * 8
    assert state.stepper.shown_places() == places
    state.pass_time(0.05, 0, None)
    assert state.stepper.shown_places() != places


def test_a_new_game_does_not_inherit_a_countdown():
    state = with_a_record()
    for action in (state.toggle_pause, state.start_or_stop, state.start_or_stop):
        action()
    assert (state.phase, state.count()) == ("playing", 0)


def test_a_mode_change_clears_the_record_message():
    here, other_tab = with_a_record(), with_a_record()
    for state in (here, other_tab):
        state.start_or_stop()
    here.set_mode("slow")
    other_tab.read_save(Fields("mode=slow"))()
    for state in (here, other_tab):
        assert (state.mode, state.has_record) == ("slow", False)


def test_another_tab_does_not_relabel_a_game_and_keeps_its_own_choice():
    state = with_a_record()
    state.read_save(Fields("mode=slow"))()
    assert (state.mode, state.phase) == ("normal", "playing")
    assert ("mode", "slow") in state.save_fields()
    state.start_or_stop()
    state.read_save(Fields("mode=slow&muted=1"))()
    assert (state.mode, state.has_record) == ("normal", True)


def test_letter_keys_work_on_any_layout():
    keys = Keys(CONFIG["keys"])
    assert [keys.press("з", "KeyP"), keys.press("M", "Semicolon")] == ["pause", "mute"]
    assert [keys.press("ф", "KeyA"), keys.direction()] == ["left", -1]
    keys.release("Ф", "KeyA")
    assert keys.direction() == 0
    assert [keys.press("d", "KeyA"), keys.press("x", "KeyX")] == ["right", ""]


def test_a_merge_keeps_the_better_scores_and_the_settings_that_are_chosen():
    for mode, merged_mode in (("normal", "slow"), ("speeding", "speeding")):
        state = PongState(CONFIG, 1)
        state.read_save(Fields(f"best_slow=9&best_normal=2&mode={mode}"))()
        state.merge_save(Fields("best_slow=3&best_normal=5&mode=slow&muted=1"))()
        assert (state.best["slow"], state.best["normal"]) == (9, 5)
        assert (state.mode, state.is_muted) == (merged_mode, True)
