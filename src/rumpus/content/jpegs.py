"""Makes a card-sized JPEG of a picture file, and knows one when it comes back."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from PIL import Image, ImageCms, ImageOps, JpegImagePlugin, UnidentifiedImageError

from rumpus.content.files import FileError
from rumpus.content.pictures import MOST_FILE_BYTES

FORMATS = ("PNG", "JPEG", "WEBP")
MOST_PIXELS = 25_000_000
MOST_JPEG_PIXELS = 65_000_000  # it can be unpacked at a fraction of its size
CARD_PIXELS = (750, 1050)  # a poker card at 300 dots to the inch
MOST_KEPT_BYTES = 80_000
QUALITIES = (85, 70, 55, 40)
START_OF_SCAN, END_OF_IMAGE = b"\xff\xda", b"\xff\xd9"


def make_jpeg(data: bytes, name: str) -> bytes:
    """Upright, on white, and with nothing in it but its pixels."""
    with _opened(data, name) as image:
        return _packed(_for_a_card(image))


def count_pixels(data: bytes, name: str) -> int:
    """How many `make_jpeg` would have to unpack. This unpacks none."""
    with _opened(data, name) as image:
        return image.width * image.height


@contextmanager
def _opened(data: bytes, name: str) -> Iterator[Image.Image]:
    if len(data) > MOST_FILE_BYTES:
        raise FileError(f"{name} is larger than the limit of {MOST_FILE_BYTES / 1e6:g} MB.")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=FORMATS)
            is_jpeg = isinstance(image, JpegImagePlugin.JpegImageFile)
            if image.width * image.height > (MOST_JPEG_PIXELS if is_jpeg else MOST_PIXELS):
                raise Image.DecompressionBombError
            image.draft(None, (max(CARD_PIXELS), max(CARD_PIXELS)))
            yield image
    except UnidentifiedImageError:
        raise FileError(
            f"{name} is not a PNG, JPEG or WebP picture. Save it as one of those."
        ) from None
    except Image.DecompressionBombError:
        raise FileError(
            f"{name} has more than the limit of {MOST_PIXELS / 1e6:g} million pixels "
            f"({MOST_JPEG_PIXELS / 1e6:g} million for a JPEG). Make it smaller."
        ) from None
    except Exception:  # each decoder fails in many ways of its own
        raise FileError(f"{name} is damaged. Open the picture and save it again.") from None


def _for_a_card(image: Image.Image) -> Image.Image:
    profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA", "P") else None
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode == "I;16":
        image = image.point(lambda level: level / 257)
    image = image.convert("RGBA")
    image.thumbnail(CARD_PIXELS, Image.Resampling.LANCZOS)
    paper = Image.new("RGB", image.size, "white")
    paper.paste(image, mask=image)
    if profile:  # a phone's photograph would look faded if its profile were only dropped
        usual = ImageCms.createProfile("sRGB")
        with suppress(ImageCms.PyCMSError):  # viewers pass over a faulty one too
            ImageCms.profileToProfile(paper, io.BytesIO(profile), usual, inPlace=True)
    return paper


def _packed(image: Image.Image) -> bytes:
    while True:
        for quality in QUALITIES:
            saved = io.BytesIO()
            image.save(saved, "JPEG", quality=quality, optimize=True, icc_profile=None)
            if saved.tell() <= MOST_KEPT_BYTES:
                return saved.getvalue()
        image = ImageOps.scale(image, 0.8)


def is_ready(jpeg: bytes) -> bool:
    """Whether `make_jpeg` might have made it. At an eighth of the size, decoding is quick."""
    end = jpeg.find(END_OF_IMAGE, jpeg.find(START_OF_SCAN))
    if len(jpeg) > MOST_KEPT_BYTES or end != len(jpeg) - len(END_OF_IMAGE):
        return False
    try:
        image = JpegImagePlugin.JpegImageFile(io.BytesIO(jpeg))
        fits = image.width <= CARD_PIXELS[0] and image.height <= CARD_PIXELS[1]
        is_bare = [name for name, _ in image.applist] == ["APP0"]
        if not (fits and is_bare and image.mode == "RGB") or "progressive" in image.info:
            return False
        image.draft(None, (1, 1))
        image.load()
    except Exception:  # as above
        return False
    return True
