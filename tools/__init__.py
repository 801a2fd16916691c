"""The test command, the benchmarks, and what they share."""
