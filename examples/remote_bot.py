"""Joins a table over the API, and plays it at random to the end.

Usage: python examples/remote_bot.py TABLE_LINK
"""

import json
import random
import sys
import uuid
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.sync.client import connect

TABLE = sys.argv[1].replace("/t/", "/api/v1/tables/")


def post(path: str, body: dict[str, Any], token: str = "") -> Any:
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    with urlopen(Request(TABLE + path, json.dumps(body).encode(), headers)) as reply:
        return json.load(reply)


token = post("/join", {"name": "Remote"})["token"]
with connect(f"{TABLE.replace('http', 'ws', 1)}/live", max_size=None) as socket:
    socket.send(token)
    while not (table := json.loads(socket.recv()))["outcome"]:
        if moves := [offer["move"] for offer in table["moves"] if not offer.get("anytime")]:
            move = {"move": random.choice(moves), "version": table["version"]}
            try:
                post("/moves", {**move, "request_id": uuid.uuid4().hex}, token)
            except HTTPError as refusal:
                if refusal.code != 409:  # the game moved on, and the socket will say how
                    raise
print(table["outcome"]["text"])
