"""The games that stand beside Chomp."""
