"""Past answers, and the odds that they suggest."""
