from datetime import date, timedelta

from codesign.authoring import App, Draw, Target

from ...pages import apply_code, fill_cart, fulfill, open_stockroom, place_order, shows_deduction, summary
from ...till import ITEMS, NEXT_ORDER, ORDERS, SPENT, TODAY, Basket, Order, usd
from .facts import Account, Facts

GIFT, SUMMER = "PR-1043", "PR-1042"  # three socks and a bottle, to Minnesota; a pickup with a sale and a code now over
SUMMER_FULFILLED = date(2025, 8, 19)  # 20 days before the gift
SOCKS, BOTTLE = "MTS-EMB-M", "SPB-PLU-20"
DUFFEL, POT, FUEL = "MLD-EMB", "TIP-SLA", "FSF-SLA-230"
MUG, OTHER_MUG, FLEECE, BEANIE, PAD = "ENM-COB", "ENM-LAG", "HGF-SLA-M", "RGB-MAR", "MSP-MAR-REG"


def return_goes_from_request_to_refund(app: App, facts: Facts, draw: Draw) -> None:
    items = {SOCKS: draw.integer("socks", first=3, low=1, high=2)}
    account = Account(ORDERS[GIFT], facts.fee)
    _fill_in(app, GIFT, {BOTTLE: 1}, is_faulty=True)
    shows_deduction(app.figure("Expected refund"), Account(ORDERS[GIFT], 0).receive({BOTTLE: 1}, is_faulty=True))
    app.fill({BOTTLE: 0, **items, "Reason": "Changed my mind"})
    refund = account.receive(items, is_faulty=False)
    shows_deduction(app.figure("Expected refund"), refund)
    app.click("Request return").region("Returns").mentions(f"{GIFT}-R1")
    _waiting(app).mentions(f"{GIFT}-R1").click("Mark received")
    app.control("Mark received").is_absent()
    summary(app.open(f"/orders/{GIFT}")).is_visible()
    is_summed_up = _sums_up_refunds(app)
    for _ in app.revisits():
        app.region("Returns").mentions(f"{GIFT}-R1", f"${usd(refund)}").lacks("Withdraw")
        if is_summed_up:
            _is_settled(summary(app), account)
    app.on_phone().fits_the_window()


def kept_goods_are_priced_afresh(app: App, facts: Facts, draw: Draw) -> None:
    state = draw.choice("state", ("NM", "PA", "WA"), first="MN")
    account = _fulfilled(app, facts, Order({MUG: 3, OTHER_MUG: 1, PAD: 1, FLEECE: 1}, "CAMP25", state))
    _comes_back(app, NEXT_ORDER, account, {OTHER_MUG: 1})  # the other color loses its multi-buy
    _comes_back(app, NEXT_ORDER, account, {FLEECE: 1})  # under the code's minimum, yet still shipped free
    _comes_back(app, NEXT_ORDER, account, {PAD: 1})  # no free shipping now, and no bulky fee


def refunds_go_by_the_day_of_the_order(app: App, facts: Facts, draw: Draw) -> None:
    items = {FUEL: draw.integer("canisters", first=1, low=1, high=2)}
    _comes_back(app, SUMMER, Account(ORDERS[SUMMER], facts.fee), items, is_faulty=False)
    # This order takes the voucher's last use, and goes by the dearer method.
    account = _fulfilled(app, facts, Order({FLEECE: 1, BOTTLE: 2}, "CLUB30", "WA", "express"))
    _comes_back(app, NEXT_ORDER, account, {BOTTLE: 2})


def refunds_add_up_in_any_order(app: App, facts: Facts, draw: Draw) -> None:
    # Without the canister the rest misses the voucher's minimum, and would have cost more than the whole order did.
    state = draw.choice("state", ("CA", "NM", "WY"), first="UT")
    account = _fulfilled(app, facts, Order({BEANIE: 2, FUEL: 1}, "CLUB30", state))
    for items in ({BEANIE: 1}, {BEANIE: 1}, {FUEL: 1}):
        _request(app, NEXT_ORDER, items, is_faulty=False)
    summed_up = set()
    for place, items in ((2, {FUEL: 1}), (1, {BEANIE: 1}), (0, {BEANIE: 1})):
        _waiting(app).control("Mark received").nth(place).click()
        _is_refunded(app, NEXT_ORDER, account, account.receive(items, is_faulty=False))
        summed_up.add(_sums_up_refunds(app))
    app.holds("the summary", "to treat a refund of $0.00 like any other", len(summed_up) == 1, "that it does not")


def nothing_comes_back_twice(app: App, facts: Facts, draw: Draw) -> None:
    _fill_in(app, GIFT, {SOCKS: draw.integer("socks", first=1, low=2, high=3)}, is_faulty=True)
    app.open_tab("/orders")
    _request(app, GIFT, {SOCKS: 3})
    app.switch_tab(0)
    if any(seen.enabled for seen in app.control("Request return").look()):  # unless the form has caught up
        app.click("Request return")
    _waiting(app).control("Mark received").has_count(1)
    app.open(f"/orders/{GIFT}").click("Withdraw")
    open_stockroom(app)
    for _ in app.revisits():
        app.region("Orders to pack").is_visible()
        app.control("Mark received").is_absent()
    _request(app, GIFT, {SOCKS: 3, BOTTLE: 1})
    app.open(f"/orders/{GIFT}").region("Returns").control("Withdraw").is_visible()
    _offers_no_return(app)
    _waiting(app).control("Mark received").has_count(1).click()
    summary(app.open(f"/orders/{GIFT}")).is_visible()
    if _sums_up_refunds(app):
        summary(app).figure("Net paid").shows(usd(0))
    else:
        app.region("Returns").mentions(f"${usd(ORDERS[GIFT].bill().total)}")
    _offers_no_return(app)


def received_goods_go_back_on_sale(app: App, facts: Facts, draw: Draw) -> None:
    def has_on_hand(sku: str, more: int) -> None:
        app.region("Stock").row(sku).cell("On hand").shows(ITEMS[sku].on_hand + more)

    canisters = draw.integer("canisters", first=2, low=1, high=2)
    _request(app, SUMMER, {DUFFEL: 1}, is_faulty=True)
    _request(app, SUMMER, {POT: 1, FUEL: canisters}, is_faulty=False)
    app.open("/stockroom")
    has_on_hand(POT, 0)
    buttons = app.region("Returns to receive").control("Mark received")
    for waiting in (2, 1):
        buttons.has_count(waiting).click()
    buttons.is_absent()
    for sku, more in ((DUFFEL, 0), (POT, 1), (FUEL, canisters)):
        has_on_hand(sku, more)
    app.region("Recent changes").mentions(POT, FUEL, f"{SUMMER}-R2")
    # By the shop's own search, since loading a page afresh would hide a stale catalog.
    app.fill({"Search products": ITEMS[POT].name}).click("Search")
    app.region("Products").mentions(ITEMS[POT].name, "Only 1 left").lacks("Sold out")


def history_and_slip_show_what_was_paid_net(app: App, facts: Facts, draw: Draw) -> None:
    def is_listed(status: str) -> None:
        app.open("/orders").row(GIFT).mentions(status, usd(account.net_paid))
        app.main().mentions(usd(SPENT - account.refunded))

    def receive_the_oldest() -> None:
        """How much is refunded is for other requirements to judge, so it is read from the summary."""
        _waiting(app).click("Mark received")
        account.refunded = int(abs(summary(app.open(f"/orders/{GIFT}")).figure("Refunded").amount()) * 100)
        _is_settled(summary(app), account)

    account, socks = Account(ORDERS[GIFT], facts.fee), draw.integer("socks", first=1, low=2, high=3)
    first, rest = {SOCKS: socks}, {BOTTLE: 1, **({SOCKS: 3 - socks} if socks < 3 else {})}
    _request(app, GIFT, first, is_faulty=False)
    is_listed(GIFT)
    app.row(GIFT).lacks("Returned")
    _request(app, GIFT, rest, is_faulty=False)
    receive_the_oldest()
    is_listed("Partly returned")
    _is_settled(app.open(f"/slips/{GIFT}").main(), account)
    so_far = account.refunded
    receive_the_oldest()
    grew = 0 < so_far < account.refunded
    app.holds("the refunded sum", "to grow with each return", grew, f"{usd(so_far)}, then {usd(account.refunded)}")
    is_listed("Returned")
    app.row(GIFT).lacks("Partly")


def full_return_gives_the_code_back(app: App, facts: Facts, draw: Draw) -> None:
    order = Order({draw.choice("product", (PAD, "SCP-MAR-18L"), first=FLEECE): 2}, "CLUB30")
    one = dict.fromkeys(order.basket, 1)
    _fulfilled(app, facts, order)
    fill_cart(app, Order(one))
    _request(app, NEXT_ORDER, one, is_faulty=False)
    _request(app, NEXT_ORDER, one, is_faulty=True)
    _waiting(app).click("Mark received")
    apply_code(app.open("/cart"), "CLUB30")
    summary(app).mentions("used up")
    _waiting(app).click("Mark received")
    apply_code(app.open("/cart"), "CLUB30")
    shows_deduction(summary(app).figure("Discount (CLUB30)"), 3000)


def returns_are_offered_within_the_window(app: App, facts: Facts, draw: Draw) -> None:
    promise = f"{facts.days} days"
    # The window's very last day is left alone, since it can be counted in two ways.
    if late := draw.integer(f"days too late for {SUMMER}", first=0, low=1, high=3):
        app.with_data("data/settings.json", TODAY, str(SUMMER_FULFILLED + timedelta(facts.days + late)))
    app.open(f"/orders/{GIFT}").control("Return items").is_enabled()
    app.open(f"/orders/{SUMMER}").heading(f"Order {SUMMER}").is_visible()
    if not late:
        app.control("Return items").is_enabled()
    app.expect(f"whether {SUMMER} offers a return", _offers_a_return(app), equals=not late)
    app.css("footer", "the footer").mentions(promise).lacks("30 days")
    app.open(f"/slips/{GIFT}").main().mentions(promise).lacks("30 days")
    for number in ("PR-1041", "PR-1044", "PR-1047"):  # too old, canceled, and still being packed
        app.open(f"/orders/{number}").heading(f"Order {number}").is_visible()
        _offers_no_return(app)
    fulfill(app, "PR-1047")
    app.open("/orders/PR-1047").control("Return items").is_enabled()


def _fulfilled(app: App, facts: Facts, order: Order) -> Account:
    place_order(app, order)
    fulfill(app)
    return Account(order, facts.fee)


def _fill_in(app: App, number: str, items: Basket, *, is_faulty: bool) -> None:
    if not app.open(f"/orders/{number}").control("Request return").look():  # the form may be open already
        app.click("Return items")
    app.fill({**items, "Reason": "Faulty" if is_faulty else "Changed my mind"})


def _request(app: App, number: str, items: Basket, *, is_faulty: bool = True) -> None:
    _fill_in(app, number, items, is_faulty=is_faulty)
    app.click("Request return")


def _waiting(app: App) -> Target:
    return open_stockroom(app).region("Returns to receive")


def _comes_back(app: App, number: str, account: Account, items: Basket, *, is_faulty: bool = True) -> None:
    _request(app, number, items, is_faulty=is_faulty)
    _waiting(app).click("Mark received")
    _is_refunded(app, number, account, account.receive(items, is_faulty=is_faulty))


def _is_refunded(app: App, number: str, account: Account, refund: int) -> None:
    """A summary with no refunds costs another requirement, so then the amount beside the return will do."""
    summary(app.open(f"/orders/{number}")).is_visible()
    if _sums_up_refunds(app):
        _is_settled(summary(app), account)
    else:
        app.region("Returns").mentions(f"${usd(refund)}")


def _sums_up_refunds(app: App) -> bool:
    return any(summary(app).text(label).look() for label in ("Refunded", "Net paid"))


def _is_settled(totals: Target, account: Account) -> None:
    shows_deduction(totals.figure("Refunded"), account.refunded)
    totals.figure("Net paid").shows(usd(account.net_paid))
    totals.figure("Total").shows(usd(account.order.bill().total))


def _offers_a_return(app: App) -> bool:
    """By its control, or by a form that is open already."""
    form = app.field("Reason").look() if app.control("Request return").look() else []
    return any(seen.enabled for seen in (*app.control("Return items").look(), *form))


def _offers_no_return(app: App) -> None:
    is_offered = _offers_a_return(app)
    app.holds("the order", 'not to offer "Return items"', not is_offered, "it offered" if is_offered else "none")
