"""Many games beside perfect play: their skill and luck, and what to change."""
