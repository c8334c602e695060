"""The exact search and what drives it: one opener, a shortlist, or all of them."""
