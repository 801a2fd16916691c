"""A learner's own bot: writing it in the page, and running it there or in the terminal."""
