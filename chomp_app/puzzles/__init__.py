"""Three puzzles for each day, and practice after them. Each is played to the poison."""
