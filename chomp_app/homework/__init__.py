"""Games without help, and the line that a pupil hands in."""
