"""Where the search's jobs run, and where their results are saved."""
