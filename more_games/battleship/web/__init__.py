"""The parts of Battleship's page."""
