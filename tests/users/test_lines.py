import pytest

from codesign.audit import dialogue_lines
from codesign.instances.inputs import TaskInputs, deliver
from codesign.instances.instance import Instance
from codesign.instances.lines import cut_into_lines, sentences
from codesign.suite.suite import load_suite
from support.signs import add_signs


@pytest.fixture
def inputs(suite):
    folder = add_signs(suite)

    def load(old="", new=""):
        (folder / "task.toml").write_text((folder / "task.toml").read_text().replace(old, new))
        return TaskInputs(Instance(load_suite(suite).task("signs"), 0), folder / "attachments")

    return load


def test_sentences_end_only_where_they_end():
    text = 'It costs $4.50 a day. Say "No rate." Then stop, as in "Line 7".\n\nNew paragraph'
    assert sentences(text) == ["It costs $4.50 a day.", 'Say "No rate."', 'Then stop, as in "Line 7".', "New paragraph"]


def test_a_line_brings_each_label_that_its_check_goes_by(inputs):
    lines = cut_into_lines(inputs(), {"charlie": 'Click the control "Bravo"'})
    assert lines["charlie"].sentences == ('Then add a sign "Bravo".', 'A sign "Charlie" goes last.')
    assert (lines["noted"].attachments, lines["tips"].sentences) == (
        ("attachments/note.txt",),
        ("Tips must still be kept.",),
    )


def test_the_audit_finds_what_an_authors_own_line_leaves_out(inputs):
    assert list(dialogue_lines.examine(inputs(), {})) == []
    [finding] = dialogue_lines.examine(inputs('id = "bravo"', 'id = "bravo"\ntell = "Then add another sign."'), {})
    assert finding.message.startswith('No line of a dialogue tells "Bravo" of the sentence')


def test_a_file_is_never_sent_through_an_agents_link(tmp_path):
    for name in ("workspace", "outside"):
        (tmp_path / name).mkdir()
    (tmp_path / "workspace/attachments").symlink_to(tmp_path / "outside")
    (tmp_path / "note.txt").write_text("Zulu")
    deliver({"attachments/note.txt": tmp_path / "note.txt"}, tmp_path / "workspace")
    assert (tmp_path / "workspace/attachments/note.txt").read_text() == "Zulu" and not list(
        (tmp_path / "outside").iterdir()
    )
