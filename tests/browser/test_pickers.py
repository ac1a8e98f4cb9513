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
