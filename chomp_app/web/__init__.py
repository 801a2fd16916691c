"""The views of Chomp's page."""
