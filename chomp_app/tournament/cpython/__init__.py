"""Reading a class's hand-ins and playing their games, which the page and the terminal share."""
