"""Other processes, for work that would hold up the event loop.

Each is spoken to over a socket that the loop reads itself. `ProcessPoolExecutor` passes every job through
two threads, which cost the bot about as much as a worker spends on a picture.
"""

import asyncio
import gc
import logging
import multiprocessing
import os
import pickle
import signal
import socket
import struct
import threading
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from importlib import import_module
from multiprocessing.pool import ExceptionWithTraceback  # type: ignore[attr-defined]
from typing import TypeVar, TypeVarTuple, cast

from engine.catalogue.discovery import from_sources
from engine.catalogue.hosted import adopt, hosted
from engine.language.speaking import language, speaking

log = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

NICENESS = 5
STUCK_AFTER = 8.0
"""Seconds without any answer. No job takes nearly this long."""
START_UP = 25.0

_UNREAD_BYTES = 1_000_000
"""Of answers, which a worker can leave for a busy loop and go on, as far as the system allows."""
_LENGTH = struct.Struct("!I")
"""It goes before each job and each answer."""


class _Worker(asyncio.Protocol):
    """One process, which answers jobs in the order that it was sent them."""

    def __init__(self) -> None:
        self.awaited: deque[asyncio.Future[bytes | None]] = deque()
        self.answered = 0
        self._unsent, self._unread = bytearray(), bytearray()
        self._transport: asyncio.Transport | None = None
        self._lost = False
        ours, theirs = socket.socketpair()
        with theirs:
            theirs.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _UNREAD_BYTES)
            # Forking would copy the database's threads into it.
            spawn = multiprocessing.get_context("spawn").Process
            self._process = spawn(target=_serve, args=(theirs, hosted().sources), daemon=True)
            self._process.start()
        loop = asyncio.get_running_loop()
        self._connecting = loop.create_task(loop.create_connection(lambda: self, sock=ours))

    async def ask(self, job: bytes) -> bytes:
        """Raises `OSError` if the process is gone or stuck."""
        if not self._lost:
            answer: asyncio.Future[bytes | None] = asyncio.get_running_loop().create_future()
            self.awaited.append(answer)
            (self._transport.write if self._transport else self._unsent.extend)(_framed(job))
            while not answer.done():
                so_far = self.answered
                await asyncio.wait([answer], timeout=STUCK_AFTER if so_far else START_UP)
                if self.answered == so_far and not answer.done():
                    raise TimeoutError
            if found := answer.result():
                return found
        raise ConnectionResetError

    def kill(self) -> None:
        self._process.kill()
        if self._transport and not self._connecting.get_loop().is_closed():
            self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.write(self._unsent)

    def data_received(self, data: bytes) -> None:
        unread = self._unread
        unread += data
        while len(unread) >= _LENGTH.size:
            end = _LENGTH.size + _LENGTH.unpack_from(unread)[0]
            if len(unread) < end:
                break
            self.answered += 1
            self._answer(bytes(unread[_LENGTH.size : end]))
            del unread[:end]

    def connection_lost(self, exc: Exception | None) -> None:
        self._lost = True
        while self.awaited:
            self._answer(None)

    def _answer(self, found: bytes | None) -> None:
        self.awaited.popleft().set_result(found)


class Workers:
    """A pool of processes. Each starts when it is first needed, and again after it dies or sticks.

    With a size of 0, jobs run in a thread, which is quicker to start but shares the GIL.
    """

    def __init__(self, size: int) -> None:
        self.size = size
        self._workers: list[_Worker] = []

    @property
    def started(self) -> bool:
        return bool(self._workers)

    async def run(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T | None:
        """What the job returns, or None if it or its worker failed. It speaks the caller's language."""
        work = partial(_speaking, language(), job, *arguments)
        try:
            return await (self._hand_over(work) if self.size else asyncio.to_thread(work))
        except Exception:
            log.exception("%s failed in a worker", job.__qualname__)
            return None

    def close(self) -> None:
        """Workers keep nothing worth waiting for, and one that is stuck would hold up the exit."""
        while self._workers:
            self._workers.pop().kill()

    async def _hand_over(self, work: Callable[[], T]) -> T | None:
        job, worker = pickle.dumps(work), None
        try:
            worker = self._least_busy()
            answer = await worker.ask(job)
        except OSError as error:
            if worker is None or worker in self._workers:
                trouble = (
                    "stopped answering" if isinstance(error, TimeoutError) else "died or could not start"
                )
                log.warning("a worker process %s, and will be replaced", trouble)
            if worker in self._workers:
                self._workers.remove(worker)
                worker.kill()
            return None
        result, failure = pickle.loads(answer)
        if failure:
            raise failure
        return cast(T, result)

    def _least_busy(self) -> _Worker:
        if len(self._workers) < self.size and all(worker.awaited for worker in self._workers):
            self._workers.append(_Worker())
        return min(self._workers, key=lambda worker: len(worker.awaited))


def preload(module: str) -> None:
    import_module(module)


def _framed(message: bytes) -> bytes:
    return _LENGTH.pack(len(message)) + message


def _speaking(code: str, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    try:
        with speaking(code):
            return job(*arguments)
    except SystemExit as error:  # It would be raised again in the bot, and stop that.
        raise RuntimeError("it tried to exit") from error


def _serve(bot: socket.socket, sources: Mapping[str, str]) -> None:
    """A worker's whole life."""
    _become_worker()
    adopt(from_sources(sources))
    gc.freeze()
    with bot, bot.makefile("rb") as jobs, suppress(ConnectionError):
        while length := jobs.read(_LENGTH.size):
            bot.sendall(_framed(_done(jobs.read(*_LENGTH.unpack(length)))))


def _done(job: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except Exception as error:
        return pickle.dumps((None, ExceptionWithTraceback(error, error.__traceback__)))


def _become_worker() -> None:
    """Give way to the bot, leave Ctrl-C to it, and do not outlive it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(NICENESS)

    def follow_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(0)

    threading.Thread(target=follow_parent, daemon=True).start()
