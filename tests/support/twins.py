import pytest


def twin_test(cases):
    """The test of a conformance set. Each case is (id, page, check, right, wrong)."""

    @pytest.mark.conformance
    @pytest.mark.parametrize(
        ("page", "check", "right", "wrong"), [pytest.param(*rest, id=name) for name, *rest in cases]
    )
    def test(failures, page, check, right, wrong):
        of_right, of_twin = failures(page, check, right, wrong)
        assert of_right is None, of_right
        assert of_twin is not None

    return test
