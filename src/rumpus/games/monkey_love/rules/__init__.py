"""The rules, in files named for the rulebook's sections."""
