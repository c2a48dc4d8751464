"""Monkeys Need Love Too, a card game by Will Stateczny, played with a deck of our own."""
