"""Find the winning bite: puzzles one after another, and one for each day."""
