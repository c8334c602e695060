"""Certificates: writing one from the search, and the checker that trusts none of it."""
