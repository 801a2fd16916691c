"""What Chomp adds to its rules: opponents, puzzles, lessons and their panels."""
