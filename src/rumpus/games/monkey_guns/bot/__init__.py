"""The heuristic bot, and what it lends to the search bot."""
