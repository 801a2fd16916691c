"""The parts of the terminal game that go beyond chomp_cli.py."""
