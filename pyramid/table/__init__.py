"""The frame that every kind of game is played in. It asks the game, and never which it is."""
