"""Widgets with no roles or names, as real libraries build them, each cut down to a few lines."""

from datetime import date

import pytest
from PIL import Image, ImageDraw

from codesign.browser.claims import CheckFailure
from codesign.browser.pixels import bar_heights

SLIDER = """<div><label>Heat</label></div>
<div class=x-slider style="width: 300px; height: 20px; position: relative; background: #ddd">
  <b id=thumb class=x-slider__thumb style="position: absolute; left: 60px; translate: -50%; cursor: grab">20</b>
</div>
<script>
let held = false;
thumb.onmousedown = () => (held = true);
onmouseup = () => (held = false);
onmousemove = ({ clientX }) => {
  if (!held) return;
  const heat = Math.max(0, Math.min(100, Math.round((clientX - 8) / 3)));
  [thumb.textContent, thumb.style.left] = [heat, `${3 * heat}px`];
};
</script>"""
# Four buttons with no names, and the chosen day above the title.
CALENDAR = """<label for=d>Due</label><input id=d readonly onclick=draw()><div id=c></div><script>
let month = 2025 * 12 + 8;
function draw() {
  const turn = (by) => `<button onclick="month += ${by}; draw()" style="width: 20px; height: 20px"></button>`;
  const day = (n) => `<span onclick="d.value = '${(month % 12) + 1}/${n}/${Math.floor(month / 12)}'; c.innerHTML = ''">${n}</span>`;
  const title = new Date(0, month - 1900 * 12).toLocaleDateString("en", { month: "long", year: "numeric" });
  c.innerHTML = `<p>Chosen: 3 May 2020</p><p>${turn(BACK)}${turn(-1)} ${title} ${turn(ON)}${turn(13 - ON)}</p>
    <div>${Array.from({ length: 30 }, (_, n) => day(n + 1)).join(" ")}</div>`;
}
</script>""".replace("BACK", "-12")


def test_a_slider_that_takes_no_keys_is_dragged(show):
    app = show(SLIDER).fill({"Heat": 73})
    app.field("Heat").shows(73)
    with pytest.raises(CheckFailure, match="it stops at 100"):
        app.fill({"Heat": 140})


@pytest.mark.parametrize("page", ["<div><label>Alerts</label>{}</div>", "<div>{}<span>Alerts</span></div>"])
def test_a_switch_is_read_by_its_class(show, page):
    switch = """<div class="x-switch x-is-checked" style="cursor: pointer; width: 40px; height: 20px"
        onclick="this.classList.toggle('x-is-checked')"></div>"""
    app = show(page.format(switch))
    app.fill({"Alerts": True}).field("Alerts").is_checked()
    app.fill({"Alerts": False}).field("Alerts").is_checked(False)


def test_words_beside_a_link_or_a_button_are_no_field(show):
    app = show("<p><span>Rowing</span><button style='cursor: pointer'>Remove</button><p><b>Owner</b><a href=/o>Ann</a>")
    app.field("Rowing").is_absent()
    app.field("Owner").is_absent()


def test_a_chip_is_not_the_label_of_the_next(show):
    chips = "".join(
        f"<b style='cursor: pointer' onclick='o.innerText = innerText'>{each}</b> " for each in ("New", "Old")
    )
    show(f"<p>{chips}</p><p>Only: <i id=o></i>").fill({"New": True}).detail("Only").shows("New")


def test_a_menus_item_is_a_control_unless_it_is_disabled(show):
    app = show(
        "<div class=x-menu-item>Copy</div><div class='x-menu-item x-disabled'>Paste</div><span class=btn>Next</span>"
    )
    app.control("Copy").is_visible()
    app.control("Paste").is_absent()
    app.control("Next").is_absent()


def test_a_question_is_answered_and_closed_by_what_only_looks_like_a_button(show):
    app = show("""<style>b { cursor: pointer }</style><button onclick=d.showModal()>Drop</button><p id=o></p>
        <dialog id=d><b class=x-close onclick=d.close()>×</b> Sure? <b class=x-btn>Cancel</b>
        <b class=x-btn onclick="o.innerText = 'Dropped'">Yes</b></dialog>""")
    app.click("Drop").confirm().dialog().click("Close").is_absent()
    app.main().says("Dropped")


def test_an_editor_that_draws_its_own_text_is_typed_in(show):
    app = show("""<label>Query</label><div style="cursor: text" onclick=t.focus()><span id=o>old</span>
        <textarea id=t oninput="o.innerText = value" style="position: fixed; left: -99px; width: 1px">old</textarea></div>""")
    app.fill({"Query": "new words"}).main().shows("Query new words")


@pytest.mark.parametrize("inner_step", ["1", "12"])
def test_a_calendar_is_turned_by_the_button_that_moves_it_a_month(show, inner_step):
    app = show(CALENDAR.replace("ON", inner_step))
    app.fill({"Due": date(2025, 11, 4)}).field("Due").shows(date(2025, 11, 4))


def test_a_date_is_typed_key_by_key_where_a_mask_takes_nothing_else(show):
    app = show("""<label>Due <input placeholder=DD/MM/YYYY onbeforeinput="return event.data?.length !== 10"></label>""")
    app.fill({"Due": date(2025, 11, 4)}).field("Due").shows("04/11/2025")


def test_a_list_that_was_folded_away_is_offered(show):
    app = show("""<label for=h>Herb</label><div class=x-select><input id=h onclick="l.style.maxHeight = '99px'"></div>
        <div id=l style="max-height: 0; overflow: hidden" onclick="o.textContent = 'Saved: ' + event.target.textContent">
        <div>Dill</div><div>Sage</div></div><p id=o></p>""")
    app.fill({"Herb": "Sage"}).detail("Saved").shows("Sage")


def test_a_row_that_frozen_columns_split_is_one_row_and_tables_apart_are_not(show):
    def table(*rows):
        return f"<table cellspacing=0><tr><th>{rows[0]}{''.join(f'<tr><td>{each}' for each in rows[1:])}</table>"

    panes = table("Name", "Tea", "Jam") + table("Cost", "$3", "$5")
    app = show(f"<div style='display: flex'>{panes}</div>")
    app.row("Jam").cell("Cost").shows("$5")
    app.row("Tea", "$3").has_count(1)
    show(f"<div style='display: flex; gap: 20px'>{panes}</div>").row("Tea", "$3").is_absent()
    titled = panes.replace("<tr><th>", "<caption>Today</caption><tr><th>")
    show(f"<div style='display: flex'>{titled}</div>").row("Tea", "$3").is_absent()


def test_a_legend_is_not_given_the_numbers_on_an_axis(show):
    ticks = "".join(f"<text x=10 y={20 + 30 * each}>{each}</text>" for each in range(4))
    app = show(f"<svg width=400 height=300><g>{ticks}</g><text x=300 y=290>Loaves</text></svg><p>Loaves <b>48</b>")
    app.figure("Loaves").shows(48)


def test_a_legend_is_no_bar_and_a_grid_line_cuts_none():
    picture = Image.new("RGB", (200, 200), "white")
    pen = ImageDraw.Draw(picture)
    for box in ((20, 100, 59, 159), (80, 40, 119, 159), (130, 130, 169, 159), (180, 10, 191, 21), (30, 180, 41, 191)):
        pen.rectangle(box, "navy")
    pen.line((0, 120, 200, 120), "white", 2)
    assert bar_heights(picture) == [60, 120, 30]


def test_bars_must_lie_the_way_that_the_check_says(show):
    bars = "".join(f"<rect x=10 y={20 + 50 * n} width={40 * each} height=30 />" for n, each in enumerate((2, 4, 1)))
    chart = show(f"<svg width=300 height=200>{bars}</svg>").chart().has_bars([2, 4, 1], sideways=True)
    with pytest.raises(CheckFailure):
        chart.has_bars([2, 4, 1])


def test_plain_words_are_clicked_only_if_they_answer(show):
    app = show("""<div id=a>Archive</div><div>Keep</div><p id=o></p><script>
        a.addEventListener("click", () => o.textContent = "Archived")</script>""")
    app.click("Archive").says("Archived")
    with pytest.raises(CheckFailure, match='control "Keep": there is no such thing'):
        app.click("Keep")


def test_a_line_with_a_tick_box_and_a_button_is_a_row(show):
    line = "<p>{} <label><input type=checkbox> Main</label> <button>Remove</button></p>"
    app = show(line.format("Kites") + line.format("Torches"))
    app.row("Torches").fill({"Main": True}).field("Main").is_checked()
    app.row("Kites").field("Main").is_checked(False)


def test_what_was_pointed_out_in_a_long_list_is_not_scrolled_away(show):
    app = show("""<div id=l style="height: 200px; overflow: auto"><div id=t style="height: 4000px; position: relative">
        </div></div><script>(l.onscroll = () => t.innerHTML = [...Array(10).keys()].map((n) => n + (l.scrollTop / 20 | 0))
        .map((n) => `<div style="position: absolute; top: ${20 * n}px"><b>Jar ${n}</b></div>`).join(""))()</script>""")
    session, figure = app._trace.session, app.figure("Best seller")
    assert session.pin(figure._query, [session.page.get_by_text("Jar 3", exact=True)])
    figure.shows(3)


SUGGESTS = """<label>City <input id=c></label><div id=l style="position: {position}"></div><p id=o style="margin-top: 99px">
    <script>c.oninput = () => l.innerHTML = ["Porto Alegre", "Porto"].filter((each) => each.includes(c.value))
        .map((each) => `<div>{line}</div>`).join("");
    l.onclick = (event) => o.textContent = "Chosen: " + event.target.closest("div").textContent</script>"""
MARKED = "${each.replace(c.value, `<b>${c.value}</b>`)}"


def test_what_is_typed_into_a_plain_box_is_picked_from_its_suggestions(show):
    show(SUGGESTS.format(position="absolute", line=MARKED)).fill({"City": "Porto"}).detail("Chosen").shows("Porto")


@pytest.mark.parametrize(("position", "line"), [("static", MARKED), ("absolute", "<a href=/away>${each}</a>")])
def test_a_result_of_a_search_is_no_suggestion(show, position, line):
    app = show(SUGGESTS.format(position=position, line=line)).fill({"City": "Porto"})
    app.mentions("Porto Alegre").lacks("Chosen")


def test_a_slider_is_read_by_the_number_that_moves_with_it(show):
    app = show("""<p><span>Tip</span> on 2 meals</p><div class=slider tabindex=0 style="width: 300px; height: 20px;
        background: grey" onkeydown="o.textContent = +o.textContent + (event.key == 'ArrowRight' ? 5 : -5)"></div>
        <p>Table 12</p><p>Given: <b id=o>10</b></p>""")
    app.fill({"Tip": 25}).figure("Given").shows(25)
    with pytest.raises(CheckFailure, match="it stops at"):
        app.fill({"Tip": 27})


@pytest.mark.parametrize(
    "choice", ["<input type=radio name=s value={0}> {0}", "<p><input type=radio name=s value={0}><i>{0}</i>"]
)
def test_radio_buttons_with_no_labels_go_by_the_words_beside_them(show, choice):
    choices = "".join(map(choice.format, ("Small", "Large")))
    app = show(
        f"<fieldset onchange=o.textContent=event.target.value><legend>Size</legend>{choices}</fieldset><h1 id=o>"
    )
    app.fill({"Size": "Large"}).heading("Large").is_visible()


@pytest.mark.parametrize(("words", "outcome"), [("Are you sure?", "Gone"), ("Add a shelf", "Here")])
def test_a_question_in_the_page_is_answered_whatever_its_button_says(show, words, outcome):
    app = show(f"""<button onclick=q.hidden=false>Clear</button><h1 id=o>Here</h1><div id=q hidden><p>{words}</p>
        <button onclick="o.textContent = 'Gone'">Throw all away</button><button>Cancel</button></div>""")
    app.click("Clear").confirm("Clear all").heading(outcome).is_visible()


def test_a_row_with_no_box_of_its_own_has_its_cells(show):
    rows = [("Name", "Jars"), ("Tea", 3), ("Jam", 5)]
    lines = "".join(f"<div class=row style='display: contents'><div>{a}</div><div>{b}</div></div>" for a, b in rows)
    show(f"<div style='display: grid; grid: auto / 1fr 1fr'>{lines}</div>").row("Jam").cell("Jars").shows(5)
