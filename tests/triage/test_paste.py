import pytest
from msgspec.structs import asdict

from bot.triage.config import default_config
from bot.triage.paste import triage_paste
from bot.triage.planner import Trigger, plan
from bot.triage.thread.model import Identity


@pytest.mark.parametrize(
    "paste", ["Please add a dark theme.", "KeyError: 'size'", "ModuleNotFoundError: No module named 'yaml'"]
)
def test_a_paste_gets_the_decision_that_a_sweep_would_plan(paste):
    config = default_config()
    analysis, decision = triage_paste(paste, config)
    planned = plan(analysis.thread, analysis, config, Identity("bot[bot]"), trigger=Trigger.SWEEP_COMMENTS)
    assert asdict(decision).items() <= asdict(planned).items()
