"""What the bot would do with a paste."""

from msgspec import Struct
from msgspec.structs import replace
from yarl import URL

from bot.attachments.fetch import links_to_read
from bot.errors import UserError
from bot.github.endpoints import Endpoints
from bot.github.repository_names import repository_in
from bot.traces.redact import redact
from bot.triage.config import default_config
from bot.triage.finding import Finding
from bot.triage.paste import triage_paste
from bot.triage.plan import Decision
from bot.triage.render.folded_trace import folded_trace
from bot.triage.render.markdown import printable
from bot.triage.thread.model import Post
from bot.web.playground.form import MAX_TYPED, SIZE_LIMITS, PasteForm, form_page, posted_form
from bot.web.playground.uploads import MAX_FILE, Upload, read_upload
from bot.web.rendering import HtmlPage

_SHOWN_OF_FILE = 20_000  # characters


class PasteResult(Struct, frozen=True):
    plan: Decision
    finding: Finding | None
    trace: list[str]
    unread_links: list[str]  # the names of linked files, which the bot would read and this page does not
    file_text: str


def posted_page(content_type: str, body: bytes, needs_app: bool) -> HtmlPage:
    try:
        return paste_page(posted_form(content_type, body), needs_app)
    except UserError as error:
        return form_page(PasteForm(), needs_app, problem=f"{error}.", status=400)


def paste_page(form: PasteForm, needs_app: bool) -> HtmlPage:
    if len(form.text) > MAX_TYPED:
        problem = f"The text is too long. {SIZE_LIMITS}. Go back, and send it as a file."
        return form_page(replace(form, text=""), needs_app, problem=problem, status=413)
    if len(form.file) > MAX_FILE:
        problem = f"{form.file_name} is too large. {SIZE_LIMITS}. Compress it, or send a part."
        return form_page(form, needs_app, problem=problem, status=413)
    try:
        if form.file_name:
            upload = read_upload(form.file_name, form.file)
            form = replace(form, upload=upload, text="" if form.example else form.text)
        return form_page(form, needs_app, _result(form))
    except UserError as error:
        return form_page(form, needs_app, problem=f"{error}.", status=400)


def _result(form: PasteForm) -> PasteResult:
    if not (form.upload or form.text.strip() or form.title):
        raise UserError("Paste some text, or choose a file")
    analysis, plan = triage_paste(
        form.text,
        default_config(),
        form.title,
        _repository(form.repo),
        attachments=form.upload.attachments if form.upload else (),
    )
    finding = analysis.finding
    return PasteResult(
        plan,
        finding,
        trace=printable(folded_trace(finding.failure, finding.project)).split("\n") if finding else [],
        unread_links=[] if finding else _unread_links(form),
        file_text=_start_of(form.upload) if form.upload else "",
    )


def _unread_links(form: PasteForm) -> list[str]:
    links = links_to_read([Post(body=form.text)], URL(Endpoints.from_environment().rest))
    return [link.name for link in links if not (form.upload and link.name == form.upload.name)]


def _start_of(upload: Upload) -> str:
    text = "\n\n".join(file.text for file in upload.files)
    return printable(redact(text[:_SHOWN_OF_FILE])) + "…" * (len(text) > _SHOWN_OF_FILE)


def _repository(typed: str) -> str:
    if not typed:
        return ""
    if not (name := repository_in(typed)):
        raise UserError("Write the repository as owner/name, or leave it out")
    return name
