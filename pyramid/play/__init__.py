"""A game in progress, and lines to step through."""
