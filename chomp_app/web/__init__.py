"""The panels of Chomp's page."""
