from codesign.instances.attachments import make_inputs
from codesign.instances.instance import Instance
from codesign.suite.suite import load_suite

DRAWING = """
def make_attachments(facts, studio):
    import pathlib, secrets
    heading = pathlib.Path(__file__).parents[2].joinpath("heading").with_suffix(".txt").read_text()
    studio.path("note.txt").write_text(f"{heading} {secrets.token_hex()}")
"""


def test_attachments_are_drawn_once_until_the_variant_or_a_file_of_the_app_changes(
    runtime, suite, tmp_path, monkeypatch
):
    monkeypatch.setenv("CODESIGN_CACHE", str(tmp_path / "cache"))
    facts, heading = suite / "apps/jar/tasks/goal/facts.py", suite / "apps/jar/heading.txt"
    facts.write_text(facts.read_text() + DRAWING)

    def note(variant, folder):
        inputs = make_inputs(Instance(load_suite(suite).task("goal"), variant), runtime, tmp_path / folder)
        assert list(inputs.attachment_files) == ["attachments/note.txt"]
        return (inputs.attachments / "note.txt").read_text()

    heading.write_text("First")
    first = note(0, "a")
    assert first == note(0, "b") != note(1, "c")
    heading.write_text("Second")
    assert note(0, "d").startswith("Second") and note(0, "a") == first
