"""The rules of a battle, one file for each part of the rules text."""
