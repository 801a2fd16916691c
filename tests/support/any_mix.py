"""Random play for any game, with checks of the rules that all records share."""

from gamekit.jobs import finish


def recounted(game):
    records = game.state.games().records
    records.relabel()
    finish(records.recount())
    return records.summary()


def check_summary(game):
    assert dict(game.state.games().records.summary()) == recounted(game)


def as_played(game):
    """Give what no step, link or choice of opponent may change."""
    keys = ("moves", "opponent", "computer")
    return sorted([[r.id, r.result] + [r.value(key) for key in keys] for r in game.records()])


def finished(game):
    return {record.stored() for record in game.records() if record.result}


def do_anything(game, random, play, opponents, links):
    """Tell whether what was done may change a record."""
    state = game.state.games()
    dice = random.below(17)
    if dice < 8:
        play()
        return True
    if dice < 10 and hasattr(state.match, "at"):
        game.do("go_to", max(0, len(state.match.moves) - random.below(4)))
        if random.below(3) == 0:
            game.do("play_on")
            game.reload()
    elif dice == 10:
        game.do("new_game")
    elif dice == 11 and game.listed():
        game.resume(random.below(len(game.listed())))
    elif dice == 12:
        game.reload()
    elif dice == 13:
        game.do("set_opponent", random.choice(opponents))
    elif dice == 14:
        links.append(game.send())
    elif dice > 14 and links:
        game.follow(random.choice(links))
        return True  # It may hold bites that have been undone since.
    return False


def check_any_mix_keeps_the_rules(game, random, play, steps, opponents):
    links = []
    for _ in range(steps):
        before = as_played(game)
        facts = finished(game)
        if not do_anything(game, random, play, opponents, links):
            assert as_played(game) == before
        assert facts <= finished(game)
        assert {played[0] for played in before} <= {record.id for record in game.records()}
        check_summary(game)
    return finished(game)
