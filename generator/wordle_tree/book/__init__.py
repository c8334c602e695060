"""The opening book: the best second guess after each opener and row of colours."""
