from random import Random

from codesign.folders.git import diff_folders


def test_a_nul_cannot_hide_a_script_and_a_real_binary_is_one_line(tmp_path):
    for side in "ab":
        (tmp_path / side).mkdir()
    (tmp_path / "b" / "app.js").write_bytes(b"// \0\nconst total = 170;\n")
    (tmp_path / "b" / ".gitattributes").write_text("* -diff\n")
    (tmp_path / "b" / "logo.png").write_bytes(Random(0).randbytes(5000))
    diff = diff_folders(tmp_path)
    assert "diff --git a/app.js b/app.js" in diff and "+const total = 170;" in diff
    assert "[a binary file]" in diff and len(diff) < 800
