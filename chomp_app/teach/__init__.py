"""The Teach tab's first screen: a lesson of 45 minutes."""
