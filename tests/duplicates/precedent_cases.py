"""What every index must answer. A test class inherits these, and supplies a `tracker` fixture.

The fixture indexes reports or entries in turn, and gives the function that looks one up.
"""

from msgspec.structs import replace

from bot.duplicates.model import Crash, Dispute, IndexEntry, Lesson, Precedents, Report
from bot.duplicates.precedents import MAX_LINKS
from tests.duplicates.reports import LOADING, STALE, UNRELATED, answer, crash, entry, report, traceback

STALE_IN_A_NEW_VERSION = traceback(
    "RuntimeError: the manifest is older than its shards", LOADING[0], "widget/retry.py:attempt", *LOADING[1:]
)


LANGUAGES = "klingon", "elvish"
JANUARY, MARCH, MAY, JULY = (f"2025-{month:02}-01T00:00:00Z" for month in (1, 3, 5, 7))


def opened(number, text, day, edited=None, **fields):
    return report(number, text, created_at=day, arrived_at=edited or day, **fields)


def taught(report, advice, day=JANUARY, about=None):
    return entry(report, lessons=(Lesson(advice, "u", day, (about or report.crash).identity),))


def links(precedents):
    return [(link.report.number, link.relation) for link in precedents.links]


class PrecedentCases:
    def test_an_empty_tracker_knows_nothing(self, tracker):
        assert tracker()(report(1, STALE)) == Precedents()

    def test_only_earlier_issues_are_linked_whatever_the_order_of_indexing(self, tracker):
        lookup = tracker(report(9, STALE), report(5, STALE), report(2, UNRELATED), report(3, STALE))
        assert links(lookup(report(5, STALE))) == [(3, "same")]

    def test_the_link_holds_the_earlier_report(self, tracker):
        fixed = report(1, STALE, outcome="fixed", closed_at="2025-01-02T00:00:00Z", version="1.4")
        assert tracker(fixed)(report(2, STALE)).links[0].report == fixed

    def test_another_message_on_the_same_frames_is_similar_and_comes_second(self, tracker):
        lookup = tracker(report(1, traceback("RuntimeError: the disk is sealed", *LOADING)), report(2, STALE))
        assert links(lookup(report(3, STALE))) == [(2, "same"), (1, "similar")]

    def test_rare_words_of_the_title_rank_similar_reports(self, tracker):
        titles = ["Fails on start", "Sharded zarr archives fail", "Fails on exit"]
        earlier = [
            report(n, traceback(f"OSError: fault {'abc'[n]}", *LOADING), t) for n, t in enumerate(titles)
        ]
        found = tracker(*earlier)(report(7, STALE, "Cannot open a sharded zarr archive"))
        assert links(found)[0] == (1, "similar")

    def test_a_much_reported_crash_leads_with_its_original_and_counts_them_all(self, tracker):
        outcomes = {1: "duplicate", 2: "fixed", 70: "fixed", 90: "open", 95: "open"}
        lookup = tracker(*(report(n, STALE, outcome=outcomes.get(n, "duplicate")) for n in range(1, 101)))
        for text in (STALE, STALE_IN_A_NEW_VERSION):
            found = lookup(report(101, text))
            assert links(found)[:3] == [(2, "same"), (70, "same"), (90, "same")]
            assert (found.same_count, found.same_open_count) == (100, 2)
            assert len(found.links) <= MAX_LINKS

    def test_a_chain_of_marked_duplicates_leads_to_the_original(self, tracker):
        lookup = tracker(
            report(1, UNRELATED),
            report(
                2, traceback("OSError: sealed", "widget/disk.py:seal"), outcome="duplicate", duplicate_of=1
            ),
            report(3, STALE, outcome="duplicate", duplicate_of=2),
        )
        assert links(lookup(report(4, STALE))) == [(1, "same"), (2, "same"), (3, "same")]

    def test_a_mark_that_points_forward_or_nowhere_is_not_followed(self, tracker):
        for target in (2, 3, 9):
            lookup = tracker(report(3, STALE, outcome="duplicate", duplicate_of=target), report(9, UNRELATED))
            assert links(lookup(report(4, STALE))) == [(3, "same")]

    def test_the_newest_lesson_counts_even_from_a_later_issue(self, tracker):
        lookup = tracker(taught(report(1, STALE), "Rebuild."), taught(report(8, STALE), "Upgrade.", MAY))
        lesson = lookup(report(4, STALE)).lesson
        assert (lesson.advice, lesson.issue) == ("Upgrade.", 8)
        assert lookup(report(8, STALE)).lesson.advice == "Rebuild."
        assert lookup(report(9, UNRELATED)).lesson is None

    def test_a_wrapper_is_only_similar_and_can_be_taught(self, tracker):
        wrapper = traceback("RuntimeError: Engine process failed to start", *LOADING)
        found = tracker(taught(report(1, wrapper), "Rebuild."))(report(2, wrapper))
        assert (links(found), found.lesson.advice, found.same_count) == ([(1, "similar")], "Rebuild.", 0)

    def test_a_lesson_on_an_error_that_only_a_rule_knows_reaches_other_frames(self, tracker):
        line = "RuntimeError: CUDA error: device-side assert triggered"
        first, second = (
            Report(number=n, crash=crash(traceback(line, frame), rule="cuda/assert"))
            for n, frame in enumerate(LOADING[:2], 1)
        )
        assert tracker(taught(first, "Check the labels."))(second).lesson.advice == "Check the labels."

    def test_a_lesson_stays_with_the_crash_that_its_teacher_saw(self, tracker):
        edited = taught(report(1, UNRELATED), "Rebuild.", about=crash(STALE))
        for now in (edited, replace(edited, reports=())):
            lookup = tracker(now)
            assert lookup(report(2, STALE)).lesson.advice == "Rebuild."
            assert lookup(report(2, UNRELATED)).lesson is None

    def test_a_stored_lesson_does_not_follow_an_edit_where_the_thread_names_no_crash(self, tracker):
        tracker(taught(opened(1, STALE, JANUARY), "Rebuild."))
        for _ in range(2):
            lookup = tracker(taught(opened(1, UNRELATED, JANUARY, edited=MAY), "Rebuild."))
            assert lookup(report(2, STALE)).lesson and not lookup(report(2, UNRELATED)).lesson

    def test_a_stored_lesson_follows_an_unedited_error_that_now_reads_differently(self, tracker):
        tracker(taught(opened(1, STALE, JANUARY), "Rebuild."))
        assert tracker(taught(opened(1, UNRELATED, JANUARY), "Rebuild."))(report(2, UNRELATED)).lesson

    def test_an_error_edited_into_an_old_issue_is_no_original(self, tracker):
        lookup = tracker(opened(1, STALE, JANUARY, edited=MAY), opened(5, STALE, MARCH))
        assert links(lookup(opened(5, STALE, MARCH))) == []
        assert links(lookup(opened(5, STALE, MARCH, edited=JULY))) == []
        assert links(lookup(opened(9, STALE, JULY))) == [(5, "same"), (1, "same")]

    def test_mending_a_typo_does_not_dethrone_the_original(self, tracker):
        tracker(opened(1, STALE, JANUARY), opened(5, STALE, MARCH))
        lookup = tracker(opened(1, STALE, JANUARY, edited=MAY))
        assert lookup(opened(5, STALE, MARCH)).best.report.number == 1

    def test_a_crash_from_a_file_outlives_a_failed_download(self, tracker):
        tracker(report(1, STALE, attached=True))
        lookup = tracker(entry(Report(number=1, crash=Crash(), outcome="declined"), has_unread_files=True))
        assert lookup(report(2, STALE)).best.report.outcome == "declined"

    def test_nobody_is_sent_to_a_locked_issue(self, tracker):
        lookup = tracker(report(1, STALE, locked=True, answer=answer(1)))
        assert lookup(report(2, STALE)) == Precedents()

    def test_a_strangers_paste_gives_its_answer_and_is_no_original(self, tracker):
        found = tracker(report(1, STALE, pasted=True, answer=answer(1)))(report(2, STALE))
        assert (found.answer, found.best.relation) == (answer(1), "similar")
        assert (found.links, found.same_count) == ((), 0)

    def test_among_many_reports_the_answered_one_is_named(self, tracker):
        earlier = (
            report(n, STALE, outcome="closed", answer=answer(n) if n == 55 else None) for n in range(1, 61)
        )
        found = tracker(*earlier)(report(61, STALE))
        assert (found.best.report.number, found.best.relation, found.answer) == (55, "same", answer(55))

    def test_a_duplicate_leads_to_an_answer_on_an_issue_without_an_error(self, tracker):
        original = Report(number=3, crash=Crash(), outcome="closed", answer=answer(3))
        lookup = tracker(report(1, STALE, outcome="duplicate", duplicate_of=3), original)
        assert lookup(report(4, STALE)).answer == answer(3)

    def test_the_last_fix_is_named_until_the_crash_is_tracked_again(self, tracker):
        tracker(opened(1, STALE, JANUARY), opened(2, STALE, JANUARY, outcome="fixed", closed_at=MARCH))
        assert tracker()(opened(5, STALE, MAY)).best.report.number == 2
        assert tracker(opened(5, STALE, MAY))(opened(8, STALE, JULY)).best.report.number == 5

    def test_a_missing_library_is_the_same_error_and_named_only_with_something_to_offer(self, tracker):
        error = traceback("ImportError: libgear.so.2: cannot open shared object file", *LOADING)
        first = report(1, f"Installed beside an elderly graphics driver.\n\n{error}", "Driver trouble")
        second = report(2, f"My conda environment mixes channels.\n\n{error}", "Conda import broken")
        found = tracker(replace(first, outcome="closed"))(second)
        assert (links(found), found.links[0].same_error, found.best) == ([(1, "similar")], True, None)
        assert found.same_count == 0
        assert tracker(replace(first, outcome="closed", answer=answer(1)))(second).answer == answer(1)

    def test_a_library_that_windows_does_not_name_is_never_one_bug(self, tracker):
        error = traceback("ImportError: DLL load failed: The specified module could not be found.", *LOADING)
        assert links(tracker(report(1, error))(report(2, error))) == [(1, "similar")]

    def test_the_answer_to_a_loosely_similar_report_is_not_quoted(self, tracker):
        other = traceback("OSError: the disk is sealed", "widget/disk.py:seal", LOADING[-1], caller="serve")
        found = tracker(report(1, other, "Sealed disk", answer=answer(1)))(report(2, STALE, "Old manifest"))
        assert (links(found), found.best, found.answer) == ([(1, "similar")], None, None)

    def test_an_answer_that_blames_a_packager_is_only_for_its_users(self, tracker):
        blame = answer(1, "This is a problem with the Snapcraft package.")
        lookup = tracker(report(1, STALE, "From Snapcraft", outcome="closed", answer=blame))
        assert lookup(report(2, STALE, "The Snapcraft build fails")).answer == blame
        assert lookup(report(2, STALE, "Built from source")).answer is None

    def test_an_answer_for_another_platform_leaves_the_link_alone(self, tracker):
        advice = answer(1, "You need to give Docker more shared memory.")
        lookup = tracker(report(1, STALE, "Fails in Docker", outcome="closed", answer=advice))
        assert lookup(report(2, STALE, "Docker image broken")).answer == advice
        found = lookup(report(2, STALE, "Fails on my laptop"))
        assert (found.best.report.number, found.answer) == (1, None)

    def test_an_answer_about_a_name_in_the_other_message_is_not_passed_on(self, tracker):
        first, second = (traceback(f"OSError: the {name} grammar is invalid", *LOADING) for name in LANGUAGES)
        for excerpt, is_quoted in (("Update the klingon grammar.", False), ("Update the grammar.", True)):
            lookup = tracker(report(1, first, outcome="closed", answer=answer(1, excerpt)))
            found = lookup(report(2, second))
            assert (found.best.report.number, bool(found.answer)) == (1, is_quoted)

    def test_a_message_that_names_something_else_is_named_only_from_the_same_place(self, tracker):
        first, second = (f"OSError: the {name} grammar is invalid" for name in LANGUAGES)
        lookup = tracker(opened(1, traceback(first, *LOADING), JANUARY, outcome="declined"))
        found = lookup(opened(2, traceback(second, *LOADING), JULY))
        assert (found.best.report.number, found.best.relation) == (1, "similar")
        found = lookup(opened(2, traceback(second, "widget/spell.py:check", LOADING[-1]), JULY))
        assert (links(found), found.best) == ([(1, "similar")], None)

    def test_a_copy_of_an_issue_that_the_reporter_names_is_no_news(self, tracker):
        lookup = tracker(report(2, STALE, outcome="duplicate", duplicate_of=1))
        assert lookup(report(3, STALE)).best.report.number == 2
        assert lookup(report(3, STALE, mentions=(1,))).best is None

    def test_a_rule_is_disputed_for_one_crash_and_muted_after_three(self, tracker):
        def wrong(number, identity):
            return IndexEntry(number, disputes=(Dispute("gears/oil", identity),))

        lookup = tracker(wrong(1, crash(STALE).identity), wrong(2, "b"), wrong(3, "b"))
        assert lookup(report(9, STALE)) == Precedents(disputed_rules=frozenset({"gears/oil"}))
        assert lookup(report(9, UNRELATED)) == Precedents()
        assert tracker(wrong(4, "c"))(report(9, UNRELATED)).muted_rules == {"gears/oil"}

    def test_an_issue_that_the_reporter_names_is_no_news(self, tracker):
        found = tracker(report(1, STALE))(report(2, STALE, mentions=(1,)))
        assert (links(found), found.best) == ([(1, "same")], None)

    def test_a_close_report_with_another_message_is_not_named_without_an_answer(self, tracker):
        lookup = tracker(
            opened(1, traceback("OSError: the index is behind", *LOADING), JANUARY, outcome="fixed")
        )
        found = lookup(opened(2, STALE, "2025-01-03T00:00:00Z"))
        assert (links(found), found.best) == ([(1, "similar")], None)

    def test_a_like_error_that_someone_else_summed_up_alike_is_named(self, tracker):
        error = "OSError: cannot lock the {} shard on a network share"
        theirs = traceback(error.format("first"), *LOADING)
        lookup = tracker(report(1, theirs, "Locking fails on Samba shares", outcome="closed", reporter=7))
        ours = traceback(error.format("last"), "widget/disk.py:lock", LOADING[-1])
        assert lookup(report(2, ours, "Locking fails on a Samba share", reporter=8)).best.report.number == 1
        assert lookup(report(2, ours, "Locking fails on a Samba share", reporter=7)).best is None
        assert lookup(report(2, ours, "Cannot open my project", reporter=8)).best is None

    def test_a_message_that_any_code_can_print_needs_the_same_place_too(self, tracker):
        error = "TimeoutError: the connection timed out"
        lookup = tracker(opened(1, traceback(error, "widget/net.py:dial", *LOADING), JANUARY))
        found = lookup(opened(2, traceback(error, "widget/disk.py:mount", *LOADING), JANUARY))
        assert (links(found), found.best) == ([(1, "similar")], None)

    def test_one_check_that_other_callers_trip_is_only_the_same_error(self, tracker):
        def tripped(*callers):
            frames = (f"widget/{name}.py:{name}" for name in callers)
            return traceback(
                "ValueError: row_index is off the grid", "widget/grid.py:put", "widget/grid.py:flush", *frames
            )

        lookup = tracker(report(1, tripped("menu", "popup", "complete"), "Menu borders break"))
        found = lookup(report(2, tripped("intro", "welcome", "start"), "The splash screen is too small"))
        assert found.links[0].relation == "similar"
