"""Read game records in the forms that players hold them, and write PGN."""
