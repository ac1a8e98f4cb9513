"""Only the first check needs the tally to be exact. The others use members who are far apart on it, or guests."""

from collections.abc import Mapping
from decimal import Decimal

from codesign.authoring import App, Draw, Target, Upload

from ...pages import add_to_cart, adjust_stock, apply_code, summary
from ...till import ITEMS, NEXT_ORDER, Basket, Order, usd
from .facts import Facts

MUG, STOVE, LANTERN, BEANIE, FUEL = "ENM-COB", "WRS-EMB", "PPL-MAR", "RGB-MAR", "FSF-SLA-230"
OWN = "Own items"
HEAD = "Member,Item,Color,Size,Qty"


def trail_days_are_entered(app: App, facts: Facts, draw: Draw) -> None:
    guest = draw.words("guest", first="Quill Marsh")
    names = [member.name for member in facts.members] + [guest]
    _add(app.open("/cart"), _file(*((name, (MUG, BEANIE, FUEL)[row % 3], 1) for row, name in enumerate(names))))
    _table(app).row(guest).cell("Trail days").shows(0)
    for member in facts.members:
        _table(app).row(member.name).cell("Trail days").shows(member.days)


def file_fills_the_cart(app: App, facts: Facts, draw: Draw) -> None:
    member, socks = facts.members[3], draw.integer("socks", first=2, low=3, high=5)
    rows = [
        f"{member.name},Hollow Grid Fleece,Plum,M,1",
        f"  {member.name.upper().replace(' ', '  ')} , merino  trail SOCKS ,slate, l ,{socks}",
        "René Voss,Wren Stove,,,1",
        "rene voss,spb-lag-32,,,2",
        "Rene Voss,Four-Season Fuel,,230 g,1",
        "Ida Voss,Enamel Mug,Cobalt,,1",
        "Ida Voss,ENM-COB,,,2",
    ]
    basket = {"HGF-PLU-M": 1, "MTS-SLA-L": socks, STOVE: 1, "SPB-LAG-32": 2, FUEL: 1, MUG: 3}
    _add(app.open("/cart"), Upload("club.csv", "\n".join([HEAD, *rows])))
    for _ in app.revisits(second_session=False):
        _holds(app, basket)
        _gets(app, {member.surname: 1 + socks, "Ida Voss": 3})
        _table(app).row("Voss").has_count(2)
        _table(app).row(OWN).is_absent()


def files_are_read_as_excel_saves_them(app: App, facts: Facts, draw: Draw) -> None:
    mugs = draw.integer("mugs", first=2, low=3, high=6)
    american = (
        f'\ufeffQty,"Notes; if any",Size,Item,Member,Color\r\n{mugs},"the ""big"" one, please",,{MUG},"Øst, Zoë",\r\n'
    )
    _add(app.open("/cart"), Upload("new.csv", american))
    _holds(app, {MUG: mugs})
    if has_table := _has_table(app):
        _gets(app, {"Øst, Zoë": mugs})
    stove = "Wren Stove" if has_table else "Wrén Stove"  # with no names shown, only an item tells the encoding
    european = (
        "Item;Paid, in euros;Member;Qty;Color;Size\r\n"
        f"{stove};54,50;Müller, Jörg;{mugs};;\r\n"
        'Ridgeline Beanie;"0; owes us";Šárka Dvorák;1;Marigold;\r\n'
    )
    _add(app, Upload("old.csv", european.encode("cp1252")))
    _holds(app, {STOVE: mugs, BEANIE: 1})
    if has_table:
        _gets(app, {"Müller, Jörg": mugs, "Šárka Dvorák": 1})
    _add(app, Upload("dues.csv", "Member,Dues\r\nIda Voss,20\r\n"))
    app.says("We could not read that file")
    _holds(app.reload(), {STOVE: mugs, BEANIE: 1})
    if has_table:
        _gets(app, {"Müller, Jörg": mugs})


def left_out_rows_are_listed(app: App, facts: Facts, draw: Draw) -> None:
    lanterns = draw.integer("lanterns", first=5, low=6, high=9)  # two can be had
    unknown = "Not recognized"
    rows = [
        ('Ida Voss,Wren Stove,,,1,"call first\nthen knock"', None),
        ("Ida Voss,Ice Axe,,,1,", unknown),
        (",,,,,", None),
        ("Ida Voss,Enamel Mug,,,1,", unknown),
        ("Ida Voss,Drift Down Sleeping Bag,Cobalt,,1,", unknown),  # there are two lengths, though one is sold out
        ("Ida Voss,Wren Stove,Plum,,1,", unknown),
        (f"Ida Voss,Porchlight Lantern,,,{lanterns},", f"{lanterns - 2} short"),
        ("Ida Voss,Wren Stove,,,1.5,", unknown),
        ("Ida Voss,Wren Stove,,,-1,", unknown),
        (",Wren Stove,,,1,", unknown),
        ("Ida Voss,Titanium Pot,,,1,", "1 short"),
    ]
    _add(app.open("/cart"), Upload("club.csv", "\r\n".join([f"{HEAD},Notes", *(row for row, _ in rows), ""])))
    _left_out(app, {number: why for number, (_, why) in enumerate(rows, start=2) if why})
    _holds(app, {STOVE: 1, LANTERN: 2})
    # With nothing to add, the cart is empty, and the reasons must still show.
    _add(app, _file(("Ida Voss", "TIP-SLA", 2)))
    _left_out(app, {2: "2 short"})


def short_stock_goes_by_trail_days(app: App, facts: Facts, draw: Draw) -> None:
    most, fewest = facts.by_days[0].name, facts.by_days[-1].name
    stoves = draw.integer("stoves left", first=5, low=6, high=7)
    add_to_cart(app, {MUG: 2})
    app.open("/cart").heading("Your cart").is_visible()
    adjust_stock(app.open_tab("/orders"), STOVE, stoves - ITEMS[STOVE].on_hand)
    rows = [("Zed Guest", MUG, 3), (fewest, STOVE, 4), ("Abe Guest", MUG, 3), (most, STOVE, 4), (fewest, MUG, 4)]
    _add(app.switch_tab(0), _file(*rows))
    _gets(app, {OWN: 2, most: 4, fewest: 4 + stoves - 4, "Zed Guest": 3, "Abe Guest": 1})
    _holds(app, {MUG: 10, STOVE: stoves})
    app.control("Check out").is_enabled()


def new_file_replaces_the_last(app: App, facts: Facts, draw: Draw) -> None:
    mugs = draw.integer("mugs", first=7, low=5, high=6)
    add_to_cart(app, {MUG: 2})
    app.open("/cart").open_tab("/cart")
    app.fill({"Club order file": _file(("Ida Voss", MUG, 3), ("Abe Guest", STOVE, 1), ("Abe Guest", LANTERN, 2))})
    app.click("Add club order", twice=True)
    _holds(app, {MUG: 5, STOVE: 1, LANTERN: 2})
    has_table = _has_table(app)
    add_to_cart(app, {STOVE: 1})
    # The units that the first file held are free again for the second.
    _add(app.switch_tab(0), _file(("Ida Voss", MUG, mugs), ("Zed Guest", LANTERN, 2)))
    _holds(app, {MUG: 2 + mugs, STOVE: 1, LANTERN: 2})
    if has_table or _has_table(app):
        _gets(app, {OWN: 3, "Ida Voss": mugs, "Zed Guest": 2})
        _table(app).lacks("Abe Guest")


def shares_make_the_total(app: App, facts: Facts, draw: Draw) -> None:
    state = draw.choice("state", ("Minnesota", "New Mexico"), first="Washington")
    code = {"Minnesota": "MN", "New Mexico": "NM", "Washington": "WA"}[state]
    # Equal shares all round the same way, so that rounding each by itself misses the total.
    wanted = {f"{name} Guest": {MUG: 1} for name in ("Abe", "Bo", "Cy", "Di", "Ed", "Flo", "Gil")}
    wanted["Ida Voss"] = {"MTT-LAG-M": 1}
    basket = {STOVE: 1, MUG: 7, "MTT-LAG-M": 1}
    add_to_cart(app, {STOVE: 1})
    _add(app.open("/cart"), _file(*((name, *line) for name, lines in wanted.items() for line in lines.items())))
    wanted[OWN] = {STOVE: 1}
    _shares(app, wanted, Order(basket))
    apply_code(app.fill({"Ship to": state}), "TRAIL10")
    _shares(app, wanted, Order(basket, "TRAIL10", code))
    app.open("/checkout/delivery").field("Express").click()
    express = Order(basket, "TRAIL10", code, "express")
    _shares(app.open("/cart"), wanted, express)
    app.open("/checkout/review").click("Place order").heading(f"Order {NEXT_ORDER}").is_visible()
    if _has_table(app):
        _shares(app, wanted, express)


def table_follows_the_cart(app: App, facts: Facts, draw: Draw) -> None:
    most, mugs = facts.by_days[0].name, draw.integer("mugs", first=2, low=3, high=5)
    add_to_cart(app, {MUG: 1})
    _add(app.open("/cart"), _file(("Abe Guest", MUG, 1), (most, MUG, mugs), ("Ida Voss", STOVE, 2)))
    line = _line(app, MUG)
    line.click("Decrease quantity")
    _gets(app, {most: mugs, "Abe Guest": 1})
    _table(app).row(OWN).is_absent()
    line.click("Decrease quantity")
    _table(app).lacks("Abe Guest")
    line.click("Increase quantity")
    _gets(app, {most: mugs, OWN: 1})
    _line(app, STOVE).click("Save for later")
    app.click("Move to cart")
    _gets(app, {most: mugs, OWN: 2})
    _table(app).lacks("Ida Voss", "Abe Guest")
    line.click("Remove")
    add_to_cart(app, {MUG: 2})
    _holds(app.open("/cart"), {STOVE: 1, MUG: 2})
    app.main().heading("Who gets what").is_absent()


def order_keeps_the_table(app: App, facts: Facts, draw: Draw) -> None:
    mugs = draw.integer("mugs", first=2, low=3, high=6)
    marked, long = "Sam <b>Ace</b> R&amp;D", "Wolfeschlegelsteinhausenbergerdorffvoralternwarengewissenhaft"
    order = Order({MUG: mugs, STOVE: 1})
    _add(app.open("/cart"), _file((marked, MUG, mugs), (long, STOVE, 1)))
    _gets(app, {marked: mugs})
    shares = {name: _table(app).row(name).cell("Share").amount() for name in (marked, long)}
    app.on_phone().fits_the_window()
    app.open("/checkout/review").click("Place order").heading(f"Order {NEXT_ORDER}").is_visible()
    _table(app).mentions(long)
    app.fits_the_window().click("Buy again")
    _holds(app.open("/cart"), order.basket)
    app.main().heading("Who gets what").is_absent()
    app.open(f"/slips/{NEXT_ORDER}").fits_the_window().resize(1280, 800)
    _gets(app, {marked: mugs, long: 1})
    app.open(f"/orders/{NEXT_ORDER}")
    for _ in app.revisits():
        summary(app).figure("Total").shows(usd(order.bill().total))
        for name, share in shares.items():
            _table(app).row(name).cell("Share").shows(share)


def _file(*rows: tuple[str, str, int]) -> Upload:
    return Upload("club.csv", "\r\n".join([HEAD, *(f"{member},{sku},,,{count}" for member, sku, count in rows), ""]))


def _add(app: App, file: Upload) -> None:
    app.fill({"Club order file": file}).click("Add club order")


def _table(app: App) -> Target:
    return app.region("Who gets what")


def _has_table(app: App) -> bool:
    """For the checks that can do without it. Its absence costs the requirements that ask for it."""
    return bool(_table(app).look())


def _line(app: App, sku: str) -> Target:
    """The club's tables may name products too."""
    return app.main().row(ITEMS[sku].name, "Save for later")


def _gets(app: App, units: Mapping[str, int]) -> None:
    for name, count in units.items():
        _table(app).row(name).cell("Units").shows(count)


def _holds(app: App, basket: Basket) -> None:
    summary(app).figure("Subtotal").shows(usd(Order(basket).bill().subtotal))


def _left_out(app: App, reasons: Mapping[int, str]) -> None:
    rows = app.region("Left out").rows()
    rows.has_count(len(reasons))
    listed = [seen.text.strip() for seen in rows.cell("Row").look()]
    app.expect("the rows left out", sorted(listed), equals=sorted(map(str, reasons)))
    for number, why in reasons.items():
        rows.nth(listed.index(str(number))).cell("Why").says(why)


def _shares(app: App, wanted: Mapping[str, Basket], order: Order) -> None:
    bill, paid = order.bill(), Decimal(0)
    summary(app).figure("Total").shows(usd(bill.total))
    for name, basket in wanted.items():
        exact = usd(bill.total) * Order(basket).bill().subtotal / bill.subtotal
        share = _table(app).row(name).cell("Share").amount()
        app.holds(f"the share of {name}", f"to be about {exact:.3f}", abs(share - exact) <= usd(1), str(share))
        paid += share
    app.expect("the sum of the shares", paid, equals=usd(bill.total))
