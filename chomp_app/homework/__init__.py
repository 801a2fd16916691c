"""Homework: the teacher sets it, and a pupil does it and hands it in."""
