"""Geometry for the dashboard's SVG charts."""

from .dates import format_month
from .money import divide

CATEGORY_COLORS = {
    "clay": "#b4532f",
    "rent": "#3f5e5a",
    "equipment": "#5b7fa6",
    "packaging": "#c9973a",
    "shipping": "#7d9455",
    "markets": "#96577f",
    "marketing": "#d9826f",
    "office": "#7c7494",
}
OTHER_COLOR = "#9a9187"

# Heights are pixels. Widths are percentages, so the chart stretches without scaling its text.
HEIGHT = 270
BASELINE = 242
PLOT_HEIGHT = 216
AXIS_WIDTH = 9
GRID_STEPS = 3


def grid_step(peak):
    """The smallest round step, in cents, whose top gridline clears the tallest bar."""
    scale = 100_00
    while True:
        for factor in (1, 2, 3, 5):
            if scale * factor * GRID_STEPS >= peak:
                return scale * factor
        scale *= 10


def short_dollars(cents):
    if cents < 1000_00:
        return f"${divide(cents, 100)}"
    return f"${divide(cents, 100_00) / 10:g}k"


def monthly_bars(totals, current_month):
    """Lay out one bar for each (month, cents) pair."""
    step = grid_step(max(cents for _, cents in totals))
    slot = (100 - AXIS_WIDTH) / len(totals)
    bars = []
    for index, (month, cents) in enumerate(totals):
        height = round(PLOT_HEIGHT * cents / (step * GRID_STEPS), 1)
        middle = AXIS_WIDTH + slot * (index + 0.5)
        bars.append(
            {
                "month": month,
                "cents": cents,
                "label": format_month(month, "%b"),
                "value": f"${divide(cents, 100):,}",
                "short_value": short_dollars(cents),
                "current": month == current_month,
                "middle": round(middle, 2),
                "x": round(middle - slot * 0.31, 2),
                "width": round(slot * 0.62, 2),
                "y": round(BASELINE - height, 1),
                "height": height,
            }
        )
    grid = [
        {"y": BASELINE - PLOT_HEIGHT * line // GRID_STEPS, "label": short_dollars(step * line)}
        for line in range(GRID_STEPS + 1)
    ]
    return {"height": HEIGHT, "baseline": BASELINE, "left": AXIS_WIDTH, "bars": bars, "grid": grid}


def category_strip(rows):
    """Lay out one segment for each category, end to end across 100%."""
    total = sum(row["total"] for row in rows)
    segments, x = [], 0
    for row in rows:
        share = 100 * row["total"] / total if total else 0
        segments.append({**row, "x": x, "share": share, "color": CATEGORY_COLORS.get(row["slug"], OTHER_COLOR)})
        x += share
    return segments
