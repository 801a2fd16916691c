"""The two ends of the sandbox in which the page runs bots."""
