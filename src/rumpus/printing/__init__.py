"""A game as a PDF to print, cut out and play."""

from rumpus.printing.document import make_pdf

__all__ = ["make_pdf"]
