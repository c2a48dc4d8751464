"""A WebSocket whose other end stops reading, or goes silent; and its frames."""

import asyncio
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from websockets.client import ClientProtocol
from websockets.frames import Opcode
from websockets.uri import parse_uri

from rumpus.web.live.connection import Connection


class End(Connection):
    def admits(self, request):
        return True

    def opened(self):
        self.heard, self.to_send = [], []

    def hear(self, message):
        self.heard.append(message)

    def news(self):
        return self.to_send

    def ended(self):
        pass


def connected():
    """The server's end, on a transport that only records, and a client that has shaken hands."""
    end = End(None, SimpleNamespace(connections=set()), woken={})
    end.connection_made(Mock(is_closing=lambda: False))
    client = ClientProtocol(parse_uri("ws://127.0.0.1/"))
    client.send_request(client.connect())
    end.data_received(b"".join(client.data_to_send()))
    written(end, client)
    return end, client


def written(end, client):
    for call in end.transport.write.call_args_list:
        client.receive_data(call.args[0])
    end.transport.write.reset_mock()
    return client.events_received()


def test_nothing_is_taken_from_a_client_until_it_reads_again():
    async def check():
        end, client = connected()
        end.pause_writing()
        for text in (b"one", b"two"):
            client.send_text(text)
        end.data_received(b"".join(client.data_to_send()))
        await asyncio.sleep(0)
        assert (end.is_ready, end.heard) == (False, [])
        end.transport.pause_reading.assert_called_once()
        end.resume_writing()
        for _ in range(3):
            await asyncio.sleep(0)
        assert end.heard == [b"one", b"two"]
        end.transport.resume_reading.assert_called_once()

    asyncio.run(check())


def test_a_silent_client_is_pinged_and_dropped_only_if_it_does_not_answer():
    async def check():
        end, client = connected()
        for _ in range(2):
            end.transport.abort.assert_not_called()
            client.send_pong(b"")
            end.data_received(b"".join(client.data_to_send()))
            end._check()
            assert written(end, client) == []
            end._check()
            assert [frame.opcode for frame in written(end, client)] == [Opcode.PING]
        end._check()
        end.transport.abort.assert_called_once()

    asyncio.run(check())


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_text_of_any_length_arrives_whole(size):
    async def check():
        end, client = connected()
        end.to_send = [b"x" * size, b"next"]
        end.wake()
        await asyncio.sleep(0)
        frames = [(frame.opcode, frame.fin, frame.data) for frame in written(end, client)]
        assert frames == [(Opcode.TEXT, True, b"x" * size), (Opcode.TEXT, True, b"next")]

    asyncio.run(check())
