"""What a report plainly lacks, and how to ask for it."""

from bot.rules.schema import Rule
from bot.rules.template import render
from bot.traces.patterns import Lazy, PatternSet
from bot.triage.analysis import Analysis
from bot.triage.blame import blames_the_installation, is_test_frame
from bot.triage.finding import Finding
from bot.triage.plan import Request
from bot.triage.render.markdown import code
from bot.triage.requests.any_version import names_a_version
from bot.triage.requests.environment_info import is_given
from bot.triage.requests.platforms import platform_in
from bot.triage.requests.reproducer import gives_reproducer, offers_reproducer
from bot.triage.requests.template_text import without_boilerplate
from bot.triage.requests.traces import BLOCKING, is_fatal_signal, request_for_trace
from bot.triage.settings import ReproducerSettings
from bot.triage.thread.templates import without_template_lines

_SCRIPT = "A way to reproduce it: the smallest script that shows the error, and the command that runs it."
_STEPS = "A way to reproduce it: the code, command or steps that led here, with any input and settings."
_BUILD_STEPS = "The exact commands that you built with."
_VERSION = "The version that you are running."
_JULIA_VERSION = "The output of `versioninfo()` and `Pkg.status()`."
_TEXT = "The error as text, in a code block: the picture could not be read, and text can be searched for."
_PYTHON_PACKAGES = "python -m pip list"
_LINUX_COMMANDS = ("free ", "lscpu", "ldd ", "systemctl ")
_DETAILS_BY_CATEGORY = {
    "shape-mismatch": "the shapes of the inputs",
    "type-mismatch": "the types of the inputs",
    "out-of-memory": "the size of the input, and how much memory the machine has",
    "data-format": "a small input that fails",
}

_EXAMPLE = Lazy(r"(?i)(?:^|[/\\])(?:example|tutorial|sample|demo)s[/\\.]")
_NAME_OF_A_TEST = Lazy(r"\b(?:test_\w|Test(?!Flight)[A-Z]|tests::\w)|[a-z]Tests?[.#:]\w")
_VERSIONED_FOLDER = Lazy(r"[-@/\\]v?\d+\.\d+\.\d")
_PICTURE_OF_ERROR = PatternSet(
    [
        (
            r"(?i)\b(?:errors?|exception|traceback|stack ?trace|crash(?:es|ed)?|panic)\b[^\n]*\s*(?:!\[|<img)"
            r"|(?:报错|错误|异常)[^\n]*\s*(?:!\[|<img)"
            r"|(?:error|exception|traceback)[^\n.]*(?:screenshot|picture|image below)"
            r"|(?:screenshot|picture) (?:of|shows|with) (?:the |an? )?(?:error|exception|traceback)",
            True,
        )
    ]
)


def requests_for(
    finding: Finding, rule: Rule | None, analysis: Analysis, settings: ReproducerSettings, has_replied: bool
) -> list[Request]:
    """`rule` is the one whose cause the comment gives, and `has_replied` whether the reporter answered it."""
    is_bare = not has_replied and bool(rule or _is_crash(finding)) and finding.writing.is_bare
    needs_details = bool(rule and rule.comment == "always" and rule.ask and not has_replied)
    requests = []
    if settings.ask and (is_bare or needs_details) and not _has_reproducer(finding, analysis):
        if command := _command_to_ask_for(finding, rule):
            if not is_given(command, finding.told):
                wanted = f"The output of {code(command, 300)}."
                requests.append(Request("environment", wanted, starts_comment=bool(finding.places.reporter)))
        elif not _is_installation(finding) and (needs_details or _needs_steps(finding, rule)):
            requests.append(Request("reproducer", _reproducer_text(finding, rule, settings)))
    if trace := request_for_trace(finding, bool(finding.match), is_bare, settings.backtrace_guide):
        requests.append(trace)
    if requests and requests[0].ask != "environment" and not _shows_version(finding):
        is_julia = finding.failure.main.runtime == "julia"
        requests.append(Request("version", _JULIA_VERSION if is_julia else _VERSION, starts_comment=False))
    return requests


def request_for_text(analysis: Analysis) -> list[Request]:
    """Only where the reporter says that a picture shows the error, and it could not be read."""
    unread = [each.url for each in analysis.attachments if each.is_picture and each.text is None]
    for post in analysis.reporters_posts if unread else ():
        if any(url in post.body for url in unread) and _PICTURE_OF_ERROR.find(without_boilerplate(post.body)):
            return [Request("text", _TEXT)]
    return []


def _is_crash(finding: Finding) -> bool:
    """Whether a program failed while running, rather than a tool that complained in one line."""
    main = finding.failure.main
    if any(error.frames for error in finding.failure.errors) or is_fatal_signal(main.type):
        return True
    return main.runtime != "other" if main.type else "panic" in finding.reading.text[main.start : main.end]


def _needs_steps(finding: Finding, rule: Rule | None) -> bool:
    """Whether steps would help. They do not for a one-line error that a rule explains."""
    return not rule or any(error.frames for error in finding.failure.errors)


def _has_reproducer(finding: Finding, analysis: Analysis) -> bool:
    main = finding.failure.main
    return (
        any(_EXAMPLE.search(frame.file or "") for frame in main.frames[-2:])
        or any(map(is_test_frame, main.frames))
        or _NAME_OF_A_TEST.search(finding.title) is not None
        or gives_reproducer(without_template_lines(finding.told, finding.templates, keep_headings=True))
        or any(offers_reproducer(post.body) for post in analysis.others_posts)
    )


def _is_installation(finding: Finding) -> bool:
    """Whether the installation is broken, so that no script would show the error elsewhere."""
    return blames_the_installation(finding.match.rule) if finding.match else _is_failed_import(finding)


def _is_failed_import(finding: Finding) -> bool:
    main = finding.failure.main
    return main.runtime == "python" and main.type in ("ImportError", "ModuleNotFoundError")


def _command_to_ask_for(finding: Finding, rule: Rule | None) -> str | None:
    if rule and rule.command:
        is_about_python = finding.failure.main.runtime == "python" or "python" in finding.told.lower()
        is_foreign = rule.command.startswith(_LINUX_COMMANDS) and platform_in(finding.told) not in (
            None,
            "linux",
        )
        return rule.command if (is_about_python or "pip" not in rule.command) and not is_foreign else None
    return (
        _PYTHON_PACKAGES if _is_failed_import(finding) and not (rule or finding.has_named_the_fix) else None
    )


def _shows_version(finding: Finding) -> bool:
    build = finding.facts and finding.facts.build
    if build and (build.releases or build.commit):
        return True
    paths = (frame.file or "" for frame in finding.failure.main.frames)
    return names_a_version(finding.told) or any(map(_VERSIONED_FOLDER.search, paths))


def _reproducer_text(finding: Finding, rule: Rule | None, settings: ReproducerSettings) -> str:
    if settings.request:
        parts = [" ".join(settings.request.split())]
    elif rule and rule.category == "build":
        parts = [_BUILD_STEPS]
    else:
        parts = [_SCRIPT if finding.places.reporter else _STEPS]
    detail = rule and (rule.ask or _DETAILS_BY_CATEGORY.get(rule.category))
    # Versions and a blocking run have requests of their own.
    if detail and not ("version" in detail or BLOCKING in detail or is_given(detail, finding.told)):
        detail = render(detail, str)
        parts.append(detail if detail[0].isupper() else f"Include {detail.rstrip('.')}.")
    if settings.guide:
        parts.append(f"See [the project's guide](<{settings.guide}>).")
    return " ".join(parts)
