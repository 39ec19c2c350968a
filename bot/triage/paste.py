"""Triage of a text by itself, as if it were a new issue."""

from collections.abc import Sequence

from bot.source.clone import Snapshot
from bot.triage.analysis import Analysis
from bot.triage.config import Config
from bot.triage.plan import Decision
from bot.triage.planner import decide
from bot.triage.thread.model import Attachment, Identity, Post, Thread

_IDENTITY = Identity("tracetriage[bot]")


def triage_paste(
    body: str,
    config: Config,
    title: str = "",
    repo: str = "",
    snapshot: Snapshot | None = None,
    attachments: Sequence[Attachment] = (),
) -> tuple[Analysis, Decision]:
    """An attachment counts as linked by the body."""
    for attachment in attachments:
        body += f"\n{attachment.url}"
    thread = Thread(opening=Post(body=body), title=title, repo=repo)
    analysis = Analysis(thread, config, _IDENTITY, attachments, snapshot)
    return analysis, decide(thread, analysis, config, _IDENTITY)
