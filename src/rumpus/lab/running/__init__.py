"""Plays numbered games on any number of workers, and adds up their results."""
