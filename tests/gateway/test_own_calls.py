"""The simulated user's model and the drafting model, named by a prefix."""

import threading

import pytest

from codesign.errors import UsageError
from codesign.gateway.forms import fill_form
from codesign.gateway.log import total_usage
from codesign.gateway.provider import Server, find_model
from codesign.gateway.upstream import Retries
from codesign.starter.draft import ask_for_draft
from codesign.users.setup import UserOptions, set_up_user
from codesign.users.writer import Draft
from support.providers import HOSTED
from support.scripted_model import Fault, call, say


@pytest.fixture(params=HOSTED)
def name(request, model, monkeypatch):
    prefixed, env = model.play(request.param)
    for setting, value in env.items():
        monkeypatch.setenv(setting, value)
    return prefixed


def test_the_users_model_fills_a_form_and_is_metered(model, name, tmp_path):
    model.script = [say("Hello."), call("draft", message="Add a sign.", notes_told=[1])]
    user_setup = set_up_user(UserOptions("persona", name), [], Retries())
    with user_setup.user(tmp_path / "calls.jsonl", threading.Event()) as user:
        assert fill_form(user.writer.calls, name, "Speak.", Draft).message == "Add a sign."
    assert dict(total_usage(tmp_path / "calls.jsonl").tokens) == model.ledger


def test_a_task_is_drafted(model, name):
    model.script = [
        say("Sure!"),
        call("draft", request="Say hello.", requirements=[{"id": "hello", "text": "It does."}]),
    ]
    assert ask_for_draft(find_model(name, Server()), name, "Say hello", "+Hello").request == "Say hello."


def test_a_server_that_wants_a_key_gets_none_of_openais_and_the_variable_is_named(model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-for-openai")
    monkeypatch.delenv("CODESIGN_API_KEY", raising=False)
    model.script = [Fault(401)]
    with pytest.raises(UsageError, match="wants a key; set CODESIGN_API_KEY"):
        ask_for_draft(find_model("m", Server.of_agents(model.url)), "m", "Say hello", "+Hello")
    assert model.keys == {None}
