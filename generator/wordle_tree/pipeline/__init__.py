"""From options to a finished tree or table, safely on disk."""
