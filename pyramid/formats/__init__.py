"""Decks, games and runs as text that people type or send."""
