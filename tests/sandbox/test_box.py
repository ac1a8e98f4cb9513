from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from codesign.sandbox.box import Command, ProgramMissing, Sandbox
from codesign.sandbox.process import ResourceLimits
from support import processes_with


@pytest.fixture
def run(tmp_path):
    def run_script(script, sandbox=None, **options):
        (tmp_path / "work").mkdir(exist_ok=True)
        command = Command(["bash", "-c", script], tmp_path / "work", tmp_path / "scratch", **options)
        with (sandbox or Sandbox()).start(command) as process:
            assert process.wait(120) is not None
        return process

    return run_script


def test_the_command_is_an_ordinary_user_with_an_empty_home(run):
    output = run("id -u; grep CapEff /proc/self/status; ls -A ~; test -e /etc/shadow || echo none").output
    assert output.split() == ["1000", "CapEff:", "0" * 16, "none"]


def test_a_hidden_folder_stays_hidden_inside_a_lent_one_and_through_a_link(run, tmp_path):
    lent = tmp_path / "lent"
    (lent / "suite" / "tool").mkdir(parents=True)
    for name in ("open.txt", "suite/secret.txt", "suite/tool/tool.txt"):
        (lent / name).touch()
    (tmp_path / "alias").symlink_to(lent)
    sandbox = Sandbox(hidden=(lent / "suite",))
    read_only = [lent, lent / "suite" / "tool", tmp_path / "alias"]
    found = run(f"find {lent} {tmp_path}/alias/ -type f", sandbox, read_only=read_only).output.split()
    assert sorted(Path(each).name for each in found) == ["open.txt", "open.txt", "tool.txt"]


@pytest.mark.parametrize(
    ("script", "limit"),
    [
        ("yes", "printed more than 2 MiB"),
        ("python3 -c 'import time; kept = b\"x\" * 200_000_000; time.sleep(100)'", "used more than 100 MiB of memory"),
        ("for n in $(seq 40); do sleep 100 & done; wait", "started more than 20 processes"),
    ],
)
def test_a_limit_ends_the_command(run, script, limit):
    process = run(script, Sandbox(limits=ResourceLimits(memory_mib=100, output_mib=2, processes=20)))
    assert process.exceeded == limit
    assert len(process.output) < 600_000


def test_a_file_cannot_grow_past_its_limit(run, tmp_path):
    run("head -c 5000000 /dev/zero > big", Sandbox(limits=ResourceLimits(file_mib=1)))
    assert (tmp_path / "work" / "big").stat().st_size == 2**20


@pytest.mark.parametrize("kind", ["bubblewrap", "none"])
def test_a_detached_process_ends_with_the_command(run, kind):
    name = f"detached-{kind}-{id(run)}"
    started = run(
        f"(setsid bash -c 'exec -a {name} sleep 300' &); until grep -qa '^{name}' /proc/*/cmdline; do :; done; echo up",
        Sandbox(kind),
    )
    assert started.output.endswith("up\n")
    assert not [each for each in processes_with(name) if each.status() != "zombie"]


def test_a_missing_program_is_told_from_one_that_fails(tmp_path):
    with pytest.raises(ProgramMissing, match="no-such-tool"):
        Sandbox().start(Command(["no-such-tool"], tmp_path, tmp_path / "scratch"))


def test_a_command_outlives_the_thread_that_started_it(tmp_path):
    command = Command(["sh", "-c", "until test -e go; do sleep 0.02; done"], tmp_path, tmp_path / "scratch")
    with ThreadPoolExecutor(1) as brief:
        process = brief.submit(Sandbox().start, command).result()
    with process:
        assert process.wait(0.5) is None
        (tmp_path / "go").touch()
        assert process.wait(60) == 0
