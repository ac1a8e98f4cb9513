from decimal import Decimal


def _add(app, tip):
    app.open("/").fill({"Tip": tip}).click("Add")


def goal_is_shown(app, facts, draw):
    app.open("/").figure("Goal").shows(facts.goal)


def total_follows_the_tips(app, facts, draw):
    tip = draw.money("tip", first="10.00")
    with app.scene():
        _add(app, tip)
    app.figure("Total").shows(Decimal("7.75") + tip)


def tips_are_kept(app, facts, draw):
    tip = draw.money("tip", first="10.00")
    _add(app, tip)
    for _ in app.revisits():
        app.rows().lists([Decimal("3.50"), Decimal("4.25"), tip])
