"""The one search, and the jobs that are made of it."""
