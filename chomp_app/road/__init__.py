"""The road under Learn: five lessons, ten stages, and the player's collection of traps."""
