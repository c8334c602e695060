"""From inputs to a verified tree."""
