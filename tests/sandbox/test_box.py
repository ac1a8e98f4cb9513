import json
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from codesign.builds.build import BuildCache
from codesign.builds.recipe import AppFailure, Recipe
from codesign.builds.spec import AppSpec
from codesign.errors import UsageError
from codesign.installs.dependencies import Dependencies
from codesign.sandbox.box import Command, ProgramMissing, Sandbox
from codesign.sandbox.process import ResourceLimits
from support import SUITE, argv, processes_with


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


FILL = "for n in 1 2 3; do head -c 1000000 /dev/zero > $n; done"


@pytest.mark.parametrize(
    ("script", "limit"),
    [
        (f"{FILL}; sleep 100", "2 MiB of disk"),
        (FILL, "2 MiB of disk"),
        ("for at in ~ /tmp /dev/shm; do head -c 1000000 /dev/zero > $at/big; done; sleep 100", "2 MiB of disk"),
        (f"mkdir locked; cd locked; {FILL}; chmod 0 .; sleep 100", "2 MiB of disk"),
        ("exec 3> gone; rm gone; head -c 3000000 /dev/zero >&3; sleep 100", "2 MiB of disk"),
        ("touch $(seq 200); sleep 100", "100 files"),
    ],
)
def test_the_disk_is_limited_in_all(run, script, limit):
    assert run(script, Sandbox(limits=ResourceLimits(disk_mib=2, files=100))).exceeded == f"used more than {limit}"


def test_links_and_what_they_lead_to_are_not_counted_and_dev_takes_no_files(run):
    script = "head -c 1500000 /dev/zero > one; ln one two; ln -s /usr three; touch /dev/four"
    process = run(script, Sandbox(limits=ResourceLimits(disk_mib=2, files=100)))
    assert process.exceeded is None and "Read-only" in process.output


def test_a_build_past_the_disk_limit_fails(tmp_path):
    spec, sandbox = AppSpec(build=f"cd /tmp; {FILL}", start="true"), Sandbox(limits=ResourceLimits(disk_mib=2))
    with (
        closing(BuildCache()) as builds,
        builds.build(tmp_path, Recipe(spec, Dependencies(), sandbox)) as build,
        pytest.raises(AppFailure, match="2 MiB of disk"),
        build.serve(),
    ):
        pass


def eval_under_a_file_limit(kib, tmp_path):
    command = argv("eval", "--suite", SUITE, "--harness", "reference", "--json", "--out", tmp_path / "run")
    return subprocess.run(["bash", "-c", f'ulimit -f {kib}; exec "$@"', "-", *command], capture_output=True, text=True)


def test_a_run_works_under_a_lower_limit_on_files(tmp_path):
    result = eval_under_a_file_limit(64 * 1024, tmp_path)
    assert result.returncode == 0, result.stderr
    assert json.loads(result.stdout)["pairs"][0]["strict"] == 1


def test_a_limit_on_files_that_is_too_low_for_a_browser_is_named(tmp_path):
    said = eval_under_a_file_limit(1024, tmp_path).stderr
    assert "ulimit -f" in said and "--sandbox none" not in said and "Traceback" not in said


@pytest.mark.parametrize(
    ("complaint", "blames_namespaces"),
    [
        ("No permissions to create a new namespace", True),
        ("setting up uid map: Permission denied", True),
        ("loopback: Failed RTM_NEWADDR: Operation not permitted", True),
        ("Creating new namespace failed: Resource temporarily unavailable", False),
        ("Cannot bind mount /usr: Too many open files", False),
    ],
)
def test_user_namespaces_are_blamed_only_when_they_are_the_cause(tmp_path, monkeypatch, complaint, blames_namespaces):
    (tmp_path / "bwrap").write_text(f"#!/bin/sh\necho 'bwrap: {complaint}'; exit 1")
    (tmp_path / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    with pytest.raises(UsageError, match=complaint) as raised:
        Sandbox().require()
    assert ("user namespaces" in str(raised.value)) == ("--sandbox none" in str(raised.value)) == blames_namespaces


def test_a_temporary_folder_too_deep_for_a_socket_is_named(tmp_path, monkeypatch):
    (deep := tmp_path / ("x" * 80)).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(deep))
    with pytest.raises(UsageError, match="TMPDIR"):
        Sandbox().require()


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
