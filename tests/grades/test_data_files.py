import json

import pytest

from codesign import bundled
from codesign.errors import TaskError, UsageError
from codesign.grades.data_files import apply_edits, plan_edits
from codesign.suite.variations import Change, read_variations
from support.repositories import write

PRICES = "name,price,since\ntea,2.50,2025-01-30\ncake,4.00,\ntea,3.00,2025-02-27T09:00\n"
SHOP = {"opens": "09:45", "items": [{"id": "tea", "left": 3, "kg": 0.1}, {"id": "cake", "left": 0, "is_new": True}]}


@pytest.fixture
def seed(tmp_path):
    write(tmp_path / "seed", {"prices.csv": PRICES, "shop.json": json.dumps(SHOP)})
    return tmp_path / "seed"


@pytest.mark.parametrize(
    ("change", "edits"),
    [
        ({"file": "prices.csv", "at": "*/price", "add": "0.25"}, {"tea/price": "2.75", "cake/price": "4.25", "tea#2/price": "3.25"}),
        ({"file": "prices.csv", "at": "*/since", "add": 2}, {"tea/since": "2025-02-01", "tea#2/since": "2025-03-01T09:00"}),
        ({"file": "shop.json", "at": "opens", "add": 30}, {"opens": "10:15"}),
        ({"file": "shop.json", "at": "items/tea/[lk]*", "add": 2}, {"items/tea/left": 5, "items/tea/kg": 2.1}),
        ({"file": "shop.json", "at": "items/*/is_new", "to": False}, {"items/cake/is_new": False}),
    ],
)  # fmt: skip
def test_numbers_dates_and_times_are_changed_by_address(seed, change, edits):
    assert plan_edits([Change(**change)], seed, []) == {change["file"]: edits}


def test_only_what_a_submission_has_kept_is_edited_however_it_is_laid_out(seed, tmp_path):
    work = tmp_path / "work"
    write(work, {"prices.csv": '\ufeffname,note,price\r\ncake,"big, iced",4.00\r\ntea,,2.60\r\n\r\n'})
    edits = plan_edits([Change(file="prices.csv", at="*/price", add=1)], seed, [work])
    apply_edits(edits, work)
    assert (work / "prices.csv").read_text() == 'name,note,price\ncake,"big, iced",5.00\ntea,,2.60\n'


@pytest.mark.parametrize("content", ["", "{", "7", "[" * 100_000, None])
def test_a_file_that_is_unreadable_or_a_link_is_left_alone(seed, tmp_path, content):
    (work := tmp_path / "work").mkdir()
    path = work / "shop.json"
    path.symlink_to(seed / "shop.json") if content is None else path.write_text(content)
    assert plan_edits([Change(file="shop.json", at="opens", add=5)], seed, [work]) == {}


def test_a_change_that_does_nothing_is_the_apps_mistake(seed):
    with pytest.raises(TaskError, match=r"'\*/cost' changes no value in prices.csv"):
        plan_edits([Change(file="prices.csv", at="*/cost", add=1)], seed, [])
    write(seed, {"variations.toml": 'dearer = [{ file = "prices.csv", at = "*/price" }]'})
    with pytest.raises(UsageError, match="give either 'add' or 'to'"):
        read_variations(seed)


@pytest.mark.parametrize(
    "path", sorted((bundled.ROOT / "apps").glob("*/variations.toml")), ids=lambda it: it.parent.name
)
def test_each_bundled_variation_changes_its_seed(path):
    assert all(plan_edits(each, path.parent / "seed", []) for each in read_variations(path.parent).values())
