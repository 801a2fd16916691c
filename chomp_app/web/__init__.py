"""The page that holds the views of the modes."""
