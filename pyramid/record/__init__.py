"""Everything that a player keeps: saved games, results, Daily runs, friends and settings."""
