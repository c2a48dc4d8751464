"""Troops: the file format, its rules and prices, and the final stats that a battle starts from."""
