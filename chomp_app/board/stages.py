"""The bars of the road. In this order each needs few traps beyond those of the bars before it."""

STAGES = ("3x4", "3x5", "4x5", "3x6", "4x6", "3x7", "5x6", "4x7", "5x7", "6x7")
