"""The searches over moves, for draws of several cards, where an early removal can do harm."""
