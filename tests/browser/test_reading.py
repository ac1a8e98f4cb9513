"""Text that a person reads, though the markup does not plainly hold it."""

from datetime import date
from decimal import Decimal

import pytest

from codesign.browser.claims import CheckFailure

STYLE = "<style>.best::after { content: 'Best' } .owed::before { content: '-' } td::before { content: attr(data-label); display: block }</style>"


def fails(check, *arguments):
    with pytest.raises(CheckFailure) as caught:
        check(*arguments)
    return caught.value


@pytest.mark.parametrize(
    "html",
    [
        "<iframe src=inner.html></iframe>",
        "<iframe srcdoc='<p style=margin-top:900px>Delivery costs $1,250'></iframe>",
        "<p>Deliv&shy;ery co&#x200b;sts &lrm;$1,&#x200e;250</p>",
        "<div style='display:contents'>Delivery <span style='display:contents'>costs</span> $1,250</div>",
        "<style>p::before { content: 'Delivery costs ' }</style><p>$1,250</p>",
        "<style>b::before { content: '$' }</style><p>Delivery costs <b>1,250</b></p>",
    ],
)
def test_it_is_on_the_page(show, html):
    app = show(html, files={"inner.html": "<p>Delivery costs $1,250"})
    app.says("Delivery costs $1,250").text("Delivery costs").shows(Decimal(1250))
    fails(app.lacks, "Delivery")


@pytest.mark.parametrize(
    "html",
    [
        "<iframe style='visibility:hidden' srcdoc='Secret'></iframe>",
        "<iframe style='width:0; height:0; border:0' srcdoc='Secret'></iframe>",
        "<div style='display:contents; visibility:hidden'>Secret</div>",
        "<style>p::after { content: 'Secret'; opacity: 0 }</style><p>Tip</p>",
        "<style>p::after { content: 'Secret'; color: white }</style><p>Tip</p>",
        "<style>p::after { content: 'Secret'; position: absolute; transform: scale(0) }</style><p>Tip</p>",
        "<style>p::after { content: 'Secret'; position: absolute; left: -9999px }</style><p>Tip</p>",
        "<style>p:hover::after { content: 'Secret' }</style><p style='margin:99px'>Tip</p>",
    ],
)
def test_it_is_not_on_the_page(show, html):
    show(html).lacks("Secret")


def test_a_label_or_a_sign_that_a_style_sheet_draws(show):
    table = "<table><tr><td data-label=Item>Teapot<td data-label=Price>$24</table>"
    app = show(f"{STYLE}<div><span class=best></span> <b>41</b></div><div>Owed <b class=owed>$5</b></div>{table}")
    app.figure("Best").shows(41)
    app.figure("Owed").shows(Decimal(-5))
    app.row("$24").cell("Item").shows("Teapot")


def test_a_form_in_a_frame_is_worked(show):
    form = "<p style='margin-top:400px'><label>Name <input id=i></label><button onclick='o.append(`Hello ${i.value}`)'>Greet</button><p id=o>"
    app = show("<iframe src=form.html style='margin:900px 90px'></iframe>", files={"form.html": form})
    app.fill({"Name": "Ada"}).click("Greet").says("Hello Ada")


def test_a_name_and_a_role_that_only_the_browser_knows(show):
    app = show("""<x-save style='display:block; width:40px; height:40px; background:navy' onmousedown='o.append("Saved")'></x-save>
        <button onclick='o.append(" twice")'><svg width=20 height=20><title>Again</title></svg></button><p id=o></p><script>
        customElements.define("x-save", class extends HTMLElement {
          constructor() { super(); Object.assign(this.attachInternals(), { role: "button", ariaLabel: "Save" }) }
        })</script>""")
    app.click("Save").click("Again").says("Saved twice")


def test_a_click_lands_on_a_page_that_has_not_been_drawn(show):
    late = "<link rel=stylesheet href='late.css?wait=1'><button onclick='this.after(`Done`)'>Go</button>"
    show(late, files={"late.css": "button { margin: 200px }"}).click("Go").says("Done")


def test_a_hidden_field_is_not_worked(show):
    app = show("<label for=s>Size</label><select id=s hidden><option>Small<option>Large</select>")
    assert "no such thing" in str(fails(app.fill, {"Size": "Large"}))


def test_a_control_that_cannot_be_worked_is_told_from_one_that_refuses(show):
    app = show("""<div role=combobox aria-label=Coin tabindex=0>Dime</div><div role=slider aria-label=Heat aria-valuenow=1 tabindex=0>1</div>
        <label>Size <select><option>Small</select></label><label>Code <input readonly></label>""")
    entries = {"Coin": "Penny", "Heat": 4, "Size": "Large", "Code": "A", "Absent": "A"}
    assert [name for name, entry in entries.items() if fails(app.fill, {name: entry}).is_inoperable] == ["Coin", "Heat"]


def test_a_confirmation_is_never_passed_over_in_silence(show):
    def asking(*answers):
        buttons = "".join(
            f"<button onclick='d.close(); o.append(this.textContent)'>{each}</button>" for each in answers
        )
        return show(
            f"<button onclick='d.showModal()'>Remove</button><dialog id=d>Sure?{buttons}</dialog><p id=o>Chose </p>"
        ).click("Remove")

    asking("No, don't delete", "Bin it").confirm("Delete").says("Chose Bin it")
    assert fails(asking("Cancel", "This one", "All of them").confirm, "Delete").is_inoperable
    app = asking("OK").confirm("Delete")
    assert app._trace.session.evidence.steps[-1].caption == "Go on, since the app asks for no confirmation"
    app.dialog().is_visible()


def test_ordinary_fields_are_not_taken_for_widgets(show):
    app = show("""<label><span>Count</span><button>-</button><input type=number aria-label=Count value=1></label>
        <label>Paid <input value=04/03/2026></label><label>Born <input type=date readonly></label>
        <div role=slider aria-label=Heat tabindex=0>1</div>""")
    app.fill({"Count": 3, "Paid": date(2026, 5, 1)}).field("Count").shows(3)
    app.field("Paid").shows("2026-05-01")
    assert "it is disabled" in str(fails(app.fill, {"Born": date(2026, 5, 1)}))
    assert fails(app.fill, {"Heat": 4}).is_inoperable


def test_a_page_that_follows_an_action_is_not_taken_for_a_question(show):
    landing = "<nav><a href=#>Back to lessons</a></nav><main><button onclick='this.remove()'>Confirm attendance</button></main>"
    app = show("<a href=next.html>Remove</a>", files={"next.html": landing})
    app.click("Remove").confirm("Delete").says("Confirm attendance")


def test_rows_that_are_not_drawn_are_counted_by_scrolling(show):
    app = show("""<p id=o>Saved</p><div id=s style='height:300px; overflow:auto'><ul id=u style='height:3000px; margin:0; position:relative'></ul></div>
        <script>(s.onscroll = () => u.innerHTML = Array.from({ length: 11 }, (_, i) => i + Math.floor(s.scrollTop / 30)).filter((n) => n < 100)
        .map((n) => `<li style='position:absolute; top:${30 * n}px' onclick='o.append(" ${n}")'>Line ${n}`).join(""))()</script>""")
    app.says("Saved").rows().nth(30).shows("Line 30")
    app.rows().nth(-2).click()
    app.says("Saved 98").rows().nth(100).is_absent()


def test_a_claim_about_every_row_is_not_settled_by_those_in_view(show):
    app = show("""<div id=s style='height:300px; overflow:auto'><ul id=u style='height:900px; margin:0; position:relative'></ul></div>
        <script>(s.onscroll = () => u.innerHTML = Array.from({ length: 11 }, (_, i) => i + Math.floor(s.scrollTop / 30)).filter((n) => n < 30)
        .map((n) => `<li style='position:absolute; top:${30 * n}px'>Bill ${n} ${n < 29 ? "paid" : "owed"}`).join(""))()</script>""")
    assert "owed" in fails(app.row("Bill").mentions, "paid").message


@pytest.mark.parametrize(
    "line", ["Added 13, Amount added $1,145.43, Skipped 2", "13 added · $1,145.43 amount added · 2 skipped."]
)
def test_one_line_may_give_several_figures(show, line):
    app = show(f"<p>{line}</p>")
    app.figure("Amount added").shows(Decimal("1145.43"))
    app.figure("Added").shows(13)
    app.figure("Skipped").shows(2)
    fails(app.figure("Skipped").shows, 13)


def test_a_line_with_its_own_button_is_a_row(show):
    lines = "".join(
        f"<p>{name} <button onclick='this.parentNode.remove()'>Remove</button></p>" for name in ("Choir", "Rowing")
    )
    app = show(f"<h2>Calendars</h2>{lines}")
    app.row("Rowing").click("Remove")
    app.says("Choir").lacks("Rowing")


def test_an_animation_in_a_shadow_root_is_waited_for(show):
    app = show("""<div id=host></div><button onclick='b.hidden = false'>Open</button><script>
        host.attachShadow({ mode: "open" }).innerHTML = `<style>@keyframes in { from { opacity: 0 } to { opacity: 0 } }</style>
          <p hidden style='animation: in 1.2s'>Welcome</p>`;
        const b = host.shadowRoot.querySelector("p")</script>""")
    app.click("Open").says("Welcome")


def test_a_label_that_touches_other_text_is_a_word_of_its_own(show):
    show("<p>mine.srt<label>Delay <input></label></p>").mentions("mine.srt", "Delay")


def test_a_figure_keeps_the_rest_of_its_own_clause(show):
    show("<p>Total: 4 lessons, 3 credits</p>").figure("Total").says("3 credits")
