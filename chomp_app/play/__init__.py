"""The game itself, against a friend here or the computer, with its score and its review."""
