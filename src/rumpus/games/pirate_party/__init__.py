"""Pirate Party on Ninja Island."""
