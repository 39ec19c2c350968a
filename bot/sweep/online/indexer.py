"""Analysing a batch of threads, and putting them into the crash index."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from typing import TypeVar

from msgspec.structs import replace
from sqlalchemy import Engine

from bot.attachments.fetch import read_attachments
from bot.duplicates.model import IndexEntry, Precedents, Report
from bot.github.faults import Refused
from bot.github.roles import read_roles
from bot.github.threads import Repository, read_html
from bot.service.maintainers import with_maintainers
from bot.service.triage_issue import IssueTriage
from bot.store import index
from bot.triage.analysis import Analysis, analyze
from bot.triage.config import Config
from bot.triage.thread.authors import own_comments
from bot.triage.thread.commands import roles_needed
from bot.triage.thread.model import Role, Thread
from bot.triage.tracker.corrections import corrections_in
from bot.triage.tracker.index_entry import entry_of

T = TypeVar("T")

_INDEXED_AT_ONCE, _LOOKED_UP_AT_ONCE = 50, 20  # holding the connection longer would keep deliveries waiting

# Not the loop's own pool: however many sweeps run, new issues find a free thread.
_sweeps_thread = ThreadPoolExecutor(1, "sweeps")


async def in_background(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_sweeps_thread, work)


def _parts(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


class Indexer:
    def __init__(self, step: IssueTriage, repository: Repository, config: Config) -> None:
        assert step.engine, "an index needs a database"
        self.engine: Engine = step.engine
        self.step, self.repository, self.config = step, repository, config
        self.roles: dict[str, Role] = {}
        self.roles_refused = False

    async def analyze(self, threads: Sequence[Thread], with_attachments: Collection[int]) -> list[Analysis]:
        """Fetches attachments only for `with_attachments`, and where a command needs a role."""
        identity = self.step.identity
        askers = await in_background(lambda: [roles_needed(thread, identity) for thread in threads])
        await self._learn_roles(set().union(*askers) - self.roles.keys())
        known = (with_maintainers(thread, self.roles) for thread in threads)
        analyses = await in_background(lambda: [analyze(thread, self.config, identity) for thread in known])
        return [
            await self._with_attachments(each) if logins or each.thread.number in with_attachments else each
            for each, logins in zip(analyses, askers, strict=True)
        ]

    def entry_of(self, analysis: Analysis) -> IndexEntry:
        """This blocks, as do `put` and `precedents_of`."""
        lessons, disputes = corrections_in(analysis, self.step.identity, self.roles)
        comments = own_comments(analysis.thread, self.step.identity)
        cites = tuple(sorted({number for own in comments for number in own.marker.cites}))
        return replace(entry_of(analysis), lessons=lessons, disputes=disputes, cites=cites)

    def put(self, entries: Sequence[IndexEntry]) -> None:
        for part in _parts(entries, _INDEXED_AT_ONCE):
            index.put_entries(self.engine, self.repository.id, part)

    def precedents_of(self, reports: Sequence[Report]) -> dict[int, Precedents]:
        """By issue number."""
        parts = _parts(reports, _LOOKED_UP_AT_ONCE)
        found = (index.lookup_each(self.engine, self.repository.id, part) for part in parts)
        return dict(zip((report.number for report in reports), chain.from_iterable(found), strict=True))

    async def _learn_roles(self, logins: set[str]) -> None:
        try:
            if not self.roles_refused:
                self.roles |= await read_roles(self.step.github, self.repository.name, logins)
        except Refused:  # GitHub tells roles only to a token with one of its own
            self.roles_refused = True

    async def _with_attachments(self, analysis: Analysis) -> Analysis:
        if not (posts := analysis.wanted_attachments):
            return analysis
        github, thread = self.step.github, analysis.thread
        signed = partial(read_html, github, thread.repo, thread.number)
        attachments = await read_attachments(
            posts, github.session, repo=thread.repo, api_url=github.endpoints.rest, signed=signed
        )
        return await in_background(lambda: analysis.add(attachments=attachments))
