"""Ways of building a list or a calendar that real libraries use, each cut down to a few lines."""

from datetime import date

import pytest

from codesign.browser.claims import CheckFailure

CALENDAR = """<p id=o></p><script>
let month = 9, chosen = 0;
function draw() {
  const day = (n) => `<span aria-selected=${n === chosen} onclick="chosen = ${n}; o.textContent = 'Saved: ${month}/${n}/2025'; draw()">${n}<b></b></span>`;
  c.innerHTML = `<i class=icon-left onclick="month--; draw()">«</i> ${TITLE} <i class=icon-right onclick="month++; draw()">»</i>
    <div>${Array.from({ length: 30 }, (_, n) => day(n + 1)).join(" ")}</div>`;
}
</script>"""
IN_WORDS = "['September', 'October', 'November'][month - 9] + ' 2025'"
STANDING = "<fieldset><legend>Due</legend><div id=c></div></fieldset>{}<script>draw()</script>"
BESIDE = "<label for=d>Due</label><div><input id=d><button aria-haspopup=grid onclick=draw()>▾</button></div><div id=c></div>{}"


@pytest.mark.parametrize(("page", "title"), [(STANDING, IN_WORDS), (BESIDE, IN_WORDS), (BESIDE, "'2025-' + month")])
def test_a_calendar_is_turned_wherever_it_is_and_however_it_is_headed(show, page, title):
    app = show(page.format(CALENDAR.replace("TITLE", title)))
    app.fill({"Due": date(2025, 11, 4)}).detail("Saved").shows(date(2025, 11, 4))


def test_a_standing_calendar_reads_as_its_chosen_day(show):
    app = show(STANDING.format(CALENDAR.replace("TITLE", IN_WORDS))).fill({"Due": date(2025, 10, 9)})
    app.field("Due").shows(date(2025, 10, 9))
    with pytest.raises(CheckFailure):
        app.field("Due").shows(date(2025, 10, 1))


@pytest.mark.parametrize(
    "opener",
    [
        "<span>Herb</span><button aria-haspopup=true onclick='d.show()'>Choose</button>",
        "<label>Herb <button aria-haspopup=dialog style='opacity: 0; width: 1px' onclick='d.show()'></button></label>",
    ],
)
def test_a_choice_in_a_dialog_is_confirmed(show, opener):
    choices = "".join(f"<div role=radio onclick='herb = this.innerText'>{each}</div>" for each in ("Dill", "Sage"))
    app = show(f"""<div>{opener}</div><p id=o></p><dialog id=d>{choices}
        <button onclick="o.textContent = 'Saved: ' + herb; d.close()">OK</button></dialog>""")
    app.fill({"Herb": "Sage"}).detail("Saved").shows("Sage")
    with pytest.raises(CheckFailure, match="not among the choices, which are Dill, Sage"):
        app.fill({"Herb": "Mint"})


def test_a_list_reads_as_the_words_beside_its_arrow(show):
    arrow = (
        "<span role=button aria-haspopup=listbox aria-label=Herb style='display: inline-block; padding: 9px'></span>"
    )
    show(f"<h1>Soup</h1><div style='border: 1px solid'><span>Sage</span>{arrow}</div>").field("Herb").shows("Sage")


def test_the_options_of_a_closed_list_are_read(show):
    app = show("""<label for=b>Herb</label><button id=b role=combobox aria-controls=u>Dill</button>
        <ul id=u role=listbox hidden><li role=option>Dill<li role=option>Sage</ul>""")
    assert app.field("Herb").look()[0].options == ["Dill", "Sage"]


def test_a_list_that_stands_open_is_a_field(show):
    options = "".join(f"<li role=option onclick='this.ariaSelected = true'>{each}" for each in ("Dill", "Sage"))
    show(f"<p id=l>Herb</p><ul role=listbox aria-labelledby=l>{options}</ul>").fill({"Herb": "Sage"}).field(
        "Herb"
    ).shows("Sage")


def test_a_date_is_entered_in_its_three_boxes(show):
    app = show("""<fieldset><legend>Born</legend><label>Day <input></label> <label>Month <select><option>October<option>November</select></label>
        <label>Year <input></label></fieldset>""").fill({"Born": date(1999, 11, 4)})
    assert [each.text for each in app.fields().look()] == ["4", "November", "1999"]


def test_a_question_that_a_choice_brings_up_is_left_to_the_check(show):
    app = show("""<label for=b>Herb</label><button id=b role=combobox onclick='u.hidden = false'>Choose</button>
        <ul id=u role=listbox hidden><li role=option onclick='u.hidden = true; d.show()'>Sage</ul>
        <dialog id=d><p>Sage</p><p>It is sold out.</p><button onclick=d.close()>OK</button></dialog>""")
    app.fill({"Herb": "Sage"}).dialog().says("sold out")


def test_a_date_does_not_press_a_neighbour_that_opens_no_calendar(show):
    app = show(
        """<div><label>Due <input id=d></label><button aria-label='Remove due date' onclick='d.remove()'>x</button></div>"""
    )
    app.fill({"Due": date(2025, 11, 4)}).field("Due").shows(date(2025, 11, 4))


def test_a_box_that_suggests_keeps_any_text(show):
    show("<label>Note <textarea aria-autocomplete=list></textarea></label>").fill({"Note": "Stir"}).field("Note").shows(
        "Stir"
    )
