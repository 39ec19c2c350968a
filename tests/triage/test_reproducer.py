import pytest

from bot.triage.requests.reproducer import gives_reproducer, offers_reproducer

TRACE = """Traceback (most recent call last):
  File "run.py", line 1, in <module>
    import gears
  File "gears/__init__.py", line 4, in <module>
    python -m gears --serve
ValueError: bad wheel
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "text",
    [
        "import gears\n\n# a small one\nwheel = gears.Wheel(3)",
        "```julia\nmesh(Wheel(3), Wheel(4))\n```",
        "```\nfn main() {\n    turn()\n}\n```",
        "> const wheel = new Wheel(3);\n> wheel.turn();",
        ">>> gears.mesh(3, 4)",
        "julia> mesh(3, 4)",
        "(@v1.9) pkg> add Gears",
        "$ gears turn wheel.toml",
        '<pre><font color="#4E9A06"><b>someone@laptop</b></font>:<b>~/work</b>$ gears turn',
        "I build it with `make release-static`.",
        "# sudo gears turn",
        "gears serve acme/wheel",
        "(base) someone@laptop:~/work$ gears turn",
        "PS C:\\work> gears turn",
        "```\nCUDA_VISIBLE_DEVICES=0 python tools/train.py -c wheel.yml\n```",
        "`wheel = gears.Wheel(3)`\n`wheel.turn()`",
        "wheels = load(path)\nfor wheel in wheels:\n    total += wheel.teeth",
        "```>>> gears.mesh(3, 4)",
        "When I run `./turn.sh`, it stops.",
        "It stops on the following input:\n```\n12,,3\n```",
        "```\ngears turn wheel.toml\n```",
        "Code: https://pastebin.com/abc",
        "Failing: wheels/test_teeth.py",
        "To replicate (on the main branch)\n-Start the app\n-Drag a wheel in\n-Close the app",
        "It happens with `gears turn --fast`.",
        "运行 python tools/train.py 的时候报错",
        "1. Open the editor\n2. Drag a wheel in\n3. Save",
        "1、打开编辑器\n2、拖入齿轮",
        "### Steps to reproduce\n\nDrag a wheel onto an axle that is turning.\n\n### Expected behavior",
        "### 复现步骤\n\n把齿轮拖到正在转动的轴上然后保存\n\n### 期望结果",
        "- 运行指令/Command Code：python3 tools/train.py -c rec.yml",
        "My script: import gears wheel = gears.Wheel(3) wheel.turn()",
        "https://colab.research.google.com/drive/abc",
        "A minimal example is at https://github.com/someone/wheels",
        "[case.zip](https://github.com/user-attachments/files/1/case.zip)",
    ],
)
def test_a_reproducer(text, line_end):
    assert gives_reproducer(f"It fails\n\n{text}\n\n{TRACE}".replace("\n", line_end))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "text",
    [
        "I ran my model.",
        "grads = gradient(() -> loss(x), params(x))",
        "### Steps to reproduce\n\n_No response_\n\n### Expected behavior\n\nIt should turn and not crash.",
        "### Steps to reproduce\n\nNot sure, it happens now and then in production.",
        "### Steps to reproduce",
        "**To Reproduce**\nSteps to reproduce the behavior:\n1. Go to '...'\n2. Click on '....'\n"
        "4. See error",
        "**Code to reproduce**\nProvide a reproducible test case that is the bare minimum.\n\n**Logs**",
        "- **Exact command to reproduce**: N/A\n\nThe wheel stops turning after a while on my machine.",
        "<!-- For example:\n```python\nimport gears\ngears.turn()\n```\n-->",
        "### 复现步骤\n\n请提供最小可复现的代码片段以及完整的运行命令\n\n### 环境",
        "复现信息：如为报错，请给出复现环境、复现步骤\n问题描述：请详细描述您的问题，同步贴出报错信息、日志",
        "- 复现信息：如为报错，请给出复现环境、复现步骤\n- 问题描述：训练到一半的时候就会出现下面的错误",
        "- 运行指令/Command Code：\n- 完整报错/Complete Error Message：如下所示的错误信息",
        "$ gears --version\n2.3.0\n$ nvidia-smi\n$ pip list",
        "julia> versioninfo()\nJulia Version 1.9.0",
        "The output of `python collect_env.py`",
        "Full log: https://gist.github.com/someone/0123456789abcdef",
        "old.py:3: DeprecationWarning: imp is deprecated\n  import imp",
        "### Repro steps\n\nThis error occurs every time I rebuild my app",
        "### Steps to reproduce\n\nNot applicable\n\n### Log",
        "### Steps to reproduce\n\nSee logs\n\n### Log",
        "git 2.27.0 seems to break it",
        "- `gears --plain` behaves differently? n/a\n### Steps to reproduce using `gears --plain`\nunknown",
        "[core](https://github.com/acme/widget/files/123/coredumps.tar.gz)",
    ],
)
def test_no_reproducer(text, line_end):
    assert not gives_reproducer(f"It fails\n\n{text}\n\n{TRACE}".replace("\n", line_end))


def test_someone_elses_code_counts_only_when_it_is_offered_as_one():
    script = "\n```python\nimport gears\ngears.turn()\n```"
    assert offers_reproducer("I can reproduce it with:" + script)
    assert not offers_reproducer("Does this work for you?" + script)
    assert not offers_reproducer("Could you post a reproducer?\nAnd try `pip install -U gears`.")
