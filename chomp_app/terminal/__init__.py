"""The parts of the terminal game that go beyond the lab."""
