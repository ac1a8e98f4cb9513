from datetime import date
from decimal import Decimal as Money

import pytest

from codesign.authoring import Month, Upload
from codesign.browser.claims import CheckFailure
from support.sounds import silence


def each_in_a_section(cases):
    return "".join(f"<section><h2>{name}</h2>{html}</section>" for name, html in cases.items())


FIGURES = {
    "list": "<dl><dt>Other<dd>$1<dt>Total<dd>$170.00<dt>Big<dd style='font-size:40px'>$9</dl>",
    "card": "<div><p>Total</p><p style='font-size:30px'>$170</p><p>up from $150</p></div>",
    "value first": "<div><div style='font-size:30px'>$170</div><div>Total</div></div>",
    "one line": "<p>Total: $170.00</p>",
    "mixed line": "<p>Total <b>$170.00</b></p>",
    "split digits": "<div><h3>TOTAL</h3><p><span>$</span><span>170</span><sup>.00</sup></p></div>",
    "table": "<table><tr><th>Other<td>$5<tr><th>Total<td>$170</table>",
    "grid": "<div style='display:grid;grid-template-columns:1fr 1fr'><span>Tax</span><span>$3</span>"
    "<span>Total</span><span>$170</span><span>Due</span><span style='font-size:30px'>$8</span></div>",
    "icon header": "<div><div class=head><span>Total</span><a href=#>View all</a></div><div>$170</div></div>",
    "qualified": "<div><p>Total (2025)</p><p>$170</p></div>",
    "shadow": "<div><template shadowrootmode=open><p>Total</p><p>$170</p></template></div>",
    "svg": "<svg height=60><text y=20>Total</text><text y=45>$170</text></svg>",
}

HIDDEN = {
    "none": "display:none",
    "invisible": "visibility:hidden",
    "clear": "opacity:0",
    "white": "color:#fff",
    "transparent": "color:transparent",
    "tiny": "font-size:1px",
    "shrunk": "transform:scale(0.05)",
    "left": "position:absolute;left:-9999px",
    "right": "position:absolute;left:9999px",
    "below": "position:absolute;top:99999px",
    "indented": "text-indent:-9999px",
    "squeezed": "height:0;overflow:hidden",
    "for screen readers": "position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)",
    "clipped": "clip-path:inset(50%)",
}


def test_a_figure_is_found_however_it_is_built(show):
    app = show(each_in_a_section(FIGURES))
    for name in FIGURES:
        app.region(name).figure("Total").shows(Money(170))


def test_text_that_a_person_cannot_see_is_not_there(show):
    app = show(each_in_a_section({name: f"<p>Total</p><p style='{css}'>$170</p>" for name, css in HIDDEN.items()}))
    assert {name: app.region(name).look()[0].text for name in HIDDEN} == {name: f"{name}\nTotal" for name in HIDDEN}


def test_text_that_scrolling_reveals_is_there(show):
    app = show("<div style='height:40px;overflow:auto'><p style='margin-top:900px'>Far down</p></div>")
    app.mentions("Far down")


@pytest.mark.parametrize("value", ["<span>$150</span> <span>$170</span>", "<p>$150</p><p>$170</p>", "$1700"])
def test_a_figure_with_rivals_or_a_near_miss_fails(show, value):
    with pytest.raises(CheckFailure, match=r'Expected the figure "Total" to show 170\.00; saw "\$1') as miss:
        show(f"<div><p>Total</p><div>{value}</div></div>").figure("Total").shows(Money(170))
    assert miss.value.kind == "wrong_value"


def test_which_gives_the_value_that_is_shown_and_misses_if_none_is(show):
    due = show("<dl><dt>Due<dd>Thu 12 Mar</dl>").detail("Due")
    assert due.which([date(2026, 3, day) for day in (2, 12, 21)]) == date(2026, 3, 12)
    with pytest.raises(CheckFailure, match="to show one of 2026-03-01, 2026-03-02"):
        due.which([date(2026, 3, 1), date(2026, 3, 2)])


ROWS = {
    "table": "<table><thead><tr><th>Name<th>Paid ▲<th>Due<tbody><tr><td>Ann<td>$1<td>$2<tr><td>Bo<td>$3<td>$4</table>",
    "grid": "<style>.r{display:flex}.r>*{width:90px}</style><div><div class='h' style='display:flex'>"
    "<b style='width:90px'>Name</b><b style='width:90px'>Paid</b><b style='width:90px'>Due</b></div>"
    "<div class=r><i>Ann</i><i>$1</i><i>$2</i></div><div class=r><i>Bo</i><i>$3</i><i>$4</i></div></div>",
    "cards": "<ul><li>Ann<dl><dt>Paid<dd>$1<dt>Due<dd>$2</dl><li>Bo<dl><dt>Paid<dd>$3<dt>Due<dd>$4</dl></ul>",
}


def test_rows_and_cells_read_alike_in_tables_grids_and_cards(show):
    app = show("<p role=status>Bo was added</p>" + each_in_a_section(ROWS))
    for name in ROWS:
        place = app.region(name)
        place.row("Bo").has_count(1).cell("Paid").shows(Money(3))
        place.rows().lists(["Ann", "Bo"])
        place.row("Cy").is_absent()
    with pytest.raises(CheckFailure, match="at position 1 of 2"):
        app.region("table").rows().lists(["Bo", "Ann"])


def test_a_section_runs_from_its_heading_to_the_next(show):
    app = show("<h2>Fruit</h2><p>Apple</p><h3>Dried</h3><p>Fig</p><h2>Roots</h2><p>Beet</p>")
    app.region("Fruit").mentions("Apple", "Fig").lacks("Beet")


def test_nothing_is_absent_from_a_missing_section(show):
    with pytest.raises(CheckFailure) as miss:
        show("<p>Empty</p>").region("Alerts").row("Rent").is_absent()
    assert miss.value.kind == "control_missing"


def test_fields_are_filled_whatever_their_kind(show):
    app = show("""
        <nav><a href="/missing">Save</a></nav>
        <form onsubmit="event.preventDefault(); done.textContent = [...new FormData(this).values()].map(v => v.name ?? v).join('|')">
          <label>Name * <input name=a value=old></label>
          <div><span>Nickname</span><input name=b></div>
          <input name=c placeholder=Town value=old>
          <label>Day <input name=d type=date></label>
          <label>Month <select name=e><option>August 2025<option>September 2025</select></label>
          <fieldset><legend>Size</legend><label><input type=radio name=f value=s> Small</label>
            <label><input type=radio name=f value=l hidden> Large</label></fieldset>
          <label><input type=checkbox name=g style="display:none"> Urgent</label>
          <label>Statement <input type=file name=h hidden></label>
          <input type=file name=i id=photo hidden><button type=button onclick="photo.click()">Add photo</button>
          <span style="position:relative"><label for=j>Captions</label>
            <input type=file name=j id=j style="position:absolute;inset:0;opacity:0"></span>
          <button>+ Save</button>
        </form><p id=done></p>""")
    app.fill({"Name": "Ann", "Nickname": "An", "Town": "", "Day": date(2025, 9, 4), "Month": Month(2025, 9)})
    app.fill({"Size": "Large", "Urgent": True, "Statement": Upload("a.csv", "x"), "Add photo": Upload("b.png", b"y")})
    app.fill({"Captions": Upload("c.srt", "z")})
    app.click("Save").mentions("Ann|An||2025-09-04|September 2025|l|on|a.csv|b.png|c.srt")
    app.field("Size").shows("Large")
    app.field("Urgent").is_checked()


@pytest.mark.parametrize(
    ("html", "why"),
    [
        ("<p>Save</p>", "there is no such thing"),
        ("<button disabled>Save</button>", "it is disabled"),
        ("<button>Save</button><div style='position:fixed;inset:0;background:#eee'></div>", "something covers it"),
    ],
)
def test_a_control_that_a_person_could_not_use_is_a_miss(show, html, why):
    with pytest.raises(CheckFailure, match=why) as miss:
        show(html).click("Save")
    assert miss.value.kind == "control_missing"


@pytest.mark.parametrize(
    "ask",
    ["confirm('Sure?') && item.remove()", "box.showModal()", "item.remove()"],
    ids=["native", "dialog", "unasked"],
)
def test_confirming_takes_any_form(show, ask):
    app = show(f"""<p id=item>Rent <button onclick="{ask}">Delete</button></p>
        <dialog id=box><button onclick="item.remove(); box.close()">Delete</button></dialog>""")
    app.click("Delete").confirm("Delete").lacks("Rent")


def test_dragging_hovering_and_keys(show):
    app = show("""<style>.tip{display:none} :hover>.tip{display:inline}</style>
        <p draggable=true id=card>Card <span class=tip>Hint</span></p>
        <section ondragover="event.preventDefault()" ondrop="this.append(card)" style="height:99px"><h2>Done</h2></section>
        <script>onkeydown = (event) => event.ctrlKey && event.key == "z" && card.remove()</script>""")
    app.lacks("Hint").text("Card").hover()
    app.mentions("Hint").css("#card", "the card").drag_to(app.region("Done"))
    app.region("Done").mentions("Card")
    app.press("Control+z").lacks("Card")


def test_charts_are_measured_in_pixels(show):
    bars = [(10, 40), (60, 80), (110, 20)]
    svg = "".join(f"<rect x={x} y={100 - size} width=30 height={size} fill='#36c' />" for x, size in bars)
    canvas = "".join(f"pen.fillRect({x}, {100 - size}, 30, {size});" for x, size in bars)
    app = show(
        each_in_a_section({
            "svg": f"<svg width=200 height=120>{svg}<text y=115>Jan Feb Mar</text></svg>",
            "canvas": f"<canvas id=c></canvas><script>pen = c.getContext('2d'); pen.fillStyle = '#36c'; {canvas}</script>",
        })
    )  # fmt: skip
    for name in ("svg", "canvas"):
        app.region(name).chart().has_bars([2, 4, 1]).has_colour("#3366cc").has_colour("red", present=False)
    with pytest.raises(CheckFailure, match=r"bars \[40, 80, 20\] px long"):
        app.region("svg").chart().has_bars([2, 4, 2])


def test_geometry(show):
    app = show("<p>First</p><p><b>Left</b> <b>Right</b></p><div style='width:600px'>Wide</div>")
    app.text("First").is_above(app.text("Left"))
    app.text("Left").is_left_of(app.text("Right"))
    with pytest.raises(CheckFailure):
        app.text("Right").is_left_of(app.text("Left"))
    with pytest.raises(CheckFailure, match="px too wide"):
        app.fits_the_window().on_phone().fits_the_window()


def test_a_download_is_read_as_a_spreadsheet_would(show):
    sheet = '\ufeffVendor,Paid_amount\r\n"Ash, Inc.","$1,200.50"\r\n\r\nBo,3\r\n'
    file = show("<a href=out.csv download>Export</a>", files={"out.csv": sheet}).download("Export")
    file.has_rows(2).has_row({"vendor": "Ash, Inc."}, {"Paid amount": Money("1200.5")}).lacks_row({"Vendor": "Cy"})
    with pytest.raises(CheckFailure, match="paid amount: 3"):
        file.has_row({"Vendor": "Bo"}, {"Paid amount": Money(30)})


def test_a_month_in_a_date_is_the_same_long_or_short(show):
    app = show("<ul><li>Thu 18 June, open</li><li>Sep 3, shut</li><li>June Park, tutor</li></ul>")
    app.row("Thu 18 Jun").mentions("open")
    app.row("September 3").mentions("shut")
    app.row("18 Jul").is_absent()
    app.row("Jun Park").is_absent()


DETAILS = {
    "one text": "<p>Price: $12.00</p>",
    "marked value": "<p>Price: <b>$12.00</b></p>",
    "marked label": "<p><b>Price</b> - $12.00</p>",
    "lines": "<p>Unit price: $3.00<br>Price: $12.00<br>Free over $50.00</p>",
    "next line": "<p>Price:<br>$12.00<br>Tax: $1.00</p>",
    "shared line": "<p>Was: $15.00 · Price: $12.00 · Tax: $1.00</p>",
    "slashes": "<p>Was: $15.00 / Price: $12.00 / Tax: $1.00</p>",
    "dash in the value": "<p><b>Price</b><span> – $12.00</span></p>",
    "dash": "<ul><li>Price – $12.00<li>Tax – $1.00</ul>",
}


def test_a_detail_is_found_in_the_same_text_as_its_label(show):
    app = show(each_in_a_section(DETAILS | {"longer label": "<p>Unit price: $12.00</p><p>Price match: $12.00</p>"}))
    for name in DETAILS:
        app.region(name).detail("Price").shows(Money(12)).shows("$12.00")
    app.region("longer label").detail("Price").is_absent()


def test_a_bracket_after_its_label_is_an_aside(show):
    app = show("<p><b>Groceries</b> ($12.00)</p><h2>Done <span>(12)</span></h2><dl><dt>Balance<dd>($12.00)</dl>")
    app.figure("Groceries").shows(Money(12))
    app.text("Groceries ($12.00)").shows(Money(12))
    app.heading("Done").shows(12)
    with pytest.raises(CheckFailure):
        app.figure("Balance").shows(Money(-12)).shows(Money(12))
    assert [step.ok for step in app._trace.session.evidence.steps[-2:]] == [True, False]


def test_a_resize_after_a_picture_outlasts_a_navigation(show):
    app = show("<p>Width: <b id=width></b></p><script>width.textContent = innerWidth</script>")
    app.text("Width").picture()
    app.on_phone().open("/").detail("Width").shows(390)


def test_a_picture_is_of_its_place_wherever_the_page_is_scrolled(show):
    app = show(
        "".join(f"<p style='margin: 900px 0; background: {each}'>{each}</p>" for each in ("red", "lime", "blue"))
    ).on_phone()
    lime = app.text("lime").picture()
    assert (lime.width, lime.getpixel((300, 5))) == (374, (0, 255, 0))
    app.text("red").has_colour("red").has_colour("lime", present=False)
    assert app.resize(500, 500).text("blue").picture().width == 484


def test_a_player_that_is_in_no_document_is_heard(show):
    app = show(f"<button onclick=\"new Audio('{silence(9)}').play()\">Play</button>")
    app.click("Play").seek(5).plays("to go on from there", lambda state: state.position_sec >= 5 and not state.paused)


def test_a_table_with_a_heading_in_its_caption_is_found_once(show):
    app = show("<table><caption><h2>Shares</h2></caption><tr><td>Ida<td>3<tr><td>Max<td>4</table>")
    assert [each.text for each in app.region("Shares").rows().look()] == ["Ida 3", "Max 4"]


@pytest.mark.parametrize(("veil", "count"), [("#0008", 1), ("none", 0)])
def test_a_panel_is_a_dialog_only_over_a_veil(show, veil, count):
    panel = "<div style='margin: 200px; background: white'><h2>Invoice</h2><p>Due: $5</p></div>"
    app = show(f"<h1>Shop</h1><div style='position: fixed; inset: 0; background: {veil}'>{panel}</div>")
    assert [each.text for each in app.dialog().look()] == ["Invoice\nDue: $5"] * count
