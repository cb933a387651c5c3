"""What the solver can tell a player: proven deals, difficulty, and where a game was lost."""
