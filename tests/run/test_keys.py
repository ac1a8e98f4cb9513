"""Which key goes to which server."""

import pytest

from codesign.gateway.provider import SETTINGS
from codesign.gateway.upstream import Retries
from codesign.grades.model_options import JudgeOptions, find_judge_model
from codesign.suite.suite import load_suite
from codesign.users.setup import UserOptions, set_up_user
from support import SUITE, codesign
from support.scripted_model import Fault

MINE, OTHER, OPENAI = "http://mine.test/v1", "http://other.test/v1", "https://api.openai.com/v1"
KEYS = {"OPENAI_API_KEY": "openai", "OPENROUTER_API_KEY": "openrouter", "CODESIGN_API_KEY": "mine"}


@pytest.fixture
def keys(monkeypatch):
    for name in SETTINGS:
        monkeypatch.delenv(name, raising=False)
    for name, key in KEYS.items():
        monkeypatch.setenv(name, key)


@pytest.mark.parametrize("paired_by", [None, "CODESIGN_API_KEY", "OPENAI_BASE_URL"])
def test_another_host_gets_only_a_key_that_was_paired_with_it(model, out, paired_by):
    env = {"OPENAI_API_KEY": "sk-for-openai", "CODESIGN_API_KEY": ""}
    env |= {paired_by: model.url if paired_by == "OPENAI_BASE_URL" else "sk-for-mine"} if paired_by else {}
    model.preflight = lambda _: Fault(401, "Who are you?")
    command = ["eval", "--suite", SUITE, "--harness", "basic", "--model", "m", "--base-url", model.url, "--out", out]
    said = codesign(*command, env=env, status=2).stderr
    sent = {None: None, "CODESIGN_API_KEY": "Bearer sk-for-mine", "OPENAI_BASE_URL": "Bearer sk-for-openai"}
    assert model.keys == {sent[paired_by]}
    assert ("OPENAI_API_KEY" if paired_by == "OPENAI_BASE_URL" else "CODESIGN_API_KEY") in said


@pytest.mark.parametrize(
    ("name", "own_url", "shared_url", "url", "key"),
    [
        ("m", None, None, OPENAI, "openai"),
        ("m", None, MINE, MINE, "mine"),
        ("m", f"{MINE}/", MINE, MINE, "mine"),
        ("m", OTHER, MINE, OTHER, None),
        ("m", OTHER, None, OTHER, None),
        ("m", None, OPENAI, OPENAI, "openai"),
        ("m", "http://api.openai.com/v1", None, "http://api.openai.com/v1", None),
        ("m", "https://api.openai.com.other.test/v1", None, "https://api.openai.com.other.test/v1", None),
        ("m", "https://openrouter.ai/api/v1", MINE, "https://openrouter.ai/api/v1", "openrouter"),
        ("openai/m", None, MINE, OPENAI, "openai"),
        ("openai/m", OTHER, MINE, OTHER, None),
    ],
)
def test_the_judge_and_the_user_get_the_key_of_their_own_server(keys, name, own_url, shared_url, url, key):
    judge = find_judge_model(JudgeOptions(name, own_url, shared_url=shared_url), [])
    user = set_up_user(UserOptions("corrector", name, own_url, shared_url=shared_url), [], Retries())
    for provider in (judge.routes[name].provider, user.route.provider):
        assert (provider.base_url, provider.key) == (url, key)


def test_the_judges_own_key_goes_to_no_provider_that_a_prefix_names(keys, monkeypatch):
    monkeypatch.setenv("CODESIGN_JUDGE_API_KEY", "judge")
    judge = find_judge_model(JudgeOptions("m", None, "openrouter/maker/m", shared_url=MINE), [])
    assert [(each.name, each.provider.key) for each in judge.routes.values()] == [
        ("m", "judge"),
        ("maker/m", "openrouter"),
    ]


@pytest.mark.parametrize(
    ("urls", "key"),
    [
        ({"base_url": OTHER, "transcriber_url": OTHER}, "judge"),
        ({"base_url": OTHER, "transcriber_url": MINE, "shared_url": MINE}, "mine"),
        ({"base_url": OTHER}, "openai"),
    ],
)
def test_the_judges_transcriber_gets_the_key_of_its_own_server(keys, monkeypatch, urls, key):
    monkeypatch.setenv("CODESIGN_JUDGE_API_KEY", "judge")
    spoken = next(each for each in load_suite(None).select([]) if "audio" in each.file.modalities)
    judge = find_judge_model(JudgeOptions("m", transcriber="whisper-1", **urls), [spoken])
    assert judge.transcriber.provider.key == key


def test_a_judge_named_like_the_agents_model_stays_on_their_server(model, out):
    options = ["--model", "anthropic/local", "--base-url", model.url, "--judge-model", "anthropic/local"]
    codesign("eval", "--suite", SUITE, "--harness", "basic", *options, "--out", out, status=1)  # it gives no verdict
    assert [each["model"] for each in model.preflights] == ["anthropic/local"] * 2
