"""From options to checked lists, rules and weights: the start of every command that searches."""
