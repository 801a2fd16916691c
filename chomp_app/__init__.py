"""What Chomp adds to its rules: opponents, puzzles, lessons and the state of its page."""
