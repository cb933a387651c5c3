"""Pyramid Solitaire: the rules, numbered deals and an exact solver."""
