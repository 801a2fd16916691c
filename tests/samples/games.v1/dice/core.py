from gamekit.seeded import Random


def roll(random: Random) -> int:
    return 1 + random.below(6)
