"""Saves: their parts in storage, the earlier games, the backup file, and older formats."""
