"""The parts of Xiangqi's page."""
