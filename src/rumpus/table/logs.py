"""Structured logs: one JSON object a line, with no token, name, move or whole table id in it."""

import json
import logging
import sys
from datetime import UTC, datetime

logger = logging.getLogger("rumpus")
ID_SHOWN = 6  # a whole id would let a reader of the log watch the table


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage(),
            **getattr(record, "facts", {}),
        }
        if record.exc_info:
            line["error"] = self.formatException(record.exc_info)
        return json.dumps(line)


def log_to_stderr() -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logger.setLevel(logging.INFO)


def note(
    event: str, table: str | None = None, error: BaseException | None = None, **facts: object
) -> None:
    if table is not None:
        facts = {"table": table[:ID_SHOWN], **facts}
    level = logging.ERROR if error else logging.INFO
    logger.log(level, event, exc_info=error, extra={"facts": facts})
