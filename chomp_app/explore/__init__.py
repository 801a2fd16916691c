"""Explore a position: its bites, its proof, its traps and the winning openings."""
