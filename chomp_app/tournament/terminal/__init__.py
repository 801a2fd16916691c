"""The `tournament` command, which gives each bot a process of its own."""
