"""Bots that know only the contract, and the names by which any bot is asked for."""
