"""The computer as every mode meets it: its levels, its turn, and the solver's answers."""
