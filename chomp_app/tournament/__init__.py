"""A class tournament: every pupil's bot plays every other, in the page or in the terminal."""
