"""The durable queue, on DBOS. It stores jobs and runs each lane's one at a time, whatever they mean."""

import asyncio
import time
import uuid
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from typing import Any, NamedTuple

import msgspec
from dbos import DBOS, DBOSClient, EnqueueOptions, WorkflowSerializationFormat
from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from bot.service.queue.jobs import Job
from bot.store.database import durably

# Stored jobs name all three. If one changed, an upgrade would strand them, and they would block their lanes.
_APPLICATION, _VERSION, _NAME = "tracetriage", "1", "jobs"

JOBS_AT_ONCE = 64
# Polling costs 4% of a core at the quick pace, and waking the queue for each job slows acknowledgements.
IDLE_POLL_SECONDS, BUSY_POLL_SECONDS = 0.5, 0.05
_UNKNOWN_KIND_SECONDS = 30
_JSON = WorkflowSerializationFormat.PORTABLE

Runner = Callable[[str], Coroutine[Any, Any, bool]]


class _UnstoredJob(NamedTuple):
    job: str
    lane: str
    priority: int
    delay: float


class JobQueue:
    """One to a process, as DBOS is."""

    def __init__(self, engine: Engine, server: str) -> None:
        self.engine, self.server = engine, server
        self.running: dict[str, asyncio.Task[bool]] = {}
        # Unlike DBOS itself, the client does not wait for ever for a dead database.
        self.client = DBOSClient(
            system_database_engine=engine,
            application_name=_APPLICATION,
            retry_connection_errors=False,
            lazy=True,
        )
        self._waiting: list[tuple[list[_UnstoredJob], asyncio.Future[None]]] = []
        self._storing: asyncio.Task[None] | None = None
        self._intake = ThreadPoolExecutor(1, "intake")
        self._polling: asyncio.Task[None] | None = None
        self._busy_until = 0.0
        self._stopping = False

    async def start(self, run: Runner) -> None:
        """Resume this server's unfinished jobs, and take new ones.

        `run` gets a job's JSON, and returns False to leave it to a server of a later release.
        """

        @DBOS.workflow(name=_NAME, serialization_type=_JSON)
        async def workflow(job: str, lane: str, priority: int) -> None:
            if self._stopping:
                await asyncio.Future()  # stays unfinished, and is handed back
            key = DBOS.workflow_id or ""
            # In a context of its own, so that DBOS checkpoints nothing and a replay starts afresh.
            task = self.running[key] = asyncio.create_task(run(job), context=Context())
            try:
                if not await task:
                    await self._put_back(_UnstoredJob(job, lane, priority, _UNKNOWN_KIND_SECONDS))
            finally:
                self.running.pop(key, None)
                self._hurry()

        DBOS(
            config={
                "name": _APPLICATION,
                "application_version": _VERSION,
                "executor_id": self.server,
                "system_database_url": self.engine.url.render_as_string(),
                "system_database_engine": self.engine,
                "use_listen_notify": False,
                "notification_listener_polling_interval_sec": 0.2,  # stopping waits for it
                "log_level": "WARNING",
            }
        )
        DBOS.launch()
        await DBOS.register_queue_async(
            _NAME,
            partition_concurrency=1,
            worker_concurrency=JOBS_AT_ONCE,
            polling_interval_sec=IDLE_POLL_SECONDS,
            on_conflict="always_update",
        )

    async def stop(self, grace: float) -> None:
        """Start nothing more, and give the running jobs `grace` seconds."""
        self._stopping = True
        if self.running:
            await asyncio.wait(self.running.values(), timeout=grace)
        for task in self.running.values():
            task.cancel()
        await asyncio.get_running_loop().run_in_executor(self._intake, DBOS.destroy)

    async def submit(self, jobs: Sequence[Job], delay: float = 0) -> None:
        """Returns once the jobs are on disk."""
        await self._submit(
            [_UnstoredJob(msgspec.json.encode(job).decode(), job.lane, job.priority, delay) for job in jobs]
        )

    async def _put_back(self, entry: _UnstoredJob) -> None:
        while True:
            try:
                return await self._submit([entry])
            except SQLAlchemyError:
                await asyncio.sleep(entry.delay)

    async def _submit(self, entries: list[_UnstoredJob]) -> None:
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((entries, stored))
        if not self._storing or self._storing.done():
            self._storing = asyncio.create_task(self._store_waiting())
        await stored
        self._hurry()

    def _hurry(self) -> None:
        """A job has come, or a lane has fallen free. An idle server does not wait for the next poll."""
        self._busy_until = time.monotonic() + IDLE_POLL_SECONDS
        if self._polling and not self._polling.done():
            if self.running:
                return
            self._polling.cancel()
        self._polling = asyncio.create_task(self._poll_quickly(), context=Context())

    async def _poll_quickly(self) -> None:
        while time.monotonic() < self._busy_until and not self._stopping:
            DBOS.wake_queue(_NAME)
            await asyncio.sleep(BUSY_POLL_SECONDS)

    async def _store_waiting(self) -> None:
        """Whatever arrives during one commit shares the next, and its one flush to disk."""
        while self._waiting:
            batch, self._waiting = self._waiting, []
            entries = [entry for some, stored in batch if not stored.cancelled() for entry in some]
            storing = asyncio.get_running_loop().run_in_executor(self._intake, self._store, entries)
            await asyncio.wait([storing])
            failure = storing.exception()
            for stored in (stored for _, stored in batch if not stored.cancelled()):
                if failure:
                    stored.set_exception(failure)
                else:
                    stored.set_result(None)

    def _store(self, entries: list[_UnstoredJob]) -> None:
        with durably(self.engine) as connection:
            for entry in entries:
                self.client.enqueue_in_transaction(
                    connection, _options(entry), entry.job, entry.lane, entry.priority
                )


def _options(entry: _UnstoredJob) -> EnqueueOptions:
    options = EnqueueOptions(
        workflow_name=_NAME,
        queue_name=_NAME,
        # Not the delivery's id: a redelivery keeps that, and must be handled even if the first one failed.
        workflow_id=f"{time.time_ns():x}-{uuid.uuid4().hex[:8]}",
        app_version=_VERSION,
        queue_partition_key=entry.lane,
        priority=entry.priority,
        serialization_type=_JSON,
    )
    if entry.delay:
        options["delay_seconds"] = entry.delay
    return options
