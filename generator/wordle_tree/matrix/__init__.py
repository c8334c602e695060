"""Words as arrays, their patterns, and the one tree builder."""
