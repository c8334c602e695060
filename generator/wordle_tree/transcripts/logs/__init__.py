"""Many games in one file. Each layout is cut into games, which the one reader of games reads."""
