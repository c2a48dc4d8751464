"""Spreadsheets in, validated rows out, and back."""

from rumpus.content.pictures import Picture
from rumpus.content.reading import bundled, read_content, read_upload
from rumpus.content.writing import export_content, export_workbook

__all__ = ["Picture", "bundled", "export_content", "export_workbook", "read_content", "read_upload"]
