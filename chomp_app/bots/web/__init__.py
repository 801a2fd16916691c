"""The two ends of the worker in which the page runs a bot."""
