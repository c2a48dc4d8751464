"""The pictures that lie in a workbook's cells. Streaming readers of cells leave them out."""

import io
import posixpath
import re
import zipfile
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from rumpus.content.columns import Column
from rumpus.content.grids import Drawing, Grid
from rumpus.content.pictures import as_jpeg
from rumpus.engine.events import Json

MEDIA = ("xl/media/", "Pictures/")
PIXEL = 9525  # in a workbook's own units
CELL_WIDTH, CELL_HEIGHT, MARGIN = 112, 80, 3  # pixels
LOCAL_IMAGE = "_rvRel:LocalImageIdentifier"

Parts = dict[str, bytes]
Found = tuple[int, int, int, str]  # first row, last row, index in the row, and the file


def put_pictures(tab: Any, columns: Sequence[Column], rows: Sequence[Json]) -> None:
    """Each row's pictures, on a tab whose table starts in its corner."""
    for (number, row), (index, column) in product(enumerate(rows, 2), enumerate(columns)):
        if column.is_picture and row[column.name]:
            _put(tab, number, index, row[column.name])


def _put(tab: Any, number: int, index: int, picture: str) -> None:
    """Wholly inside its cell and tied to both corners, so that it follows a sorted row."""
    from openpyxl.drawing.image import Image
    from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor

    image = Image(io.BytesIO(as_jpeg(picture)))
    scale = min((CELL_WIDTH - 2 * MARGIN) / image.width, (CELL_HEIGHT - 2 * MARGIN) / image.height)
    corners = [(0, 0), (max(image.width * scale, 1), max(image.height * scale, 1))]
    first, last = (
        AnchorMarker(index, int((MARGIN + x) * PIXEL), number - 1, int((MARGIN + y) * PIXEL))
        for x, y in corners
    )
    image.anchor = TwoCellAnchor("twoCell", first, last)
    tab.add_image(image)
    row = tab.row_dimensions[number]
    row.height = max(row.height, CELL_HEIGHT * 3 / 4)
    tab.column_dimensions[tab.cell(number, index + 1).column_letter].width = CELL_WIDTH / 7 + 1


def with_drawings(grids: list[Grid], data: bytes, parts: Parts) -> list[Grid]:
    """`parts` are the workbook's XML, which has been measured, as has all that it unpacks to."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        media = {
            member.filename: member
            for member in archive.infolist()
            if member.filename.startswith(MEDIA)
            if member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        }
        if not media:
            return grids

        @cache
        def read(file: str) -> bytes:
            with archive.open(media[file]) as opened:
                return opened.read(media[file].file_size)

        tabs = dict(_in_ods(parts) if "content.xml" in parts else _in_xlsx(parts))
        for grid in grids:
            found = [one for one in tabs.get(grid.name, ()) if one[3] in media]
            grid.drawings = [Drawing(*one[:3], read(one[3])) for one in found]
    return grids


def _attribute(element: Element, name: str, default: str = "") -> str:
    """By its name alone, since each program has its own namespaces."""
    return next((v for k, v in element.attrib.items() if k.rpartition("}")[2] == name), default)


def _in_xlsx(parts: Parts) -> Iterator[tuple[str, list[Found]]]:
    @cache
    def tree(part: str) -> Element:
        return fromstring(parts.get(part, b"<none/>"))

    @cache
    def links(part: str) -> dict[str, str]:
        folder, name = posixpath.split(part)
        return {
            link.get("Id", ""): posixpath.normpath(
                posixpath.join(folder, link.get("Target", ""))
            ).lstrip("/")
            for link in tree(f"{folder}/_rels/{name}.rels")
        }

    placed = _placed_in_cells(tree, links)
    for tab in tree("xl/workbook.xml").iterfind(".//{*}sheet"):
        part = links("xl/workbook.xml").get(_attribute(tab, "id"), "")
        found = list(_in_cells(tree(part), placed)) if placed else []
        for drawing in set(links(part).values()):
            found += _floating(tree(drawing), links(drawing))
        yield tab.get("name", ""), found


def _floating(drawing: Element, files: dict[str, str]) -> Iterator[Found]:
    for anchor in drawing:
        if (image := anchor.find(".//{*}pic//{*}blip")) is None:
            continue
        start, end = _height(anchor, "from"), _height(anchor, "to")
        if start == end and anchor.find("{*}to") is not None:
            continue  # Excel flattens the picture of a deleted row
        last = max(start[0], end[0] - (end[1] <= MARGIN * PIXEL))
        index = int(anchor.findtext("{*}from/{*}col", "0"))
        yield start[0], last, index, files.get(_attribute(image, "embed"), "")


def _height(anchor: Element, corner: str) -> tuple[int, int]:
    """A corner's row, or 0 if it is tied to none, and how far down that row it is."""
    row = int(anchor.findtext(f"{{*}}{corner}/{{*}}row", "-1"))
    return row + 1, int(anchor.findtext(f"{{*}}{corner}/{{*}}rowOff", "0"))


def _placed_in_cells(
    tree: Callable[[str], Element], links: Callable[[str], dict[str, str]]
) -> dict[str, str]:
    """The files of Excel's "Place in Cell", by the `vm` of the cells that show them."""
    listing, metadata = "xl/richData/richValueRel.xml", tree("xl/metadata.xml")
    files = [links(listing).get(_attribute(one, "id"), "") for one in tree(listing)]
    if not files:
        return {}
    kinds = [[key.get("n") for key in one] for one in tree("xl/richData/rdrichvaluestructure.xml")]
    values = [
        dict(zip(kinds[int(one.attrib["s"])], one.iterfind("{*}v"), strict=False))
        for one in tree("xl/richData/rdrichvalue.xml")
    ]
    rich = [values[int(one.attrib["i"])] for one in metadata.iterfind(".//{*}rvb")]
    shown = [rich[int(one.attrib["v"])] for one in metadata.iterfind("{*}valueMetadata//{*}rc")]
    return {
        str(vm): files[int(value[LOCAL_IMAGE].text or 0)]
        for vm, value in enumerate(shown, 1)
        if LOCAL_IMAGE in value
    }


def _in_cells(sheet: Element, placed: dict[str, str]) -> Iterator[Found]:
    from openpyxl.utils import coordinate_to_tuple

    for cell in sheet.iterfind(".//{*}c[@vm]"):
        number, column = coordinate_to_tuple(cell.attrib["r"])
        yield number, number, column - 1, placed.get(cell.attrib["vm"], "")


def _in_ods(parts: Parts) -> Iterator[tuple[str, list[Found]]]:
    for table in fromstring(parts["content.xml"]).iterfind(".//{*}spreadsheet/{*}table"):
        found = [one for shapes in table.iterfind("{*}shapes") for one in _frames(shapes, 0, 0)]
        number = 1
        for row in table.iterfind(".//{*}table-row"):
            index = 0
            for cell in row:
                found += _frames(cell, number, index)
                index += int(_attribute(cell, "number-columns-repeated", "1"))
            number += int(_attribute(row, "number-rows-repeated", "1"))
        yield _attribute(table, "name"), found


def _frames(holder: Element, number: int, index: int) -> Iterator[Found]:
    for frame in holder.iterfind(".//{*}frame"):
        if (image := frame.find("{*}image")) is not None:
            end = re.search(r"\d{1,7}$", _attribute(frame, "end-cell-address"))
            yield number, int(end[0]) if end else number, index, _attribute(image, "href")
