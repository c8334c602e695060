"""A puzzle's words as arrays, the matrix of their colour patterns, and the one tree builder."""
