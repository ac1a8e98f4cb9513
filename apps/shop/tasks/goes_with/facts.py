"""Which products suggest which, and the mock-ups of where that shows."""

from dataclasses import dataclass
from random import Random

from codesign.authoring import Studio, Value

from ...pages import add_to_cart, summary
from ...till import ITEMS
from .chart import Chart, lay_out, photograph_chart

IDS = {item.name: item.product for item in ITEMS.values()}

_SET_PAIRINGS = """async (wanted) => {
  const { pairings } = await (await fetch('/api/shop')).json();
  for (const [id, add] of Object.entries(wanted)) {
    const remove = pairings[id].filter((other) => !add.includes(other));
    await fetch(`/api/pairings/${id}`, { method: 'POST', body: JSON.stringify({ add, remove }) });
  }
}"""


@dataclass(frozen=True)
class Facts:
    chart: Chart
    cart_heading: str

    @property
    def pairings(self) -> dict[str, list[str]]:
        """By product id."""
        return {product: [IDS[other] for other in self.chart.suggested_by(name)] for name, product in IDS.items()}


def make_facts(rng: Random) -> Facts:
    heading = rng.choice(
        ("Finish your kit", "Before you go", "Worth packing too", "Round out the trip", "Room for more")
    )
    return Facts(lay_out(list(IDS), rng), heading)


def make_attachments(facts: Facts, studio: Studio) -> None:
    photograph_chart(studio.path("chart.jpg"), facts.chart, studio.rng)
    with studio.camera() as camera:
        page = camera.app.open("/stockroom?find=mug")
        page.region("Stock").is_visible()
        marked = camera.annotated(page.heading("Stockroom"), page.css(".figures", "the figures"))
    studio.path("stockroom.png").write_bytes(marked)

    # Made-up pairs, so that the mock-ups give none of the chart away.
    made_up = {one: studio.rng.sample([other for other in IDS.values() if other != one], 2) for one in IDS.values()}
    made_up["cirque-tent"] = ["glowworm-headlamp", "porchlight-lantern", "wren-stove", "meadow-sleeping-pad"]
    made_up["enamel-mug"] = ["wren-stove", "springhead-bottle"]
    with studio.camera("reference") as camera:
        app = camera.app.open("/")
        camera.run_script(_SET_PAIRINGS, made_up)
        app.open("/products/cirque-tent").region("Goes well with").is_visible()
        studio.path("mock-product.png").write_bytes(camera.annotated())
        add_to_cart(app, {"CQT-LAG-2P": 1, "ENM-COB": 2})
        summary(app.open("/cart")).is_visible()
        studio.path("mock-cart.png").write_bytes(camera.annotated())
        app.open("/stockroom/pairings").rows().is_visible()
        studio.path("mock-pairings.png").write_bytes(camera.still())
        app.rows().nth(2).click("Edit")
        studio.path("mock-edit.png").write_bytes(camera.still())


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    return {"mock-cart.png": {"heading": facts.cart_heading}}
