"""Choosing the few second words of a plan."""
