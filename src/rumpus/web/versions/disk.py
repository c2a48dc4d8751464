"""Writing the designer's files, and wording what goes wrong with them."""

import os
from pathlib import Path

from pydantic import BaseModel, ValidationError

from rumpus.content.files import FileError, NoRoomError, write_file
from rumpus.table.refusals import DiskFullError, StorageError


def write(path: Path, stored: BaseModel) -> bytes:
    data = stored.model_dump_json().encode()
    try:
        write_file(path, data)
        with path.open("r+b") as file:
            os.fsync(file)  # or a power cut could take what the page has called saved
    except OSError as error:
        raise StorageError(f"Cannot write {path}: {error.strerror}.") from None
    except NoRoomError:
        raise DiskFullError from None
    except FileError as error:
        raise StorageError(str(error)) from None
    return data


def remove(path: Path) -> None:
    try:
        path.unlink()
    except OSError as error:
        raise StorageError(f"Cannot delete {path}: {error.strerror}.") from None


def why_unreadable(path: Path, error: OSError | ValidationError) -> str:
    if isinstance(error, OSError):
        return f"Cannot read {path}: {error.strerror}."
    if any(fault["loc"] == ("version",) for fault in error.errors()):
        return f"{path} was saved by a later Rumpus. Upgrade this one to open it."
    return f"{path} is damaged. Restore it from a backup."
