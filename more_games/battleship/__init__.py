"""Battleship, by the Polish rules or the classic ones."""
