"""One module of measurements for the site and for each game."""
