"""Spreadsheets in, validated rows out, and back."""
