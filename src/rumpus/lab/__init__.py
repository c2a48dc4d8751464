"""The playtest lab: run, compare, tune and report."""
