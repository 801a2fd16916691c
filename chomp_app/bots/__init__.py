"""The modes for a class: lessons, exploring, worksheets and bots. Each loads when it is opened."""
