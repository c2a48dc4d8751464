"""Monkeys With Guns: a squad wargame for two, after a first draft by Chamomile."""
