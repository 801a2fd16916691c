"""A game against a friend far away, whose bites travel as links."""
