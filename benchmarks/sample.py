"""The bundled tasks that the benchmarks of judging use."""

# Two of each app.
TASKS = (
    *("ledger/receipt_fix", "ledger/bulk_move"),
    *("shop/fall_offers", "shop/cart_drawer"),
    *("board/swimlanes", "board/knock_on"),
    *("booking/summer_rota", "booking/busy_calendars"),
    *("player/topic_index", "player/listeners"),
    *("site/tariff_review", "site/week_ahead"),
)
