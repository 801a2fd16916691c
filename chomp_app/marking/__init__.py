"""The teacher's table of hand-ins."""
