"""The studio's expense ledger."""

import os

from flask import Flask, render_template

from . import dates, db, money
from .views import budgets, dashboard, expenses, export, reports, vendors


def create_app():
    app = Flask(__name__)
    # The session carries flash messages and nothing else.
    app.secret_key = os.environ.get("LEDGER_SECRET_KEY", "studio-laptop")
    app.teardown_appcontext(db.close)

    app.jinja_env.trim_blocks = True
    app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters.update(
        money=money.format_money,
        signed_money=money.format_signed,
        plain_amount=money.format_plain,
        day=dates.format_day,
        month_name=dates.format_month,
    )

    for view in (dashboard, expenses, export, budgets, reports, vendors):
        app.register_blueprint(view.bp)

    @app.context_processor
    def add_settings():
        return {"settings": db.settings()}

    @app.errorhandler(404)
    def not_found(_error):
        return render_template("not_found.html"), 404

    return app
