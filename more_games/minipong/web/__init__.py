"""The parts of MiniPong's page."""
