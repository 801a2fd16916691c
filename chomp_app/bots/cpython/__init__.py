"""What runs a bot under real Python, both in the terminal and in the page's sandbox."""
