"""One paragraph for each kind of fact. Each is empty where the verdict lacks that fact."""

from datetime import UTC, datetime

from bot.duplicates.model import Precedent
from bot.source.facts import Build, Change, Fix, ProjectFrame
from bot.traces.frames.ownership import owner_of, significant_frames
from bot.traces.frames.shown_frames import is_a_place, is_helper, shown_project_frame
from bot.triage.render.errors import frame_text, quote_of
from bot.triage.render.links import Links, link
from bot.triage.render.markdown import code, quoted
from bot.triage.verdict import Verdict

_NOT_THE_REPORTERS = "The fault may well be in this project, not in how it was used."
_LINKED_FRAMES = 5
_STATES = {
    "open": "is open",
    "fixed": "was closed by a fix",
    "closed": "was closed",
    "declined": "was closed as not planned",
    "duplicate": "was closed as a duplicate",
}
_TOUCHES = {
    "name": "added {}, which the error names",
    "line": "wrote the failing line of {}",
    "function": "changed {}, which is in the trace",
}


def state_of(earlier: Precedent) -> str:
    if earlier.report.outcome == "duplicate" and earlier.report.duplicate_of:
        return f"was closed in favour of #{earlier.report.duplicate_of}"
    return _STATES[earlier.report.outcome]


def likeness_of(earlier: Precedent) -> str:
    if earlier.relation == "same":
        return "the same error in the same place" if earlier.report.crash.frames else "the same error"
    return "the same error" if earlier.same_error else "a similar error"


class FactParagraphs:
    def __init__(self, verdict: Verdict, links: Links) -> None:
        self._verdict, self._code, self._links = verdict, verdict.code, links

    def for_everyone(self) -> list[str]:
        """The most useful first."""
        fix = self._verdict.earlier_fix
        settled = self.earlier_issue() if (fix and fix.lacked) or self._verdict.answer else ""
        paragraphs = (
            self.lesson(),
            settled,
            self.removed_name(),
            self.added_name(),
            "" if fix and fix.lacked else self.probable_fix(),
            "" if settled else self.earlier_issue(),
            self.introduced(),
            self.passage(),
            *self.cause(),
            self.attached_error(),
        )
        return [each for each in paragraphs if each]

    def for_maintainers(self) -> list[str]:
        count, is_elsewhere = self._verdict.earlier_count, self._crashed_elsewhere()
        has_frames = bool(self._code.frames) and not is_elsewhere
        is_explained = self._code.introduced_touch or self._verdict.stated_rule or self._verdict.earlier
        items = (
            *(() if is_elsewhere else self.failing_lines()),
            self.release() if has_frames else "",  # without them, a version in the text may be another's
            self.recent_changes() if has_frames and not is_explained else "",
            self.suspects() if has_frames and not self._verdict.stated_rule else "",  # words alone mislead
            self.owners() if has_frames else "",
            f"{count} earlier reports have the same crash" if count > 1 else "",
        )
        return [each for each in items if each]

    def lesson(self) -> str:
        if not (lesson := self._verdict.lesson):
            return ""
        source, day = link("A maintainer's advice", lesson.url), _day(lesson.given_at)
        return f"**This is a known crash.** {source}{day and f' of {day}'}:\n{quoted(lesson.advice)}"

    def earlier_issue(self) -> str:
        earlier, fix, answer = self._verdict.earlier, self._verdict.earlier_fix, self._verdict.answer
        if not earlier:
            return ""
        report = earlier.report
        has = f"#{report.number} has {likeness_of(earlier)}"
        if fix and fix.lacked:
            return self._lacked_fix(earlier, fix)
        if answer:
            day = _day(answer.given_at)
            wrote = link("a maintainer wrote", answer.url) + (day and f" on {day}")
            caution = "That was about their case; yours may differ."
            lead = f"**This may be answered already.** {has}. There, {wrote}:"
            return f"{lead}\n{quoted(answer.excerpt)}\n\n{caution}"
        if report.outcome == "open" and report.open_pull_request:
            pull_request = self._links.change(Change("", report.open_pull_request))
            return f"**A fix is under way.** {has}, and {pull_request} is open to close it."
        is_same = earlier.relation == "same"
        lead = f"**{'Seen before' if is_same else 'Possibly related'}:** {has}"
        if fix and fix.lacked is None:
            release = f", first released in {code(fix.release)}" if fix.release else ""
            advice = "If your version is newer than that fix, this may be a new bug."
            change = self._links.change(fix.change)
            return f"{lead}, and was fixed by {change}{release}. {advice}"
        if fix:
            return f"{lead}. Your version has its fix, so the cause may be a new one."
        return f"{lead}, and {state_of(earlier)}.{'' if is_same else ' Its cause may differ.'}"

    def removed_name(self) -> str:
        if not (removed := self._code.removed_name):
            return ""
        name, change = code(removed.name, 80), self._links.change(removed.change)
        release = f" in {code(removed.release)}" if removed.release else ""
        replacement = (
            f" {code(removed.replacement, 80)} seems to have replaced it." if removed.replacement else ""
        )
        return f"**{name} was removed{release}** by {change}{_subject(removed.change)}.{replacement}"

    def added_name(self) -> str:
        if not (added := self._code.added_name):
            return ""
        when = f"was added only in {code(added.release)}" if added.release else "is in no release yet"
        lead = f"**{code(added.name, 80)} {when}.** It came with {self._links.change(added.change)}."
        if added.lacked is False:
            return f"{lead} Your version has it, so files of an older installation may be mixed in."
        if added.lacked:
            return f"{lead} Your version is older, so the code that uses it needs a newer one."
        return f"{lead} So the failing part of your installation may be older than the code that uses it."

    def probable_fix(self) -> str:
        if not (fix := self._code.probable_fix):
            return ""
        changed = code(fix.function, 60) if fix.function else "this code"
        release = f" in {code(fix.release)}" if fix.release else " after your build"
        change = f"{self._links.change(fix.change)}{_subject(fix.change)}"
        return (
            f"**This may be fixed already.** {change} changed {changed}{release}, and may have fixed it. "
            f"Could you try {code(fix.release) if fix.release else 'a build that has it'}?"
        )

    def introduced(self) -> str:
        if not (touch := self._code.introduced_touch):
            return ""
        change, since = self._code.introduced[0], self._code.introduced_since
        day = datetime.fromtimestamp(touch.time, UTC).date()
        did = _TOUCHES[touch.kind].format(code(touch.name, 120))
        named = self._links.change(change)
        lead = (
            f"**This may have come with {named}**{_subject(change)}."
            if touch.kind != "function"
            else f"**A recent change may be involved:** {named}{_subject(change)}."
        )
        return f"{lead} It {did}, on {day}{f', after {code(since)}' if since else ''}."

    def passage(self) -> str:
        if not (passage := self._code.passage):
            return ""
        place = self._links.line(passage.path, passage.line, passage.commit)
        return f"**The project's docs mention this error,** in {place}:\n{quoted(passage.text)}"

    def cause(self) -> list[str]:
        diagnosis, rule = self._verdict.diagnosis, self._verdict.stated_rule
        if not (diagnosis and rule):
            return []
        paragraphs = [f"**Likely cause:** {diagnosis.cause}"]
        if diagnosis.blame == "project" and rule.blame in ("caller", "unknown"):
            return [f"{paragraphs[0]} {_NOT_THE_REPORTERS}"]
        if diagnosis.fix:
            paragraphs.append(f"**What to try:** {diagnosis.fix}")
        if rule.link:
            paragraphs[-1] += f" ([more](<{rule.link}>))"
        return paragraphs

    def attached_error(self) -> str:
        """The one place where an error's own words are repeated: readers cannot see them otherwise."""
        finding = self._verdict.finding
        if not (finding and finding.attachment):
            return ""
        return f"**Error (from {code(finding.attachment, 60)}):** {quote_of(finding.failure.main)}"

    def reporters_line(self) -> str:
        finding = self._verdict.finding
        frame = finding.places.reporter if finding and self._verdict.shows_places else None
        if not (finding and frame and is_a_place(frame)):
            return ""
        return f"**At** {frame_text(frame, finding.failure.main)}"

    def failing_lines(self) -> list[str]:
        finding = self._verdict.finding
        if finding and not finding.facts and finding.places.project and self._verdict.shows_places:
            frame = shown_project_frame(finding.failure, finding.project)
            return [f"Fails at {frame_text(frame, finding.failure.main, parts=2)}"] if frame else []
        lines = map(self._linked, self._code.frames[:_LINKED_FRAMES])
        opening = "Fails at" if self._starts_at_the_failure() else "Passes through"
        return [f"{'Passes through' if place else opening} {line}" for place, line in enumerate(lines)]

    def release(self) -> str:
        build = self._code.build
        if not build.releases:
            return f"Development build, at {self._links.change(Change(build.commit))}" if build.commit else ""
        behind = build.releases_behind
        newer = f", {behind} release{'s' * (behind > 1)} behind the newest" if behind else ""
        return f"{'Reported on' if build.stated else 'The trace fits'} {_releases(build)}{newer}"

    def recent_changes(self) -> str:
        changes, since = self._code.introduced, self._code.introduced_since
        listed = ", ".join(map(self._links.change, changes))
        return (
            f"Changes {f'since {code(since)} ' if since else ''}that may be related: {listed}"
            if changes
            else ""
        )

    def suspects(self) -> str:
        files = ", ".join(code(path, 120) for path in self._code.suspects[:3])
        return f"Files to look at first: {files}" if files else ""

    def owners(self) -> str:
        owners = ", ".join(code(owner, 80) for owner in self._code.owners[:5])
        return f"Code owners: {owners}" if owners else ""

    def _starts_at_the_failure(self) -> bool:
        """A dump shows bystanders' stacks too, and a project may only have called the code that failed."""
        finding, frames = self._verdict.finding, self._code.frames
        if not (finding and frames) or frames[0].is_bystander or self._crashed_elsewhere():
            return False
        if not finding.failure.main.frames:  # the place is the one that its message names
            return True
        failing = shown_project_frame(finding.failure, finding.project)
        return bool(failing and failing.function == frames[0].function)

    def _crashed_elsewhere(self) -> bool:
        """In compiled code that is not the project's. Its own frames then only show who called that."""
        finding = self._verdict.finding
        if not finding or (main := finding.failure.main).runtime not in ("go", "native"):
            return False
        frames = (frame for frame in significant_frames(main) if frame.file and not is_helper(frame))
        owners = (owner_of(frame, main.runtime, finding.project) for frame in frames)
        return next((owner for owner in owners if owner != "runtime"), "project") != "project"

    def _linked(self, frame: ProjectFrame) -> str:
        """A line's number means something only in the reporter's own version of the file."""
        is_sure = frame.confirmed or frame.commit == self._code.build.commit
        place = self._links.line(frame.path, frame.line if is_sure else None, frame.commit)
        return f"{place} in {code(frame.function, 60)}" if frame.function else place

    def _lacked_fix(self, earlier: Precedent, fix: Fix) -> str:
        is_same, build = earlier.relation == "same", self._code.build
        subject = "This" if is_same else likeness_of(earlier).capitalize()
        release = f" in {code(fix.release)}" if fix.release else ""
        change, will = self._links.change(fix.change), "should" if is_same else "may"
        lead = f"**{subject} was fixed{release}** by {change}, which closed #{earlier.report.number}."
        if fix.release and build.releases:
            yours = f"{'You run' if build.stated else 'Your trace fits'} {_releases(build)}"
            return f"{lead} {yours}, so upgrading {will} cure it."
        unreleased = "" if fix.release else " It is in no release yet."
        return f"{lead}{unreleased} Your build lacks that change, and one that has it {will} work."


def _releases(build: Build) -> str:
    return " to ".join(map(code, dict.fromkeys((build.releases[0], build.releases[-1]))))


def _subject(change: Change) -> str:
    return f" ({code(change.subject, 80)})" if change.subject else ""


def _day(time: str) -> str:
    day = time[:10]
    return day if day.replace("-", "").isdecimal() else ""
