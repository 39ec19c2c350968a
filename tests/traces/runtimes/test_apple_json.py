import pytest

from bot.duplicates.fingerprint import fingerprint
from bot.traces.model import Frame
from bot.traces.reader import read

REPORT = """{"app_name":"shop","bug_type":"309"}
{
  "exception" : {"type":"EXC_BAD_ACCESS","signal":"SIGSEGV","subtype":"KERN_INVALID_ADDRESS"},
  "termination" : {"code":11,"namespace":"SIGNAL","indicator":"Segmentation fault: 11"},
  "faultingThread" : 1,
  "threads" : [{"id":1,"frames":[{"imageOffset":4,"symbol":"mach_msg","imageIndex":1}]},{"id":2,"frames":[
    {"imageOffset":8,"sourceLine":12,"sourceFile":"cart.cc","symbol":"Cart::total(int)","imageIndex":0},
    {"imageOffset":9,"symbol":"main","symbolLocation":3,"imageIndex":0}],"triggered":true}],
  "usedImages" : [{"path":"\\/srv\\/shop","name":"shop"},{"name":"libsystem_kernel.dylib"}]
}"""
TRANSLATION = """Exception Type:  EXC_BAD_ACCESS (SIGSEGV)

Thread 1 Crashed:
0   shop   0x000000010000a008 Cart::total(int) + 8 (cart.cc:12)
1   shop   0x000000010000a009 main + 3
"""


def test_reads_the_thread_that_crashed():
    error = read(REPORT).errors[0]
    assert error.headline == "SIGSEGV: EXC_BAD_ACCESS (SIGSEGV)"
    assert error.frames == [Frame("Cart::total", "cart.cc", 12, "shop"), Frame("main", module="shop")]


def test_a_report_is_the_same_crash_as_its_translation():
    assert fingerprint(read(REPORT).errors[0]) == fingerprint(read(TRANSLATION).errors[0])
    assert len(read(f"{TRANSLATION}\nFull Report\n\n{REPORT}").failures) == 1


@pytest.mark.parametrize(("end", "frames"), [('"faulting', 0), ('{"id":2', 0), ('"symbol":"main', 1)])
def test_a_report_that_is_cut_off_keeps_what_it_has(end, frames):
    error = read(REPORT.partition(end)[0]).errors[0]
    assert (error.type, len(error.frames)) == ("SIGSEGV", frames)


def test_a_field_of_the_wrong_type_ends_the_stack():
    assert len(read(REPORT.replace('"main"', "7")).errors[0].frames) == 1
