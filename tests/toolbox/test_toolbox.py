import shutil
from random import Random

import pytest

from codesign.media import speech, whisper
from support import SOLVE_JAR, SUITE, codesign, codesign_json, shell_harness
from support.media import write_film, write_invoice, write_receipt, write_tone, write_workbook

TRY_THE_APP = """
echo 'page.fill("input", "99"); page.click("button"); page.goto("/"); print("after adding", page.inner_text("ul").split())' | browse -
look() { echo "print('$1', page.inner_text('ul').split())" | browse -; }
echo 'print("asked", page.evaluate("confirm()")); page.on("dialog", lambda it: it.dismiss()); print("declined", page.evaluate("confirm()"))' | browse -
app restart; look "after restart"
app reset; look "after reset"
screenshot / --phone --out /tmp/phone.png; head -c 4 /tmp/phone.png | tail -c 3
python3 -c 'open("state.txt", "w").write("1\\n2\\n3\\n")'
"""


@pytest.mark.parametrize("sandbox", ["bubblewrap", "none"])
def test_what_the_agent_enters_while_trying_the_app_does_no_harm(tmp_path, out, sandbox):
    harness = shell_harness(tmp_path, f"{SOLVE_JAR}; screenshot; app start\n{TRY_THE_APP}")
    [pair] = codesign_json("eval", "--suite", SUITE, "--harness", harness, "--sandbox", sandbox, "--out", out)["pairs"]
    log = next(out.glob("trials/*/agent.log")).read_text()
    assert "The app is not running. Run `app start`." in log
    assert "after restart ['$3.50', '$4.25', '$99']" in log
    assert "after reset ['$3.50', '$4.25']" in log
    assert "asked True\ndeclined False\n" in log
    assert "PNG" in log
    assert (pair["strict"], pair["marks"]) == (1, ["no sandbox"] if sandbox == "none" else [])


def test_read_page_shows_what_the_judge_finds_and_what_it_cannot_work(tmp_path, out):
    widget = "<div role=combobox aria-label=Coin tabindex=0>Dime</div><p hidden>Unseen</p>"
    script = f"""{SOLVE_JAR}; sed -i 's|<ul>|{widget}<ul>|' server.py; ln -s /etc/hostname link; cat
    read-page --step 'fill Tip=99' --step 'click Add' --step 'fill Coin=Penny'
    read-page --step 'sing loudly'
    python3 -c 'import os, urllib.request as r; r.urlopen(os.environ["OPENAI_BASE_URL"] + "/read-page", b"no zip")'
    cp server.py /tmp; echo '(' >server.py; read-page; cp /tmp/server.py ."""
    [trial] = codesign_json("eval", "--suite", SUITE, "--harness", shell_harness(tmp_path, script), "--out", out)[
        "trials"
    ]
    log = next(out.glob("trials/*/agent.log")).read_text()
    for line in (
        "- `read-page /path",
        'Could not enter "Penny" in the field "Coin": a click on it opens no list.',
        '"Coin" (opens a list or a calendar): "Dime"\n  "Tip" (text): ""',
        'Rows:\n  "$3.50"\n  "$4.25"\n  "$99"',
        '"sing loudly" is no step',
        "HTTP Error 400",
        "The page could not be opened. `python3 -S server.py` never answered",
    ):
        assert line in log
    assert "Unseen" not in log
    assert (trial["stop_reason"], trial["strict"]) == ("finished", 1)


def test_leftovers_are_inside_the_disk_limit_and_do_not_stop_the_app_from_starting(tmp_path, out):
    leave = "mkdir node_modules .venv; touch .venv/pyvenv.cfg; seq -f node_modules/%g 25000 | xargs touch; fallocate -l 300M big"
    harness = shell_harness(tmp_path, f"{SOLVE_JAR}; {leave}; app start")
    [trial] = codesign_json("eval", "--suite", SUITE, "--harness", harness, "--out", out)["trials"]
    assert "The app is at" in next(out.glob("trials/*/agent.log")).read_text()
    assert (trial["stop_reason"], trial["strict"]) == ("finished", 1)


def test_the_readers_work_in_the_sandbox_on_real_files(real_media, suite, tmp_path, out):
    shutil.copytree(real_media, suite / "apps/jar/tasks/goal/attachments", copy_function=shutil.copyfile)
    script = """cd attachments; read-document AzureInterior.pdf; read-document test.xlsx; pdf-pages retail-receipt.pdf
        video-frames friday.mp4 --every 2; read-document friday.mp4; transcribe count.m4a"""
    codesign("eval", "--suite", suite, "--harness", shell_harness(tmp_path, script), "--out", out)
    log = next(out.glob("trials/*/agent.log")).read_text()
    assert "INV/2023/03/0008" in log and "279.84" in log and "89" in log
    assert log.count(".png") == 1 and log.count("s.jpg") >= 3
    assert "This run has no transcriber." in log and "Traceback" not in log


def test_the_readers_work_in_the_sandbox_on_generated_files(suite, tmp_path, out):
    folder = suite / "apps/jar/tasks/goal/attachments"
    folder.mkdir()
    write_invoice(folder / "invoice.pdf")
    write_workbook(folder / "sales.xlsx")
    write_receipt(folder / "receipt.pdf")
    write_film(folder / "film.mp4", seconds=3.2)
    write_tone(folder / "tone.m4a")
    script = """cd attachments; read-document invoice.pdf; read-document sales.xlsx; pdf-pages receipt.pdf
        video-frames film.mp4 --every 1; read-document film.mp4; transcribe tone.m4a"""
    codesign("eval", "--suite", suite, "--harness", shell_harness(tmp_path, script), "--out", out)
    log = next(out.glob("trials/*/agent.log")).read_text()
    assert "INV/2031/07/0042" in log and "$ 200.25" in log and "2: 731 | 64 | 100" in log
    assert log.count(".png") == 1 and log.count("s.jpg") == 4
    assert "film.mp4: is not a PDF, .docx, .xlsx or text file." in log
    assert "This run has no transcriber." in log and "Traceback" not in log


@pytest.fixture
def audio_eval(suite, tmp_path, model, out):
    task = suite / "apps/jar/tasks/goal"
    (task / "task.toml").write_text((task / "task.toml").read_text().replace('["document"]', '["audio"]'))
    (task / "attachments").mkdir()
    speech.voice_note(task / "attachments" / "voice.m4a", speech.spoken_money(340), Random(0))
    harness = shell_harness(tmp_path, "transcribe attachments/voice.m4a")
    return ["eval", "--suite", suite, "--harness", harness, "--model", "m", "--base-url", model.url, "--out", out]


def test_a_transcriber_at_the_provider_is_reached_through_the_gateway_and_recorded(audio_eval, model, out):
    [pair] = codesign_json(*audio_eval, "--transcriber", "whisper-1")["pairs"]
    assert next(out.glob("trials/*/agent.log")).read_text() == "the scripted transcript\n"
    assert b"whisper-1" in model.recordings[0] and b"WAVE" in model.recordings[0]
    assert pair["conditions"]["transcriber"] == "whisper-1"


@pytest.mark.skipif(not whisper.is_installed(), reason="the whisper extra is not installed")
def test_the_local_whisper_is_the_default(audio_eval, out):
    [pair] = codesign_json(*audio_eval)["pairs"]
    assert "340" in next(out.glob("trials/*/agent.log")).read_text()
    assert pair["conditions"]["transcriber"].startswith("openai/whisper-base@")


@pytest.mark.skipif(whisper.is_installed(), reason="the whisper extra is installed")
def test_audio_with_no_transcriber_is_refused_unless_that_is_asked_for(audio_eval, out):
    said = codesign(*audio_eval, status=2).stderr
    assert "jar/goal has audio" in said and "[whisper]" in said and "--transcriber none" in said
    assert not out.exists()
    assert codesign_json(*audio_eval, "--transcriber", "none")["pairs"][0]["scored"] == 1
