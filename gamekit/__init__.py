"""What two or more games need. The modules at this level are pure."""
