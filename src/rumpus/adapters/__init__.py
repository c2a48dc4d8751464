"""Rumpus games behind other libraries' interfaces."""
