"""The fonts that a PDF is set in. Typst turns to the computer's own for letters that these lack."""

from pathlib import Path

from rumpus.content.lettering import FONT_FOLDER


def font_paths() -> list[str]:
    from matplotlib import get_data_path

    symbols = Path(get_data_path(), "fonts", "ttf", "DejaVuSans.ttf")
    return [str(FONT_FOLDER), str(symbols)]


def can_print(text: str) -> bool:
    """Whether some font has each letter. Only for PDF/A does Typst report one that it lacks."""
    import typst

    letters = " ".join(sorted({one for one in text if one.isprintable() and not one.isascii()}))
    try:
        typst.compile(  # type: ignore[call-overload]  # its stub wants paths as bytes too
            b"#sys.inputs.letters",
            font_paths=font_paths(),
            sys_inputs={"letters": letters},
            pdf_standards="a-2b",
        )
    except typst.TypstError as error:
        return "could not be displayed" not in error.message
    return True
