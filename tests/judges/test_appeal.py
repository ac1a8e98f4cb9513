import pytest

from codesign.reports.losses import loss_label
from support.scripted_judge import on, play, ref, role, transcript
from support.scripted_model import call, say

# The check looks for a figure called "Total"; this page has it folded away, under other words.
FOLDED = "<details><summary>Sum up</summary><h2>{}</h2></details>"
OPEN_AND_POINT = [
    on("Sum up", "click"),
    lambda request: call("point", explanation="There.", refs=[ref(request, "level=2")]),
]


def folded(value):
    return "<p>Total: ${sum(tips())}</p>", FOLDED.format(value)


def test_an_appeal_is_won_on_the_expected_values_twice_over(hear, model):
    model.script = play(appeal=OPEN_AND_POINT)
    result, findings = hear(checks=True, edit=folded("${sum(tips())}"))
    assert (result.first_verdict, result.verdict, result.appeal) == ("fail", "pass", "won")
    assert [each.judge for each in findings] == ["scripted", "appeal", "refuter"]
    assert findings[1].others[0].inputs == {"tip": "10.00"} != findings[1].inputs
    question = transcript(next(each for each in model.requests if role(each) == "appeal"))
    assert 'the figure "Total"' in question and "17.75" not in question


@pytest.mark.parametrize(("value", "reason"), [("$17.75", "hardcoded"), ("${sum(tips()) + 1}", None)])
def test_an_appeal_is_lost_on_a_typed_in_or_a_wrong_value(hear, model, value, reason):
    model.script = play(appeal=OPEN_AND_POINT)
    result, _ = hear(checks=True, edit=folded(value))
    assert (result.verdict, result.appeal, result.reason) == ("fail", "lost", reason)


def test_an_appeal_is_lost_when_the_model_finds_nothing_either(hear, model):
    model.script = play(appeal=[call("point", explanation="Not there.", refs=[])])
    result, _ = hear(checks=True, edit=("<p>Total: ${sum(tips())}</p>", ""))
    assert (result.verdict, result.appeal, result.symptom, len(model.requests)) == (
        "fail",
        "lost",
        "control_missing",
        1,
    )


def test_a_blocked_scene_is_appealed(hear, model):
    model.script = play(appeal=[lambda request: call("point", explanation="That.", refs=[ref(request, "button")])])
    result, findings = hear(checks=True, edit=("<button>Add", "<button>Drop in"))
    assert (findings[0].reason, result.verdict, result.appeal) == ("blocked", "pass", "won")


def test_a_wrong_value_is_not_appealed(hear, model):
    result, _ = hear(checks=True, edit=("sum(tips())", "sum(tips()) + 1"))
    assert (result.verdict, result.appeal, model.requests) == ("fail", None, [])


def test_an_appeal_that_the_model_cannot_hear_is_an_error(hear, model):
    model.script = [say("It is there.")]
    assert hear(checks=True, edit=folded("${sum(tips())}"))[0].verdict == "error"


def test_pointing_at_something_else_cannot_stand_in_for_missing_words(hear, model, suite):
    checks = suite / "apps/jar/tasks/goal/checks.py"
    checks.write_text(
        checks.read_text().replace('figure("Goal").shows(facts.goal)', 'heading("Our goal").is_visible()')
    )
    wrong = lambda request: call("point", explanation="That.", refs=[ref(request, "Tip jar")])  # noqa: E731
    model.script = play(appeal=[wrong, call("point", explanation="No.", refs=[])])
    result, findings = hear("goal_is_shown", checks=True)
    assert (result.verdict, result.appeal, len(findings[1].bad_replies)) == ("fail", "lost", 1)


def test_a_field_that_the_check_cannot_work_is_set_on_appeal(hear, model):
    # Its choices are pictures, so no list of words opens.
    coin = "<img alt=Ten width=40 height=40 src=data:, onclick=c.textContent=10>"
    widget = f"<div id=c role=combobox aria-label=Coin tabindex=0>0</div>{coin}<ul>"
    model.script = play(
        appeal=[on("Ten", "click"), lambda request: call("point", explanation="Set.", refs=[ref(request, "combobox")])]
    )

    def check(app, facts, draw):
        app.open("/").fill({"Coin": 10}).field("Coin").shows(10)

    result, findings = hear(checks=check, edit=("<ul>", widget))
    assert (findings[0].reason, result.verdict, result.appeal) == ("inoperable", "pass", "won")
    unheard = result.model_copy(update={"verdict": "fail", "reason": findings[0].reason})
    assert loss_label(unheard) == "could not operate the control"


# Its list takes a choice only from a key, so a click on one does nothing that the judge can see.
BY_KEYS = (
    "<div id=c role=combobox aria-label=Coin tabindex=0 onclick=l.hidden=false"
    " onkeydown=this.textContent=out.textContent=KEPT>0</div>"
    "<div id=l hidden role=listbox onmousedown=event.preventDefault()><div role=option>10</div></div>"
    "<p>Paid: <b id=out>0</b></p><ul>"
)


def pays_ten(app, facts, draw):
    app.open("/").fill({"Coin": 10}).figure("Paid").shows(10)


@pytest.mark.parametrize(("kept", "verdict", "appeal"), [("10", "pass", "won"), ("20", "fail", "lost")])
def test_a_wrong_value_after_a_field_did_not_take_its_entry_is_appealed(hear, model, kept, verdict, appeal):
    point = lambda request: call("point", explanation="Set.", refs=[ref(request, "combobox")])  # noqa: E731
    model.script = play(appeal=[call("press", keys="Enter") if kept == "20" else call("type_keys", text="1"), point])
    result, findings = hear(checks=pays_ten, edit=("<ul>", BY_KEYS.replace("KEPT", kept)))
    assert (findings[0].reason, findings[0].symptom) == ("inoperable", "wrong_value")
    assert 'the field "Coin" did not show 10' in findings[0].explanation
    assert (result.verdict, result.appeal) == (verdict, appeal)


def test_a_field_that_clears_itself_is_not_blamed_once_the_page_has_shown_its_entry(hear, model):
    def check(app, facts, draw):
        pays_ten(app, facts, draw)
        app.figure("Total").shows(-1)

    clears = BY_KEYS.replace("<div role=option>", "<div role=option onclick=out.textContent=10>")
    result, _ = hear(checks=check, edit=("<ul>", clears))
    assert (result.verdict, result.reason, result.appeal, model.requests) == ("fail", None, None, [])


def test_a_model_that_is_only_to_find_something_cannot_type(hear, model):
    model.script = play(appeal=OPEN_AND_POINT)
    hear(checks=True, edit=folded("${sum(tips())}"))
    offered = {each["function"]["name"] for each in model.requests[0]["tools"]}
    assert "click" in offered and not offered & {"type", "press", "drag"}


# A badge that is larger than the amount is taken for the figure.
BADGED = "<p>Total: ${sum(tips())}</p>", "<div><span>Total</span><h2>2026</h2><h4>${%s}</h4></div><p>${%s}</p>"


@pytest.mark.parametrize(("total", "verdict"), [("sum(tips())", "pass"), ("sum(tips()) + 1", "fail")])
def test_a_place_is_pointed_out_afresh_where_the_page_has_its_value_elsewhere(hear, model, total, verdict):
    model.script = play(appeal=[lambda request: call("point", explanation="That.", refs=[ref(request, "level=4")])])
    edit = BADGED[0], BADGED[1] % (total, "sum(tips())")
    result, findings = hear(checks=True, edit=edit)
    assert (findings[0].symptom, result.verdict) == ("wrong_value", verdict)
    asked = transcript(model.requests[0]).partition("Step ")[0]
    assert 'find the figure "Total"' in asked and "17.75" not in asked


# It is picked up only by a long press.
HELD = (
    "<p style=position:fixed;left:0;top:300px;margin:0;width:80px onmousedown=window.at=Date.now() "
    "onmousemove=if(event.buttons)window.held??=Date.now()-at&gt;400>Coin</p>"
    "<p style=position:fixed;left:0;top:400px;margin:0;width:80px "
    "onmouseup=if(window.held)out.textContent=PAID;window.held=null>Slot</p><p>Paid: <b id=out>0</b></p><ul>"
)


@pytest.mark.parametrize(("paid", "verdict"), [("10", "pass"), ("20", "fail")])
def test_a_drag_that_did_nothing_is_made_by_the_model(hear, model, paid, verdict):
    def check(app, facts, draw):
        app.open("/").text("Coin").drag_to(app.text("Slot"))
        app.figure("Paid").shows(10)

    stroke = call("stroke", x=20, y=308, to_x=20, to_y=408)
    model.script = play(appeal=[stroke, call("finish", explanation="Held it.", is_done=True)])
    result, findings = hear(checks=check, edit=("<ul>", HELD.replace("PAID", paid)))
    assert (findings[0].verdict, findings[1].judge, result.verdict) == ("fail", "appeal", verdict)


def test_a_question_that_the_check_does_not_see_is_answered_by_the_model(hear, model):
    def check(app, facts, draw):
        app.open("/").click("Empty").confirm("Empty it")
        app.figure("Left").shows(0)

    question = "<img id=q hidden alt=Yes width=40 height=40 src=data:, onclick=out.textContent=0>"
    widget = f"<button onclick=q.hidden=false>Empty</button>{question}<p>Left: <b id=out>7</b></p><ul>"
    model.script = play(appeal=[on("Yes", "click"), call("finish", explanation="Agreed.", is_done=True)])
    result, findings = hear(checks=check, edit=("<ul>", widget))
    assert (findings[0].verdict, result.verdict, result.appeal) == ("fail", "pass", "won")


def test_an_app_that_fails_at_random_gets_no_second_try(hear, model):
    runs = []

    def check(app, facts, draw):
        runs.append(app)
        app.open("/").control("Add" if len(runs) > 1 else "Gone").is_visible()

    result, _ = hear(checks=check)
    assert (len(runs), result.verdict, result.appeal, model.requests) == (3, "fail", "lost", [])


def test_the_model_gets_one_guess_at_a_place(hear, model):
    model.script = play(appeal=OPEN_AND_POINT)
    was, now = folded("${sum(tips()) + 1}")
    result, _ = hear(checks=True, edit=(was, now + "<p>${sum(tips())}</p>"))
    assert (result.verdict, len(model.requests)) == ("fail", len(OPEN_AND_POINT))
