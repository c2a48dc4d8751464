"""Kills a server with SIGKILL at random moments while people and bots play at several tables."""

import random
import threading
import time
import uuid

import httpx

import rumpus
from tests.serving import Seats, accepted, wait_until

TABLES = [
    ("snatch", ["human", "human", "random"], {"rounds": 30}),
    ("monkey-love", ["human", "heuristic", "human"], {}),
    ("pirate-party", ["heuristic", "human"], {}),
    ("monkey-guns", ["human", "random"], {"preset": "skirmish"}),
]


class Players:
    """The people of one table. They note each move that the server acknowledges."""

    def __init__(self, server, game, seats, options):
        self.table = server.table(game, seats, options=options, settings={"window_seconds": 0.05})
        self.chance = random.Random(game)
        self.acknowledged = []
        self.in_flight = None

    def move(self, table):
        """One move, or the last one again if its reply was lost. Whether there was one to make."""
        if self.in_flight is None:
            for seat in table.tokens:
                seen = table.get(seat)
                moves = [offer["move"] for offer in seen["moves"] if not offer.get("anytime")]
                if moves and not seen["window"]:
                    self.in_flight = (
                        seat,
                        self.chance.choice(moves),
                        seen["version"],
                        uuid.uuid4().hex,
                    )
                    break
            else:
                return False
        response = table.send(*self.in_flight)
        assert response.status_code in (200, 409), response.text
        if response.status_code == 200:
            self.acknowledged.append(self.in_flight[:2])
        self.in_flight = None
        return True

    def play_until_the_server_dies(self):
        # A client of its own, since the server's is closed when it is killed.
        with httpx.Client(
            base_url=f"{self.table.server.url}/api/v1", trust_env=False, verify=False
        ) as self.api:
            table = Seats(self, self.table.id, self.table.host_token, self.table.tokens)
            try:
                while True:
                    if not self.move(table):
                        time.sleep(0.01)
            except httpx.TransportError:
                return

    def is_over(self):
        return self.table.get()["status"] == "over"

    def check(self):
        """The table still moves, and its record has exactly the acknowledged moves."""
        wait_until(lambda: self.move(self.table) or self.is_over(), "the table to move")
        accepted(self.table.call("POST", "/end", "host"))
        record = accepted(self.table.call("GET", "/record"))
        rumpus.load_match(record)
        made = [(entry["seat"], entry["move"]) for entry in record["moves"]]
        by_people = [move for move in made if move[0] in self.table.tokens and move[1] != "pass"]
        assert by_people == self.acknowledged
        return len(by_people)


def survive(server, kills):
    """Returns how many acknowledged moves were found again."""
    chance, found = random.Random(kills), 0
    groups = [Players(server, *table) for table in TABLES]
    for _ in range(kills):
        threads = [threading.Thread(target=group.play_until_the_server_dies) for group in groups]
        for thread in threads:
            thread.start()
        time.sleep(chance.uniform(0.3, 1.5))
        server.kill()
        for thread in threads:
            thread.join()
        server.start()
        for at, group in enumerate(groups):
            if group.is_over():
                found += group.check()
                groups[at] = Players(server, *TABLES[at])
    return found + sum(group.check() for group in groups)
