"""Help for a player, from any position."""
