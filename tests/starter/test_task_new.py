import unicodedata

import pillow_heif
import pytest
from PIL import Image

from codesign.suite.suite import load_suite
from support import codesign
from support.repositories import SHOP, commit, contents, git, make_shop, write
from support.scripted_judge import transcript
from support.scripted_model import call, say


@pytest.fixture
def new(tmp_path):
    make_shop(tmp_path / "shop")
    app = {"app.toml": "start = 'python3 $STATIC_SERVER'", "seed/index.html": SHOP}
    write(tmp_path / "evals/apps/shop", app | {"origin.toml": f"folder = '{tmp_path}/shop'"})
    return lambda *more, **options: codesign("task", "new", "--suite", "evals", *more, cwd=tmp_path, **options)


def test_a_commit_comes_back_byte_for_byte_from_deep_in_a_repository(tmp_path, new):
    before = {
        "index.html": SHOP.replace("\n", "\r\n") * 3,
        "old name.txt": "a",
        "é.txt": b"caf\xe9\n",
        "t.txt": "[[= x ]]\n",
    }
    after = {"index.html": before["index.html"] + "More\r\n", "é.txt": b"th\xe9\n", "logo.png": bytes(range(256))}
    after |= {"t.txt": "[[= x ]]\n[[% y %]]", "empty": "", "package.json": "{}"}
    app = write(tmp_path / "all/web", before | {".env": "KEY=1"})
    commit(app.parent, {"other.txt": "1"})
    (app / "old name.txt").unlink()
    write(app, after | {".env": "KEY=2"})
    commit(app.parent, {"other.txt": "2"}, 'Add """more""" \\ things\n\nIt says "more"')
    (app / "index.html").write_text("Not committed")

    new("--from-commit", "HEAD", "--from", app)
    [task] = load_suite(tmp_path / "evals").tasks
    assert (task.name, task.file.request) == ("add_more_things", 'Add """more""" \\ things\n\nIt says "more"\n')
    assert contents(task.app.seed) == contents(write(tmp_path / "before", before))
    codesign("checkout", task.id, tmp_path / "work", "--suite", tmp_path / "evals", "--solution", "reference")
    work = {name: each for name, each in contents(tmp_path / "work").items() if not name.startswith((".git/", "REQ"))}
    assert work == contents(write(tmp_path / "after", after))
    assert (app / "index.html").read_text() == "Not committed"


def test_a_model_drafts_the_words_and_a_bad_draft_is_asked_for_again(tmp_path, new, model):
    requirements = [{"id": "announced", "text": 'It says "Free delivery".', "quote": "delivery is free"}]
    model.script = [say("Sure!"), call("draft", request="Say that delivery is free.", requirements=requirements)]
    new("post", "--from-commit", "HEAD", "--model", "m", "--base-url", model.url)
    [task] = load_suite(tmp_path / "evals").tasks
    assert [(each.id, each.text) for each in task.requirements] == [("announced", 'It says "Free delivery".')]
    assert "+<p>Free delivery over $50</p>" in transcript(model.requests[0])
    model.script = [say("No.")]
    assert (
        "no usable draft"
        in new("two", "--from-commit", "HEAD", "--model", "m", "--base-url", model.url, status=2).stderr
    )
    assert not task.folder.with_name("two").exists()


def test_attachments_come_as_they_are(tmp_path, new):
    apart = unicodedata.normalize("NFD", "Relevé de mars.XLSX")
    files = write(tmp_path / "files", {apart: b"sheet", "Voice memo.m4a": b"voice", "IMG_1.MOV": b"film"})
    pillow_heif.from_pillow(Image.new("RGB", (64, 32), "red")).save(files / "IMG_2.HEIC")
    attach = [word for path in sorted(files.iterdir()) for word in ("--attach", path)]
    new("Prix d'été", "--request", "See these.", "--requirement", "It is red.", *attach)
    [task] = load_suite(tmp_path / "evals").tasks
    assert (task.name, task.file.modalities) == ("prix_d_ete", ("video", "image", "document", "audio"))
    codesign("checkout", task.id, tmp_path / "work", "--suite", tmp_path / "evals")
    assert "`attachments/Relevé de mars.XLSX`" in (tmp_path / "work/REQUEST.md").read_text()
    assert (tmp_path / "work/attachments/Voice memo.m4a").read_bytes() == b"voice"
    with Image.open(tmp_path / "work/attachments/IMG_2.jpg") as photo:
        assert (photo.format, photo.size, photo.getpixel((9, 9))[0] > 240) == ("JPEG", (64, 32), True)


def test_bad_input_is_named_and_leaves_no_task(tmp_path, new):
    git(tmp_path / "shop", "commit", "--allow-empty", "--message", "Nothing")
    with (tmp_path / "long.mov").open("wb") as file:
        file.truncate(101 * 2**20)
    (tmp_path / "broken.heic").write_text("no picture")
    for arguments, words in {
        ("--from-commit", "nope"): "has no commit 'nope'",
        ("--from-commit", "HEAD"): "changes nothing",
        ("--from-commit", "HEAD~2"): "has no parent",
        ("a", "--attach", "long.mov"): "past 100 MiB",
        ("a", "--attach", "broken.heic"): "cannot be read as an image",
        ("a", "--app", "shp"): "Did you mean 'shop'?",
        (): "Give the task a name",
    }.items():
        assert words in new(*arguments, status=2).stderr
    assert not (tmp_path / "evals/apps/shop/tasks").exists()
