"""What only earlier releases need: their names, forwarded to today's code, and their saves.

A reader can skip this folder. The same goes for `shelf.py` and `saves.py` beside it.
"""
