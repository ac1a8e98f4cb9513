"""Whose fault each ending is, seen from the command line."""

import json

import pytest

from codesign.store.folder import RunFolder
from support import KEY, SOLVE_JAR, SUITE, codesign, codesign_json, processes_with, shell_harness, wait_until
from support.raw_model import RawModel, Stream
from support.repositories import contents
from support.scripted_model import Fault, call, say

AT_ONCE = {"Retry-After": "0"}


@pytest.fixture
def basic(model, out):
    return ["eval", "--suite", SUITE, "--harness", "basic", "--model", "gpt-4o", "--base-url", model.url, "--out", out]


@pytest.mark.parametrize(
    ("ending", "stop_reason"), [("exit 3", "crashed"), ("sleep 600", "timeout"), ("yes", "resource_limit")]
)
def test_finished_work_is_judged_however_the_agent_ends(tmp_path, out, ending, stop_reason):
    harness = shell_harness(tmp_path, f"{SOLVE_JAR}; echo ran; {ending}")
    timeout = 12 if stop_reason == "timeout" else 600
    [trial] = codesign_json("eval", "--suite", SUITE, "--harness", harness, "--timeout", timeout, "--out", out)[
        "trials"
    ]
    assert (trial["status"], trial["stop_reason"], trial["strict"]) == ("scored", stop_reason, 1)
    assert next(RunFolder(out).records()).tries == 1


@pytest.mark.parametrize(
    ("limit", "stop_reason", "calls"), [(["--max-steps", 3], "max_steps", 3), (["--max-cost", 0.0001], "max_cost", 1)]
)
def test_a_budget_ends_the_agent_and_its_work_counts(basic, model, tmp_path, limit, stop_reason, calls):
    (prices := tmp_path / "prices.toml").write_text('["gpt-4o"]\ninput = 2.5\noutput = 10\n')
    model.script = [call("shell", command=SOLVE_JAR), call("shell", command="true")]
    [trial] = codesign_json(*basic, *limit, "--prices", prices)["trials"]
    assert (trial["stop_reason"], trial["strict"], len(model.requests)) == (stop_reason, 1, calls)


def test_an_overflowing_context_is_the_pairs_fault(basic, model):
    model.script = [call("shell", command=SOLVE_JAR), Fault(400, "This model's maximum context length is 8192 tokens.")]
    [trial] = codesign_json(*basic)["trials"]
    assert (trial["status"], trial["stop_reason"], trial["strict"]) == ("scored", "context_overflow", 1)


def test_trials_lost_to_an_outage_stay_in_the_table_and_are_run_on_resume(basic, model, out):
    solve, done = call("shell", command=SOLVE_JAR), say("Done.")
    model.script = [solve, done, solve, done, solve, Fault(500, headers=AT_ONCE)]
    command = [*basic, "--attempts", 4, "--jobs", 1]
    table = codesign(*command, status=1).stdout
    assert "2 of 4" in table and "not ranked" in table and "HTTP 500" in table
    [pair] = codesign_json("report", out, status=1)["pairs"]
    assert (pair["trials"], pair["scored"], pair["rank"], pair["stop_reasons"]["provider_outage"]) == (4, 2, None, 2)

    for name, place in {"markdown": "out.md", "html": "site/index.html"}.items():
        codesign("export", out, "--format", name, "--out", out.parent / place.split("/")[0], status=1)
        assert "2 of 4" in (out.parent / place).read_text()

    model.script = [solve, done, solve, done]
    [pair] = codesign_json(*command)["pairs"]
    assert (pair["scored"], pair["rank"], pair["strict"]) == (4, 1, 1)
    assert pair["tokens"] == model.ledger  # the abandoned try's call too


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (Fault(401, f"Incorrect API key provided: {KEY}"), "refused the key"),
        (Fault(404, "The model `gpt-4o` does not exist"), "model was not found"),
        (Fault(400, "Unsupported parameter: 'tools'"), "Unsupported parameter"),
    ],
)
def test_a_set_up_fault_stops_the_run_with_nothing_scored(basic, model, out, fault, cause):
    model.script = [fault]
    said = codesign(*basic, "--attempts", 3, "--jobs", 1, status=2).stderr
    assert cause in said and KEY not in said
    assert len(model.requests) == 1
    [pair] = codesign_json("report", out, status=1)["pairs"]
    assert (pair["trials"], pair["scored"], pair["strict"]) == (3, 0, None)
    assert not [path for path in out.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()]


def test_a_full_disk_stops_the_run_clearly(tmp_path, out):
    codesign("eval", "--suite", SUITE, "--harness", "reference", "--out", out)
    [finished] = out.glob("trials/*")
    before = contents(finished)
    second = finished.with_name(finished.name.replace(".a1.", ".a2."))
    second.mkdir()
    (second / ".diff.patch.draft").symlink_to("/dev/full")
    said = codesign("eval", "--suite", SUITE, "--harness", "reference", "--attempts", 2, "--out", out, status=2).stderr
    assert "The disk is full" in said
    assert contents(finished) == before


def test_time_spent_on_a_call_that_the_provider_then_fails_is_not_the_agents(tmp_path, model, out):
    def stall_until_the_agent_is_ended(_):
        if len(model.requests) > 1:
            return say("Done.")
        wait_until(lambda: not processes_with(str(tmp_path)))
        return Fault(503, headers={"Retry-After": "30"})

    model.script = stall_until_the_agent_is_ended
    ask = "import os, urllib.request as r; r.urlopen(os.environ['OPENAI_BASE_URL'] + '/chat/completions', input().encode())"
    harness = shell_harness(tmp_path, f"""echo '{{"messages": []}}' | python3 -c "{ask}" {tmp_path} && {SOLVE_JAR}""")
    options = ["--harness", harness, "--model", "m", "--base-url", model.url, "--timeout", 15, "--out", out]
    [trial] = codesign_json("eval", "--suite", SUITE, *options)["trials"]
    assert (trial["stop_reason"], trial["strict"], len(model.requests)) == ("finished", 1, 2)


def asking(body):
    """A shell command that makes one call to the gateway, and fails as curl would."""
    ask = "import os, urllib.request as r; r.urlopen(os.environ['OPENAI_BASE_URL'] + '/chat/completions', input().encode()).read()"
    return f"""echo '{json.dumps(body)}' | python3 -c "{ask}" """


def test_an_agent_cannot_unscore_itself_or_stop_the_run_with_its_last_call(tmp_path, model, out):
    model.script = lambda request: Fault(400, "Unknown parameter: 'seed'") if "seed" in request else say("OK")
    hello = {"messages": [{"role": "user", "content": "Hello"}]}
    harness = shell_harness(tmp_path, f"{asking(hello)}; {SOLVE_JAR}; {asking(hello | {'seed': 1})}")
    options = ["--harness", harness, "--model", "m", "--base-url", model.url, "--out", out]
    [trial] = codesign_json("eval", "--suite", SUITE, *options)["trials"]
    assert (trial["status"], trial["stop_reason"], trial["strict"]) == ("scored", "bad_request", 1)


def test_a_stream_that_goes_silent_is_retried_and_then_an_error(tmp_path, out):
    harness = shell_harness(tmp_path, asking({"messages": [], "stream": True}))
    with RawModel() as raw:
        raw.respond = lambda _: Stream([{"choices": [{"delta": {"role": "assistant"}}]}], then_silence=True)
        options = ["--harness", harness, "--model", "m", "--base-url", raw.url, "--no-preflight", "--timeout", 3]
        [trial] = codesign_json("eval", "--suite", SUITE, *options, "--out", out, status=1)["trials"]
    assert (trial["status"], trial["stop_reason"], len(raw.requests)) == ("error", "provider_outage", 2)
