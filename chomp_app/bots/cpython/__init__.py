"""What bots need from real Python, both in the terminal and in the page's worker."""
