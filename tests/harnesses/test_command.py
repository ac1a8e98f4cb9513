import json

import pytest

from support import SOLVE_JAR, SUITE, codesign, codesign_json

AGENT = f"""
import json, os, subprocess, sys, urllib.request
model, prompt_file = sys.argv[1:]
assert open(prompt_file).read() == sys.stdin.read() == open("REQUEST.md").read()
body = json.dumps({{"model": model, "messages": [{{"role": "user", "content": model}}]}}).encode()
urllib.request.urlopen(os.environ["ENDPOINT"] + "/chat/completions", iter([body[:9], body[9:]])).read()
subprocess.run({SOLVE_JAR!r}, shell=True)
"""


def test_any_command_is_a_harness_and_every_pair_is_reported_apart(tmp_path, model, out):
    (tmp_path / "agent.py").write_text(AGENT)
    lines = [
        'name = "mine"',
        'command = ["python3", "agent.py", "{model}", "{prompt_file}"]',
        "[env]",
        'ENDPOINT = "{gateway}/v1"',
    ]
    (tmp_path / "mine.toml").write_text("\r\n".join(lines), encoding="utf-8-sig")
    odd_name = "[bold]$(x)/../\x1b[2J"
    options = ["--harness", tmp_path / "mine.toml", "--harness", "noop", "--model", "a", "--model", odd_name]
    report = codesign_json("eval", "--suite", SUITE, *options, "--out", out, env={"OPENAI_BASE_URL": model.url})
    scores = {(pair["harness"], pair["model"]): pair["strict"] for pair in report["pairs"]}
    assert scores == {("mine", "a"): 1, ("mine", odd_name): 1, ("noop", None): 0}
    assert {request["messages"][0]["content"] for request in model.requests} == {"a", odd_name}
    assert "mine + [bold]$(x)/../\\x1b[2J" in codesign("report", out).stdout


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('name = "x"\ncomand = ["true"]', "unknown key 'comand'. Did you mean 'command'?"),
        ('name = "x"', "the key 'command' is missing"),
        ('name = "x"\ncommand = "true"', "'command': Input should be a valid"),
        ('name = "x"\ncommand = ["true", "{prompt_fle}"]', "Did you mean 'prompt_file'?"),
        ('name = "x"\ncommand = ["no-such-agent"]', "'no-such-agent' is not installed"),
        ("name = x", "not valid TOML"),
    ],
)
def test_a_mistake_in_the_file_gets_one_line(tmp_path, out, text, message):
    (tmp_path / "h.toml").write_text(text)
    [line] = codesign(
        "eval", "--suite", SUITE, "--harness", tmp_path / "h.toml", "--out", out, status=2
    ).stderr.splitlines()
    assert "h.toml" in line and message in line
    assert not out.exists()


def test_a_program_whose_interpreter_is_not_lent_is_not_installed(tmp_path, out):
    (tmp_path / "shell").symlink_to("/bin/sh")
    (tmp_path / "agent").write_text(f"#!{tmp_path}/shell\n")
    (tmp_path / "agent").chmod(0o755)
    (tmp_path / "h.toml").write_text(f'name = "x"\ncommand = {json.dumps(["./agent"])}')
    assert (
        "read_only"
        in codesign("eval", "--suite", SUITE, "--harness", tmp_path / "h.toml", "--out", out, status=2).stderr
    )
