"""How many classroom games `zerosum serve` explains a second, with 50 clients at once on loopback.

    python benchmarks/web.py

Two peers run beside it: the same calls in this process, with no server, and a bare Starlette route that only echoes.
Every reply is compared with the one made in this process. The exit status is 1 if any request failed.
"""

import argparse
import asyncio
import json
import os
import platform
import random
import signal
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import cycle, islice
from urllib.parse import urlsplit

from zerosum.web.api import respond

SHAPES = [(2, 2), (2, 3), (2, 5), (4, 2), (3, 3), (3, 4), (4, 4)]
GAMES = 140
REPLY_SECONDS = 30

Exchange = tuple[bytes, bytes]
"""A request's body, and the reply that it should get."""


@dataclass
class Tally:
    latencies: list[float] = field(default_factory=list)
    errors: int = 0
    seconds: float = 0.0

    def line(self, title: str) -> str:
        cuts = statistics.quantiles(self.latencies, n=100)
        figures = [len(self.latencies) / self.seconds, 1000 * cuts[49], 1000 * cuts[94], 1000 * cuts[98]]
        return f"| {title} | {len(self.latencies):,} | {' | '.join(f'{n:,.0f}' for n in figures)} | {self.errors} |"


def classroom_games() -> list[bytes]:
    chance = random.Random(1)
    tables = (
        [[str(chance.randint(-9, 9)) for _ in range(width)] for _ in range(height)]
        for height, width in islice(cycle(SHAPES), GAMES)
    )
    return [json.dumps({"game": table}).encode() for table in tables]


def bounded(exchanges: list[Exchange], count: int, seconds: float) -> Iterator[Exchange]:
    deadline = time.perf_counter() + seconds
    for exchange in islice(cycle(exchanges), count):
        if time.perf_counter() > deadline:
            return
        yield exchange


def in_process(route: str, work: Iterator[Exchange]) -> Tally:
    tally, start = Tally(), time.perf_counter()
    for body, _ in work:
        sent = time.perf_counter()
        tally.errors += respond(route, body).status != 200
        tally.latencies.append(time.perf_counter() - sent)
    tally.seconds = time.perf_counter() - start
    return tally


async def client(port: int, route: str, work: Iterator[Exchange], tally: Tally) -> None:
    """HTTP on a bare stream: a full client library would take more of the shared cores than the server does."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        for body, expected in work:
            sent = time.perf_counter()
            writer.write(f"POST /{route} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n".encode())
            writer.write(body)
            async with asyncio.timeout(REPLY_SECONDS):
                head = (await reader.readuntil(b"\r\n\r\n")).lower()
                reply = await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
            tally.latencies.append(time.perf_counter() - sent)
            tally.errors += head.split()[1] != b"200" or reply != expected
    except (OSError, EOFError):
        tally.errors += 1
    finally:
        writer.close()


async def under_load(port: int, route: str, work: Iterator[Exchange], clients: int) -> Tally:
    tally, start = Tally(), time.perf_counter()
    await asyncio.gather(*(client(port, route, work, tally) for _ in range(clients)))
    tally.seconds = time.perf_counter() - start
    return tally


@contextmanager
def running(*arguments: str) -> Iterator[int]:
    """The port of a server that prints its address first."""
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield urlsplit(server.stdout.readline()).port
        finally:
            server.send_signal(signal.SIGTERM)


def serve_echo() -> None:
    import uvicorn
    from starlette.applications import Starlette
    from starlette.responses import Response
    from starlette.routing import Route

    async def echo(request):
        return Response(await request.body(), media_type="application/json")

    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    app = Starlette(routes=[Route("/echo", echo, methods=["POST"])])
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--clients", type=int, default=50)
    parser.add_argument("--requests", type=int, default=3000, help="the most requests in a row of the table")
    parser.add_argument("--seconds", type=float, default=15, help="the longest time for a row of the table")
    parser.add_argument("--echo", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.echo:
        serve_echo()
        return 0

    def work(exchanges: list[Exchange]) -> Iterator[Exchange]:
        return bounded(exchanges, options.requests, options.seconds)

    def load(port: int, route: str, exchanges: list[Exchange]) -> Tally:
        warm_up = asyncio.run(under_load(port, route, iter(exchanges), options.clients))
        tally = asyncio.run(under_load(port, route, work(exchanges), options.clients))
        tally.errors += warm_up.errors
        return tally

    games, rows = classroom_games(), {}
    with running("-m", "zerosum", "serve", "--port", "0", "--no-browser") as port:
        for route in ("api/explain", "page/work"):
            exchanges = [(body, respond(route, body).body.encode()) for body in games]
            rows[f"`/{route}`, served"] = load(port, route, exchanges)
            rows[f"`/{route}`, one process and no server"] = in_process(route, work(exchanges))
    with running(__file__, "--echo") as port:
        rows["A bare Starlette echo"] = load(port, "echo", [(body, body) for body in games])

    print(
        f"{options.clients} clients, {os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n"
    )
    print("| Work | Requests | A second | Median ms | 95% ms | 99% ms | Errors |\n|---|--:|--:|--:|--:|--:|--:|")
    print("\n".join(tally.line(title) for title, tally in rows.items()))
    return int(any(tally.errors for tally in rows.values()))


if __name__ == "__main__":
    sys.exit(main())
